// The small animations that every board uses.
import { Container, type PointData } from 'pixi.js';
import { Easing } from '../animation-clock.ts';
import { colour } from '../palette.ts';
import { playSound, type Sound } from '../sound.ts';
import { fillOval } from './canvas.ts';
import { textSprite } from './labels.ts';
import type { PixiStage } from './stage.ts';

const SPARK_COUNT = 10;

/** The point that is the share `done` of the way. */
export function pointBetween(from: PointData, to: PointData, done: number): PointData {
  return { x: from.x + (to.x - from.x) * done, y: from.y + (to.y - from.y) * done };
}

/** Shows something on the effects layer for the length of one animation. */
async function showEffect(
  stage: PixiStage,
  make: () => Container,
  ms: number,
  update: (effect: Container, done: number) => void,
  easing = Easing.Quadratic.Out,
): Promise<void> {
  if (stage.animationClock.isInstant) return;
  const effect = stage.effects.addChild(make());
  await stage.animationClock.play(ms, (done) => update(effect, done), easing);
  effect.destroy({ children: true });
  stage.redraw();
}

/** The sound of an event, unless the player is skipping past it. */
export function playEventSound(stage: PixiStage, sound: Sound): void {
  if (!stage.animationClock.skipping) playSound(sound);
}

/** Moves a piece to a point, lifting it by `arc` on the way. */
export function glide(
  stage: PixiStage,
  piece: Container,
  to: PointData,
  ms: number,
  arc = 0,
): Promise<void> {
  const from = piece.position.clone();
  return stage.animationClock.play(
    ms,
    (done) => {
      const { x, y } = pointBetween(from, to, done);
      piece.position.set(x, y - arc * Math.sin(Math.PI * done));
    },
    Easing.Sinusoidal.InOut,
  );
}

/** Jolts a piece from side to side by up to `reach`, as when it is hit. */
export function shake(stage: PixiStage, piece: Container, reach: number): Promise<void> {
  return stage.animationClock.play(220, (done) => {
    piece.pivot.x = Math.sin(done * 5 * Math.PI) * reach * (1 - done);
  });
}

/** Throws a number or a word up from a point. */
export function floatText(
  stage: PixiStage,
  at: PointData,
  text: string,
  fill: string,
  size: number,
): Promise<void> {
  return showEffect(
    stage,
    () => textSprite(stage.atlas, text, size, fill),
    950,
    (words, done) => {
      words.position.set(at.x, at.y - size * 0.6 - done * 34);
      words.scale.set(Math.min(1, 0.5 + done * 3));
      words.alpha = Math.min(1, (1 - done) * 9);
    },
  );
}

interface Announcement {
  /** A name in the palette. */
  readonly tint: string;
  readonly size: number;
  readonly sound?: Sound;
  /** How long the next event waits. The text floats on meanwhile. */
  readonly ms: number;
}

/** Marks an event with floating text, a sound and a pause. */
export function announce(
  stage: PixiStage,
  { x, y }: PointData,
  text: string,
  { tint, size, sound, ms }: Announcement,
): Promise<void> {
  if (sound) playEventSound(stage, sound);
  floatText(stage, { x, y }, text, colour(tint), size);
  return stage.animationClock.pause(ms);
}

/** Sparks that fly out from a point. */
export function burst(stage: PixiStage, at: PointData, tint: string, reach: number): Promise<void> {
  const make = (): Container =>
    new Container({
      position: at,
      children: Array.from({ length: SPARK_COUNT }, (_, spark) =>
        stage.atlas.glow(9 + (spark % 3) * 5, tint),
      ),
    });
  const turn = Math.random() * Math.PI;
  return showEffect(stage, make, 420, (sparks, done) => {
    sparks.alpha = 1 - done * done;
    for (const [index, spark] of sparks.children.entries()) {
      const angle = turn + (index / SPARK_COUNT) * 2 * Math.PI;
      const travelled = reach * done * (index % 2 === 0 ? 1 : 0.65);
      spark.position.set(Math.cos(angle) * travelled, Math.sin(angle) * travelled);
    }
  });
}

/** A ring that spreads from a point. */
export function ripple(
  stage: PixiStage,
  at: PointData,
  tint: string,
  radius: number,
): Promise<void> {
  const make = (): Container => {
    const ring = stage.atlas.sprite('ripple', 2 * radius, (pen) => {
      fillOval(pen, 0.5, 0.5, 0.475, 0.475, '#ffffff40');
      pen.lineWidth = 0.05;
      pen.strokeStyle = '#fff';
      pen.stroke();
    });
    return new Container({ position: at, tint, children: [ring] });
  };
  return showEffect(stage, make, 380, (ring, done) => {
    ring.scale.set(0.15 + 0.85 * done);
    ring.alpha = 1 - done * done * done;
  });
}

/** An icon that flies in an arc from one point to another. */
export function missile(
  stage: PixiStage,
  from: PointData,
  to: PointData,
  icon: string,
  tint: string,
): Promise<void> {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const make = (): Container =>
    new Container({ children: [stage.atlas.glow(58, tint), stage.atlas.icon(icon, 30, '#fff')] });
  const fly = (effect: Container, done: number): void => {
    const { x, y } = pointBetween(from, to, done);
    effect.position.set(x, y - length * 0.18 * Math.sin(Math.PI * done));
  };
  return showEffect(stage, make, 200 + length * 0.5, fly, Easing.Linear.None);
}
