// The heat maps of a soak report. Each holds the squares of every fixed map.
import { NONE, type TableSpec, type Telemetry } from 'turnwright';
import type { Content } from '../content/compile.ts';
import type { State } from '../rules/state.ts';
import { firstHeatMapRow, type HeatMapId } from '../rules/telemetry.ts';

const TITLES: Readonly<Record<HeatMapId, string>> = {
  stops: 'Where turns close',
  falls: 'Where units fall',
};

export function heatMaps({ maps, terrain }: Content): TableSpec[] {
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
  return Object.entries(TITLES).map(([id, title]) => ({
    id,
    title,
    note: 'In a game on each fixed map.',
    unit: 'mean',
    chart: 'map',
    rows,
  }));
}

/** Counts the game for the squares of its own map. */
export function concludeHeatMaps(state: State, telemetry: Telemetry): void {
  if (state.field.map === NONE) return;
  const first = firstHeatMapRow(state);
  for (const id of Object.keys(TITLES))
    for (let tile = 0; tile < state.terrain.length; tile++) telemetry.add(id, first + tile, 0, 1);
}
