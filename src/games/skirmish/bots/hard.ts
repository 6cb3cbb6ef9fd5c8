import { beamSearch, type Plan } from '../../../bots/beam.ts';
import { Dice } from '../../../engine/dice.ts';
import type { Bot } from '../../../engine/game.ts';
import type { Match } from '../../../engine/match.ts';
import { NOBODY } from '../../../engine/state/fields.ts';
import type { State } from '../rules/state.ts';
import { endTurn, move, wait } from '../rules/turn.ts';
import { Footing } from './footing.ts';
import { commandFor, greedyCommand } from './greedy.ts';
import { cantripIdeas, primaryIdeas } from './ideas.ts';
import { standingOf } from './standing.ts';

const WIDTH = 2;
const DEPTH = 2;
/** How many of each kind of plan are tried, by depth. */
const PRIMARIES = [6, 2];
const CANTRIPS = [3, 1];
const MARCHES = [5, 2];
/** Each line is judged after this many turns of everybody playing as `normal` does. */
const TURNS_AHEAD = 12;

function top<Item extends { score: number }>(items: Item[], count: number): Item[] {
  return items.sort((a, b) => b.score - a.score).slice(0, count);
}

/** The best squares to walk to, spread out: those beside a better one are passed over. */
function marches(footing: Footing, count: number): number[] {
  const { reach, state } = footing;
  const rated = footing
    .rateMarches()
    .map((score, index) => ({ score, tile: reach.reached[index] }));
  const chosen: number[] = [];
  for (const { tile } of top(rated.slice(1), rated.length)) {
    if (chosen.length === count) break;
    if (!footing.isSafeWalk(tile)) continue;
    if (chosen.every((other) => state.board.distance(tile, other) > 1)) chosen.push(tile);
  }
  return chosen;
}

function plansFor(world: Match<State>, dice: Dice, depth: number): Plan[] {
  const footing = new Footing(world.state);
  const uses = [
    ...top(
      primaryIdeas(footing, dice).filter(({ from }) => footing.isSafeWalk(from)),
      PRIMARIES[depth],
    ),
    ...top(cantripIdeas(footing), CANTRIPS[depth]),
  ];
  const plans = [
    [greedyCommand(world, dice, true)],
    ...uses.map((idea) => [
      ...(idea.from === footing.here ? [] : [world.command(move, idea.from)]),
      commandFor(world, idea),
    ]),
    ...marches(footing, MARCHES[depth]).flatMap((tile) => [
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
    const { field, turn } = world.state;
    if (turn.unit === NOBODY) return greedyCommand(world, dice, true);
    const thisTurn = field.turns;
    const trunk = new Dice().branch(dice, 0, 0);
    const whims = new Dice();
    const [first] = beamSearch(world, {
      width: WIDTH,
      depth: DEPTH,
      plans: (_, depth) =>
        world.over || field.turns > thisTurn ? [] : plansFor(world, dice, depth),
      score() {
        while (!world.over && field.turns <= thisTurn + TURNS_AHEAD) {
          // Every line meets the same whims, so that only the plans make the difference.
          world.play(greedyCommand(world, whims.branch(trunk, 0, field.turns), true));
        }
        return standingOf(world, seat);
      },
    });
    return first;
  },
};
