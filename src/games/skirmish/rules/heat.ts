// The heat maps of a soak report. One table holds the squares of every fixed map.
import type { TableSpec, Telemetry } from '../../../engine/measures.ts';
import { type Entity, NONE } from '../../../engine/state/fields.ts';
import type { Content } from '../content/compile.ts';
import type { State } from './state.ts';

const HEAT = { stops: 'Where turns close', falls: 'Where units fall' } as const;

export function heatTables({ maps, terrain }: Content): TableSpec[] {
  const rows = maps.flatMap((map) =>
    Array.from(map.cells, (ground, tile) => {
      const at = [tile % map.width, Math.floor(tile / map.width)] as const;
      return {
        id: `${map.id}.${at}`,
        label: `${at}`,
        column: map.name,
        at,
        isSolid: !terrain[ground].passable,
      };
    }),
  );
  return Object.entries(HEAT).map(([id, title]) => ({
    id,
    title,
    note: 'In a game on each fixed map.',
    unit: 'mean',
    chart: 'map',
    rows,
  }));
}

function firstRow({ content, field }: State): number {
  let row = 0;
  for (let map = 0; map < field.map; map++) row += content.maps[map].cells.length;
  return row;
}

export function noteSquare(state: State, table: keyof typeof HEAT, unit: Entity): void {
  if (state.telemetry && state.field.map !== NONE)
    state.telemetry.add(table, firstRow(state) + state.position.tile[unit]);
}

/** Counts the game for the squares of its own map. */
export function concludeHeat(state: State, telemetry: Telemetry): void {
  if (state.field.map === NONE) return;
  const first = firstRow(state);
  for (const table of Object.keys(HEAT))
    for (let tile = 0; tile < state.terrain.length; tile++)
      telemetry.add(table, first + tile, 0, 1);
}
