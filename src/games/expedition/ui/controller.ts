import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import {
  BaseController,
  HUMAN,
  type MatchClient,
  type Pressable,
  refuse,
  releaseFocus,
  stopAll,
} from 'turnwright/kit';
import type { Choice, ExpeditionEvent, ExpeditionView, PromptView, Route } from '../view.ts';
import { areNeighbours, hexTowards, type Point } from './board/geometry.ts';
import { endOf } from './board/marks.ts';
import { hexAt, hexNamed, isInReach, type Landmark, slotOf } from './lookup.ts';
import { type Proposal, proposeChoice, proposeRoute } from './proposals.ts';

export type ExpeditionClient = MatchClient<ExpeditionView, ExpeditionEvent>;

/** What the player is pointing at and has picked up, and what their clicks and keys come to. */
export class Controller extends BaseController<ExpeditionView, ExpeditionEvent> {
  /** Undefined unless a person may answer now. */
  readonly prompt: ReadonlySignal<PromptView | undefined> = computed(() =>
    this.client.canAct.value ? this.view.value.prompt : undefined,
  );

  /** The place in the hand of the card whose ways are on show. */
  readonly picked = signal<number | undefined>(undefined);
  readonly proposal = signal<Proposal | undefined>(undefined);
  /** A card outside the hand that is being looked at. */
  readonly inspectedCard = signal<string | undefined>(undefined);
  /** An artifact that a person has just won. It is drawn blind, so no offer has shown it. */
  readonly won = signal<string | undefined>(undefined);
  /** Where on the stage the hinted hex is. */
  readonly pin = signal<Point | undefined>(undefined);
  /** The landmarks that are out of sight, each with its direction in radians. */
  readonly signposts = signal<readonly (Landmark & { angle: number })[]>([]);

  /** The hex under the cursor, if it is laid or can be revealed. */
  readonly cursorHex: ReadonlySignal<number | undefined> = computed(() => {
    const hex = this.cursor.tile.value;
    return hex !== undefined && this.isOnMap(hex) ? hex : undefined;
  });

  readonly route: ReadonlySignal<Route | undefined> = computed(() =>
    this.proposal.value ? this.proposal.value.route : this.routeTo(this.cursorHex.value),
  );

  /** The cards in hand that would pay for what is proposed or pointed at. */
  readonly suggested: ReadonlySignal<readonly number[]> = computed(
    () => this.proposal.value?.places ?? this.route.value?.payment?.places ?? [],
  );

  readonly hintedHex: ReadonlySignal<number | undefined> = computed(() => {
    const view = this.view.value;
    const [verb, name] = this.client.hint.value?.split(' ') ?? [];
    const hex = hexNamed(view, name);
    if (hex < 0) return undefined;
    const route = verb === 'reveal' ? this.routeTo(hex) : undefined;
    return route ? endOf(view, route) : hex;
  });

  /** The cursor goes back to the hex under the pointer when the keys let go of it. */
  private hoveredHex: number | undefined;

  start(): () => void {
    return stopAll(
      // An open menu would cover what the hint marks.
      this.client.hint.subscribe((hint) => hint && this.clearSelection()),
      this.client.snapshot.subscribe(({ view, events, mover, jumped }) => {
        if (jumped) this.won.value = undefined;
        else if (this.client.players[mover] === HUMAN)
          this.won.value = events
            .flatMap((event) => (event.type === 'CardGained' ? event.card : []))
            .find((card) => view.glossary.cards[card].type === 'artifact');
        this.clearSelection();
        this.inspectedCard.value = undefined;
        this.cursor.reset(this.hoveredHex);
      }),
    );
  }

  /** The pointer takes the cursor from the keys only when it comes to another hex. */
  override hover(hex: number | undefined): void {
    if (hex === this.hoveredHex) return;
    this.hoveredHex = hex;
    this.cursor.reset(hex);
  }

  cancel(): void {
    if (this.picked.peek() === undefined && this.proposal.peek() === undefined)
      this.cursor.reset(this.hoveredHex);
    this.won.value = undefined;
    this.clearSelection();
  }

  isHinted({ commands }: Pick<Choice, 'commands'>): boolean {
    return commands.length === 1 && commands[0] === this.client.hint.value;
  }

  private submit(commands: readonly string[]): void {
    this.clearSelection();
    this.client.submit(commands);
  }

  propose(proposal: Proposal): void {
    releaseFocus();
    batch(() => {
      this.clearSelection();
      this.proposal.value = proposal;
    });
  }

  /** Takes a choice at once, unless there is something to say about it first. */
  take(choice: Choice): void {
    if (!this.client.canAct.peek() || !isInReach(choice)) refuse(this.whyNot(choice.refusal));
    else if (choice.payment || choice.warning) this.propose(proposeChoice(choice));
    else this.submit(choice.commands);
  }

