import { z } from 'zod';
import { type Document, headerFor, readBody, readShape } from '../content/documents.ts';
import { changesIn, loadContent, type Revision } from '../content/load.ts';
import { inOrder, orderOf, orderSchema } from '../content/order.ts';
import { memoizeByContent } from '../content/tables.ts';
import type { Tree } from '../content/tree.ts';
import { InputError, messageOf, withContext } from '../errors.ts';
import type { Game } from '../game.ts';
import type { Match } from '../match.ts';
import { completeOptions, listOptions, readOptions } from '../options.ts';
import { blankMatch, checkSeats, MAX_SEED_LENGTH, type Setup, setupFor } from '../setup.ts';
import { Arena } from '../state/arena.ts';
import { firstDifference } from '../state/compare.ts';
import { Layout } from '../state/layout.ts';
import { readState, writeState } from '../state/named.ts';
import { plural } from '../util/words.ts';
import { editSchema, namedStateSchema, rollsSchema } from './edits.ts';
import { History, type LogEntry } from './history.ts';
import { migrationFrom, stateVersionOf } from './migrations.ts';

const tree = z.record(z.string(), z.unknown());

const saveSchema = z.strictObject({
  /** How many of the game's migrations the state has been through. */
  stateVersion: z.int().min(0),
  seed: z.string().max(MAX_SEED_LENGTH),
  seats: z.int(),
  /** Who sat in each seat: `human` or a bot's name. */
  players: z.array(z.string()).optional(),
  options: z.record(z.string(), z.string()),
  position: namedStateSchema.optional(),
  rolls: rollsSchema.optional(),
  log: z.array(z.union([z.string(), editSchema])),
  hashes: z.record(z.string(), z.string()),
  hash: z.string(),
  state: namedStateSchema,
  content: tree,
  order: orderSchema,
  /** The data that was built in when the match was set up, if its content differed from that. */
  builtIn: tree.optional(),
  /** The content now in force, if edits have changed it. */
  editedContent: tree.optional(),
  earlier: z.array(z.unknown()).optional(),
  tampering: z.array(z.enum(['edited', 'rewound', 'seen through'])).optional(),
  /** Played after the state was written, in a save that comes straight from a `MatchStore`. */
  commandsAfter: z.array(z.string()).optional(),
});

/** All that is needed to play a save again, whatever has become of its state. */
const replaySchema = z.object(
  saveSchema.omit({ state: true, hashes: true, editedContent: true }).partial({ hash: true }).shape,
);

type SaveBody = z.infer<typeof saveSchema>;
type ReplayBody = z.infer<typeof replaySchema>;

export interface Loaded {
  readonly history: History;
  readonly players: readonly string[] | undefined;
  /** Where the log stopped replaying, if it did. The history then starts at the saved state. */
  readonly divergence: string | undefined;
  /** Why the last of the commands after the state could not be played, if some could not. */
  readonly unplayed?: string;
}

export interface Recovered extends Loaded {
  /** Whether the log led to the hash that was saved. */
  readonly isExact: boolean;
}

export interface Replayed extends Loaded {
  /** Why the history stops short of the end of the log, if it does. */
  readonly refusal?: string;
}

/** A game is saved again and again, and these take a walk over all of its data. */
const contentParts = memoizeByContent(
  (content: Revision): Pick<SaveBody, 'content' | 'order' | 'builtIn'> => ({
    content: content.data,
    order: orderOf(content.data),
    builtIn: changesIn(content).length > 0 ? content.builtIn : undefined,
  }),
);

/** The match at the end of its log, as plain data. */
export function writeSave(history: History, players?: readonly string[]): Tree {
  const { game, setup, match, log, earlier, at, tampering } = history;
  if (at < log.length) history.seek(log.length);
  const body: SaveBody = {
    stateVersion: stateVersionOf(game),
    seed: setup.seed,
    seats: setup.seats,
    players: players && [...players],
    options: setup.options,
    position: setup.position,
    rolls: setup.rolls && [...setup.rolls],
    log: [...log],
    hashes: history.hashes,
    hash: match.hash(),
    state: writeState(match.arena),
    ...contentParts(setup.content),
    editedContent: match.content === setup.content ? undefined : match.content.data,
    earlier: earlier.length > 0 ? earlier : undefined,
    tampering: tampering.size > 0 ? [...tampering] : undefined,
  };
  if (at < log.length) history.seek(at);
  return { ...headerFor('save', game.id), ...body };
}

