import { Dice } from '../../engine/dice.ts';
import type { Command } from '../../engine/flow/commands.ts';
import { LEGAL } from '../../engine/flow/verbs.ts';
import type { BaseState } from '../../engine/state/declaration.ts';
import { NONE, type Seat } from '../../engine/state/fields.ts';
import type { Plan } from '../beam.ts';
import { type Rewards, SCORE_RANGE, Tally } from './rewards.ts';
import { DEALT, type Scratch } from './scratch.ts';

const EXPLORATION = 0.35;
/** The bias of a command that is known to win at once, and of one that allows that or undoes another. */
const WINS = 1;
const FUTILE = -1;

/** Tells whether there was such a place. The last command takes it. */
function remove(commands: Command[], place: number): boolean {
  if (place < 0) return false;
  commands[place] = commands[commands.length - 1];
  commands.pop();
  return true;
}

/** A seat's command, and how the playouts through it have gone for that seat. */
export class Node extends Tally {
  /** In how many visits to its parent the deal allowed it. */
  availability = 1;
  bias = 0;
  untried: Command[] | undefined = undefined;
  readonly children: Node[] = [];

  constructor(
    readonly seat: Seat,
    readonly command: Command,
  ) {
    super();
  }

  childFor(seat: Seat, command: Command): Node {
    for (const child of this.children)
      if (child.command === command && child.seat === seat) return child;
    const child = new Node(seat, command);
    this.children.push(child);
    return child;
  }
}

/** Information-set search: one tree for all deals, each of which allows a part of it. */
export class Tree<State extends BaseState> {
  private readonly dice = new Dice();
  /** Where the others choose, if they cannot see which plan the searcher has chosen. */
  private readonly root = new Node(NONE, NONE);
  private readonly path: Node[] = [];
  private length = 0;
  private readonly exploration: number;

  constructor(
    private readonly scratch: Scratch<State>,
    private readonly rewards: Rewards<State>,
    private readonly horizon: number,
    private readonly hasCycles: boolean,
  ) {
    this.root.visits = 1;
    this.exploration = EXPLORATION * (rewards.score ? SCORE_RANGE : 1);
  }

  /** In the present deal: plays the plan, goes down the tree from its node, plays out, and credits the way. */
  iterate(plan: Plan, node: Node, luck: Dice): void {
    const { scratch, rewards, path, dice } = this;
    const { world } = scratch;
    const status = world.state.match;
    scratch.restore(DEALT);
    dice.branch(luck, 0, 0);
    let isSealed = false;
    for (const command of plan) {
      if (world.seat !== node.seat || world.check(command) !== LEGAL) break;
      isSealed = this.play(command);
    }
    const start = status.commands;
    const end = start + this.horizon;
    rewards.begin();
    this.descend(node, isSealed, end);
    while (!status.over && status.commands < end) world.accept(world.randomLegal(dice));
    rewards.end(status.commands - start);
    for (let step = 0; step < this.length; step++) rewards.credit(path[step], path[step].seat);
  }

  /** Tells whether the command is sealed: held back, with no rule run, until all have chosen. */
  private play(command: Command): boolean {
    const { world } = this.scratch;
    const { epoch } = world.state;
    world.accept(command);
    return world.state.epoch === epoch;
  }

  /** Seats that choose unseen all do so at one node, and only then does the tree tell their choices apart. */
  private descend(top: Node, isSealed: boolean, end: number): void {
    const { scratch, path } = this;
    const status = scratch.world.state.match;
    const positions = this.hasCycles ? [scratch.fingerprint()] : undefined;
    let length = 0;
    path[length++] = top;
    let firstSealed = isSealed ? 0 : length;
    let parent = isSealed ? this.root : top;
    while (parent.visits > 0 && !status.over && status.commands < end) {
      const node = this.select(parent);
      const last = length;
      path[length++] = node;
      if (this.play(node.command)) continue;
      if (status.over && scratch.isCertain) this.noteWin(parent, node);
      parent = node;
      for (let sealed = firstSealed; sealed < last; sealed++) {
        parent = parent.childFor(path[sealed].seat, path[sealed].command);
        path[length++] = parent;
      }
      firstSealed = length;
      if (positions === undefined) continue;
      const position = scratch.fingerprint();
      if (positions.includes(position)) node.bias = FUTILE;
      positions.push(position);
    }
    this.length = length;
  }

  private noteWin(parent: Node, last: Node): void {
    const { world } = this.scratch;
    if (world.state.match.winners !== 1 << last.seat) return;
    last.bias = WINS;
    if (parent.seat !== last.seat) parent.bias = FUTILE;
  }

  /** Of the commands that this deal allows: one not yet tried, or else the most promising. */
  private select(parent: Node): Node {
    const { world, isCertain } = this.scratch;
    const { seat } = world;
    // Where every deal is the same, one listing lasts, and every child is allowed.
    const untried = parent.untried ?? world.legal();
    if (isCertain) parent.untried = untried;
    let best: Node | undefined;
    let highest = Number.NEGATIVE_INFINITY;
    for (const child of parent.children) {
      if (child.seat !== seat || !(isCertain || remove(untried, untried.indexOf(child.command))))
        continue;
      // A root takes the place of the usual logarithm, which runtimes round differently.
      const bonus = this.exploration * Math.sqrt(child.availability++);
      const bound = child.bias + (this.rewards.total(child, seat) + bonus) / child.visits;
      if (bound <= highest) continue;
      best = child;
      highest = bound;
    }
    if (untried.length === 0 || best?.bias === WINS) return best as Node;
    const place = this.dice.below(untried.length);
    const child = new Node(seat, untried[place]);
    remove(untried, place);
    parent.children.push(child);
    return child;
  }
}
