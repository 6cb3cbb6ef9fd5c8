// Acts out a command's events on the board, one after another.
import { colour } from '../../../../kit/palette.ts';
import type { Sound } from '../../../../kit/sound.ts';
import { burst, cue, float, glide, ripple, shake } from '../../../../kit/stage/motion.ts';
import type { Snapshot } from '../../../../kit/table.ts';
import { signed } from '../../../../kit/words.ts';
import type { RaceEvent, RaceView } from '../../view.ts';
import { isSpotlit, type Spotlit } from '../pilot.ts';
import type { Board } from './board.ts';

const STEP_MS = 170;
const LEAP_MS = 480;
const WORD_SIZE = 36;

/** How long each picture in the spotlight is given, and its sound. */
const SHOWN: Readonly<Record<Spotlit['type'], [ms: number, sound: Sound]>> = {
  MovementRolled: [480, 'swing'],
  ChanceRevealed: [1300, 'magic'],
  ItemDrawn: [550, 'heal'],
  CombatBegan: [550, 'turn'],
  DiceRolled: [620, 'swing'],
  Slept: [500, 'heal'],
};

async function act(board: Board, event: RaceEvent): Promise<void> {
  const { stage, pilot } = board;
  const say = (seat: number, text: string, tint: string, name: Sound, ms = 350): Promise<void> => {
    cue(stage, name);
    float(stage, board.token(seat).position.clone(), text, colour(tint), WORD_SIZE);
    return stage.timeline.pause(ms);
  };
  if (isSpotlit(event)) {
    pilot.spotlight.value = event;
    cue(stage, SHOWN[event.type][1]);
    return stage.timeline.pause(SHOWN[event.type][0]);
  }
  switch (event.type) {
    case 'TurnStarted':
      board.spotlight(event.playerId);
      await stage.follow(board.token(event.playerId).position);
      return ripple(stage, board.token(event.playerId).position, colour('gold'), 80);
    case 'Moved': {
      const isLeap = event.reason === 'teleport';
      for (const { to } of isLeap ? event.path.slice(-1) : event.path) {
        cue(stage, isLeap ? 'magic' : 'step');
        await glide(
          stage,
          board.token(event.playerId),
          board.standing(to),
          isLeap ? LEAP_MS : STEP_MS,
          isLeap ? 120 : 22,
        );
      }
      return;
    }
    case 'HpChanged':
      if (event.amount < 0) shake(stage, board.token(event.playerId), 9);
      return say(
        event.playerId,
        signed(event.amount),
        event.amount < 0 ? 'wound' : 'health',
        event.amount < 0 ? 'hit' : 'heal',
        150,
      );
    case 'EnemyKilled':
      cue(stage, 'hit');
      return burst(stage, board.token(event.playerId).position, colour('gold'), 90);
    case 'ItemLogged':
      return say(event.actorUid, event.itemName, 'gold', 'select');
    case 'DuelOffered':
      return say(event.attackerId, 'Duel!', 'wound', 'turn', 600);
    case 'TurnMissed':
      return say(event.playerId, 'Misses a turn', 'cream', 'refuse', 600);
    case 'Downed':
      return say(event.playerId, 'Down', 'cream', 'fall');
    case 'Won':
      await burst(stage, board.token(event.playerId).position, colour('gold'), 220);
      return stage.timeline.pause(600);
    default:
      return;
  }
}

export async function actOut(
  board: Board,
  { events }: Snapshot<RaceView, RaceEvent>,
): Promise<void> {
  for (const event of events) await act(board, event);
}
