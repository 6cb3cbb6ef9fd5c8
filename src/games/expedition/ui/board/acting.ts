// Acts out a command's events on the board, one after another.
import { Sprite } from 'pixi.js';
import { colour } from '../../../../kit/palette.ts';
import type { Sound } from '../../../../kit/sound.ts';
import { textureOf } from '../../../../kit/stage/atlas.ts';
import { picture } from '../../../../kit/stage/backdrop.ts';
import { burst, cue, float, glide, ripple, shake } from '../../../../kit/stage/motion.ts';
import type { Snapshot } from '../../../../kit/table.ts';
import { capitalize } from '../../../../kit/words.ts';
import type { ExpeditionEvent, ExpeditionView } from '../../view.ts';
import type { Board } from './board.ts';
import { boundsOf } from './geometry.ts';
import { paintBack, paintFace } from './ground.ts';
import { pointOf } from './marks.ts';

const STEP_MS = 240;
const FLIP_MS = 620;
const DUSK_MS = 900;
const WORD_SIZE = 28;

async function turnOver(board: Board, view: ExpeditionView, slot: number): Promise<void> {
  const { stage } = board;
  if (stage.timeline.isInstant) return;
  const { places, slots } = view.glossary;
  const bounds = boundsOf(
    slots[slot].map((hex) => places[hex]),
    4,
  );
  const { sharpness } = stage;
  const [back, face] = [paintBack, paintFace].map((paint) =>
    textureOf(picture(bounds, sharpness, (pen) => paint(pen, view, slot))),
  );
  const centre = pointOf(view, slots[slot][0]);
  board.paint(view, slot);
  board.frame(view);
  const tile = stage.effects.addChild(
    new Sprite({ texture: back, anchor: 0.5, position: centre, tint: board.groundTint }),
  );
  await stage.timeline.play(FLIP_MS, (done) => {
    const lift = (1 + 0.14 * Math.sin(Math.PI * done)) / sharpness;
    tile.texture = done < 0.5 ? back : face;
    tile.scale.set(lift * Math.abs(Math.cos(Math.PI * done)), lift);
  });
  board.paint(view);
  tile.destroy();
  for (const texture of [back, face]) texture.destroy(true);
}

async function act(board: Board, view: ExpeditionView, event: ExpeditionEvent): Promise<void> {
  const { stage } = board;
  if (event.type === 'RoundOpened') {
    const from = Number(board.guide.view.peek().isNight);
    cue(stage, 'turn');
    return stage.timeline.play(DUSK_MS, (done) => {
      board.darkness = from + (Number(event.isNight) - from) * done;
    });
  }
  const token = board.tokens[event.seat];
  const say = (text: string, tint: string, name: Sound, ms = 380): Promise<void> => {
    cue(stage, name);
    float(stage, token.position.clone(), text, colour(tint), WORD_SIZE);
    return stage.timeline.pause(ms);
  };
  switch (event.type) {
    case 'TurnStarted':
      board.spotlight(event.seat);
      await stage.follow(token.position);
      return ripple(stage, token.position, colour('gold'), 70);
    case 'CardPlayed':
    case 'CardTurned':
    case 'SkillUsed':
      cue(stage, event.type === 'CardPlayed' && event.isPowered ? 'magic' : 'select');
      return stage.timeline.pause(140);
    case 'Stepped':
    case 'Withdrew':
      cue(stage, 'step');
      return glide(stage, token, board.standing(view, event.to), STEP_MS, 16);
    case 'TileLaid':
      cue(stage, 'swing');
      await turnOver(board, view, event.slot);
      return event.hasCity ? say('The city!', 'gold', 'turn', 700) : undefined;
    case 'FightBegan':
      return say(`${capitalize(event.cause)}!`, 'wound', 'turn', 500);
    case 'EnemyBlocked':
      return say('Blocked', 'reach', 'swing');
    case 'EnemyDefeated':
      burst(stage, pointOf(view, event.hex), colour('gold'), 80);
      return say(`+${event.fame} fame`, 'gold', 'hit', 550);
    case 'Wounded':
      shake(stage, token, 8);
      return say(`${event.wounds} × wound`, 'wound', 'hurt');
    case 'KnockedOut':
      return say('Knocked out', 'wound', 'fall', 600);
    case 'Healed':
      return say(`Heal ${event.amount}`, 'health', 'heal');
    case 'LevelGained':
      ripple(stage, token.position, colour('gold'), 110);
      return say(`Level ${event.level}`, 'gold', 'heal', 600);
    case 'SiteTaken':
      return burst(stage, pointOf(view, event.hex), colour('cream'), 140);
    default:
      return;
  }
}

export async function actOut(
  board: Board,
  { events, view }: Snapshot<ExpeditionView, ExpeditionEvent>,
): Promise<void> {
  for (const event of events) await act(board, view, event);
}
