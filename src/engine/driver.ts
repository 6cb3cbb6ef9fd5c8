import type { Command } from './flow/commands.ts';
import type { Match } from './match.ts';
import type { BaseState } from './state/declaration.ts';

/** The next ordinary command of a long order, such as a journey; or, in words, why it stops. */
export type Driver = () => Command | string;

/**
 * Starts a driver from the words that follow its name in an order (`travel 4,7`). Like a bot, it
 * may read only what its seat knows.
 */
export type StartDriver<State extends BaseState> = {
  start(match: Match<State>, words: readonly string[]): Driver;
}['start'];
