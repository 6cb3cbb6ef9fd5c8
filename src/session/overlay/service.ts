import { differences } from '../../engine/content/differences.ts';
import { dataSchema } from '../../engine/content/json-schema.ts';
import type { Tree } from '../../engine/content/tree.ts';
import { changesText } from '../../engine/content/writing.ts';
import { MAX_SCRIPTED_VALUE } from '../../engine/dice.ts';
import { InputError, wholeNumber } from '../../engine/errors.ts';
import type { RecordedEvents } from '../../engine/events.ts';
import type { Edit } from '../../engine/history/edits.ts';
import type { History } from '../../engine/history/history.ts';
import { scenarioText } from '../../engine/history/scenario.ts';
import type { DecisionTrace } from '../../engine/observer.ts';
import type { BaseState } from '../../engine/state/declaration.ts';
import type { Scalar } from '../../engine/state/domain.ts';
import { entity, type Seat } from '../../engine/state/fields.ts';
import type { Spread } from '../../engine/util/stopwatch.ts';
import type { Shortcut, TileMark, Workshop } from '../../engine/workshop.ts';
import type { Address } from '../address.ts';
import type { Room } from '../room.ts';
import { type CommandGroup, type Completion, commandGroupsIn, complete } from './commands.ts';
import { type ContentVerdict, contentEdit, verdictOn } from './content.ts';
import { type EntryDetails, EventIndex, type EventType } from './event-index.ts';
import { type Inspection, inspect, search } from './inspection.ts';
import { type Overview, overviewOf } from './overview.ts';
import { ENTITIES, type Link, StateReader } from './reader.ts';
import { editOf, formOf, type ShortcutForm } from './shortcuts.ts';
import { layersOf, marksOf, shortcutsOf } from './tools.ts';

/** What stays the same for as long as a match is open. */
export interface Catalogue {
  readonly layers: readonly { readonly label: string; readonly note: string }[];
  readonly bots: readonly string[];
  /** The names in each table, and those of the entities. */
  readonly lists: Readonly<Record<string, readonly string[]>>;
  readonly schema: Tree;
  readonly defaults: Tree;
  /** As the match was set up, with nothing left to the seed. */
  readonly options: Readonly<Record<string, string>>;
}

/** Gives a branch of the match an address of its own. */
export type OpenBranch = (branch: History, players: readonly string[]) => Address;

/** The address of the branch that took a change, if the match itself could not. */
export type Branched = Address | undefined;

/** The worker's end of the overlay and the timeline. Only `change` and what calls it write anything. */
export class OverlayService {
  private readonly history: History;
  private seenAs: Seat | undefined;
  private readonly eventIndex: EventIndex;
  /** It takes any further change that is made before the page has followed. */
  private lastBranch: { at: number; history: History; address: Address } | undefined;

  private constructor(
    private readonly room: Room,
    private readonly openBranch: OpenBranch,
    private readonly workshop: Workshop | undefined,
  ) {
    this.history = room.history;
    this.eventIndex = new EventIndex(this.history);
  }

  static async open(room: Room, openBranch: OpenBranch): Promise<OverlayService> {
    return new OverlayService(room, openBranch, await room.history.game.workshop?.());
  }

  /** Whoever opens the overlay can see everything, which marks a match that is still going. */
  inspectAll(): Catalogue {
    const { game, match, tampering, isFinished, setup } = this.history;
    if (!isFinished && !tampering.has('seen through')) {
      tampering.add('seen through');
      this.room.publishJump();
    }
    const { layout } = match.arena;
    const fields = [
      ...layout.columns.map(({ field }) => field),
      ...this.shortcuts.flatMap(({ params }) => Object.values(params).map(({ field }) => field)),
    ];
    const tables = new Set(fields.flatMap(({ table }) => table ?? []));
    const names = layout.domainOf(entity());
    return {
      layers: layersOf(this.unmaskedReader(), this.workshop).map(({ label, note }) => ({
        label,
        note,
      })),
      bots: Object.keys(game.bots),
      lists: {
        ...Object.fromEntries([...tables].map((table) => [table, layout.members(table)])),
        [ENTITIES]: Array.from({ length: names.max }, (_, index) => String(names.write(index + 1))),
      },
      schema: dataSchema(game),
      defaults: game.content?.data ?? {},
      options: setup.options,
    };
  }

  /** Hides from the overlay's answers what the seat cannot know. Without a seat, it sees all. */
  seeAs(seat: Seat | undefined): void {
    this.seenAs = seat;
  }

  overview(): Overview {
    return overviewOf(this.reader(), this.workshop);
  }

  inspect(key: string): Inspection | undefined {
    return inspect(this.reader(), key, this.workshop);
  }

  search(query: string): Link[] {
    return search(this.reader(), query);
  }

  /** What a click on the tile picks: whoever is there, or else the tile. */
  pick(tile: number): string {
    const reader = this.reader();
    const [first] = reader.entitiesOn(tile);
    return (first === undefined ? reader.tileLink(tile) : reader.entityLink(first)).key;
  }