/** One line for each part, which keeps a save small and still easy to look into. */
export function saveText(save: Tree): string {
  const lines = Object.entries(save)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `  "${key}": ${JSON.stringify(value)}`);
  return `{\n${lines.join(',\n')}\n}\n`;
}

/** The content last read for each game. The next save nearly always holds the same. */
const lastContent = new WeakMap<Game, { text: string; content: Revision }>();

function readContent(game: Game, save: ReplayBody, data: Tree): Revision {
  const { content: migrate } = migrationFrom(game, save.stateVersion);
  const [own, builtIn] = [data, save.builtIn ?? save.content].map((each) =>
    migrate(inOrder(each, save.order)),
  );
  return loadContent(game.content, [], own, builtIn);
}

function readFirstContent(game: Game, save: ReplayBody): Revision {
  const text = JSON.stringify([save.stateVersion, save.content, save.order, save.builtIn]);
  const last = lastContent.get(game);
  if (last?.text === text) return last.content;
  const content = withContext('content', () => readContent(game, save, save.content));
  lastContent.set(game, { text, content });
  return content;
}

function readSetup(game: Game, save: ReplayBody, content = readFirstContent(game, save)): Setup {
  const migrate = migrationFrom(game, save.stateVersion);
  const specs = listOptions(game.options, content.compiled);
  // Options that a later version has added take their defaults.
  const options = completeOptions(specs, readOptions(specs, migrate.options(save.options)));
  const plan = { seats: checkSeats(game, save.seats), content, options };
  const position = save.position && migrate.state(save.position);
  return { ...setupFor(game, plan, save.seed), position, rolls: save.rolls };
}

function readLog(game: Game, { log, stateVersion }: ReplayBody): LogEntry[] {
  const { fieldsIn } = migrationFrom(game, stateVersion);
  return log.map((entry) => (typeof entry === 'string' ? entry : fieldsIn(entry)));
}

function readSavedMatch(game: Game, save: SaveBody, setup: Setup): Match {
  const { editedContent } = save;
  const inForce = editedContent
    ? withContext('editedContent', () => readContent(game, save, editedContent))
    : setup.content;
  const match = blankMatch(game, setup);
  const state = migrationFrom(game, save.stateVersion).state(save.state);
  const revision = state['match.revision'] ?? 0;
  if (typeof revision === 'number' && revision <= save.log.length) {
    match.revisions[revision] = inForce;
  }
  withContext('state', () => match.applyFields(state));
  if ((storedHash(match, save) ?? save.hash) !== save.hash) {
    throw new InputError('the save is damaged: its state does not match its hash');
  }
  return match;
}

/** The hash of the state as it was stored, if what it was declared as is known. */
function storedHash(match: Match, { state, stateVersion }: SaveBody): string | undefined {
  const { game, arena, content } = match;
  const { declaration } = migrationFrom(game, stateVersion);
  if (stateVersion === stateVersionOf(game)) return match.hash();
  if (declaration === undefined) return undefined;
  const older = new Arena(new Layout(declaration, arena.layout.shape, content.compiled), 0);
  withContext('state', () => readState(older, state));
  return older.hash();
}

/** The history, if the log leads to the saved state; otherwise where it goes astray. */
function replay(game: Game, save: SaveBody, setup: Setup, saved: Match): History | string {
  let entry = 0;
  try {
    const history = new History(game, setup);
    let diverged: string | undefined;
    let lastGood = 0;
    const compare = (): void => {
      const expected = save.hashes[entry];
      if (diverged !== undefined || expected === undefined) return;
      if (expected === history.match.hash()) lastGood = entry;
      else
        diverged = entry === 0 ? 'in the set-up' : `between commands ${lastGood + 1} and ${entry}`;
    };
    compare();
    const log = readLog(game, save);
    for (entry = 1; entry <= log.length; entry++) {
      history.enter(log[entry - 1]);
      compare();
    }
    const difference = firstDifference(history.match.arena, saved.arena);
    if (difference === undefined) return history;
    return `the replay parts from the save ${diverged ?? `after command ${lastGood}`}: at the end, ${difference}`;
  } catch (error) {
    return `the replay stops ${entry === 0 ? 'in the set-up' : `at command ${entry}`}: ${messageOf(error)}`;
  }
}

