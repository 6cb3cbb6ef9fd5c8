import { z } from 'zod';
import { type Document, headerFor, readBody, readShape } from '../content/documents.ts';
import { changesIn, loadContent, type Revision } from '../content/load.ts';
import { inOrder, orderOf, orderSchema } from '../content/order.ts';
import { perContent } from '../content/tables.ts';
import type { Tree } from '../content/tree.ts';
import { InputError, messageOf, within } from '../errors.ts';
import type { Game } from '../game.ts';
import type { Match } from '../match.ts';
import { completeOptions, listOptions, readOptions } from '../options.ts';
import { blankMatch, checkSeats, LONGEST_SEED, type Setup, setupFor } from '../setup.ts';
import { Arena } from '../state/arena.ts';
import { firstDifference } from '../state/compare.ts';
import { Layout } from '../state/layout.ts';
import { readState, writeState, writeStateInParts } from '../state/named.ts';
import { editSchema, namedStateSchema, rollsSchema } from './edits.ts';
import { History } from './history.ts';
import { migrationFrom, stateVersionOf } from './migrations.ts';

const DEEPEST_UNDO_AFTER_LOADING = 50;
/** A few tenths of a millisecond's work. */
const CELLS_PER_PART = 8000;

const tree = z.record(z.string(), z.unknown());

const saveSchema = z.strictObject({
  /** How many of the game's migrations the state has been through. */
  stateVersion: z.int().min(0),
  seed: z.string().max(LONGEST_SEED),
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
});

type SaveBody = z.infer<typeof saveSchema>;

export interface Loaded {
  readonly history: History;
  readonly players: readonly string[] | undefined;
  /** Where the log stopped replaying, if it did. The history then starts at the saved state. */
  readonly divergence: string | undefined;
}

/** A game is saved after every command, and these take a walk over all of its data. */
const contentParts = perContent(
  (content: Revision): Pick<SaveBody, 'content' | 'order' | 'builtIn'> => ({
    content: content.data,
    order: orderOf(content.data),
    builtIn: changesIn(content).length > 0 ? content.builtIn : undefined,
  }),
);

/** The match at the end of its log, as plain data. */
export function writeSave(
  history: History,
  players?: readonly string[],
  stateOf = writeState,
): Tree {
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
    state: stateOf(match.arena),
    ...contentParts(setup.content),
    editedContent: match.content === setup.content ? undefined : match.content.data,
    earlier: earlier.length > 0 ? earlier : undefined,
    tampering: tampering.size > 0 ? [...tampering] : undefined,
  };
  if (at < log.length) history.seek(at);
  return { ...headerFor('save', game.id), ...body };
}

/** One line for each part, which keeps a save small and still easy to look into. */
export function saveText(save: Tree, stateText = JSON.stringify(save.state)): string {
  const lines = Object.entries(save)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `  "${key}": ${key === 'state' ? stateText : JSON.stringify(value)}`);
  return `{\n${lines.join(',\n')}\n}\n`;
}

/**
 * The same text as `saveText(writeSave(…))`, but with a `pause` after each part of a large state,
 * during which the match may be played on. `spare` is an arena of the match's layout to work in.
 */
export async function saveTextInParts(
  history: History,
  players: readonly string[],
  spare: Arena,
  pause: () => Promise<void>,
): Promise<string> {
  const save = writeSave(history, players, ({ bytes }) => {
    spare.bytes.set(bytes);
    return {};
  });
  const parts: string[] = [];
  for (const part of writeStateInParts(spare, CELLS_PER_PART)) {
    if (parts.length > 0) await pause();
    parts.push(JSON.stringify(part).slice(1, -1));
  }
  return saveText(save, `{${parts.filter((part) => part !== '').join()}}`);
}

/** The save as today's version of the game would have written it. */
function migrate(game: Game, save: SaveBody): SaveBody {
  const { state, fieldsIn, content, options } = migrationFrom(game, save.stateVersion);
  const dataOf = (data: Tree): Tree => content(inOrder(data, save.order));
  return {
    ...save,
    options: options(save.options),
    state: state(save.state),
    position: save.position && state(save.position),
    log: save.log.map((entry) => (typeof entry === 'string' ? entry : fieldsIn(entry))),
    content: dataOf(save.content),
    editedContent: save.editedContent && dataOf(save.editedContent),
    builtIn: dataOf(save.builtIn ?? save.content),
  };
}

