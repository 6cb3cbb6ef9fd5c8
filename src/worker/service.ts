import { type ProxyMarked, proxy, type Remote, releaseProxy } from 'comlink';
import { assignmentOf } from '../engine/content/differences.ts';
import { gameOf, type Source } from '../engine/content/documents.ts';
import { changesIn, loadContent, readLayers } from '../engine/content/load.ts';
import { numbersIn, type Tree } from '../engine/content/tree.ts';
import { InputError } from '../engine/errors.ts';
import type { Game } from '../engine/game.ts';
import { contentFileFor, isSaveFile, readMatchFile } from '../engine/history/files.ts';
import { History } from '../engine/history/history.ts';
import {
  describeRecovery,
  type Loaded,
  readSave,
  saveText,
  writeSave,
} from '../engine/history/save.ts';
import { MatchObserver } from '../engine/observer.ts';
import type { OptionSpecs } from '../engine/options.ts';
import { configureMatch, setupFor, startMatch } from '../engine/setup.ts';
import type { Difference, Snapshot } from '../engine/snapshot.ts';
import { HUMAN } from '../engine/snapshot.ts';
import { NONE } from '../engine/state/fields.ts';
import { GAME_IDS, loadGame } from '../games/rules.ts';
import { DEFAULT_BOT } from '../lab/defaults.ts';
import { figureIds, tablesFor } from '../lab/run/tables.ts';
import { type Address, addressOf, FROM_FILE, keyOf, randomWord } from '../session/address.ts';
import { Session } from '../session/room.ts';
import type { StoredMatch } from '../session/store.ts';
import { withTimeout } from '../session/timeout.ts';
import type { ViewDiff } from '../session/view-diff.ts';
import { matchStore } from '../storage/indexed-db.ts';
import {
  documentOf,
  load,
  planOf,
  playersOf,
  readStored,
  recover,
  sourceOf,
  unsaved,
  warningOf,
} from './loading.ts';
import { recorderFor, type StoreListener } from './recording.ts';

/** What the set-up screen shows. */
export interface Offer {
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
export interface LabOffer extends Pick<Offer, 'specs' | 'seats' | 'kinds'> {
  /** Every number in the content, by its path. */
  readonly numbers: Readonly<Record<string, number>>;
  readonly figures: readonly string[];
}

/** The page's end of an open match. */
export interface Listener extends StoreListener {
  opened(warning: string | undefined, first: Snapshot): unknown;
  show(snapshot: Snapshot<ViewDiff>): void;
  fail(message: string): void;
}

/** The first of these games to which the file is a map or a board. */
async function ownerOf(source: Source, games: readonly string[]): Promise<string | undefined> {
  if (isSaveFile(source)) return undefined;
  for (const id of games) if ((await loadGame(id)).content?.readOwn?.(source)) return id;
  return undefined;
}

/** A match from a file, which the page is to open next. */
export interface Added {
  readonly address: Address;
  readonly isOver: boolean;
  readonly warning: string | undefined;
}

/** Everything that the page can ask of the simulation worker. */
export class Host {
  private session: Session | undefined;
  private listener: Listener | undefined;
  /** A match for the page to open next, in place of what is stored up to change number `sequence`. */
  private adopted: { key: string; sequence: number; loaded: Loaded } | undefined;

  ping(): void {}

  async offer(address: Address): Promise<Offer> {
    const game = await loadGame(address.game);
    const plan = planOf(game, address);
    return {
      specs: plan.specs,
      seats: game.seats,
      players: playersOf(game, address.players),
      kinds: [HUMAN, ...Object.keys(game.bots)],
      changes: changesIn(plan.content),
      readsBoards: game.content?.readOwn !== undefined,
      view: new MatchObserver(startMatch(game, setupFor(game, plan, address.seed))).view(NONE),
    };
  }

  async labOffer(id: string): Promise<LabOffer> {
    const game = await loadGame(id);
    const { specs, content, seats } = configureMatch(game);
    const tables = tablesFor(game, content.compiled, Array(seats).fill(DEFAULT_BOT), [], false);
    return {
      specs,
      seats: game.seats,
      kinds: Object.keys(game.bots),
      numbers: Object.fromEntries(numbersIn(content.data)),
      figures: figureIds(tables.filter(({ chart }) => chart !== 'map')),
    };
  }

  read(file: File): Promise<Source> {
    return sourceOf(file);
  }

  async builtInData(id: string): Promise<Tree> {
    return (await loadGame(id)).content?.data ?? {};
  }

  /** How a content file, a map or a board differs from the game's built-in data. */
  async readChanges(id: string, file: File): Promise<Difference[]> {
    const game = await loadGame(id);
    return changesIn(loadContent(game.content, readLayers(game, [await sourceOf(file)], [])));
  }

