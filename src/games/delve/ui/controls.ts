// Turns keys and clicks into commands and orders.

import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import { remembered } from '../../../kit/settings.ts';
import { Squares } from '../../../kit/stage/tiles.ts';
import { stopAll } from '../../../kit/stops.ts';
import type { MatchClient } from '../../../kit/table.ts';
import {
  type Aim,
  type DelveEvent,
  type DelveView,
  GROUNDS,
  type PackItemView,
  pathTo,
} from '../view.ts';

export type DelveTable = MatchClient<DelveView, DelveEvent>;

const COMPASS = {
  nw: [-1, -1],
  n: [0, -1],
  ne: [1, -1],
  w: [-1, 0],
  e: [1, 0],
  sw: [-1, 1],
  s: [0, 1],
  se: [1, 1],
} as const;
export type Direction = keyof typeof COMPASS;

/** Presses typed ahead of the game are kept, up to this many. A held key's repeats never are. */
const MAX_TYPED_AHEAD = 4;

export const look = remembered<'tiles' | 'ascii'>(
  'delve.look',
  'tiles',
  (text) => text === 'tiles' || text === 'ascii',
);

/** What the screen is asking for before it can give a command. */
export type Question =
  | { readonly about: 'item'; readonly verb: string | undefined }
  | { readonly about: 'pile' }
  | { readonly about: 'door'; readonly verb: string }
  | { readonly about: 'aim'; readonly wand: PackItemView }
  | { readonly about: 'discoveries' };

export class Controls {
  readonly view: ReadonlySignal<DelveView>;
  readonly squares: Squares;
  readonly question = signal<Question | undefined>(undefined);
  /** The tile under the pointer, or being aimed at. */
  readonly cursor = signal<number | undefined>(undefined);
  /** Why the last order stopped. */
  readonly remark = signal('');
  readonly aim: ReadonlySignal<Aim | undefined> = computed(() => this.aimAt(this.cursor.value));
  /** The way to the cursor, while a click or Enter would set out on it. */
  readonly path: ReadonlySignal<readonly number[]> = computed(() => {
    const goal = this.cursor.value;
    const isFree = !this.isAsking && this.client.snapshot.value.legal.length > 0;
    return goal !== undefined && isFree ? pathTo(this.view.value, goal) : [];
  });
  /** The tile that the hint would step to, or work a door on. */
  readonly hintedTile: ReadonlySignal<number | undefined> = computed(() => {
    const [verb, direction] = this.client.hint.value?.split(' ') ?? [];
    if (!['move', 'run', 'open', 'close', 'point'].includes(verb)) return undefined;
    const [across, down] = COMPASS[direction as Direction];
    return this.squares.beside(this.view.value.hero.tile, across, down);
  });
  private readonly typedAhead: (() => void)[] = [];
  /** The snapshot for which a command has been sent. */
  private answered = 0;
  private isDriving = false;

  constructor(readonly client: DelveTable) {
    this.view = computed(() => client.snapshot.value.view);
    this.squares = new Squares(this.view.peek().width, this.view.peek().height);
  }

  /** Follows the table until the returned function is called. */
  start(): () => void {
    const depth = computed(() => this.view.value.depth);
    return stopAll(
      effect(() => {
        if (this.client.canAct.value && this.client.snapshot.value.id !== this.answered)
          queueMicrotask(() => this.catchUp());
      }),
      depth.subscribe(() => this.lookAway()),
      // A command may come from elsewhere too, such as a hint.
      this.view.subscribe(() => {
        this.remark.value = '';
      }),
    );
  }

  get isAsking(): boolean {
    return this.question.value !== undefined || this.view.value.reading !== undefined;
  }

  /** Drops the cursor, unless it is aiming a wand. */
  lookAway(): void {
    if (this.question.peek()?.about !== 'aim') this.cursor.value = undefined;
  }

  /** Does it once the game is ready for it. Input that ends an order does nothing else. */
  input(action: () => void, isRepeat = false): void {
    if (this.isDriving || this.client.snapshot.peek().legal.length === 0) return;
    if (this.isReady) action();
    else if (!isRepeat && this.typedAhead.length < MAX_TYPED_AHEAD) this.typedAhead.push(action);
  }

  give(command: string): void {
    const { id, legal } = this.client.snapshot.peek();
    if (!this.isReady) return;
    // One that is not legal is sent too, for the reason why not.
    if (legal.includes(command)) this.answered = id;
    this.question.value = undefined;
    this.remark.value = '';
    this.client.submit([command]);
  }

