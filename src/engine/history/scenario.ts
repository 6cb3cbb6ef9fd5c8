import { z } from 'zod';
import { differences } from '../content/differences.ts';
import { type Document, headerFor, readBody, readShape } from '../content/documents.ts';
import { changesIn } from '../content/load.ts';
import { inOrder, orderOf, orderSchema } from '../content/order.ts';
import { type Tree, valueIn } from '../content/tree.ts';
import { changesTree, yamlOf } from '../content/writing.ts';
import { InputError, quote, withContext } from '../errors.ts';
import { eventsInFull, type RecordedEvents } from '../events.ts';
import type { Game } from '../game.ts';
import { isCompleteState } from '../match.ts';
import { blankMatch, configureMatch, setupFor, startMatch } from '../setup.ts';
import type { GameEvent } from '../state/declaration.ts';
import { normalizeValue, valueAt } from '../state/named.ts';
import { editSchema, namedStateSchema, rollsSchema } from './edits.ts';
import { History, isRefusal } from './history.ts';
import { migrationFrom, stateVersionOf } from './migrations.ts';
import { checkValuesHold } from './positions.ts';
import { setupFrom } from './save.ts';

const tree = z.record(z.string(), z.unknown());
const typed = z.union([z.string(), z.number(), z.boolean()]);

const expectationSchema = z.strictObject({
  fields: namedStateSchema.optional(),
  seat: z.int().optional(),
  over: z.boolean().optional(),
  winners: z.array(z.int()).optional(),
  legal: z.array(z.string()).optional(),
  /** Commands, each with the name of the reason for which it is refused. */
  refused: z.record(z.string(), z.string()).optional(),
  /** In this order since the last expectation; other events and other fields may come between. */
  events: z.array(tree).optional(),
  hash: z.string().optional(),
});

const stepSchema = z.strictObject({
  expect: expectationSchema.optional(),
  edit: editSchema.optional(),
});

const scenarioSchema = z.strictObject({
  name: z.string().optional(),
  seed: typed.optional(),
  seats: z.int().optional(),
  options: z.record(z.string(), z.union([typed, z.array(z.string())])).optional(),
  stateVersion: z.int().min(0).optional(),
  content: tree.optional(),
  /** The game's data when the scenario was exported, since a whole position fits no other. */
  builtIn: tree.optional(),
  order: orderSchema.optional(),
  position: namedStateSchema.optional(),
  rolls: rollsSchema.optional(),
  commands: z.array(z.unknown()).optional(),
  expect: expectationSchema.optional(),
});

/** What tells a scenario from a content file, when neither gives its format. */
export const SCENARIO_KEYS: readonly string[] = Object.keys(scenarioSchema.shape);

type Expectation = z.infer<typeof expectationSchema>;

export interface ScenarioResult {
  readonly name: string;
  /** The match after the scenario's commands, ready to be played on. */
  readonly history: History;
  readonly expectations: number;
  readonly failures: readonly string[];
  /** The failure that stopped it early, if one of its commands was refused. */
  readonly stuck?: string;
}

function missingEvent(expected: readonly Tree[], events: readonly GameEvent[]): Tree | undefined {
  let from = 0;
  return expected.find((wanted) => {
    const fits = (event: GameEvent): boolean =>
      Object.entries(wanted).every(([key, value]) =>
        key === 'type'
          ? String(value).toLowerCase() === event.type.toLowerCase()
          : differences(value, valueIn(event, [key])).length === 0,
      );
    from = events.findIndex((event, index) => index >= from && fits(event)) + 1;
    return from === 0;
  });
}

function unmet({ match }: History, expected: Expectation, events: readonly GameEvent[]): string[] {
  const failures: string[] = [];
  const compare = (what: string, wanted: unknown, found: unknown): void => {
    if (wanted === undefined || differences(wanted, found).length === 0) return;
    failures.push(`expected ${what} to be ${quote(wanted)}, but it is ${quote(found)}`);
  };
  const verdictOn = (text: string): string => {
    const command = match.read(text);
    return typeof command === 'number' ? 'legal' : command.name;
  };
  for (const [key, value] of Object.entries(expected.fields ?? {})) {
    const found = valueAt(match.arena, key);
    compare(
      key,
      withContext(key, () => normalizeValue(match.arena, key, value)),
      found,
    );
  }
  compare('the prompted seat', expected.seat, match.seat);
  compare('over', expected.over, match.over);
  compare('the winners', expected.winners, match.winners);
  compare('the hash', expected.hash, match.hash());
  for (const text of expected.legal ?? []) compare(`"${text}"`, 'legal', verdictOn(text));
  for (const [text, reason] of Object.entries(expected.refused ?? {})) {
    compare(`"${text}"`, reason, verdictOn(text));
  }
  const missing = missingEvent(expected.events ?? [], events);
  if (missing) failures.push(`expected the event ${JSON.stringify(missing)}`);
  return failures;
}