  /** Why nothing comes of a press: the match's own reason, or this one, or the open question. */
  whyNot(reason?: string): string {
    return this.client.whyNot.value ?? reason ?? `First, ${this.view.value.prompt?.question}.`;
  }

  /** A control for a choice. Only the seat that is asked has choices. */
  pressable(choice: Choice | undefined): Pressable {
    return {
      onPress: () => choice && this.take(choice),
      whyNot: choice && isInReach(choice) ? undefined : (choice?.refusal ?? this.whyNot()),
      onHighlight: (isOn) => {
        if (choice?.hex !== undefined) this.hover(isOn ? choice.hex : undefined);
      },
    };
  }

  /** Shows the ways to play a card; one that can only be discarded goes at once. */
  pick(place: number): void {
    const card = this.prompt.peek()?.hand[place];
    const wasPicked = this.picked.peek() === place;
    this.clearSelection();
    if (card === undefined || card.ways.length === 0) refuse(this.whyNot(card?.whyNot));
    else if (card.ways.length === 1 && card.ways[0].kind === 'discard') this.take(card.ways[0]);
    else if (!wasPicked) this.picked.value = place;
  }

  moveCursor(across: number, down: number): void {
    const view = this.view.peek();
    const from = this.cursor.steered.peek() ?? view.heroes[Math.max(0, view.active)].hex;
    const to = hexTowards(view.glossary.places, from, across, down);
    this.clearSelection();
    this.cursor.steer(this.isOnMap(to) ? to : from);
  }

  lookAt(hex: number): void {
    releaseFocus();
    // The camera follows only a change, and may have been dragged away since the last one.
    this.cursor.reset();
    this.cursor.steer(hex);
  }

  /** Enter, on the hex that the arrows point at. */
  clickPointed(): void {
    const hex = this.cursor.steered.peek();
    if (hex !== undefined) this.click(hex);
    else if (this.picked.peek() !== undefined) refuse('Choose a way to play it, by its number.');
    else
      refuse(
        this.whyNot(
          this.prompt.peek()?.routes.length ? 'Point at a hex with the arrows first.' : undefined,
        ),
      );
  }

  click(hex: number | undefined): void {
    const prompt = this.prompt.peek();
    const proposed = this.proposal.peek();
    const hadSelection = proposed !== undefined || this.picked.peek() !== undefined;
    this.clearSelection();
    if (prompt === undefined || hex === undefined || !this.isOnMap(hex)) {
      if (!hadSelection) refuse(this.whyNot('That lies beyond the map.'));
      return;
    }
    const choice = [...prompt.buttons, ...prompt.picks].find((each) => each.hex === hex);
    const route = this.routeTo(hex);
    if (choice !== undefined) this.take(choice);
    else if (route === undefined) refuse(this.whyNot(this.whyUnreachable(prompt, hex)));
    else if (!route.payment && !route.warning) this.take(route);
    // A second click on the same place agrees to what the first proposed, unless that has a warning.
    else if (route === proposed?.route && !route.warning) this.take(proposed.answers[0].choice);
    else this.propose(proposeRoute(this.view.peek(), route));
  }

  private whyUnreachable({ kind, whyNoStep }: PromptView, hex: number): string | undefined {
    const view = this.view.peek();
    if (kind !== 'movement') return whyNoStep;
    if (hex === view.heroes[view.active].hex)
      return 'You are here. What you can do is on the right.';
    return hexAt(view, hex)?.whyNot ?? 'There is no way there without a fight.';
  }

  private clearSelection(): void {
    batch(() => {
      this.picked.value = undefined;
      this.proposal.value = undefined;
    });
  }

  private isOnMap(hex: number): boolean {
    const view = this.view.value;
    return hexAt(view, hex) !== undefined || view.frontier.includes(slotOf(view, hex));
  }

  /** For a distant roamer, the way to the nearest hex from which it can be challenged. */
  private routeTo(hex: number | undefined): Route | undefined {
    const view = this.view.value;
    const { routes = [], buttons = [] } = this.prompt.value ?? {};
    if (hex === undefined || buttons.some((button) => button.hex === hex)) return undefined;
    const ground = hexAt(view, hex);
    if (ground === undefined) return routes.find(({ slot }) => slot === slotOf(view, hex));
    if (ground.roamer === undefined) return routes.find((route) => route.hex === hex);
    const { places } = view.glossary;
    return routes
      .filter(
        (route) =>
          route.hex !== undefined && !route.fight && areNeighbours(places[route.hex], places[hex]),
      )
      .sort((a, b) => a.cost - b.cost)[0];
  }
}
