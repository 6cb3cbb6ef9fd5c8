import type { Command } from '../engine/flow/commands.ts';
import { LEGAL } from '../engine/flow/verbs.ts';
import type { Bot, SeatContext } from '../engine/game.ts';
import type { Match } from '../engine/match.ts';
import { NONE } from '../engine/state/fields.ts';

/** The secrets and dice are dealt afresh after this many iterations. */
const ITERATIONS_PER_SAMPLE = 32;
const EXPLORATION = 0.35;
/** A game that random play has not ended by then counts as a draw. */
const MAX_PLAYOUT_LENGTH = 2000;
const DRAW = 0.5;

/** A command, and how the playouts through it have gone for the seat that gave it. */
class Node {
  visits = 0;
  wins = 0;
  children: Node[] | undefined = undefined;

  constructor(readonly command: Command) {}
}

/** Of the commands that are legal in this deal: one not yet tried, or else the most promising. */
function select(parent: Node, world: Match): Node | undefined {
  parent.children ??= world.legal().map((command) => new Node(command));
  // A root takes the place of the usual logarithm, which runtimes round differently.
  const exploration = EXPLORATION * Math.sqrt(parent.visits);
  let best: Node | undefined;
  let highest = NONE;
  for (const child of parent.children) {
    const upperBound =
      child.visits === 0 ? Number.MAX_VALUE : (child.wins + exploration) / child.visits;
    if (upperBound <= highest || world.check(child.command) !== LEGAL) continue;
    best = child;
    highest = upperBound;
  }
  return best;
}

function iterate(
  root: Node,
  world: Match,
  context: SeatContext,
  path: Node[],
  seats: number[],
): void {
  let depth = 0;
  for (
    let node: Node | undefined = root;
    !world.over && (node === root || node.visits > 0);
    depth++
  ) {
    node = select(node, world);
    if (node === undefined) break;
    path[depth] = node;
    seats[depth] = world.seat;
    world.play(node.command);
  }
  for (let played = 0; !world.over && played < MAX_PLAYOUT_LENGTH; played++)
    world.play(world.randomLegal(context.dice));
  root.visits++;
  const isDraw = world.state.match.winners === 0;
  for (let step = 0; step < depth; step++) {
    path[step].visits++;
    path[step].wins += isDraw ? DRAW : Number(world.hasWon(seats[step]));
  }
}

/** Monte Carlo tree search. It knows nothing of the game, so a new one has a bot from its first day. */
export function treeSearchBot(iterations: number): Bot {
  return {
    choose(context) {
      const root = new Node(NONE);
      const [path, seats]: [Node[], number[]] = [[], []];
      for (let done = 0; done < iterations; ) {
        const world = context.sampleWorld();
        world.saveSlot(0);
        for (const end = Math.min(iterations, done + ITERATIONS_PER_SAMPLE); done < end; done++) {
          world.restoreSlot(0);
          iterate(root, world, context, path, seats);
        }
      }
      const tried = (root.children as Node[]).sort((a, b) => b.visits - a.visits);
      for (const { command, wins, visits } of tried)
        context
          .liveMatch()
          .traceDecision?.('the share of its playouts that are won', wins / visits, command);
      return tried[0].command;
    },
  };
}