  marks(labels: readonly string[], picked: string): { layers: TileMark[][]; picked: number } {
    return marksOf(this.reader(), labels, picked, this.workshop);
  }

  commandGroups(): CommandGroup[] {
    return this.isPromptHidden ? [] : commandGroupsIn(this.history.match);
  }

  complete(typed: string): Completion[] {
    return this.isPromptHidden ? [] : complete(this.history.match, typed);
  }

  explain(bot: string): { choice: string; traces: DecisionTrace[] } | undefined {
    const { match, game } = this.history;
    return match.over || this.isPromptHidden
      ? undefined
      : this.room.observer.explain(game.bots[bot]);
  }

  eventTypes(): EventType[] {
    return this.eventIndex.types(this.workshop?.eventNames);
  }

  findEvent(type: string, direction: 1 | -1): number | undefined {
    return this.eventIndex.find(type, direction);
  }

  entries(type: string | undefined): EntryDetails[] {
    return this.eventIndex.entries(type, this.seenAs);
  }

  forms(): { shortcuts: ShortcutForm[]; forcedRolls: number[] } {
    const reader = this.reader();
    return {
      shortcuts: this.shortcuts.map((each) => formOf(reader, each)),
      forcedRolls: this.history.match.state.diceControl.waiting(),
    };
  }

  data(): Tree {
    return this.history.match.content.data;
  }

  checkData(data: Tree): ContentVerdict {
    return verdictOn(this.history, data, this.workshop);
  }

  costs(): { hash: string; stateBytes: number; stopwatches: Record<string, Spread> } {
    const { match } = this.history;
    const stopwatches = Object.entries(this.room.stopwatches).map(([name, clock]) => [
      name,
      clock.spread(),
    ]);
    return {
      hash: match.hash(),
      stateBytes: match.arena.bytes.length,
      stopwatches: Object.fromEntries(stopwatches),
    };
  }

  scenario(): string {
    return scenarioText(this.history);
  }

  changesFile(data: Tree): string {
    const { game } = this.history;
    return changesText(game.id, differences(game.content?.data ?? {}, data));
  }

  edit(edit: Edit): Branched {
    return this.change((history) => void history.edit(edit));
  }

  forceRolls(typed: string): Branched {
    const words = typed.trim().split(/[\s,]+/);
    const rolls = words.map((word) => wholeNumber('a roll', word, 1, MAX_SCRIPTED_VALUE));
    return this.edit({ note: `Force the rolls ${rolls.join(', ')}`, rolls });
  }

  shortcut(label: string, typed: Record<string, Scalar>): Branched {
    const found = this.shortcuts.find((each) => each.label === label);
    if (found === undefined) throw new Error(`This game has no shortcut "${label}"`);
    return this.edit(editOf(this.history.match, found, typed));
  }

  setData(data: Tree): Branched {
    const edit = contentEdit(this.history, data);
    return edit && this.edit(edit);
  }

  /** Plays it for whichever seat is prompted. */
  command(text: string): Branched {
    return this.change((history) => {
      const command = history.match.read(text);
      if (typeof command !== 'number') throw new InputError(command.message);
      return history.play(command);
    });
  }

  seat(players: readonly string[]): Branched {
    return this.change((history) => void history.tampering.add('edited'), players);
  }

  branch(players: readonly string[]): Address {
    const branch = this.history.branch();
    if (players.join() !== this.room.players.join()) branch.tampering.add('edited');
    return this.openBranch(branch, players);
  }

  /** A match that is rewound keeps its future: the change then goes into a branch. */
  private change(
    work: (history: History) => RecordedEvents | undefined,
    players = this.room.players,
  ): Branched {
    const { room } = this;
    if (!room.isOpen) throw new InputError('This game has been closed.');
    if (room.isPast) {
      const { at } = this.history;
      const made = this.lastBranch?.at === at ? this.lastBranch : undefined;
      const history = made?.history ?? this.history.branch();
      work(history);
      this.lastBranch = made ?? { at, history, address: this.openBranch(history, players) };
      return this.lastBranch.address;
    }
    const recorded = work(this.history);
    room.players = players;
    if (recorded === undefined) room.publishJump();
    else room.publishCommand(recorded);
    room.runBots();
    return undefined;
  }

  /** What another seat may play, and why, would tell what it holds. */
  private get isPromptHidden(): boolean {
    return this.seenAs !== undefined && this.seenAs !== this.history.match.seat;
  }

  private get shortcuts(): Shortcut<BaseState>[] {
    return shortcutsOf(this.unmaskedReader(), this.workshop);
  }

  /** Reads the position with nothing hidden. */
  private unmaskedReader(): StateReader {
    return new StateReader(this.history.match, this.history.match, undefined);
  }

  private reader(): StateReader {
    return new StateReader(this.history.match, this.eventIndex.before(), this.seenAs);
  }
}