function readContent(game: Game, save: SaveBody, key: 'content' | 'editedContent'): Revision {
  return within(key, () => loadContent(game.content, [], save[key], save.builtIn));
}

function readSetup(game: Game, save: SaveBody): Setup {
  const content = readContent(game, save, 'content');
  const specs = listOptions(game.options, content.compiled);
  // Options that a later version has added take their usual values.
  const options = completeOptions(specs, readOptions(specs, save.options));
  const plan = { seats: checkSeats(game, save.seats), content, options };
  return { ...setupFor(game, plan, save.seed), position: save.position, rolls: save.rolls };
}

function readSavedMatch(game: Game, save: SaveBody, setup: Setup, inForce: Revision): Match {
  const match = blankMatch(game, setup);
  const revision = save.state['match.revision'] ?? 0;
  if (typeof revision === 'number' && revision <= save.log.length) {
    match.revisions[revision] = inForce;
  }
  within('state', () => match.arrange(save.state));
  return match;
}

/** The hash of the state as it was stored, if what it was declared as is known. */
function storedHash(match: Match, { state, stateVersion }: SaveBody): string | undefined {
  const { game, arena, content } = match;
  const { declaration } = migrationFrom(game, stateVersion);
  if (stateVersion === stateVersionOf(game)) return match.hash();
  if (declaration === undefined) return undefined;
  const older = new Arena(new Layout(declaration, arena.layout.shape, content.compiled), 0);
  within('state', () => readState(older, state));
  return older.hash();
}

/** The history, if the log leads to the saved state; otherwise where it goes astray. */
function replay(game: Game, save: SaveBody, setup: Setup, saved: Match): History | string {
  let entry = 0;
  try {
    const history = new History(game, setup);
    let astray: string | undefined;
    let lastGood = 0;
    const compare = (): void => {
      const expected = save.hashes[entry];
      if (astray !== undefined || expected === undefined) return;
      if (expected === history.match.hash()) lastGood = entry;
      else astray = entry === 0 ? 'in the set-up' : `between commands ${lastGood + 1} and ${entry}`;
    };
    compare();
    for (entry = 1; entry <= save.log.length; entry++) {
      history.enter(save.log[entry - 1], entry <= save.log.length - DEEPEST_UNDO_AFTER_LOADING);
      compare();
    }
    const difference = firstDifference(history.match.arena, saved.arena);
    if (difference === undefined) return history;
    return `the replay parts from the save ${astray ?? `after command ${lastGood}`}: at the end, ${difference}`;
  } catch (error) {
    return `the replay stops ${entry === 0 ? 'in the set-up' : `at command ${entry}`}: ${messageOf(error)}`;
  }
}

/** Opens a save from its state. The log is replayed only to give the match back its past. */
export function readSave(game: Game, document: Document): Loaded {
  const stored = readShape(document, saveSchema, readBody(document, 'save', game.id));
  return within(document.placeOf([]), () => {
    const save = migrate(game, stored);
    const setup = readSetup(game, save);
    const { editedContent, players, earlier = [], tampering = [] } = save;
    const inForce = editedContent ? readContent(game, save, 'editedContent') : setup.content;
    const saved = readSavedMatch(game, save, setup, inForce);
    if ((storedHash(saved, stored) ?? save.hash) !== save.hash) {
      throw new InputError('the save is damaged: its state does not match its hash');
    }
    const replayed = replay(game, save, setup, saved);
    const history =
      typeof replayed === 'string' ? new History(game, setupFrom(saved, setup)) : replayed;
    for (const kind of tampering) history.tampering.add(kind);
    history.earlier = earlier;
    if (typeof replayed !== 'string') return { history, players, divergence: undefined };
    const { position, rolls, log, hashes, content, order, stateVersion } = stored;
    history.earlier = [...earlier, { stateVersion, position, rolls, log, hashes, content, order }];
    return { history, players, divergence: replayed };
  });
}

/** A set-up that starts where the match now stands. */
export function setupFrom(match: Match, { seed, seats, options }: Setup): Setup {
  const { 'match.revision': _, ...position } = writeState(match.arena);
  return { seed, seats, options, content: match.content, position };
}
