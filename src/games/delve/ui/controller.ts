import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import {
  BaseController,
  type MatchClient,
  refuse,
  releaseFocus,
  type Snapshot,
  Squares,
  stopAll,
} from 'turnwright/kit';
import {
  type Aim,
  commandFor,
  type DelveEvent,
  type DelveView,
  type PackItemView,
  pathTo,
} from '../view.ts';
import { interruptionIn } from './interruptions.ts';
import {
  aimToward,
  COMPASS,
  DIRECTIONS,
  type Direction,
  directionOf,
  groundAt,
  itemsUnderfoot,
  verbText,
} from './lookup.ts';
import { PressQueue } from './press-queue.ts';

export type DelveClient = MatchClient<DelveView, DelveEvent>;

/** What the screen is asking for before it can give a command. */
export type Question =
  | { readonly about: 'item'; readonly verb: string }
  | { readonly about: 'pile' }
  | { readonly about: 'door'; readonly verb: string }
  | { readonly about: 'aim'; readonly wand: PackItemView }
  | { readonly about: 'warning'; readonly command: string }
  | { readonly about: Listing };

/** These only show something, so they open at any time and stay open as the game goes on. */
const LISTINGS = ['inventory', 'discoveries'] as const;
type Listing = (typeof LISTINGS)[number];

/** Turns keys and clicks into commands, and into orders for the game's drivers. */
export class Controller extends BaseController<DelveView, DelveEvent> {
  readonly squares = new Squares(this.view.peek().width, this.view.peek().height);
  readonly question = signal<Question | undefined>(undefined);
  /** Why the last order, or a held key, stopped. */
  readonly stopReason = signal('');
  readonly isAsking: ReadonlySignal<boolean> = computed(
    () => this.question.value !== undefined || this.view.value.reading !== undefined,
  );
  /** Why it is not the player's move at all. An animation is no reason, since presses wait for it. */
  readonly whyNot: ReadonlySignal<string | undefined> = computed(() =>
    this.client.snapshot.value.legal.length > 0 ? undefined : this.client.whyNot.value,
  );
  readonly aim: ReadonlySignal<Aim | undefined> = computed(() => {
    const question = this.question.value;
    if (question?.about !== 'aim') return undefined;
    const { tile, line } = aimToward(this.view.value, this.squares, this.cursor.tile.value);
    return { tile, line: line.slice(0, question.wand.reach) };
  });
  /** The way to the cursor, while a click or Enter would set out on it. */
  readonly path: ReadonlySignal<readonly number[]> = computed(() => {
    const goal = this.cursor.tile.value;
    const isFree = !this.isAsking.value && this.whyNot.value === undefined;
    return goal !== undefined && isFree ? pathTo(this.view.value, goal) : [];
  });
  /** The tile that the hint would step to, or whose door it would use. */
  readonly hintedTile: ReadonlySignal<number | undefined> = computed(() => {
    const direction = directionOf(this.client.hint.value ?? '');
    return direction && this.besideHero(direction);
  });
  private readonly presses = new PressQueue(
    () => this.isReady,
    (reason) => {
      this.stopReason.value = reason;
    },
  );
  /** The snapshot for which a command has been sent. */
  private answeredSnapshot = 0;
  private isDriving = false;

  start(): () => void {
    const { snapshot, canAct } = this.client;
    const depth = computed(() => this.view.value.depth);
    let before = snapshot.peek().view;
    return stopAll(
      effect(() => {
        if (canAct.value && snapshot.value.id !== this.answeredSnapshot)
          queueMicrotask(() => this.presses.flush());
      }),
      depth.subscribe(() => this.dropCursor()),
      snapshot.subscribe((next) => {
        this.moveOn(before, next);
        before = next.view;
      }),
      // A key that was meant for the dungeon must not answer a question, nor the other way round.
      this.isAsking.subscribe(() => this.presses.interrupt()),
    );
  }

  /** Drops the cursor, unless it is aiming a wand. */
  dropCursor(): void {
    if (this.question.peek()?.about !== 'aim') this.cursor.reset();
  }

  /** Does it once the game is ready for it. Input that ends an order does nothing else. */
  whenReady(action: () => void, { isRepeat = false } = {}): void {
    const whyNot = this.whyNot.peek();
    if (this.isDriving) return;
    if (isRepeat) this.presses.repeat(action);
    else if (whyNot === undefined) this.presses.press(action);
    else refuse(whyNot);
  }

  /** Gives the command, or first asks if it is sure to waste or to harm. */
  submit(command: string): void {
    if (command in this.view.peek().warnings) this.question.value = { about: 'warning', command };
    else this.submitAnyway(command);
  }

  submitAnyway(command: string): void {
    const { id, legal } = this.client.snapshot.peek();
    // One that is not legal is sent too, once, for the reason why not.
    if (legal.includes(command)) this.answeredSnapshot = id;
    else this.presses.interrupt();
    this.question.value = undefined;
    this.stopReason.value = '';
    this.client.submit([command]);
  }

  drive(order: string): void {
    this.presses.interrupt();
    this.isDriving = true;
    this.question.value = undefined;
    this.stopReason.value = '';
    this.client
      .drive(order)
      .then((reason) => {
        this.stopReason.value = reason;
      }, reportError)
      .finally(() =>
        // Not at once: the key that stopped it has yet to reach this screen.
        setTimeout(() => {
          this.isDriving = false;
        }),
      );
  }

