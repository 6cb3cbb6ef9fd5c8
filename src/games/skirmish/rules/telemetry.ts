// What the rules record during a soak run. The rows are those of `measures/tables.ts`.
import { type Entity, NONE } from 'turnwright';
import type { State } from './state.ts';

export type HeatMapId = 'stops' | 'falls';

/** A heat map has a row for each square of every fixed map. This is the first for this battle's. */
export function firstHeatMapRow({ content, field }: State): number {
  let row = 0;
  for (let map = 0; map < field.map; map++) row += content.maps[map].cells.length;
  return row;
}

export function recordSquare(state: State, heatMap: HeatMapId, unit: Entity): void {
  if (state.field.map === NONE) return;
  state.telemetry?.add(heatMap, firstHeatMapRow(state) + state.position.tile[unit]);
}

export function recordClose(state: State, unit: Entity, close: 'wait' | 'end'): void {
  const { telemetry } = state;
  if (telemetry === undefined) return;
  const waits = close === 'wait' ? 1 : 0;
  telemetry.add('waits', 0, waits, 1);
  telemetry.add('waits', 1 + state.unit.class[unit], waits, 1);
  telemetry.add('sides', state.unit.side[unit], waits, 1);
  recordSquare(state, 'stops', unit);
}
