// The uses of abilities that a bot considers, each with its score.

import { type Dice, LEGAL, maxBy, NONE } from 'turnwright';
import type { Tile } from 'turnwright/systems';
import type { Ability } from '../content/compile.ts';
import { checkAim, maxRange, possibleAims } from '../rules/aiming.ts';
import { checkUsable } from '../rules/steps/turn.ts';
import { areFoes, classOf, isStanding, tileOf } from '../rules/units.ts';
import type { SquareScores } from './square-scores.ts';
import { repeatsOf, type Use, useValue } from './use-value.ts';

/** Noise from the bot's dice breaks ties. It is below the value of a step, so a walk is never undone. */
const MAX_NOISE = 0.25;
const NOISE_STEPS = 64;

export interface ScoredUse extends Use {
  /** What the use itself gains. */
  readonly value: number;
  /** That, with the square and the budget that it leaves the unit. */
  readonly score: number;
}

export function bestUse(uses: readonly ScoredUse[]): ScoredUse | undefined {
  return maxBy(uses, ({ score }) => score);
}

/** The squares at which an ability might usefully be aimed after a walk; `NONE` for its user. */
function targetsOf({ state, unit: user }: SquareScores, ability: Ability): Tile[] {
  if (ability.aim === 'self') return [NONE];
  const targets: Tile[] = [];
  const wantsFoes = ability.aim !== 'ally' && ability.area?.hits !== 'allies';
  for (const unit of state.units) {
    if (!isStanding(state, unit) || areFoes(state, user, unit) !== wantsFoes) continue;
    const tile = tileOf(state, unit);
    if (ability.aim !== 'square' && ability.aim !== 'empty')
      targets.push(unit === user ? NONE : tile);
    else targets.push(...state.board.around(tile, 0, 1).filter((each) => !targets.includes(each)));
  }
  return targets;
}

/** The best square from which to use the ability on one target. */
function bestApproach(
  squares: SquareScores,
  ability: Ability,
  target: Tile,
): ScoredUse | undefined {
  const { state, unit, reach } = squares;
  const farthest = maxRange(state, ability);
  let best: ScoredUse | undefined;
  for (let index = 0; index < reach.count; index++) {
    const from = reach.reached[index];
    const budget = state.turn.remaining - reach.cost[from];
    if (budget < ability.cost) break;
    const aim = target === NONE ? from : target;
    if (state.board.distance(from, aim) > farthest) continue;
    if (checkAim(state, unit, ability, from, aim) !== LEGAL) continue;
    const use = { ability, from, aim };
    const times = repeatsOf(state, use, budget);
    const value = useValue(state, use, times);
    if (value <= 0) continue;
    const score = value + squares.scoreOf(from, times * ability.cost);
    if (best === undefined || score > best.score) best = { ability, from, aim, value, score };
  }
  return best;
}

/** For each primary and each target, the best way to bring them together this turn. */
export function primaryUses(squares: SquareScores, dice: Dice): ScoredUse[] {
  const { state, unit } = squares;
  const uses: ScoredUse[] = [];
  for (const ability of classOf(state, unit).primaries) {
    if (checkUsable(state, ability) !== LEGAL) continue;
    for (const target of targetsOf(squares, ability)) {
      const approach = bestApproach(squares, ability, target);
      if (approach === undefined) continue;
      const { from, aim, value, score } = approach;
      uses.push({
        ability,
        from,
        aim,
        value,
        score: score + (dice.below(NOISE_STEPS) * MAX_NOISE) / NOISE_STEPS,
      });
    }
  }
  return uses;
}

/** Every use of a cantrip from where the unit stands. */
export function cantripUses({ state, unit, here: from }: SquareScores): ScoredUse[] {
  const uses: ScoredUse[] = [];
  for (const ability of classOf(state, unit).cantrips) {
    if (checkUsable(state, ability) !== LEGAL) continue;
    for (const aim of possibleAims(state, ability, from)) {
      if (checkAim(state, unit, ability, from, aim) !== LEGAL) continue;
      const value = useValue(state, { ability, from, aim }, 1);
      uses.push({ ability, from, aim, value, score: value });
    }
  }
  return uses;
}