  travelTo(tile: number): void {
    this.drive(`travel ${this.squares.name(tile)}`);
  }

  legalWith(...verbs: string[]): string[] {
    return this.client.snapshot.value.legal.filter((each) => verbs.includes(each.split(' ')[0]));
  }

  head(direction: Direction, { runs = false } = {}): void {
    const question = this.question.peek();
    if (question?.about === 'aim') this.cursor.steer(this.besideHero(direction));
    else if (question?.about === 'door') this.submit(`${question.verb} ${direction}`);
    else if (this.legalWith('point').length > 0) this.submit(`point ${direction}`);
    else if (runs) this.drive(`run ${direction}`);
    else this.submit(`move ${direction}`);
  }

  pickUp(): void {
    if (itemsUnderfoot(this.view.peek()).length > 1) this.question.value = { about: 'pile' };
    else this.submit('take 1');
  }

  useDoor(verb: string): void {
    const choices = this.legalWith(verb);
    if (choices.length > 1) this.question.value = { about: 'door', verb };
    else this.submit(choices[0] ?? `${verb} n`);
  }

  /** Takes the stairs underfoot, or else goes to them. */
  takeStairs(way: 'up' | 'down'): void {
    const view = this.view.peek();
    if (groundAt(view, view.hero.tile) === way) this.submit(way);
    else this.drive(`stairs ${way}`);
  }

  askForItem(verb: string): void {
    if (this.view.peek().pack.some(({ verbs }) => verbs.includes(verb)))
      this.question.value = { about: 'item', verb };
    else refuse(`You have nothing to ${verbText(verb)}.`);
  }

  show(about: Listing): void {
    this.question.value = { about };
  }

  /** Why a command that has a button cannot be given. */
  whyNotOf(command: string): string | undefined {
    const { reading, refusals } = this.view.value;
    const isPutOff = reading !== undefined && !this.client.snapshot.value.legal.includes(command);
    return (
      this.whyNot.value ?? (isPutOff ? `First finish with the ${reading}.` : refusals[command])
    );
  }

  use(verb: string, item: PackItemView): void {
    if (verb === 'zap') {
      this.question.value = { about: 'aim', wand: item };
      this.cursor.reset();
      releaseFocus();
    } else this.submit(commandFor(verb, item));
  }

  /** Moves the cursor on to the next monster; or unless it is aiming, to the next item or trap. */
  nextTarget(): void {
    const { monsters, items, traps } = this.view.peek();
    const armed = traps.filter(({ isSpent }) => !isSpent);
    const targets = this.aim.peek() ? monsters : [...monsters, ...items, ...armed];
    if (targets.length > 0) this.cursor.cycle(targets, this.aim.peek()?.tile);
    else refuse(this.aim.peek() ? 'You know of no monster.' : 'There is nothing to look at.');
  }

  /** Fires the wand that is being aimed, or else does what a click on the cursor would. */
  confirm(): void {
    const question = this.question.peek();
    const aim = this.aim.peek();
    const tile = this.cursor.tile.peek();
    if (question?.about === 'aim' && aim)
      this.submit(`zap ${question.wand.letter} ${this.squares.name(aim.tile)}`);
    else if (tile !== undefined) this.actOn(tile);
    else refuse('Point at a tile first, or pick one with the ; key.');
  }

  click(tile: number | undefined): void {
    this.whenReady(() => {
      this.cursor.hover(tile);
      if (tile !== undefined) this.confirm();
      else refuse('That is outside the dungeon.');
    });
  }

  cancel(): void {
    this.presses.interrupt();
    const isScrollAsking = this.legalWith('choose', 'point').length > 0;
    if (this.question.peek() === undefined && isScrollAsking)
      this.whenReady(() => this.submit('cancel'));
    else this.question.value = undefined;
  }

  private besideHero(direction: Direction): number | undefined {
    return this.squares.beside(this.view.value.hero.tile, ...COMPASS[direction]);
  }

  private actOn(tile: number): void {
    const view = this.view.peek();
    const direction = DIRECTIONS.find((each) => this.besideHero(each) === tile);
    const ground = groundAt(view, tile);
    if (direction && (this.isAsking.peek() || this.legalWith('move').includes(`move ${direction}`)))
      this.head(direction);
    else if (this.isAsking.peek()) refuse('Choose a tile beside you.');
    else if (tile !== view.hero.tile) this.travelTo(tile);
    else if (itemsUnderfoot(view).length > 0) this.pickUp();
    else this.submit(ground === 'up' || ground === 'down' ? ground : 'wait');
  }

  private get isReady(): boolean {
    return this.client.canAct.peek() && this.client.snapshot.peek().id !== this.answeredSnapshot;
  }

  /** A command may have come from elsewhere too, such as a hint. */
  private moveOn(
    before: DelveView,
    { events, view, jumped }: Snapshot<DelveView, DelveEvent>,
  ): void {
    const about = this.question.peek()?.about;
    if (!LISTINGS.some((listing) => listing === about)) this.question.value = undefined;
    this.stopReason.value = '';
    const reason = jumped ? undefined : interruptionIn(before, events, view);
    if (jumped || reason !== undefined) this.presses.interrupt(reason);
  }
}