function begin(game: Game, document: Document, scenario: z.infer<typeof scenarioSchema>): History {
  const { seats, rolls, stateVersion = 0, order = {} } = scenario;
  const migrate = withContext(document.placeOf(['stateVersion']), () =>
    migrationFrom(game, stateVersion),
  );
  const position = scenario.position && migrate.state(scenario.position);
  const builtIn = scenario.builtIn && migrate.content(inOrder(scenario.builtIn, order));
  const placeOf: Document['placeOf'] = (path) => document.placeOf(['content', ...path]);
  const layers = scenario.content ? [{ value: migrate.content(scenario.content), placeOf }] : [];
  // Content is checked by itself first, because its problems already say where they are.
  if (builtIn) withContext(document.placeOf(['builtIn']), () => configureMatch(game, { builtIn }));
  if (scenario.content) configureMatch(game, { layers, builtIn });
  const given = Object.entries(scenario.options ?? {}).map(([name, value]) => [
    name,
    String(value),
  ]);
  const options = migrate.options(Object.fromEntries(given));
  const seed = document.spellingOf?.('seed') ?? String(scenario.seed ?? 'scenario');
  const setup = withContext(document.placeOf(['options']), () =>
    setupFor(game, configureMatch(game, { seats, layers, builtIn, options }), seed),
  );
  return withContext(document.placeOf(['position']), () => {
    const start = { ...setup, position, rolls };
    if (position)
      checkValuesHold(blankMatch(game, start).initialize(start), position, {
        isWhole: isCompleteState(position),
      });
    return new History(game, start);
  });
}

/** Sets a scenario up and plays it. A bad file throws; an unmet expectation is a failure. */
export function runScenario(game: Game, document: Document): ScenarioResult {
  const scenario = readShape(document, scenarioSchema, readBody(document, 'scenario', game.id));
  const history = begin(game, document, scenario);
  const { fieldsIn } = migrationFrom(game, scenario.stateVersion ?? 0);
  const failures: string[] = [];
  let recordings: RecordedEvents[] = [history.opening];
  let expectations = 0;
  const expect = (expected: Expectation, place: string): void => {
    const events = recordings.flatMap(eventsInFull);
    const found = withContext(place, () => unmet(history, fieldsIn(expected), events));
    failures.push(...found.map((failure) => `${place}: ${failure}`));
    recordings = [];
    expectations++;
  };
  const result = (): ScenarioResult => ({
    name: scenario.name ?? '',
    history,
    expectations,
    failures,
  });
  for (const [index, entry] of (scenario.commands ?? []).entries()) {
    const placeOf: Document['placeOf'] = (path) => document.placeOf(['commands', index, ...path]);
    if (typeof entry === 'string') {
      const outcome = withContext(placeOf([]), () => history.submit(entry));
      if (isRefusal(outcome)) {
        if (outcome.name === 'unreadable')
          throw new InputError(`${placeOf([])}: ${outcome.message}`);
        failures.push(`${placeOf([])}: "${entry}" is refused: ${outcome.message}`);
        return { ...result(), stuck: failures.at(-1) };
      }
      recordings.push(outcome);
    } else {
      const { edit, expect: expected } = readShape(
        { value: entry, placeOf },
        stepSchema,
        entry as Tree,
      );
      if (edit) withContext(placeOf([]), () => history.edit(fieldsIn(edit)));
      if (expected) expect(expected, placeOf([]));
    }
  }
  if (scenario.expect) expect(scenario.expect, document.placeOf(['expect']));
  const unused = history.match.state.diceControl.waiting();
  // Rolls that wait in the position itself are part of it, and no promise.
  const isScripted =
    scenario.rolls || history.log.some((entry) => typeof entry !== 'string' && entry.rolls);
  if (isScripted && unused.length > 0) {
    failures.push(`${document.placeOf(['rolls'])}: the rolls ${unused.join(', ')} were never made`);
  }
  return result();
}

/** The position as a scenario that passes, to which a designer can add commands and expectations. */
export function scenarioText({ game, match, setup, at }: History): string {
  const start = setupFrom(match, setup);
  const { seed, seats, options, position } = start;
  const { builtIn } = match.content;
  const changes = changesIn(match.content);
  const scenario = {
    ...headerFor('scenario', game.id),
    name: `Seed ${seed} after ${at} moves`,
    seed,
    seats,
    options,
    stateVersion: stateVersionOf(game),
    content: changes.length > 0 ? changesTree(changes) : undefined,
    commands: [{ expect: { seat: match.seat, hash: startMatch(game, start).hash() } }],
    position,
    builtIn,
    order: orderOf(builtIn),
  };
  return yamlOf(scenario, ['position', 'builtIn', 'order']);
}
