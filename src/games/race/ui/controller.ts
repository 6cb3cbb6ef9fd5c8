import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import { HUMAN, type MatchClient } from '../../../kit/client.ts';
import { BaseController } from '../../../kit/controller.ts';
import { stopAll } from '../../../kit/lifecycle.ts';
import type { Choice, Container, ItemView, PromptKind, RaceEvent, RaceView } from '../view.ts';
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
export const NOBODY_REACTS = -1;

export function isSpotlightEvent(event: RaceEvent): event is SpotlightEvent {
  return SPOTLIGHT_EVENTS.some((type) => type === event.type);
}

/** What the players are looking at, and the routine answers given for them. */
export class Controller extends BaseController<RaceView, RaceEvent> {
  readonly isHotSeat = this.client.players.filter((player) => player === HUMAN).length > 1;
  /** The last event that has a picture. */
  readonly spotlight = signal<SpotlightEvent | undefined>(undefined);
  /** What is under the pointer, in words. */
  readonly inspected = signal<{ name: string; text: string } | undefined>(undefined);

  /** The slot of the item that is being moved. */
  readonly selected = signal<string | undefined>(undefined);
  /** The answer to the shared "Anyone react?" pause of one interrupt. */
  readonly reaction = signal({ instance: 0, seat: NOBODY_REACTS });
  readonly fightsOn = this.standingOrder(false);

  readonly seesHidden: ReadonlySignal<boolean> = computed(
    () => this.client.snapshot.value.cards !== 'covered',
  );

  readonly awaitsReaction: ReadonlySignal<boolean> = computed(() => {
    const { prompt } = this.view.value;
    return (
      this.isHotSeat &&
      prompt?.kind === 'reaction' &&
      this.reaction.value.instance !== prompt.instance
    );
  });

  /** The choices that may be shown. */
  readonly choices: ReadonlySignal<readonly Choice[]> = computed(() => {
    if (!this.client.canAct.value || this.awaitsReaction.value) return [];
    return (this.view.value.prompt?.choices ?? []).flatMap((choice) => {
      if (!choice.isSecret || this.seesHidden.value) return [choice];
      return choice.faceDown ? [{ ...choice, ...choice.faceDown }] : [];
    });
  });

  start(): () => void {
    return stopAll(
      this.client.snapshot.subscribe(({ events, view, jumped }) => {
        this.spotlight.value =
          events.findLast(isSpotlightEvent) ?? (jumped ? undefined : this.spotlight.peek());
        this.selected.value = undefined;
        this.inspected.value = undefined;
        this.cursor.reset();
        if (view.combat === undefined) this.fightsOn.value = false;
      }),
      effect(() => this.answerRoutinely()),
    );
  }

  /** The card's id, unless it must stay face down on this screen. */
  faceOf({ id, isPublic }: ItemView): string | undefined {
    return isPublic || this.seesHidden.value ? id : undefined;
  }

  /** Moves the cursor to the next tile or the last, setting out from the active player's. */
  moveCursor(step: number): void {
    const view = this.view.peek();
    const { length } = view.glossary.tiles;
    const origin = playerAt(view, Math.max(0, view.active)).tile;
    this.cursor.step(origin, (tile) => (tile + step + length) % length);
  }

  click(tile: number | undefined): void {
    if (tile === undefined) return;
    const choices = this.choices.peek();
    const choice =
      choices.find((each) => each.tile === tile) ?? choices.find(({ landing }) => landing === tile);
    if (choice) this.client.submit([choice.command]);
  }

  /** Cancelling a branch prompt takes the lowest id, which is listed first. */
  cancel(): void {
    const { prompt } = this.view.peek();
    if (prompt?.kind === 'branch' && prompt.choices.length > 0)
      this.client.submit([prompt.choices[0].command]);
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
    const displaced = hasRoom(container) ? undefined : (onto ?? others(container)[0]);
    const fallbacks: Container[] = [
      ...(moved.container === 'overflow' ? [] : [moved.container]),
      'backpack',
      'overflow',
    ];
    const makeWay =
      displaced &&
      fallbacks
        .filter(hasRoom)
        .map((place) => this.putCommand(displaced.slot, place))
        .find(Boolean);
    this.client.submit([
      command,
      ...(makeWay ? [makeWay] : []),
      ...(view.prompt?.kind === 'plan' ? ['confirm'] : []),
    ]);
  }

  /** Gives the answers that a person has already implied. Returns how to cancel a timer. */
  private answerRoutinely(): (() => void) | undefined {
    const { view, currentSeat, jumped } = this.client.snapshot.value;
    const { prompt, combat, glossary } = view;
    if (!this.client.canAct.value || !prompt?.choices.length) return undefined;
    const submitDefault = (): void => this.client.submit([prompt.choices[0].command]);
    if (prompt.kind === 'branch' && branchTimer.value === 'on') {
      const timer = setTimeout(submitDefault, Number(branchSeconds.value) * 1000);
      return () => clearTimeout(timer);
    }
    const skipsWindows = pausesAlways.value === 'off' && !jumped;
    const isImplied: Partial<Record<PromptKind, boolean>> = {
      // In hot-seat only public facts may decide, or being asked would give a card away.
      window: skipsWindows && (this.isHotSeat ? prompt.isPubliclyRoutine : prompt.isRoutine),
      challenge: skipsWindows && glossary.tiles[playerAt(view, currentSeat).tile].type === 'start',
      reaction:
        this.isHotSeat &&
        this.reaction.value.instance === prompt.instance &&
        this.reaction.value.seat !== currentSeat,
      combat: this.fightsOn.value && combat?.couldFall === false,
      items: prompt.choices.length === 1 && !this.isHotSeat && !jumped,
    };
    if (isImplied[prompt.kind]) submitDefault();
    return undefined;
  }
}
