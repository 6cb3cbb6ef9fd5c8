import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import { stopAll } from '../../../kit/stops.ts';
import type { MatchClient } from '../../../kit/table.ts';
import { HUMAN } from '../../../kit/table.ts';
import type { Choice, Container, ItemView, RaceEvent, RaceView } from '../view.ts';
import { playerAt } from './lookup.ts';
import { branchSeconds, branchTimer, pausesAlways } from './Settings.tsx';

export type RaceTable = MatchClient<RaceView, RaceEvent>;
export type Spotlit = Extract<RaceEvent, { type: (typeof SPOTLIT)[number] }>;

const SPOTLIT = [
  'MovementRolled',
  'ChanceRevealed',
  'ItemDrawn',
  'CombatBegan',
  'DiceRolled',
  'Slept',
] as const;
export const NOBODY_REACTS = -1;

export function isSpotlit(event: RaceEvent): event is Spotlit {
  return SPOTLIT.some((type) => type === event.type);
}

/** What the people at the table are looking at, and the routine answers given for them. */
export class Pilot {
  readonly isHotSeat: boolean;
  readonly view: ReadonlySignal<RaceView> = computed(() => this.client.snapshot.value.view);
  /** The last event worth a picture. */
  readonly spotlight = signal<Spotlit | undefined>(undefined);
  /** What is under the pointer, in words. */
  readonly about = signal<{ name: string; text: string } | undefined>(undefined);
  /** The tile under the pointer, or that the arrows have gone to. */
  readonly lookedAt = signal<number | undefined>(undefined);
  /** The slot of the item that is being moved. */
  readonly selected = signal<string | undefined>(undefined);
  /** In hot-seat, the seat that has asked to see its hidden cards. */
  readonly peeking = signal<number | undefined>(undefined);
  /** The answer to the shared "Anyone react?" pause of one interrupt. */
  readonly reaction = signal({ instance: 0, seat: NOBODY_REACTS });
  readonly fightsOn = signal(false);

  readonly seesHidden: ReadonlySignal<boolean> = computed(
    () => !this.isHotSeat || this.peeking.value === this.client.snapshot.value.viewer,
  );

  readonly awaitsReaction: ReadonlySignal<boolean> = computed(() => {
    const { ask } = this.view.value;
    return (
      this.isHotSeat && ask?.kind === 'reaction' && this.reaction.value.instance !== ask.instance
    );
  });

  /** The choices that may be shown. */
  readonly choices: ReadonlySignal<readonly Choice[]> = computed(() => {
    if (!this.client.canAct.value || this.awaitsReaction.value) return [];
    return (this.view.value.ask?.choices ?? []).flatMap((choice) => {
      if (!choice.isSecret || this.seesHidden.value) return [choice];
      return choice.faceDown ? [{ ...choice, ...choice.faceDown }] : [];
    });
  });

  constructor(readonly client: RaceTable) {
    this.isHotSeat = client.players.filter((player) => player === HUMAN).length > 1;
  }

  /** Follows the table until the returned function is called. */
  start(): () => void {
    return stopAll(
      this.client.snapshot.subscribe(({ events, view, seat, jumped }) => {
        this.spotlight.value =
          events.findLast(isSpotlit) ?? (jumped ? undefined : this.spotlight.peek());
        this.selected.value = undefined;
        this.about.value = undefined;
        this.lookedAt.value = undefined;
        if (view.combat === undefined) this.fightsOn.value = false;
        // Cards are turned down again as soon as the prompt leaves their owner.
        if (seat !== this.peeking.peek()) this.peeking.value = undefined;
      }),
      effect(() => this.answerRoutinely()),
    );
  }

  /** The card's id, unless it must stay face down on this screen. */
  faceOf({ id, isPublic }: ItemView): string | undefined {
    return isPublic || this.seesHidden.value ? id : undefined;
  }

  /** Looks at the next tile or the last, setting out from the active player's. */
  lookAlong(step: number): void {
    const view = this.view.peek();
    const { length } = view.glossary.tiles;
    const from = this.lookedAt.peek() ?? playerAt(view, Math.max(0, view.active)).tile;
    this.lookedAt.value = (from + step + length) % length;
  }

  /** Dismissing a branch prompt takes the lowest id, which is listed first. */
  dismiss(): void {
    const { ask } = this.view.peek();
    if (ask?.kind === 'branch' && ask.choices.length > 0)
      this.client.submit([ask.choices[0].command]);
    this.selected.value = undefined;
  }

  putCommand(slot: string | undefined, container: Container): string | undefined {
    return this.choices.value.find(({ command }) => command.startsWith(`put ${slot} ${container}`))
      ?.command;
  }

  /** Moves the selected item. If there is no room, `onto` or else the first item there makes way. */
  moveSelected(container: Container, onto?: ItemView): void {
    const { view, viewer } = this.client.snapshot.peek();
    const { items, capacity } = playerAt(view, viewer);
    const moved = items.find(({ slot }) => slot === this.selected.peek());
    const command = this.putCommand(moved?.slot, container);
    if (moved === undefined || command === undefined) return;
    const others = (place: Container): ItemView[] =>
      items.filter((item) => item.container === place && item !== moved);
    const hasRoom = (place: Container): boolean =>
      place === 'overflow' || others(place).length < capacity[place];
    const ousted = hasRoom(container) ? undefined : (onto ?? others(container)[0]);
    const refuges: Container[] = [
      ...(moved.container === 'overflow' ? [] : [moved.container]),
      'backpack',
      'overflow',
    ];
    const makeWay =
      ousted &&
      refuges
        .filter(hasRoom)
        .map((place) => this.putCommand(ousted.slot, place))
        .find(Boolean);
    this.client.submit([
      command,
      ...(makeWay ? [makeWay] : []),
      ...(view.ask?.kind === 'plan' ? ['confirm'] : []),
    ]);
  }

  /** Gives the answers that a person has already implied. Returns how to call off a timer. */
  private answerRoutinely(): (() => void) | undefined {
    const { view, seat, jumped } = this.client.snapshot.value;
    const { ask, combat, glossary } = view;
    if (!this.client.canAct.value || ask === undefined) return undefined;
    const usual = (): void => this.client.submit([ask.choices[0].command]);
    if (ask.kind === 'branch' && branchTimer.value === 'on') {
      const timer = setTimeout(usual, Number(branchSeconds.value) * 1000);
      return () => clearTimeout(timer);
    }
    const skipsWindows = pausesAlways.value === 'off' && !jumped;
    const isImplied = {
      // In hot-seat only public facts may decide, or being asked would give a card away.
      window: skipsWindows && (this.isHotSeat ? ask.isPubliclyRoutine : ask.isRoutine),
      challenge: skipsWindows && glossary.tiles[playerAt(view, seat).tile].type === 'start',
      reaction:
        this.isHotSeat &&
        this.reaction.value.instance === ask.instance &&
        this.reaction.value.seat !== seat,
      combat: this.fightsOn.value && combat?.couldFall === false,
      items: ask.choices.length === 1 && !this.isHotSeat && !jumped,
    };
    if (isImplied[ask.kind as keyof typeof isImplied]) usual();
    return undefined;
  }
}
