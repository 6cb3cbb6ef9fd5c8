// How the board shows an event. Only a player's move and a hit are waited for, so monsters move as one.
import type { Container } from 'pixi.js';
import { type Tabletop, type TabletopEvent, UNSEEN } from '../../../defaults/tabletop.ts';
import { Easing } from '../../animation-clock.ts';
import { colour } from '../../palette.ts';
import { burst, floatText, playEventSound, pointBetween, ripple } from '../../stage/motion.ts';
import { statChanges } from './differences.ts';
import { distance } from './geometry.ts';
import { type PieceSprite, standsElsewhere } from './piece-layer.ts';
import type { Scene } from './scene.ts';
import { type Standing, standingsOf } from './tokens.ts';

export const STEP_MS = 130;
const HIT_PAUSE_MS = 140;
/** More tiles than this change at once, as when a level is laid out. */
const MAX_TILES_ANIMATED = 64;

/** A sprite can leave the view, and so be destroyed, while it is still moving. */
function animate(
  { stage }: Scene,
  sprite: Container,
  ms: number,
  update: (done: number) => void,
  easing = Easing.Quadratic.Out,
): Promise<void> {
  return stage.animationClock.play(ms, (done) => sprite.destroyed || update(done), easing);
}

function drop(scene: Scene, sprite: Container, scale = 1): Promise<void> {
  return animate(
    scene,
    sprite,
    220,
    (done) => {
      sprite.alpha = Math.min(1, done * 2);
      sprite.scale.set(scale * (1.6 - 0.6 * done));
    },
    Easing.Quadratic.In,
  );
}

async function fade(scene: Scene, sprite: Container): Promise<void> {
  const scale = sprite.scale.x;
  await animate(scene, sprite, 300, (done) => {
    sprite.alpha = 1 - done;
    sprite.scale.set(scale * (1 - 0.4 * done));
  });
  sprite.destroy({ children: true });
  scene.stage.redraw();
}

async function flip(scene: Scene, from: Container, to: Container): Promise<void> {
  await animate(
    scene,
    to,
    340,
    (done) => {
      const width = Math.cos(Math.PI * done);
      from.scale.x = Math.max(0, width);
      to.scale.x = Math.max(0, -width);
    },
    Easing.Linear.None,
  );
  from.destroy({ children: true });
}

function glide(scene: Scene, sprite: PieceSprite, to: Standing, isBrisk: boolean): Promise<void> {
  const [from, scale] = [sprite.position.clone(), sprite.scale.x];
  const tiles = distance(from, to) / scene.geometry.pitch;
  const ms = Math.min(520, (isBrisk ? 0 : 140) + STEP_MS * Math.sqrt(tiles));
  sprite.show(to);
  return animate(
    scene,
    sprite,
    ms,
    (done) => {
      // A later move, or an undo, has taken it over.
      if (standsElsewhere(sprite.standing, to)) return;
      const { x, y } = pointBetween(from, to, done);
      sprite.position.set(x, y - Math.min(14, 5 * tiles) * Math.sin(Math.PI * done));
      sprite.scale.set(scale + (to.scale - scale) * done);
    },
    Easing.Sinusoidal.InOut,
  );
}

/** Undefined if no stat has changed. */
function flashChanges(scene: Scene, was: Standing, is: Standing): Promise<void> | undefined {
  const { stage } = scene;
  const changes = statChanges(was.piece, is.piece);
  const sprite = scene.pieces.of(is.piece.word);
  if (changes.length === 0 || sprite === undefined) return undefined;
  for (const [line, { text, isLoss }] of changes.entries()) {
    const at = { x: is.x, y: is.y - line * 22 };
    floatText(stage, at, text, colour(isLoss ? 'wound' : 'cream'), text.length > 4 ? 18 : 28);
  }
  if (!changes.some(({ isLoss }) => isLoss)) {
    if (changes[0].text.startsWith('+')) playEventSound(stage, 'heal');
    ripple(stage, is, colour('health'), 40);
    return undefined;
  }
  playEventSound(stage, 'hit');
  burst(stage, { x: is.x, y: is.y }, colour('threat'), 38);
  animate(scene, sprite, 240, (done) => {
    sprite.pivot.x = Math.sin(done * 5 * Math.PI) * 5 * (1 - done);
    sprite.tint = [1, 0.3 + 0.7 * done, 0.3 + 0.7 * done];
  });
  return stage.animationClock.pause(HIT_PAUSE_MS);
}

