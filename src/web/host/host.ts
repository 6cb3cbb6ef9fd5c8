import { type ProxyMarked, proxy } from 'comlink';
import { assignmentOf } from '../../engine/content/differences.ts';
import {
  checkFileSize,
  decodeSource,
  parseJson,
  type Source,
} from '../../engine/content/documents.ts';
import { changesIn, loadContent, readLayers } from '../../engine/content/load.ts';
import { InputError, knownName } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { readMatchFile } from '../../engine/history/files.ts';
import { History } from '../../engine/history/history.ts';
import { type Loaded, readSave } from '../../engine/history/save.ts';
import { Lookout } from '../../engine/lookout.ts';
import type { OptionSpecs } from '../../engine/options.ts';
import { type Plan, planMatch, setupFor, startMatch } from '../../engine/setup.ts';
import type { Difference, Snapshot } from '../../engine/snapshot.ts';
import { NONE } from '../../engine/state/fields.ts';
import { loadGame } from '../../games/rules.ts';
import { HUMAN } from '../../kit/table.ts';
import { USUAL_BOT } from '../../soak/job.ts';
import { type Address, ALL_BOTS, addressOf, FROM_FILE, randomWord } from '../address.ts';
import { fetchSave, tidyShelf } from '../shelf.ts';
import { Autosave } from './autosave.ts';
import { Session } from './session.ts';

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

export interface Opened {
  readonly players: readonly string[];
  readonly changes: readonly Difference[];
  readonly divergence: string | undefined;
}

/** The page's end of an open match. */
export interface Listener {
  opened(facts: Opened, first: Snapshot): unknown;
  show(snapshot: Snapshot): void;
  /** Why the match is not being saved, or undefined when it is again. */
  saved(trouble: string | undefined): void;
  fail(message: string): void;
}

function playersOf(game: Game, given: readonly string[], seats = game.seats.usual): string[] {
  if (given.length > 1 || (given.length === 1 && given[0] !== ALL_BOTS)) {
    return given.map((name) => knownName('player', name, [HUMAN, ...Object.keys(game.bots)]));
  }
  return Array.from({ length: seats }, (_, seat) =>
    seat === 0 && given.length === 0 ? HUMAN : USUAL_BOT,
  );
}

function planOf(game: Game, { players, options, sets }: Address): Plan {
  return planMatch(game, {
    seats: playersOf(game, players).length,
    options,
    layers: readLayers(game, [], sets),
  });
}

async function sourceOf(file: File): Promise<Source> {
  checkFileSize(file.name, file.size);
  return decodeSource(file.name, new Uint8Array(await file.arrayBuffer()));
}

/** Everything that the page can ask of the simulation worker. */
export class Host {
  private session: Session | undefined;
  private autosave: Autosave | undefined;

  async offer(address: Address): Promise<Offer> {
    const game = await loadGame(address.game);
    const plan = planOf(game, address);
    return {
      specs: plan.specs,
      seats: game.seats,
      players: playersOf(game, address.players),
      kinds: [HUMAN, ...Object.keys(game.bots)],
      changes: changesIn(game, plan.content),
      readsBoards: game.content?.readOwn !== undefined,
      view: new Lookout(startMatch(game, setupFor(game, plan, address.seed))).view(NONE),
    };
  }

  /** The address's content changes with those of a file laid over them. */
  async addChanges(address: Address, file: File): Promise<string[]> {
    const game = await loadGame(address.game);
    const layers = [
      ...readLayers(game, [], address.sets),
      ...readLayers(game, [await sourceOf(file)], []),
    ];
    return changesIn(game, loadContent(game.content, layers)).map(assignmentOf);
  }

  /** Puts a save or scenario on the shelf, under an address of its own. */
  async addMatch(file: File): Promise<{ address: Address; isOver: boolean; divergence?: string }> {
    const matchFile = readMatchFile(await sourceOf(file));
    const game = await loadGame(matchFile.game);
    const { history, players: named = [], divergence } = matchFile.open(game);
    const { seed, seats } = history.setup;
    const players = playersOf(game, named.length === seats ? named : [], seats);
    const address = addressOf(game.id, { seed, players, match: FROM_FILE + randomWord() });
    await new Autosave(address, history, players, undefined, (trouble) => {
      if (trouble !== undefined) throw new InputError(trouble);
    }).save();
    return { address, isOver: history.match.over, divergence };
  }

  /** Resumes or starts a match. Each has its own proxy, so a late call never reaches the next. */
  async open(
    address: Address,
    isReplay: boolean,
    listener: Listener,
  ): Promise<Session & ProxyMarked> {
    this.session?.close();
    await this.autosave?.settled();
    const game = await loadGame(address.game);
    // Where storage is blocked, the first write says so.
    const stored = await fetchSave(address).catch(() => undefined);
    const { history, divergence } = this.load(game, address, stored?.text, isReplay);
    const players = playersOf(game, address.players, history.setup.seats);
    const autosave = new Autosave(address, history, players, stored?.stamp, (trouble) =>
      listener.saved(trouble),
    );
    this.autosave = autosave;
    this.session = new Session(history, players, isReplay, {
      show: (snapshot) => listener.show(snapshot),
      fail: (message) => listener.fail(message),
      changed: () => autosave.save(),
    });
    tidyShelf().catch(() => undefined);
    await listener.opened(
      { players, changes: changesIn(game, history.match.content), divergence },
      this.session.first(),
    );
    return proxy(this.session);
  }

  /** Starts the match again from its own set-up, which a file may have given, at a new address. */
  async again(address: Address): Promise<Address> {
    const isFromFile = address.match.startsWith(FROM_FILE);
    const next = { ...address, match: (isFromFile ? FROM_FILE : '') + randomWord() };
    if (!isFromFile) return next;
    const game = await loadGame(address.game);
    const { history } = this.load(game, address, (await fetchSave(address))?.text, false);
    await new Autosave(
      next,
      new History(game, history.setup),
      address.players,
      undefined,
      () => undefined,
    ).save();
    return next;
  }

  private load(
    game: Game,
    address: Address,
    text: string | undefined,
    isReplay: boolean,
  ): Omit<Loaded, 'players'> {
    if (text !== undefined) return readSave(game, parseJson({ name: 'The saved game', text }));
    if (isReplay || address.match.startsWith(FROM_FILE)) {
      throw new InputError(
        'That game is not saved in this browser. Open its exported file instead.',
      );
    }
    return {
      history: new History(game, setupFor(game, planOf(game, address), address.seed)),
      divergence: undefined,
    };
  }
}
