// What the clock will do, found by letting it run on a copy.
import { type Entity, type Match, NOBODY, tryCommands } from 'turnwright';
import type { State } from '../rules/state.ts';
import { isStanding } from '../rules/units.ts';
import type { ClosingCommand, EventOf, SkirmishEvent } from '../view.ts';

const MIN_FORECAST_TURNS = 15;
const MAX_FORECAST_TURNS = 80;

export type TurnStart = EventOf<'turnBegan'>;

export function playClose(world: Match<State>, close: ClosingCommand): SkirmishEvent[] {
  return tryCommands(world, [world.commandNamed(close)]).events;
}

/**
 * The turns that follow a close with these events, if everybody then Waits. While one is yielded,
 * the world stands at its start.
 */
export function* turnsAfter(world: Match<State>, close: SkirmishEvent[]): Generator<TurnStart> {
  let events = close;
  for (let count = 0; count < MAX_FORECAST_TURNS; count++) {
    const turn = events.find((event) => event.type === 'turnBegan');
    if (turn === undefined) return;
    yield turn;
    events = playClose(world, 'wait');
  }
}

/** The turns after this one if everybody Waits, until each unit has had one. */
export function forecast(world: Match<State>): TurnStart[] {
  const { state } = world;
  const order: TurnStart[] = [];
  const hasYetToAct = (unit: Entity): boolean =>
    isStanding(state, unit) && !order.some((turn) => turn.unit === unit);
  if (state.turn.unit === NOBODY) return order;
  for (const turn of turnsAfter(world, playClose(world, 'wait'))) {
    order.push(turn);
    if (order.length >= MIN_FORECAST_TURNS && !state.units.some(hasYetToAct)) break;
  }
  return order;
}
