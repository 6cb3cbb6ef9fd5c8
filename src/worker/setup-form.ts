// What the set-up screen needs to know of a game, since the page itself never loads rules.
import type { Difference } from '../engine/content/differences.ts';
import { changesIn } from '../engine/content/load.ts';
import { knownName, messageOf } from '../engine/errors.ts';
import type { Game } from '../engine/game.ts';
import { MatchObserver } from '../engine/observer.ts';
import {
  labelOf,
  type OptionSpec,
  type OptionSpecs,
  type Options,
  readValue,
  withOption,
} from '../engine/options.ts';
import { type MatchConfig, setupFor, startMatch } from '../engine/setup.ts';
import { HUMAN } from '../engine/snapshot.ts';
import { seatNamesOf } from '../engine/state/builtins.ts';
import { NONE } from '../engine/state/fields.ts';
import { capitalize, sentences } from '../engine/util/words.ts';
import { loadGameToShow } from '../project/rules.ts';
import type { Address } from '../session/address.ts';
import { addChanges } from './content.ts';
import { configOf, playersOf } from './loading.ts';

type ByOption = Readonly<Record<string, string>>;

export interface SetupForm {
  readonly specs: OptionSpecs;
  /** The address's options as the game spells them. One that cannot be read stays as it is. */
  readonly given: Options;
  /** What each option comes to in this very match. */
  readonly notes: ByOption;
  readonly problems: ByOption;
  /** Why the match cannot be started. It then has no `notes` and no `view`. */
  readonly problem?: string;
  readonly players: readonly string[];
  readonly seats: Game['seats'];
  /** As the rules call them, for as many as can play. */
  readonly seatNames: readonly string[];
  /** What a seat can be. */
  readonly kinds: readonly string[];
  readonly changes: readonly Difference[];
  /** The game has a file format of its own for boards. */
  readonly readsBoards: boolean;
  /** A spectator's view of the opening position. */
  readonly view?: unknown;
}

/** Reads each option apart, so that a bad one costs the others nothing. */
function readEach(specs: OptionSpecs, options: Options): Pick<SetupForm, 'given' | 'problems'> {
  const given: Record<string, string> = {};
  const problems: Record<string, string> = {};
  for (const [typed, value] of Object.entries(options).filter(([, each]) => each !== '')) {
    let name = typed;
    try {
      name = knownName('option', typed, Object.keys(specs));
      given[name] = readValue(specs[name], value);
    } catch (error) {
      given[name] = value;
      problems[name] = capitalize(messageOf(error));
    }
  }
  return { given, problems };
}

function openingOf(
  game: Game,
  config: MatchConfig,
  seed: string,
): Pick<SetupForm, 'notes' | 'view'> {
  const setup = setupFor(game, config, seed);
  const match = startMatch(game, setup);
  const inForce = game.options?.inForce?.(match.state) ?? {};
  const drawn = Object.entries(config.options)
    .filter(([name, value]) => (setup.options[name] ?? value) !== value)
    .map(([name]) => {
      const label = labelOf(config.specs[name], setup.options[name]);
      return [name, sentences(`This seed gives: ${label}.`, inForce[name] ?? false)];
    });
  return {
    notes: { ...inForce, ...Object.fromEntries(drawn) },
    view: new MatchObserver(match).view(NONE),
  };
}

/** It throws only for what the screen has no field to mend: the game, the players or the content. */
export async function setupForm(address: Address): Promise<SetupForm> {
  const game = await loadGameToShow(address.game);
  let config = configOf(game, { ...address, options: {} });
  const { given, problems } = readEach(config.specs, address.options);
  const sound = Object.entries(given).filter(([name]) => !Object.hasOwn(problems, name));
  let [problem] = Object.entries(problems).map(([name, text]) =>
    Object.hasOwn(config.specs, name) ? `${config.specs[name].label}: ${text}` : text,
  );
  let opening = { notes: {} };
  try {
    config = configOf(game, { ...address, options: Object.fromEntries(sound) });
    if (problem === undefined) opening = openingOf(game, config, address.seed);
  } catch (error) {
    problem ??= capitalize(messageOf(error));
  }
  return {
    ...opening,
    specs: config.specs,
    given,
    problems,
    problem,
    seats: game.seats,
    seatNames: seatNamesOf(game.declaration, game.seats.max),
    players: playersOf(game, address.players),
    kinds: [HUMAN, ...Object.keys(game.bots)],
    changes: changesIn(config.content),
    readsBoards: game.content?.readCustomFormat !== undefined,
  };
}

/** The set-up with a file's changes. A choice that the file adds, such as its map, is chosen. */
export async function setupWithFile(address: Address, file: File): Promise<Address> {
  const game = await loadGameToShow(address.game);
  const sets = await addChanges(address, file);
  const [before, after] = [address.sets, sets].map(
    (each) => configOf(game, { ...address, options: {}, sets: each }).specs,
  );
  const idsOf = (spec?: OptionSpec): string[] =>
    spec?.kind === 'choice' ? spec.choices.map(({ id }) => id) : [];
  const options = Object.entries(after).reduce((chosen, [name, spec]) => {
    const added = idsOf(spec).find((id) => !idsOf(before[name]).includes(id));
    return added === undefined ? chosen : withOption(after, chosen, name, added);
  }, address.options);
  return { ...address, options, sets };
}
