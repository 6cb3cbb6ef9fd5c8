import { type Bot, Dice, type Match } from 'turnwright';
import { beamSearch, type Plan } from 'turnwright/bots';
import type { Tile } from 'turnwright/systems';
import type { State } from '../rules/state.ts';
import { endTurn, move, wait } from '../rules/steps/turn.ts';
import { evaluate } from './evaluation.ts';
import { greedyCommand, planFor } from './greedy.ts';
import { cantripUses, primaryUses } from './scored-uses.ts';
import { SquareScores } from './square-scores.ts';

const WIDTH = 2;
const DEPTH = 2;
/** How many of each kind of plan are tried, by depth. */
const MAX_PRIMARIES = [6, 2];
const MAX_CANTRIPS = [3, 1];
const MAX_MARCHES = [5, 2];
/** Each line is judged after this many turns of everybody playing as `normal` does. */
const ROLLOUT_TURNS = 12;

function top<Item extends { score: number }>(items: Item[], count: number): Item[] {
  return items.sort((a, b) => b.score - a.score).slice(0, count);
}

/** The best squares to walk to, spread out: those beside a better one are passed over. */
function marchGoals(squares: SquareScores, count: number): Tile[] {
  const { reach, state } = squares;
  const scored = squares
    .marchScores()
    .map((score, index) => ({ score, tile: reach.reached[index] }));
  const chosen: Tile[] = [];
  for (const { tile } of top(scored.slice(1), scored.length)) {
    if (chosen.length === count) break;
    if (!squares.isSafeWalk(tile)) continue;
    if (chosen.every((other) => state.board.distance(tile, other) > 1)) chosen.push(tile);
  }
  return chosen;
}

function plansFor(world: Match<State>, dice: Dice, depth: number): Plan[] {
  const squares = new SquareScores(world.state);
  const uses = [
    ...top(
      primaryUses(squares, dice).filter(({ from }) => squares.isSafeWalk(from)),
      MAX_PRIMARIES[depth],
    ),
    ...top(cantripUses(squares), MAX_CANTRIPS[depth]),
  ];
  const plans = [
    [greedyCommand(world, dice, 'normal')],
    ...uses.map((use) => planFor(world, use)),
    ...marchGoals(squares, MAX_MARCHES[depth]).flatMap((tile) => [
      [world.command(move, tile)],
      [world.command(move, tile), world.command(wait)],
    ]),
    [world.command(wait)],
    [world.command(endTurn)],
  ];
  return plans.filter((plan, index) => index === 0 || plan.length > 1 || plan[0] !== plans[0][0]);
}

/** Searches whole turns with a small beam, and judges each by playing out the replies to it. */
export const hardBot: Bot<State> = {
  choose(context) {
    const { seat, dice } = context;
    const world = context.sampleWorld();
    const { field, flow } = world.state;
    if (flow.stage.name === 'marking.choose') return greedyCommand(world, dice, 'normal');
    const thisTurn = field.turns;
    const rootDice = new Dice().branch(dice, 0, 0);
    const rolloutDice = new Dice();
    const [first] = beamSearch(world, {
      width: WIDTH,
      depth: DEPTH,
      plans: (_, depth) =>
        world.over || field.turns > thisTurn ? [] : plansFor(world, dice, depth),
      score() {
        while (!world.over && field.turns <= thisTurn + ROLLOUT_TURNS) {
          // Every line gets the same noise, so that only the plans make the difference.
          world.play(greedyCommand(world, rolloutDice.branch(rootDice, 0, field.turns), 'normal'));
        }
        return evaluate(world, seat);
      },
    });
    return first;
  },
};
