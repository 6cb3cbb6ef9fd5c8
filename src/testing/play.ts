import { rehearse } from '../engine/checks/play.ts';
import { refuse } from '../engine/checks/values.ts';
import { parseJson } from '../engine/content/documents.ts';
import { assignmentLayer } from '../engine/content/layers.ts';
import type { Tree } from '../engine/content/tree.ts';
import { knownName } from '../engine/errors.ts';
import { eventsFor, eventsInFull } from '../engine/events.ts';
import { writeWithAliases } from '../engine/flow/aliases.ts';
import { type Game, isDefinedGame } from '../engine/game.ts';
import { History } from '../engine/history/history.ts';
import { readSave, saveText, writeSave } from '../engine/history/save.ts';
import { MatchObserver } from '../engine/observer.ts';
import type { Options } from '../engine/options.ts';
import { configureMatch, setupFor } from '../engine/setup.ts';
import type { BaseState } from '../engine/state/declaration.ts';
import { NONE, type Seat } from '../engine/state/fields.ts';
import type { NamedState } from '../engine/state/named.ts';
import type { EventOf } from '../engine/try-commands.ts';

/** How a test's match starts. Whatever is left out takes the game's default. */
export interface TestSetup {
  readonly seed?: string;
  readonly seats?: number;
  readonly options?: Options;
  /** Content changes, as a content file has them. */
  readonly content?: Tree;
  /** Content changes as for `--set`, such as `'cards.guard.copies=4'`. */
  readonly sets?: readonly string[];
  /** Fields by name, laid over the game's own set-up, as in a scenario; and zones' cards, as `'hands[0]': ['ace']`. */
  readonly position?: NamedState;
  /** What the first rolls come up as. */
  readonly rolls?: readonly number[];
}

/** A match with its log, which knows the type of its game's view. */
export type TestMatch<State extends BaseState = BaseState, View = unknown> = History<State> & {
  readonly game: Game<State, View>;
};

function enter<State extends BaseState>(history: History<State>, text: string): EventOf<State>[] {
  const command = history.match.read(text);
  // Rehearsing takes several times as long, which the thousands of tests of a game written in full would feel.
  if (isDefinedGame(history.game) && typeof command === 'number') rehearse(history.match, command);
  return eventsInFull(history.enter(text));
}

/** Plays each `pass` that is due, as the browser and the lab do. The tests of a game written in full give theirs. */
function playPasses<State extends BaseState>(history: History<State>): EventOf<State>[] {
  if (!isDefinedGame(history.game)) return [];
  const { match, game } = history;
  const events: EventOf<State>[] = [];
  for (let passes = 0; match.forced() !== NONE; passes++) {
    if (passes === game.measures.stallLimit(match.state))
      refuse(
        `After ${passes} passes in a row no seat has a choice; see that the rules come to endMatch`,
      );
    events.push(...enter(history, match.write(match.forced())));
  }
  return events;
}

/** Starts a match for a test. Its `match` has the `state`, the `seat` to move, `over` and `winners`. */
export function begin<State extends BaseState, View>(
  game: Game<State, View>,
  { seed = 'test', seats, options, sets = [], content, position, rolls }: TestSetup = {},
): TestMatch<State, View> {
  const layers = [
    ...(content ? [{ value: content, placeOf: () => 'test' }] : []),
    ...sets.map(assignmentLayer),
  ];
  const setup = setupFor(game, configureMatch(game, { seats, options, layers }), seed);
  const history = new History(game, { ...setup, position, rolls });
  playPasses(history);
  return history as TestMatch<State, View>;
}

/**
 * Plays commands, and returns their events with nothing hidden. It throws if one is refused, or shows a
 * mistake in the rules. In a game of `defineGame`'s, it also plays the `pass` of a seat that can do nothing else.
 */
export function play<State extends BaseState>(
  history: History<State>,
  ...commands: string[]
): EventOf<State>[] {
  return commands.flatMap((text) => [...enter(history, text), ...playPasses(history)]);
}

/** `'legal'`, or why the command is refused: the sentence of its `check`, or its reason's name. */
export function verdict({ match }: History, text: string): string {
  const command = match.read(text);
  return typeof command === 'number' ? 'legal' : command.name;
}

/** The legal commands, as text. A card that the asked seat can see is named by its entry's id. */
export function legal({ match }: History): string[] {
  return writeWithAliases(match, match.legal());
}

/** What a seat sees now. The seat `NONE` is a spectator. */
export function viewOf<State extends BaseState, View>(
  { match }: TestMatch<State, View>,
  seat: Seat,
): View {
  return new MatchObserver(match).view(seat) as View;
}

/** Every event so far, as a seat was told it. */
export function eventsOf<State extends BaseState>(
  history: History<State>,
  seat: Seat,
): EventOf<State>[] {
  return history.recent(history.at).flatMap((recorded) => eventsFor(recorded, seat));
}

/** Has a bot play every seat, until the game ends or its log has that many commands. */
export function playOut<Played extends History>(
  history: Played,
  bot: string,
  commands: number = Number.POSITIVE_INFINITY,
): Played {
  const { match, game } = history;
  const player = game.bots[knownName('bot', bot, Object.keys(game.bots))];
  const observer = new MatchObserver(match);
  while (!match.over && history.at < commands) history.play(observer.commandOf(player));
  return history;
}

/** A fresh match from the save of this one. It throws unless the log replays too. */
export function reload<Played extends History>(history: Played): Played {
  const save = parseJson({ name: 'test.save.json', text: saveText(writeSave(history)) });
  const { history: loaded, divergence } = readSave(history.game, save);
  if (divergence) throw new Error(divergence);
  return loaded as Played;
}
