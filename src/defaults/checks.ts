// What `defineGame` refuses: first in the definition itself, and then in a trial at each number of seats.

import { GAME_KEYS, seatCount } from '../engine/checks/game.ts';
import { deterministically } from '../engine/checks/globals.ts';
import { checkPosition } from '../engine/checks/play.ts';
import { verbs } from '../engine/checks/steps.ts';
import { StrictCopy } from '../engine/checks/strict-copy.ts';
import {
  byName,
  callable,
  listOf,
  must,
  optional,
  refuse,
  shaped,
  text,
  whole,
  within,
  yesOrNo,
} from '../engine/checks/values.ts';
import { InputError, messageOf, RulesError } from '../engine/errors.ts';
import type { VerbCode } from '../engine/flow/verb-code.ts';
import type { Game } from '../engine/game.ts';
import { Match } from '../engine/match.ts';
import { MatchObserver } from '../engine/observer.ts';
import { blankMatch, configureMatch, type Setup, setupFor } from '../engine/setup.ts';
import type { Declaration } from '../engine/state/declaration.ts';
import { systemsOf } from '../engine/state/enrolment.ts';
import { plural } from '../engine/util/words.ts';
import type { Looks } from './looks.ts';
import { contentAt, fillIn, tablesIn } from './view/entries.ts';
import type { Presenter } from './view/presenter.ts';

const look = shaped("a look, such as { label: 'Health', icon: 'hearts' }", {
  ...{ label: optional(text), icon: optional(text), colour: optional(text) },
  ...{ text: optional(text), log: optional(text) },
  ...{ isHidden: optional(yesOrNo), isQuiet: optional(yesOrNo) },
  ...{ isSolid: optional(yesOrNo), isLight: optional(yesOrNo) },
  ...{ keepsOrder: optional(yesOrNo), isTotal: optional(yesOrNo) },
  outOf: optional(
    must(
      "a number, another field or a path in the content, such as 'rules.goal'",
      (value) => Number.isFinite(value) || typeof value === 'string',
    ),
  ),
});

const definition = shaped('an object, such as defineGame({ id, seats, declaration, verbs })', {
  ...GAME_KEYS,
  seats: (value, place) => (typeof value === 'number' ? seatCount : GAME_KEYS.seats)(value, place),
  verbs: optional(verbs),
  looks: optional(byName(look, "{ hp: { icon: 'hearts' } }", text)),
  help: optional(listOf(text, "['Get three in a row.']")),
  score: optional(callable('(state, seat) => state.points[seat]')),
});

export function checkDefinition(given: unknown): void {
  definition(given, 'defineGame()');
  const own = given as {
    declaration: Declaration;
    verbs?: object;
    steps?: object;
    content?: object;
  };
  const hasSteps = Object.keys(own.declaration.steps ?? {}).length > 0;
  if (own.content && own.declaration.content)
    refuse('Both declare and defineGame are given content; keep one of them');
  if (own.verbs && (own.steps || hasSteps))
    refuse(
      'A game has verbs or steps, not both; put the verbs in a prompt of a step, as { seat: whoseTurn, verbs }',
    );
  if (own.verbs && !systemsOf(own.declaration).some(({ name }) => name === 'turns'))
    refuse(
      "A game of verbs asks the seat whose turn it is; add turnSystem() to the declaration's systems",
    );
  const { records, components, pools, grids } = own.declaration;
  if (own.verbs && 'play' in { ...records, ...components, ...pools, ...grids })
    refuse(
      'A game of verbs has a step called "play", so no part of its declaration can be; rename yours',
    );
  if (!own.verbs && !hasSteps)
    refuse(
      "The game has nothing to do; give defineGame some verbs, or declare steps: { round: step(['deal', 'play']) }",
    );
}

/** Otherwise the rule would meet `undefined`, and fail far from the cause. */
function checkArguments({ name, params, check, apply }: VerbCode): void {
  for (const [key, rule] of Object.entries({ check, apply }))
    if (rule !== undefined && rule.length - 1 > params.length)
      refuse(
        `The ${key} of "${name}" takes ${plural(rule.length - 1, 'argument')} after the state, but the verb has ${plural(params.length, 'parameter')}; list each in its params, such as [tile()]`,
      );
}