  order(order: string): void {
    this.isDriving = true;
    this.question.value = undefined;
    this.remark.value = '';
    this.client
      .drive(order)
      .then((reason) => {
        this.remark.value = reason;
      }, reportError)
      .finally(() =>
        // Not at once: the key that stopped it has yet to reach this screen.
        setTimeout(() => {
          this.isDriving = false;
        }),
      );
  }

  legalWith(verb: string): string[] {
    return this.client.snapshot.value.legal.filter((command) => command.startsWith(`${verb} `));
  }

  head(direction: Direction, runs: boolean): void {
    const question = this.question.peek();
    const [across, down] = COMPASS[direction];
    if (question?.about === 'aim')
      this.cursor.value = this.squares.beside(this.view.peek().hero.tile, across, down);
    else if (question?.about === 'door') this.give(`${question.verb} ${direction}`);
    else if (this.legalWith('point').length > 0) this.give(`point ${direction}`);
    else if (runs) this.order(`run ${direction}`);
    else this.give(`move ${direction}`);
  }

  pickUp(): void {
    const { items, hero } = this.view.peek();
    if (items.filter(({ tile }) => tile === hero.tile).length > 1)
      this.question.value = { about: 'pile' };
    else this.give('take 1');
  }

  workDoor(verb: string): void {
    const choices = this.legalWith(verb);
    if (choices.length > 1) this.question.value = { about: 'door', verb };
    else this.give(choices[0] ?? `${verb} n`);
  }

  /** Takes the stairs underfoot, or else goes to them. */
  stairs(way: 'up' | 'down'): void {
    const { known, hero } = this.view.peek();
    if (GROUNDS[known[hero.tile]] === way) this.give(way);
    else this.order(`stairs ${way}`);
  }

  askForItem(verb: string): void {
    if (this.view.peek().pack.some(({ verbs }) => verbs.includes(verb)))
      this.question.value = { about: 'item', verb };
    else this.client.refuse(`You have nothing to ${verb.replace('-', ' ')}.`);
  }

  use(verb: string, item: PackItemView): void {
    if (verb === 'zap') {
      this.question.value = { about: 'aim', wand: item };
      this.cursor.value = undefined;
    } else this.give(verb === 'refill' ? verb : `${verb} ${item.letter}`);
  }

  /** Moves the cursor on to the next monster; or unless it is aiming, to the next item or trap. */
  lookOn(): void {
    const { monsters, items, traps } = this.view.peek();
    const sights = this.aim.peek() ? monsters : [...monsters, ...items, ...traps];
    const tiles = [...new Set(sights.map(({ tile }) => tile))];
    this.cursor.value =
      tiles[(tiles.indexOf(this.aim.peek()?.tile ?? this.cursor.peek() ?? -1) + 1) % tiles.length];
  }

  /** Fires the wand that is being aimed, or else does what a click on the cursor would. */
  confirm(): void {
    const question = this.question.peek();
    const aim = this.aim.peek();
    const tile = this.cursor.peek();
    if (question?.about === 'aim' && aim)
      this.give(`zap ${question.wand.letter} ${this.squares.name(aim.tile)}`);
    else if (tile !== undefined) this.goFor(tile);
  }

  cancel(): void {
    if (this.view.peek().reading !== undefined) this.give('cancel');
    this.question.value = undefined;
  }

  private goFor(tile: number): void {
    const { hero, items, known } = this.view.peek();
    const direction = (Object.keys(COMPASS) as Direction[]).find(
      (each) => this.squares.beside(hero.tile, COMPASS[each][0], COMPASS[each][1]) === tile,
    );
    const ground = GROUNDS[known[tile]];
    if (direction && (this.isAsking || this.legalWith('move').includes(`move ${direction}`)))
      this.head(direction, false);
    else if (tile !== hero.tile) this.order(`travel ${this.squares.name(tile)}`);
    else if (items.some((item) => item.tile === tile)) this.pickUp();
    else this.give(ground === 'up' || ground === 'down' ? ground : 'wait');
  }

  private get isReady(): boolean {
    return this.client.canAct.peek() && this.client.snapshot.peek().id !== this.answered;
  }

  private catchUp(): void {
    while (this.isReady && !this.isDriving && this.typedAhead.length > 0)
      this.typedAhead.shift()?.();
  }

  /** The aim on the tile, or else the nearest in bearing. With no tile, the nearest monster. */
  private aimAt(tile: number | undefined): Aim | undefined {
    const question = this.question.value;
    if (question?.about !== 'aim') return undefined;
    const { aims, hero, monsters } = this.view.value;
    const { squares } = this;
    const [nearest] = monsters
      .filter(({ isSeen }) => isSeen)
      .map((monster) => monster.tile)
      .sort((a, b) => squares.distance(hero.tile, a) - squares.distance(hero.tile, b));
    const goal = tile ?? nearest ?? aims[0].tile;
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
