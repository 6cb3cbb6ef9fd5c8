// Animates a snapshot. Only steps and bolts are waited for, so that play never drags.

import {
  burst,
  colour,
  Easing,
  floatText,
  glide,
  missile,
  playSound,
  pointBetween,
  ripple,
  type Snapshot,
  SQUARE_SIZE,
  shake,
} from 'turnwright/kit';
import type { DelveEvent, DelveView } from '../../view.ts';
import type { Board } from './board.ts';

const STEP_MS = 60;
const BLOW_MS = 110;
const NUMBER_SIZE = 26;

function walk(
  board: Board,
  { from, to, isHero }: Extract<DelveEvent, { type: 'moved' }>,
): Promise<void> | undefined {
  const { stage, squares, pieces } = board;
  const [start, end] = [squares.centre(from), squares.centre(to)];
  if (isHero) {
    const update = (done: number): void => board.centreOn(pointBetween(start, end, done));
    return stage.animationClock.play(STEP_MS, update, Easing.Linear.None);
  }
  const piece = pieces.get(from);
  if (piece === undefined) return undefined;
  pieces.delete(from);
  pieces.set(to, piece);
  return glide(stage, piece, end, STEP_MS);
}

function wound(board: Board, tile: number, damage: number, { isHero }: { isHero: boolean }): void {
  const { stage, squares, hero } = board;
  const at = squares.centre(tile);
  playSound(isHero ? 'hurt' : 'hit');
  floatText(
    stage,
    at,
    damage > 0 ? `−${damage}` : '!',
    colour(isHero ? 'wound' : 'cream'),
    NUMBER_SIZE,
  );
  burst(stage, at, colour(isHero ? 'threat' : 'gold'), SQUARE_SIZE / 2);
  if (isHero) shake(stage, hero, 5);
}

function shoot(
  { stage, squares }: Board,
  { from, to }: { from: number; to: number },
  icon: string,
  tint: string,
): Promise<void> {
  return missile(stage, squares.centre(from), squares.centre(to), icon, colour(tint));
}

function animateEvent(board: Board, event: DelveEvent, view: DelveView): Promise<void> | undefined {
  const { stage, squares } = board;
  const here = squares.centre(view.hero.tile);
  switch (event.type) {
    case 'moved':
      return walk(board, event);
    case 'blow':
      if (event.lands) wound(board, event.to, event.damage, { isHero: !event.byHero });
      else {
        playSound('swing');
        floatText(
          stage,
          squares.centre(event.to),
          'miss',
          colour('faded-cream'),
          NUMBER_SIZE * 0.7,
        );
      }
      return stage.animationClock.pause(BLOW_MS);
    case 'breathed':
      wound(board, event.to, event.damage, { isHero: true });
      return shoot(board, event, 'fire-breath', 'threat');
    case 'zapped':
      playSound('magic');
      return shoot(board, event, 'sparkles', 'reach');
    case 'slain':
      playSound('fall');
      burst(stage, squares.centre(event.tile), colour('threat'), SQUARE_SIZE);
      break;
    case 'affected':
      if (event.tile < 0) break;
      if (event.effect === 'damage')
        wound(board, event.tile, event.amount, { isHero: event.onHero });
      else {
        playSound(event.effect === 'heal' ? 'heal' : 'magic');
        ripple(
          stage,
          squares.centre(event.tile),
          colour(event.isHarmful ? 'threat' : 'reach'),
          SQUARE_SIZE,
        );
      }
      if (event.effect === 'heal')
        floatText(stage, here, `+${event.amount}`, colour('health'), NUMBER_SIZE);
      break;
    case 'starved':
      wound(board, view.hero.tile, event.damage, { isHero: true });
      break;
    case 'levelled':
      playSound(event.isGain ? 'heal' : 'hurt');
      floatText(stage, here, `Level ${event.level}`, colour('gold'), NUMBER_SIZE);
      break;
    case 'handled':
      if (event.how !== 'underfoot') playSound('select');
      break;
    case 'arrived':
      playSound('turn');
      break;
  }
  return undefined;
}

export async function animate(
  board: Board,
  { events, view }: Snapshot<DelveView, DelveEvent>,
): Promise<void> {
  // What happened on the level that has been left cannot be shown on the new one.
  const arrival = events.findIndex(({ type }) => type === 'arrived');
  await Promise.all(
    (arrival < 0 ? events : [events[arrival]]).map((event) => animateEvent(board, event, view)),
  );
}
