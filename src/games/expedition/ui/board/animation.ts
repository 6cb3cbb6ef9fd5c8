// Animates a command's events on the board, one after another.
import { Sprite } from 'pixi.js';
import { capitalize, plural } from 'turnwright';
import {
  announce,
  burst,
  colour,
  glide,
  paintCanvas,
  playEventSound,
  ripple,
  type Sound,
  shake,
  textureOf,
} from 'turnwright/kit';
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
  if (stage.animationClock.isInstant) return;
  const { places, slots } = view.glossary;
  const bounds = boundsOf(
    slots[slot].map((hex) => places[hex]),
    4,
  );
  const { pixelsPerUnit } = stage;
  const [back, face] = [paintBack, paintFace].map((paint) =>
    textureOf(paintCanvas(bounds, pixelsPerUnit, (pen) => paint(pen, view, slot))),
  );
  const centre = pointOf(view, slots[slot][0]);
  board.paint(view, slot);
  board.frame(view);
  const tile = stage.effects.addChild(
    new Sprite({ texture: back, anchor: 0.5, position: centre, tint: board.groundTint }),
  );
  await stage.animationClock.play(FLIP_MS, (done) => {
    const lift = (1 + 0.14 * Math.sin(Math.PI * done)) / pixelsPerUnit;
    tile.texture = done < 0.5 ? back : face;
    tile.scale.set(lift * Math.abs(Math.cos(Math.PI * done)), lift);
  });
  board.paint(view);
  tile.destroy();
  for (const texture of [back, face]) texture.destroy(true);
}

async function animateEvent(
  board: Board,
  view: ExpeditionView,
  event: ExpeditionEvent,
): Promise<void> {
  const { stage } = board;
  if (event.type === 'RoundOpened') {
    const from = Number(board.controller.view.peek().isNight);
    playEventSound(stage, 'turn');
    return stage.animationClock.play(DUSK_MS, (done) => {
      board.darkness = from + (Number(event.isNight) - from) * done;
    });
  }
  if (event.type === 'PoolRolled') return;
  const token = board.tokens.of(event.seat);
  const announceOver = (text: string, tint: string, sound: Sound, ms = 380): Promise<void> =>
    announce(stage, token, text, { tint, size: WORD_SIZE, sound, ms });
  switch (event.type) {
    case 'TurnStarted':
      return board.tokens.animateTurnStart(event.seat);
    case 'CardPlayed':
    case 'CardTurned':
    case 'SkillUsed':
      playEventSound(stage, event.type === 'CardPlayed' && event.isPowered ? 'magic' : 'select');
      return stage.animationClock.pause(140);
    case 'Stepped':
    case 'Withdrew':
      playEventSound(stage, 'step');
      return glide(stage, token, board.tokenPoint(view, event.to), STEP_MS, 16);
    case 'TileLaid':
      playEventSound(stage, 'swing');
      await turnOver(board, view, event.slot);
      return event.hasCity ? announceOver('The city!', 'gold', 'turn', 700) : undefined;
    case 'FightBegan':
      return announceOver(`${capitalize(event.cause)}!`, 'wound', 'turn', 500);
    case 'EnemyBlocked':
      return announceOver('Blocked', 'reach', 'swing');
    case 'EnemyDefeated':
      burst(stage, pointOf(view, event.hex), colour('gold'), 80);
      return announceOver(`+${event.fame} fame`, 'gold', 'hit', 550);
    case 'Wounded':
      shake(stage, token, 8);
      return announceOver(plural(event.wounds + event.venom, 'wound'), 'wound', 'hurt');
    case 'KnockedOut':
      return announceOver('Knocked out', 'wound', 'fall', 600);
    case 'Healed':
      return announceOver(`Heal ${event.amount}`, 'health', 'heal');
    case 'LevelGained':
      ripple(stage, token.position, colour('gold'), 110);
      return announceOver(`Level ${event.level}`, 'gold', 'heal', 600);
    case 'SiteTaken':
      return burst(stage, pointOf(view, event.hex), colour('cream'), 140);
    default:
      return;
  }
}

export function animateEach(
  board: Board,
  view: ExpeditionView,
): (event: ExpeditionEvent) => Promise<void> {
  return (event) => animateEvent(board, view, event);
}
