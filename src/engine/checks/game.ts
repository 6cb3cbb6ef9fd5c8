// What is refused in a game's own keys, whether `defineGame` is given them or they are written in full.
import { isTree } from '../content/tree.ts';
import type { Game } from '../game.ts';
import { MAX_SEATS } from '../state/builtins.ts';
import { type Declaration, IS_DECLARED } from '../state/declaration.ts';
import {
  anything,
  byName,
  type Check,
  callable,
  listOf,
  must,
  optional,
  refuse,
  shaped,
  text,
  whole,
  yesOrNo,
} from './values.ts';

const hook = (example = '(state) => …'): Check => optional(callable(example));

export const seatCount: Check = whole(1, MAX_SEATS);

const rangeKeys = shaped('a number, or a range such as { min: 2, max: 4 }', {
  min: seatCount,
  max: seatCount,
  default: anything,
});

function seatRange(value: unknown, place: string): void {
  rangeKeys(value, place);
  const { min, max, default: usual } = value as Game['seats'];
  if (min > max) refuse(`${place} runs from ${min} down to ${max}; min must be the lower`);
  optional(whole(min, max))(usual, `${place}.default`);
}

const bot = must(
  'a bot, such as { choose: (context) => context.randomLegal() }',
  (value) => isTree(value) && typeof value.choose === 'function',
);

const secret = shaped('a secret, such as { seenBy: (state, at, seat) => at === seat }', {
  seenBy: callable('(state, at, seat) => at === seat'),
  pile: hook(),
  allows: hook(),
  places: hook(),
});

const content = shaped('like { data, schema, compile }', {
  data: must('plain data', isTree),
  schema: must('a zod schema', (value) => isTree(value) && 'safeParse' in value),
  compile: callable('(data) => data'),
  check: hook('(data) => []'),
  checkCompiled: hook('(content) => []'),
  analyse: hook('(content) => …'),
  readCustomFormat: hook('(source) => …'),
});

const preset = shaped("like { label: 'Short', note: 'To 3 points.', sets: ['rules.goal=3'] }", {
  label: text,
  note: must('some text', (value) => typeof value === 'string'),
  sets: listOf(text, "['rules.goal=3']"),
});

const options = shaped('like { list: (content) => ({ … }) }', {
  list: callable('() => ({})'),
  presets: optional(byName(preset, '{ short: { label, note, sets } }', text)),
  resolve: hook('(options) => options'),
  shape: hook('(options) => ({ width: 9 })'),
  inForce: hook(),
});

const figures = optional(
  byName(callable('(state) => state.turn.number'), '{ turns: (state) => … }', text),
);

const measures = shaped('like { metrics: { turns: (state) => state.turn.number } }', {
  stallLimit: hook('() => 5000'),
  metrics: figures,
  outcomes: figures,
  picks: optional(
    shaped('like { table, of }', { table: text, of: callable('(state, seat) => []') }),
  ),
  isCooperative: optional(yesOrNo),
  held: optional(listOf(text, "['cards']")),
  tables: hook('(content) => []'),
  conclude: hook('(state, telemetry) => …'),
  usable: hook('(content) => ({})'),
});

/** The check of each key, where it is given. */
export const GAME_KEYS: Readonly<Record<Exclude<keyof Game, 'trackChanges'>, Check>> = {
  id: must(
    "small letters, digits and dashes, such as 'my-game'",
    (value) => typeof value === 'string' && /^[a-z][a-z\d-]*$/.test(value),
  ),
  seats: seatRange,
  declaration: must(
    'what declare({ … }) returns',
    (value) => isTree(value) && IS_DECLARED in (value as Declaration),
  ),
  content: optional(content),
  options: optional(options),
  secrets: optional(byName(secret, '{ holder: { seenBy } }')),
  steps: anything,
  bots: optional(byName(bot, '{ greedy: { choose } }')),
  drivers: optional(byName(callable('(match, words) => …'), '{ travel }')),
  hasNoUndo: optional(yesOrNo),
  measures: optional(measures),
  migrations: optional(listOf(anything, '[first]')),
  setUp: hook(),
  fillHidden: hook('(state, dice) => …'),
  view: hook('(state, seat) => ({ … })'),
  findViolation: hook(),
  afterEdit: hook(),
  finalScore: hook(),
  renderText: hook(),
  workshop: optional(
    must(
      "a function, such as () => import('./workshop.ts')",
      (value) => typeof value === 'function',
    ),
  ),
};

const game = shaped('a game', { ...GAME_KEYS, trackChanges: anything });

/** A game that is written in full has no defaults. */
export function checkGame(given: Game): void {
  game(given, 'game');
  const { bots, measures: own, setUp, view, seats } = given;
  const needed = {
    bots,
    setUp,
    view,
    'measures.stallLimit': own?.stallLimit,
    'seats.default': seats.default,
  };
  for (const [key, value] of Object.entries(needed))
    if (value === undefined)
      refuse(`game.${key} is missing; write it, or make the game with defineGame({ … })`);
}