async function animatePieces(scene: Scene, after: Tabletop): Promise<void> {
  const { stage, geometry, looks, pieces, standings: before } = scene;
  const standings = standingsOf(geometry, looks.legend, after.pieces);
  const isSolo = looks.legend.seats.length === 1;
  const waits: (Promise<void> | undefined)[] = [];
  for (const word of before.keys()) {
    const sprite = standings.has(word) ? undefined : pieces.release(word);
    if (sprite === undefined) continue;
    // One that the viewer has merely lost sight of goes quietly.
    if (!looks.hasLight) playEventSound(stage, 'fall');
    fade(scene, sprite);
  }
  for (const [word, is] of standings) {
    const [was, sprite] = [before.get(word), pieces.of(word)];
    if (!was || !standsElsewhere(was, is)) continue;
    const isPlayers = is.piece.owner >= 0 && was.tile !== is.tile;
    if (isPlayers) {
      playEventSound(stage, 'step');
      scene.notice(is.tile);
    }
    const isWatched = isPlayers && !isSolo && !is.piece.isQuiet;
    const moving = sprite && glide(scene, sprite, is, !isWatched);
    if (isWatched) waits.push(moving);
  }
  scene.show(after);
  for (const [word, is] of standings) {
    const [was, sprite] = [before.get(word), pieces.of(word)];
    if (was?.piece.label === is.piece.label) waits.push(flashChanges(scene, was, is));
    else if (sprite && is.piece.owner >= 0) waits.push(drop(scene, sprite, is.scale));
    else if (sprite) animate(scene, sprite, 200, (done) => Object.assign(sprite, { alpha: done }));
  }
  await Promise.all(waits);
}

async function animateTiles(
  scene: Scene,
  { layer, tiles }: Extract<TabletopEvent, { type: 'tiles' }>,
  after: Tabletop,
): Promise<void> {
  const { stage, looks, marks, tabletop: before } = scene;
  const { kind, isLight } = looks.board.layers[layer];
  const isKnown = (tile: number): boolean =>
    [before, after].every(({ layers }) => layers[layer][tile] !== UNSEEN);
  const changed = isLight || tiles.length > MAX_TILES_ANIMATED ? [] : tiles.filter(isKnown);
  scene.show(after);
  if (changed.length === 0) return;
  if (kind === 'seat') scene.notice(changed[0]);
  const motions = changed
    .filter((tile) => scene.tilesInView.has(tile))
    .map((tile) => {
      const pictures = looks.cell(before.layers, layer, tile);
      const was = pictures.length > 0 ? marks.addChild(marks.build(tile, pictures)) : undefined;
      const is = kind === 'seat' && after.layers[layer][tile] >= 0 ? marks.at(tile) : undefined;
      if (was) return is ? flip(scene, was, is) : fade(scene, was);
      if (is) return drop(scene, is).then(() => playEventSound(stage, 'step'));
      return ripple(stage, scene.geometry.centre(tile), colour('cream'), 36);
    });
  if (kind === 'seat') await Promise.all(motions);
}

export async function animateEvent(
  scene: Scene,
  event: TabletopEvent,
  after: Tabletop,
): Promise<void> {
  if (scene.stage.animationClock.isInstant) return;
  if (event.type === 'pieces') await animatePieces(scene, after);
  if (event.type === 'tiles') await animateTiles(scene, event, after);
}
