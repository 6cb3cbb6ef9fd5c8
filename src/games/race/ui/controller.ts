import { computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import {
  BaseController,
  isAsking,
  type LogLine,
  type MatchClient,
  peopleIn,
  refuse,
} from 'turnwright/kit';
import type { Choice, RaceEvent, RaceView } from '../view.ts';
import { playerAt } from './lookup.ts';
import { branchSeconds, branchTimer, pausesAlways } from './settings.ts';

export type RaceClient = MatchClient<RaceView, RaceEvent>;
export type SpotlightEvent = Extract<RaceEvent, { type: (typeof SPOTLIGHT_EVENTS)[number] }>;

const SPOTLIGHT_EVENTS = [
  'MovementRolled',
  'ChanceRevealed',
  'ItemDrawn',
  'CombatBegan',
  'DiceRolled',
  'Slept',
] as const;
export const NOBODY = -1;

export function isSpotlightEvent(event: RaceEvent): event is SpotlightEvent {
  return SPOTLIGHT_EVENTS.some((type) => type === event.type);
}

/** What the players are looking at, and the routine answers given for them. */
export class Controller extends BaseController<RaceView, RaceEvent> {
  /** The last event that has a picture. */
  readonly spotlight = signal<SpotlightEvent | undefined>(undefined);
  /** What is under the pointer, in words. */
  readonly inspected = signal<{ name: string; text: string } | undefined>(undefined);
  /** The slot of the item that is being moved. */
  readonly selected = signal<string | undefined>(undefined);
  /** The verb whose several targets are being chosen from. */
  readonly menu = signal<string | undefined>(undefined);
  /** Who has spoken up at the shared pause, or `NOBODY` once all have let the card stand. */
  readonly reactor = signal<number | undefined>(undefined);
  /** The seat that fights on without being asked. */
  readonly fightsOn = this.standingOrder(NOBODY);
  /** Why the screen chose a way, by the key of the log's line before. The rules hear only the way. */
  private readonly notes = signal<ReadonlyMap<number, LogLine>>(new Map());

  readonly log: RaceClient['log'] = computed(() =>
    this.client.log.value.flatMap((line) => {
      const note = this.notes.value.get(line.key);
      return note ? [line, { ...note, key: -1 - line.key }] : [line];
    }),
  );

  readonly isCovered: ReadonlySignal<boolean> = computed(
    () => this.client.snapshot.value.cards === 'covered',
  );

  /** What is judged with the cards in view must not hurry the game on, or all could tell why. */
  private readonly skipsPrompt: ReadonlySignal<boolean> = computed(() => {
    const { view, cards, jumped } = this.client.snapshot.value;
    return (
      view.prompt?.isRoutine === true &&
      pausesAlways.value === 'off' &&
      !jumped &&
      cards !== 'uncovered'
    );
  });

  /** A person at this screen is being asked, and the screen does not answer for them. */
  readonly isAsked: ReadonlySignal<boolean> = computed(
    () => isAsking(this.client.snapshot.value) && !this.skipsPrompt.value,
  );

  /** One pause for all the people at the screen, until one of them says that they react. */
  readonly isSharedPause: ReadonlySignal<boolean> = computed(() => {
    const { view, cards } = this.client.snapshot.value;
    return (
      this.isHotSeat &&
      this.isAsked.value &&
      cards !== 'uncovered' &&
      view.prompt?.kind === 'reaction' &&
      !view.prompt.reactors.includes(this.reactor.value ?? NOBODY)
    );
  });

  readonly choices: ReadonlySignal<readonly Choice[]> = computed(() =>
    this.isAsked.value && !this.isSharedPause.value ? (this.view.value.prompt?.choices ?? []) : [],
  );

  /** The choices that are made by clicking the tile on which they end. */
  readonly moves: ReadonlySignal<readonly Choice[]> = computed(() =>
    this.choices.value.filter(({ verb, landing }) => landing !== undefined && verb !== 'retreat'),
  );

  get isHotSeat(): boolean {
    return peopleIn(this.client.players).length > 1;
  }

  /** One effect does both, so that no answer is given on an order that the snapshot has ended. */
  start(): () => void {
    let shown: unknown;
    return effect(() => {
      const snapshot = this.client.snapshot.value;
      if (snapshot !== shown) untracked(() => this.follow());
      shown = snapshot;
      return this.answerRoutinely();
    });
  }

  /** Moves the cursor to the next tile or the last, setting out from the active player's. */
  moveCursor(step: number): void {
    const view = this.view.peek();
    const { length } = view.glossary.tiles;
    const origin = playerAt(view, Math.max(0, view.active)).tile;
    this.cursor.step(origin, (tile) => (tile + step + length) % length);
  }

  choose({ command, whyNot }: Choice): void {
    if (whyNot === undefined) this.client.submit([command]);
    else refuse(whyNot);
  }

  click(tile: number | undefined): void {
    const moves = this.moves.peek();
    const move = moves.find(({ landing }) => landing === tile);
    const advice = moves.length > 0 ? 'Click a lit tile.' : 'There is no tile to choose now.';
    if (move) this.choose(move);
    else refuse(this.client.whyNot.peek() ?? advice);
  }

  cancel(): void {
    this.selected.value = undefined;
    this.menu.value = undefined;
    this.fightsOn.value = NOBODY;
  }

  /** Closing the question at a fork takes the lowest id, as the movement spec has it. */
  escape(): void {
    if (this.choices.peek()[0]?.verb === 'branch') this.takeLowestWay('The choice is waived');
    else if (this.selected.peek() || this.menu.peek() || this.fightsOn.peek() !== NOBODY)
      this.cancel();
    else refuse('There is nothing to cancel.');
  }

  private takeLowestWay(cause: string): void {
    const { client } = this;
    const note = { icon: 'footsteps', text: `${cause}, so the lowest tile number is taken.` };
    if (client.canAct.peek())
      this.notes.value = new Map(this.notes.peek()).set(client.log.peek().at(-1)?.key ?? 0, note);
    this.choose(this.choices.peek()[0]);
  }

  private follow(): void {
    const { events, view, jumped } = this.client.snapshot.peek();
    const begins = (type: RaceEvent['type']): boolean => events.some((each) => each.type === type);
    this.spotlight.value =
      events.findLast(isSpotlightEvent) ?? (jumped ? undefined : this.spotlight.peek());
    this.selected.value = undefined;
    this.menu.value = undefined;
    this.inspected.value = undefined;
    this.cursor.reset();
    if (jumped || begins('ChanceRevealed')) this.reactor.value = undefined;
    if (view.combat === undefined || begins('CombatBegan')) this.fightsOn.value = NOBODY;
  }

  /** Gives the answers that a person has already implied. Returns how to cancel a timer. */
  private answerRoutinely(): (() => void) | undefined {
    const { prompt, combat } = this.view.value;
    if (!this.client.canAct.value || prompt === undefined) return undefined;
    if (prompt.kind === 'branch' && branchTimer.value === 'on') {
      const ms = Number(branchSeconds.value) * 1000;
      const timer = setTimeout(() => this.takeLowestWay('Time is up'), ms);
      return () => clearTimeout(timer);
    }
    const isImplied =
      this.skipsPrompt.value ||
      (prompt.kind === 'reaction' && this.reactor.value === NOBODY) ||
      (prompt.kind === 'combat' && this.fightsOn.value === prompt.seat && !combat?.couldFall);
    const answer = prompt.choices.find(({ whyNot }) => whyNot === undefined);
    if (isImplied && answer) this.choose(answer);
    return undefined;
  }
}