function tryOut(match: Match, setup: Setup): void {
  const { game, state } = match;
  for (const verb of match.program.verbs) checkArguments(verb);
  deterministically(() => {
    match.start(setup);
    within('As the game starts:', () => checkPosition(match, match.fork()));
  });
  whole(1, Number.MAX_SAFE_INTEGER)(
    game.measures.stallLimit(state),
    'What measures.stallLimit returns',
  );
  new MatchObserver(match).view(0);
}

/** Undefined where the game's own options turn so many seats away. */
function setupWith(game: Game, seats: number): Setup | undefined {
  try {
    return setupFor(game, configureMatch(game, { seats }), 'trial');
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return seats === game.seats.default
      ? refuse(`The game's content or options are wrong: ${error.message}`)
      : undefined;
  }
}

/** The match at its first prompt, or why it does not get there. */
function trialWith(game: Game, seats: number): Match | Error | undefined {
  let blank: [Match, Setup] | undefined;
  try {
    const setup = setupWith(game, seats);
    if (setup === undefined) return undefined;
    const match = blankMatch(game, setup);
    blank = [match, setup];
    tryOut(match, setup);
    return match;
  } catch (error) {
    return (
      (blank && closerCause(...blank)) ??
      (error instanceof Error ? error : new Error(String(error)))
    );
  }
}

/** A strict copy would slow down a game that is sound, so it is only made of one that has failed. */
function closerCause(match: Match, setup: Setup): RulesError | undefined {
  try {
    deterministically(() => new StrictCopy(match).run((copy) => copy.start(setup).legal()));
  } catch (error) {
    if (error instanceof RulesError) return error;
  }
  return undefined;
}

/** Starts the game at each number of seats, and names the number if only some fail. Gives the fullest match. */
export function tryEachSeatCount(game: Game): Match {
  const { min, max } = game.seats;
  const trials = Array.from({ length: max - min + 1 }, (_, more) => trialWith(game, min + more));
  const fullest = trials.findLast((trial): trial is Match => trial instanceof Match);
  const mistake = trials.find((trial) => trial instanceof Error);
  if (mistake === undefined) return fullest as Match;
  const cause = mistake instanceof RulesError ? '' : 'The rules fail as the game starts: ';
  const seats = fullest ? `With ${plural(min + trials.indexOf(mistake), 'seat')}: ` : '';
  const message = seats + cause + messageOf(mistake);
  throw Object.assign(new RulesError(message), { stack: `${message}\n${mistake.stack}` });
}

/** Whatever the looks and the help name must be there. */
export function checkLooks(
  looks: Looks,
  help: readonly string[],
  match: Match,
  presenter: Presenter,
): void {
  const { content } = match.state;
  const { resolver, legend } = presenter.prepare(match);
  resolver.refuseUnknownNames();
  const renamed = legend.seats.find(({ label }, seat) => label !== match.state.seatNames[seat]);
  if (renamed)
    refuse(`looks.${renamed.word} has a label; name the seats with the declaration's seatNames`);
  const limits = [
    ...match.arena.layout.columns.map(({ path }) => path),
    ...tablesIn(content).flatMap(([, entries]) => entries.flatMap(Object.keys)),
  ];
  for (const [name, { outOf }] of Object.entries(looks)) {
    if (typeof outOf !== 'string' || typeof contentAt(content, outOf) === 'number') continue;
    if (!limits.some((path) => `.${path}`.endsWith(`.${outOf}`)))
      refuse(
        `looks.${name}.outOf is "${outOf}", which is neither a field nor a number in the content, such as 'rules.goal'`,
      );
  }
  const [unfilled] = /\{[\w-]+\.[\w.-]+\}/.exec(fillIn(help.join(' '), content)) ?? [];
  if (unfilled) refuse(`help has ${unfilled}, but the content has no such value`);
}