/** Keeps a log that no longer replays, with what a later version would need in order to try it. */
function keepLog(history: History, save: ReplayBody & Partial<SaveBody>): void {
  const { stateVersion, position, rolls, hashes, content, order, commandsAfter = [] } = save;
  const log = [...save.log, ...commandsAfter];
  history.earlier = [
    ...(save.earlier ?? []),
    { stateVersion, position, rolls, log, hashes, content, order },
  ];
}

/** Gives a history that stands at the saved state all that the save holds besides. */
function resume(history: History, save: ReplayBody, divergence: string | undefined): Loaded {
  const { players, earlier = [], tampering = [], commandsAfter = [] } = save;
  for (const kind of tampering) history.tampering.add(kind);
  history.earlier = earlier;
  const start = history.at;
  let unplayed: string | undefined;
  try {
    for (const command of commandsAfter) history.enter(command);
  } catch (error) {
    const count = commandsAfter.length - (history.at - start);
    unplayed = `${plural(count, 'command')} at its end could not be played again: ${messageOf(error)}`;
  }
  if (divergence ?? unplayed) keepLog(history, save);
  return { history, players, divergence, unplayed };
}

/** Opens a save from its state. The log is replayed only to give the match back its past. */
export function readSave(game: Game, document: Document): Loaded {
  const save = readShape(document, saveSchema, readBody(document, 'save', game.id));
  return withContext(document.placeOf([]), () => {
    const setup = readSetup(game, save);
    const saved = readSavedMatch(game, save, setup);
    const replayed = replay(game, save, setup, saved);
    return typeof replayed === 'string'
      ? resume(new History(game, setupFrom(saved, setup)), save, replayed)
      : resume(replayed, save, undefined);
  });
}

/** Opens a save without its past, which is quick however long its log is. */
export function readLastPosition(game: Game, document: Document): Loaded {
  const save = readShape(document, saveSchema, readBody(document, 'save', game.id));
  const setup = readSetup(game, save);
  const saved = readSavedMatch(game, save, setup);
  return resume(new History(game, setupFrom(saved, setup)), save, undefined);
}

/** Rebuilds a save that `readSave` refuses from its log alone; undefined unless all of that replays. */
export function recoverSave(game: Game, document: Document): Recovered | undefined {
  try {
    const save = readShape(document, replaySchema, readBody(document, 'save', game.id));
    const history = new History(game, readSetup(game, save));
    for (const entry of readLog(game, save)) history.enter(entry);
    const isExact = history.match.hash() === save.hash;
    return { ...resume(history, save, undefined), isExact };
  } catch {
    return undefined;
  }
}

interface ReplayOptions {
  /** In place of the save's own. */
  readonly content?: Revision;
  /** Is given the match before its first command, and may throw to stop it there. */
  onStart?(history: History): void;
}

/** Plays as much of a save's log as the rules take, wherever that leads. */
export function replaySave(
  game: Game,
  document: Document,
  { content, onStart }: ReplayOptions = {},
): Replayed {
  const save = readShape(document, replaySchema, readBody(document, 'save', game.id));
  const history = new History(game, readSetup(game, save, content));
  onStart?.(history);
  let refusal: string | undefined;
  try {
    for (const entry of [...readLog(game, save), ...(save.commandsAfter ?? [])])
      history.enter(entry);
  } catch (error) {
    refusal = messageOf(error);
  }
  return { ...resume(history, { ...save, commandsAfter: [] }, undefined), refusal };
}

/** What a user should know before taking up a recovered match. */
export function describeRecovery({ history, isExact }: Recovered): string {
  const end = isExact
    ? 'the very position that was saved'
    : 'a position that may not be the saved one';
  return `Its log of ${plural(history.log.length, 'move')} still replays, to ${end}.`;
}

/** A set-up that starts where the match now stands. */
export function setupFrom(match: Match, { seed, seats, options }: Setup): Setup {
  const { 'match.revision': _, ...position } = writeState(match.arena);
  return { seed, seats, options, content: match.content, position };
}
