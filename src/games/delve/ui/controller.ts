import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import type { MatchClient } from '../../../kit/client.ts';
import { BaseController } from '../../../kit/controller.ts';
import { stopAll } from '../../../kit/lifecycle.ts';
import { refuse } from '../../../kit/remark.ts';
import { Squares } from '../../../kit/stage/tiles.ts';
import { type Aim, type DelveEvent, type DelveView, type PackItemView, pathTo } from '../view.ts';
import {
  COMPASS,
  DIRECTIONS,
  type Direction,
  directionOf,
  groundAt,
  itemsUnderfoot,
  nearestSeenMonster,
  verbText,
} from './lookup.ts';

export type DelveClient = MatchClient<DelveView, DelveEvent>;

/** Presses typed ahead of the game are kept, up to this many. A held key's repeats never are. */
const MAX_TYPED_AHEAD = 4;

/** What the screen is asking for before it can give a command. */
export type Question =
  | { readonly about: 'item'; readonly verb: string | undefined }
  | { readonly about: 'pile' }
  | { readonly about: 'door'; readonly verb: string }
  | { readonly about: 'aim'; readonly wand: PackItemView }
  | { readonly about: 'discoveries' };

/** Turns keys and clicks into commands, and into orders for the game's drivers. */
export class Controller extends BaseController<DelveView, DelveEvent> {
  readonly squares = new Squares(this.view.peek().width, this.view.peek().height);
  readonly question = signal<Question | undefined>(undefined);
  /** Why the last order stopped. */
  readonly stopReason = signal('');
  readonly aim: ReadonlySignal<Aim | undefined> = computed(() =>
    this.aimAt(this.cursor.tile.value),
  );
  /** The way to the cursor, while a click or Enter would set out on it. */
  readonly path: ReadonlySignal<readonly number[]> = computed(() => {
    const goal = this.cursor.tile.value;
    const isFree = !this.isAsking && this.client.snapshot.value.legal.length > 0;
    return goal !== undefined && isFree ? pathTo(this.view.value, goal) : [];
  });
  /** The tile that the hint would step to, or whose door it would use. */
  readonly hintedTile: ReadonlySignal<number | undefined> = computed(() => {
    const direction = directionOf(this.client.hint.value ?? '');
    return direction && this.besideHero(direction);
  });
  private readonly typedAhead: (() => void)[] = [];
  /** The snapshot for which a command has been sent. */
  private answeredSnapshot = 0;
  private isDriving = false;

  start(): () => void {
    const depth = computed(() => this.view.value.depth);
    return stopAll(
      effect(() => {
        if (this.client.canAct.value && this.client.snapshot.value.id !== this.answeredSnapshot)
          queueMicrotask(() => this.runTypedAhead());
      }),
      depth.subscribe(() => this.dropCursor()),
      // A command may come from elsewhere too, such as a hint.
      this.view.subscribe(() => {
        this.stopReason.value = '';
      }),
    );
  }

  get isAsking(): boolean {
    return this.question.value !== undefined || this.view.value.reading !== undefined;
  }

  /** Drops the cursor, unless it is aiming a wand. */
  dropCursor(): void {
    if (this.question.peek()?.about !== 'aim') this.cursor.reset();
  }

  /** Does it once the game is ready for it. Input that ends an order does nothing else. */
  whenReady(action: () => void, { isRepeat = false } = {}): void {
    if (this.isDriving || this.client.snapshot.peek().legal.length === 0) return;
    if (this.isReady) action();
    else if (!isRepeat && this.typedAhead.length < MAX_TYPED_AHEAD) this.typedAhead.push(action);
  }

  submit(command: string): void {
    const { id, legal } = this.client.snapshot.peek();
    if (!this.isReady) return;
    // One that is not legal is sent too, for the reason why not.
    if (legal.includes(command)) this.answeredSnapshot = id;
    this.question.value = undefined;
    this.stopReason.value = '';
    this.client.submit([command]);
  }

  drive(order: string): void {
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

  legalWith(verb: string): string[] {
    return this.client.snapshot.value.legal.filter((command) => command.startsWith(`${verb} `));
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

  use(verb: string, item: PackItemView): void {
    if (verb === 'zap') {
      this.question.value = { about: 'aim', wand: item };
      this.cursor.reset();
    } else this.submit(verb === 'refill' ? verb : `${verb} ${item.letter}`);
  }

  /** Moves the cursor on to the next monster; or unless it is aiming, to the next item or trap. */
  nextTarget(): void {
    const { monsters, items, traps } = this.view.peek();
    const targets = this.aim.peek() ? monsters : [...monsters, ...items, ...traps];
    this.cursor.cycle(targets, this.aim.peek()?.tile);
  }

  /** Fires the wand that is being aimed, or else does what a click on the cursor would. */
  confirm(): void {
    const question = this.question.peek();
    const aim = this.aim.peek();
    const tile = this.cursor.tile.peek();
    if (question?.about === 'aim' && aim)
      this.submit(`zap ${question.wand.letter} ${this.squares.name(aim.tile)}`);
    else if (tile !== undefined) this.actOn(tile);
  }

  click(tile: number | undefined): void {
    this.whenReady(() => {
      this.cursor.hover(tile);
      if (tile !== undefined) this.confirm();
    });
  }

  cancel(): void {
    this.whenReady(() => this.closeQuestion());
  }

  closeQuestion(): void {
    if (this.view.peek().reading !== undefined) this.submit('cancel');
    this.question.value = undefined;
  }

  private besideHero(direction: Direction): number | undefined {
    return this.squares.beside(this.view.value.hero.tile, ...COMPASS[direction]);
  }

  private actOn(tile: number): void {
    const view = this.view.peek();
    const direction = DIRECTIONS.find((each) => this.besideHero(each) === tile);
    const ground = groundAt(view, tile);
    if (direction && (this.isAsking || this.legalWith('move').includes(`move ${direction}`)))
      this.head(direction);
    else if (tile !== view.hero.tile) this.travelTo(tile);
    else if (itemsUnderfoot(view).length > 0) this.pickUp();
    else this.submit(ground === 'up' || ground === 'down' ? ground : 'wait');
  }

  private get isReady(): boolean {
    return this.client.canAct.peek() && this.client.snapshot.peek().id !== this.answeredSnapshot;
  }

  private runTypedAhead(): void {
    while (this.isReady && !this.isDriving && this.typedAhead.length > 0)
      this.typedAhead.shift()?.();
  }

  /** The aim on the tile, or else the nearest in bearing. With no tile, the nearest monster. */
  private aimAt(tile: number | undefined): Aim | undefined {
    const question = this.question.value;
    if (question?.about !== 'aim') return undefined;
    const view = this.view.value;
    const { aims, hero } = view;
    const { squares } = this;
    const goal = tile ?? nearestSeenMonster(view, squares)?.tile ?? aims[0].tile;
    const bearing = (to: number): number =>
      Math.atan2(
        squares.row(to) - squares.row(hero.tile),
        squares.column(to) - squares.column(hero.tile),
      );
    const closeness = (aim: Aim): number =>
      Math.cos(bearing(aim.tile) - bearing(goal)) + Number(aim.tile === goal);
    const best = aims.reduce((one, other) => (closeness(other) > closeness(one) ? other : one));
    return { tile: best.tile, line: best.line.slice(0, question.wand.reach) };
  }
}