  /** The address's content changes with those of a file laid over them. */
  async addChanges(address: Address, file: File): Promise<string[]> {
    const game = await loadGame(address.game);
    const layers = [
      ...readLayers(game, [], address.sets),
      ...readLayers(game, [await sourceOf(file)], []),
    ];
    return changesIn(loadContent(game.content, layers)).map(assignmentOf);
  }

  /** The game whose content a file changes, if it is not a match. One that names none is for `open`. */
  async contentFor(file: File, open: string | undefined): Promise<string | undefined> {
    const source = await sourceOf(file);
    const named =
      (await ownerOf(source, open === undefined ? GAME_IDS : [open])) ?? contentFileFor(source);
    if (named === '' && open === undefined)
      throw new InputError(`${file.name}: the file does not say which game it is for`);
    return named === undefined ? undefined : (await loadGame(named || (open as string))).id;
  }

  /** Gives a save or scenario an address of its own. */
  async addMatch(file: File): Promise<Added> {
    const matchFile = readMatchFile(await sourceOf(file));
    return this.add(matchFile.open(await loadGame(matchFile.game)));
  }

  /** For a save that is refused, in a file or in the store: what its log alone would give. */
  async offerRecovery(from: File | Address): Promise<string | undefined> {
    try {
      return describeRecovery(await recover(from instanceof File ? from : await readStored(from)));
    } catch {
      return undefined;
    }
  }

  async recoverFile(file: File): Promise<Added> {
    return this.add(await recover(file));
  }

  async recoverStored(address: Address): Promise<void> {
    const stored = await readStored(address);
    this.adopted = {
      key: keyOf(address),
      sequence: stored.sequence,
      loaded: await recover(stored),
    };
  }

  /** A save in which the state is that after the last command. */
  async wholeSave(stored: StoredMatch): Promise<string> {
    const document = documentOf(stored);
    const { history, players } = readSave(await loadGame(gameOf(document, 'save')), document);
    return saveText(writeSave(history, players));
  }

  /** Resumes or starts a match. Each has its own proxy, so a late call never reaches the next. */
  async open(
    address: Address,
    isReplay: boolean,
    listener: Listener,
  ): Promise<Session & ProxyMarked> {
    this.session?.close();
    await this.session?.audience.store();
    // The two threads hold each other's ends of a match, which neither would ever collect by itself.
    (this.listener as Remote<Listener> | undefined)?.[releaseProxy]();
    this.listener = listener;
    const page = (): Listener | undefined => (this.listener === listener ? listener : undefined);
    const game = await loadGame(address.game);
    let unreadable: unknown;
    const stored = await withTimeout(matchStore.read(keyOf(address))).catch((cause) => {
      unreadable = cause;
      return undefined;
    });
    const { adopted } = this;
    const sequence = stored?.sequence ?? 0;
    const isAdopted = adopted?.key === keyOf(address) && adopted.sequence === sequence;
    const loaded = isAdopted ? adopted.loaded : load(game, address, stored, isReplay);
    const { history } = loaded;
    const players = playersOf(game, loaded.players ?? address.players, history.setup.seats);
    const session: Session = new Session(history, players, isReplay, {
      show: (snapshot) => page()?.show(snapshot),
      fail: (message) => page()?.fail(message),
      store: () => recorder.record(),
      adopt: (branch, seated) => this.adopt({ ...address, players: seated }, branch),
    });
    const recorder = recorderFor(address, session, sequence, page);
    this.session = session;
    if (unreadable !== undefined) recorder.fail(unreadable);
    // New commands must not be stored behind ones that can no longer be played.
    if (isAdopted || loaded.unplayed !== undefined) await recorder.record();
    else recorder.skip();
    await page()?.opened(isAdopted ? undefined : warningOf(loaded), session.first());
    return proxy(session);
  }

  /** Starts the match again from its own set-up, which a file may have given, at a new address. */
  async again(address: Address): Promise<Address> {
    const { game, setup } = (this.session as Session).history;
    if (address.match.startsWith(FROM_FILE)) return this.adopt(address, new History(game, setup));
    return { ...address, match: randomWord() };
  }

  /** Keeps a history at hand under a new address, for the page to open next. */
  private adopt(like: Address, history: History): Address {
    const address = {
      ...like,
      match: (like.match.startsWith(FROM_FILE) ? FROM_FILE : '') + randomWord(),
    };
    this.adopted = { key: keyOf(address), sequence: 0, loaded: unsaved(history) };
    return address;
  }

  private add(loaded: Loaded): Added {
    const { history, players: named = [] } = loaded;
    const { game, setup, match } = history;
    const players = playersOf(game, named.length === setup.seats ? named : [], setup.seats);
    const like = addressOf(game.id, { seed: setup.seed, players, match: FROM_FILE });
    return { address: this.adopt(like, history), isOver: match.over, warning: warningOf(loaded) };
  }
}
