import { LEGAL, type Match, sumOf } from 'turnwright';
import type { Tile } from 'turnwright/systems';
import type { Ability } from '../content/compile.ts';
import { checkAim, checkRange, maxRange, possibleAims } from '../rules/aiming.ts';
import { currentReach, tieBrokenPaths } from '../rules/paths.ts';
import type { State } from '../rules/state.ts';
import { checkUsable, move, use } from '../rules/steps/turn.ts';
import { classOf, terrainAt, tileOf } from '../rules/units.ts';
import type { AbilityView, Aim, TurnView } from '../view.ts';
import { closesView } from './closes.ts';

/** Spikes would fell the acting unit, and the rest of its commands would go to the next. */
function fallsOnTheWay(state: State, goal: Tile): boolean {
  if (currentReach(state).riskTo(goal) === 0) return false;
  const path = tieBrokenPaths(state, goal).pathTo(goal);
  const harm = sumOf(path, (tile) => state.unit.spikesDamage[state.spikes[tile]]);
  return harm >= state.unit.hp[state.turn.unit];
}

/** Every aim from where the unit stands; and for other units, the cheapest walk that gives one. */
function aimsOf(match: Match<State>, ability: Ability): Aim[] {
  const { state } = match;
  const { unit, remaining } = state.turn;
  const here = tileOf(state, unit);
  const { reached, count, cost } = currentReach(state);
  const approaches = ability.aim !== 'self' && ability.aim !== 'empty' && ability.aim !== 'square';
  const aims = new Map<Tile, Aim>();
  for (const from of reached.subarray(0, approaches ? count : 1)) {
    if (cost[from] + ability.cost > remaining) break;
    if (fallsOnTheWay(state, from)) continue;
    for (const tile of possibleAims(state, ability, from)) {
      if (aims.has(tile) || checkAim(state, unit, ability, from, tile) !== LEGAL) continue;
      const walk = from === here ? [] : [match.command(move, from)];
      const commands = [...walk, match.command(use, ability.index, tile)];
      aims.set(tile, { tile, commands: commands.map((command) => match.write(command)) });
    }
  }
  return [...aims.values()];
}

function abilityView(match: Match<State>, ability: Ability): AbilityView {
  const { state } = match;
  const here = tileOf(state, state.turn.unit);
  const refusal = checkUsable(state, ability);
  const aims = refusal === LEGAL ? aimsOf(match, ability) : [];
  const range = state.board
    .around(here, ability.nearest, maxRange(state, ability))
    .filter(
      (tile) => terrainAt(state, tile).passable && checkRange(state, ability, here, tile) === LEGAL,
    );
  const whyNot = aims.length > 0 ? undefined : (refusal?.message ?? 'No target is in reach.');
  return { id: ability.id, aims, range, whyNot };
}

/** What the acting unit can do. `copy` gives the present position afresh, to be played on. */
export function turnView(copy: () => Match<State>): TurnView {
  const match = copy();
  const { state } = match;
  const { unit, budget, remaining } = state.turn;
  const { reached, count } = currentReach(state);
  return {
    unit,
    budget,
    remaining,
    moves: [...reached.subarray(1, count)],
    abilities: classOf(state, unit).abilities.map((ability) => abilityView(match, ability)),
    ...closesView(copy),
  };
}
