// Animates a command's events on the board, one after another.

import { signed } from 'turnwright';
import { announce, burst, colour, glide, playEventSound, type Sound, shake } from 'turnwright/kit';
import type { RaceEvent } from '../../view.ts';
import { isSpotlightEvent, type SpotlightEvent } from '../controller.ts';
import type { Board } from './board.ts';

const STEP_MS = 170;
const LEAP_MS = 480;
const WORD_SIZE = 36;

/** How long each picture in the spotlight is given, and its sound. */
const SHOWN: Readonly<Record<SpotlightEvent['type'], [ms: number, sound: Sound]>> = {
  MovementRolled: [480, 'swing'],
  ChanceRevealed: [1300, 'magic'],
  ItemDrawn: [550, 'heal'],
  CombatBegan: [550, 'turn'],
  DiceRolled: [620, 'swing'],
  Slept: [500, 'heal'],
};

async function animateEvent(board: Board, event: RaceEvent): Promise<void> {
  const { stage, controller, tokens } = board;
  const announceOver = (
    seat: number,
    text: string,
    tint: string,
    sound: Sound,
    ms = 350,
  ): Promise<void> => announce(stage, tokens.of(seat), text, { tint, size: WORD_SIZE, sound, ms });
  if (isSpotlightEvent(event)) {
    controller.spotlight.value = event;
    playEventSound(stage, SHOWN[event.type][1]);
    return stage.animationClock.pause(SHOWN[event.type][0]);
  }
  switch (event.type) {
    case 'TurnStarted':
      return tokens.animateTurnStart(event.playerId);
    case 'Moved': {
      const isLeap = event.reason === 'teleport';
      for (const { to } of isLeap ? event.path.slice(-1) : event.path) {
        playEventSound(stage, isLeap ? 'magic' : 'step');
        await glide(
          stage,
          tokens.of(event.playerId),
          board.tokenPoint(to),
          isLeap ? LEAP_MS : STEP_MS,
          isLeap ? 120 : 22,
        );
      }
      return;
    }
    case 'HpChanged':
      if (event.amount < 0) shake(stage, tokens.of(event.playerId), 9);
      return announceOver(
        event.playerId,
        signed(event.amount),
        event.amount < 0 ? 'wound' : 'health',
        event.amount < 0 ? 'hit' : 'heal',
        150,
      );
    case 'EnemyKilled':
      playEventSound(stage, 'hit');
      return burst(stage, tokens.of(event.playerId).position, colour('gold'), 90);
    case 'ItemLogged':
      return announceOver(event.actorUid, event.itemName, 'gold', 'select');
    case 'DuelOffered':
      return announceOver(event.attackerId, 'Duel!', 'wound', 'turn', 600);
    case 'TurnMissed':
      return announceOver(event.playerId, 'Misses a turn', 'cream', 'refuse', 600);
    case 'Downed':
      return announceOver(event.playerId, 'Down', 'cream', 'fall');
    case 'Won':
      await burst(stage, tokens.of(event.playerId).position, colour('gold'), 220);
      return stage.animationClock.pause(600);
    default:
      return;
  }
}

export function animateEach(board: Board): (event: RaceEvent) => Promise<void> {
  return (event) => animateEvent(board, event);
}
