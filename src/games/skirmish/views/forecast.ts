import type { Match } from '../../../engine/match.ts';
import { type Entity, NOBODY } from '../../../engine/state/fields.ts';
import type { State } from '../rules/state.ts';
import { wait } from '../rules/steps/turn.ts';
import { isStanding } from '../rules/units.ts';
import type { SkirmishView } from '../view.ts';

const MIN_FORECAST_TURNS = 16;
const MAX_FORECAST_TURNS = 80;

/** Lets the real clock run on a copy, with everybody Waiting, until each unit has had a turn. */
export function forecast(world: Match<State>): SkirmishView['order'] {
  const { state } = world;
  const order: SkirmishView['order'][number][] = [];
  const hasYetToAct = (unit: Entity): boolean =>
    isStanding(state, unit) && !order.some((turn, index) => index > 0 && turn.unit === unit);
  while (state.turn.unit !== NOBODY && order.length < MAX_FORECAST_TURNS) {
    order.push({ unit: state.turn.unit, tick: state.field.tick, budget: state.turn.budget });
    if (order.length >= MIN_FORECAST_TURNS && !state.units.some(hasYetToAct)) break;
    world.play(world.command(wait));
  }
  return order;
}
