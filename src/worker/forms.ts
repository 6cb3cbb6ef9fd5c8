// What the page's forms need to know of a game, since the page itself never loads rules.

import type { Difference } from '../engine/content/differences.ts';
import { changesIn } from '../engine/content/load.ts';
import { numbersIn } from '../engine/content/tree.ts';
import type { Game } from '../engine/game.ts';
import { MatchObserver } from '../engine/observer.ts';
import type { OptionSpecs } from '../engine/options.ts';
import { configureMatch, setupFor, startMatch } from '../engine/setup.ts';
import { HUMAN } from '../engine/snapshot.ts';
import { NONE } from '../engine/state/fields.ts';
import { loadGame } from '../games/rules.ts';
import { DEFAULT_BOT } from '../lab/defaults.ts';
import { figureIds, tableSpecsFor } from '../lab/run/table-specs.ts';
import type { Address } from '../session/address.ts';
import { configOf, playersOf } from './loading.ts';

/** What the set-up screen shows. */
export interface SetupForm {
  readonly specs: OptionSpecs;
  readonly players: readonly string[];
  readonly seats: Game['seats'];
  /** What a seat can be. */
  readonly kinds: readonly string[];
  readonly changes: readonly Difference[];
  /** The game has a file format of its own for boards. */
  readonly readsBoards: boolean;
  /** A spectator's view of the opening position. */
  readonly view: unknown;
}

/** What the Lab's form offers. */
export interface LabFormData extends Pick<SetupForm, 'specs' | 'seats' | 'kinds'> {
  /** Every number in the content, by its path. */
  readonly numbers: Readonly<Record<string, number>>;
  readonly figures: readonly string[];
}

export async function setupForm(address: Address): Promise<SetupForm> {
  const game = await loadGame(address.game);
  const config = configOf(game, address);
  return {
    specs: config.specs,
    seats: game.seats,
    players: playersOf(game, address.players),
    kinds: [HUMAN, ...Object.keys(game.bots)],
    changes: changesIn(config.content),
    readsBoards: game.content?.readCustomFormat !== undefined,
    view: new MatchObserver(startMatch(game, setupFor(game, config, address.seed))).view(NONE),
  };
}

export async function labForm(id: string): Promise<LabFormData> {
  const game = await loadGame(id);
  const { specs, content, seats } = configureMatch(game);
  const tables = tableSpecsFor(game, content.compiled, { names: Array(seats).fill(DEFAULT_BOT) });
  return {
    specs,
    seats: game.seats,
    kinds: Object.keys(game.bots),
    numbers: Object.fromEntries(numbersIn(content.data)),
    figures: figureIds(tables.filter(({ chart }) => chart !== 'map')),
  };
}
