import type { Dice } from '../engine/dice.ts';
import type { Game } from '../engine/game.ts';
import { begin, type TestSetup } from './play.ts';

const MAX_GAMES = 50_000_000;
const MAX_LENGTH = 1000;

/**
 * How many ways a game can go, found by playing every one: 255,168 for noughts and crosses. It throws
 * if the rules use dice after the set-up, or past 50 million games, or 1,000 commands in one.
 */
export function countGames(game: Game, setup?: TestSetup): number {
  const { match } = begin(game, setup);
  const refusal = (why: string): Error => new Error(`${game.id} cannot be counted: ${why}`);
  const { dice = {} } = match.state as { dice?: Record<string, Dice | Dice[]> };
  for (const stream of Object.values(dice).flat()) {
    stream.int32 = () => {
      throw refusal(`it uses the dice "${stream.name}" during play`);
    };
  }
  const { bytes } = match.arena;
  const positions: Uint8Array[] = [];
  let games = 0;
  const walk = (depth: number): void => {
    if (match.over) {
      if (++games > MAX_GAMES) throw refusal(`it has more than ${MAX_GAMES} games`);
      return;
    }
    if (depth === MAX_LENGTH) throw refusal(`a game goes on for over ${MAX_LENGTH} commands`);
    const commands = match.legal();
    if (commands.length === 0) throw refusal(`seat ${match.seat} has no legal command`);
    positions[depth] ??= new Uint8Array(bytes.length);
    positions[depth].set(bytes);
    for (const command of commands) {
      match.play(command);
      walk(depth + 1);
      match.restore(positions[depth]);
    }
  };
  walk(0);
  return games;
}
