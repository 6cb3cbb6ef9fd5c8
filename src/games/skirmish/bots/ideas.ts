import type { Dice } from '../../../engine/dice.ts';
import { LEGAL } from '../../../engine/flow/verbs.ts';
import { NONE } from '../../../engine/state/fields.ts';
import type { Tile } from '../../../systems/topology/topology.ts';
import type { Ability } from '../content/compile.ts';
import { checkAim, longestReach, possibleAims } from '../rules/board/aiming.ts';
import { checkReady } from '../rules/turn.ts';
import { areFoes, classOf, isStanding, tileOf } from '../rules/units.ts';
import type { Footing } from './footing.ts';
import { repeatsOf, type Use, worthOf } from './worth.ts';

/** Breaks ties by the bot's dice. It is below the worth of a step, so a walk is never undone. */
const WHIM = 0.25;
const WHIM_GRAIN = 64;

export interface Idea extends Use {
  /** What the use itself gains. */
  readonly worth: number;
  /** That, with the square and the budget that it leaves the unit. */
  readonly score: number;
}

export function best<Item extends { score: number }>(items: readonly Item[]): Item | undefined {
  let found: Item | undefined;
  for (const item of items) if (found === undefined || item.score > found.score) found = item;
  return found;
}

/** The squares at which an ability might usefully be aimed after a walk; `NONE` for its user. */
function targetsOf({ state, unit: user }: Footing, ability: Ability): Tile[] {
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
function bestApproach(footing: Footing, ability: Ability, target: Tile): Idea | undefined {
  const { state, unit, reach } = footing;
  const farthest = longestReach(state, ability);
  let found: Idea | undefined;
  for (let index = 0; index < reach.count; index++) {
    const from = reach.reached[index];
    const budget = state.turn.remaining - reach.cost[from];
    if (budget < ability.cost) break;
    const aim = target === NONE ? from : target;
    if (state.board.distance(from, aim) > farthest) continue;
    if (checkAim(state, unit, ability, from, aim) !== LEGAL) continue;
    const use = { ability, from, aim };
    const times = repeatsOf(state, use, budget);
    const worth = worthOf(state, use, times);
    if (worth <= 0) continue;
    const score = worth + footing.rate(from, times * ability.cost);
    if (found === undefined || score > found.score) found = { ability, from, aim, worth, score };
  }
  return found;
}

/** For each primary and each target, the best way to bring them together this turn. */
export function primaryIdeas(footing: Footing, dice: Dice): Idea[] {
  const { state, unit } = footing;
  const ideas: Idea[] = [];
  for (const ability of classOf(state, unit).primaries) {
    if (checkReady(state, ability) !== LEGAL) continue;
    for (const target of targetsOf(footing, ability)) {
      const idea = bestApproach(footing, ability, target);
      if (idea === undefined) continue;
      const { from, aim, worth, score } = idea;
      ideas.push({
        ability,
        from,
        aim,
        worth,
        score: score + (dice.below(WHIM_GRAIN) * WHIM) / WHIM_GRAIN,
      });
    }
  }
  return ideas;
}

/** Every use of a cantrip from where the unit stands. */
export function cantripIdeas({ state, unit, here: from }: Footing): Idea[] {
  const ideas: Idea[] = [];
  for (const ability of classOf(state, unit).cantrips) {
    if (checkReady(state, ability) !== LEGAL) continue;
    for (const aim of possibleAims(state, ability, from)) {
      if (checkAim(state, unit, ability, from, aim) !== LEGAL) continue;
      const worth = worthOf(state, { ability, from, aim }, 1);
      ideas.push({ ability, from, aim, worth, score: worth });
    }
  }
  return ideas;
}
