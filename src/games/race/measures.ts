import { type Entry, perContent } from '../../engine/content/tables.ts';
import type { Measures, RowSpec, TableSpec } from '../../engine/measures.ts';
import { RANDOM } from '../../engine/options.ts';
import type { Entity } from '../../engine/state/fields.ts';
import { sumOf } from '../../engine/util/lists.ts';
import type { Tile } from '../../systems/topology/topology.ts';
import { inIdOrder } from './content/board.ts';
import type { Content } from './content/compile.ts';
import { PITCH, trailOf } from './layout.ts';
import { classOf, seatOf, tileOf } from './rules/players.ts';
import type { State } from './rules/state.ts';

/** Far above what `random` bots take, who spend most commands shuffling their items about. */
const COMMANDS_PER_TURN = 1000;

interface Way {
  readonly from: Tile;
  readonly row: RowSpec;
}

/** Each way out of each fork. */
const waysOf = perContent(({ tiles, board }: Content): Way[] =>
  tiles.flatMap(({ id, neighbors }, from) =>
    (neighbors.length > 1 ? neighbors : []).map((to) => ({
      from,
      row: {
        id: `${id}.${tiles[to].id}`,
        label: `${board.shortcuts[from].includes(to) ? 'shortcut' : 'main path'} from ${id} to ${tiles[to].id}`,
      },
    })),
  ),
);

/** For each fork, the row of its first way. */
const firstWayOf = perContent((content: Content): Int32Array => {
  const rows = new Int32Array(content.tiles.length);
  for (const [row, { from }] of [...waysOf(content).entries()].reverse()) rows[from] = row;
  return rows;
});

function tables(content: Content): TableSpec[] {
  const drawn = inIdOrder(content.drawing);
  const { points } = trailOf(
    content.tiles.map(({ neighbors }, tile) => ({ ...drawn[tile], neighbors })),
  );
  const tiles = content.tiles.map(
    ({ id, neighbors }, tile): RowSpec => ({
      id,
      label: id,
      at: [points[tile].x / PITCH, points[tile].y / PITCH],
      leadsTo: neighbors,
    }),
  );
  const map = { unit: 'mean', chart: 'map', per: 'game', rows: tiles } as const;
  const ways = waysOf(content).map(({ row }) => row);
  return [
    { ...map, id: 'landings', title: 'Landings a game' },
    { ...map, id: 'defeats', title: 'Defeats a game' },
    { id: 'forks', title: 'The way taken at each fork', unit: 'share', chart: 'bars', rows: ways },
    {
      id: 'ways',
      title: 'Wins of those who took it',
      note: 'A correlation: whoever gets to a late fork at all is doing well.',
      unit: 'share',
      chart: 'bars',
      rows: ways,
    },
  ];
}

export function noteWay(state: State, player: Entity, taken: Tile): void {
  const { telemetry } = state;
  if (telemetry === undefined) return;
  const from = tileOf(state, player);
  let row = firstWayOf(state.content)[from];
  for (const to of state.content.tiles[from].neighbors) {
    telemetry.add('forks', row, Number(to === taken), 1);
    if (to === taken) telemetry.credit('ways', row, seatOf(state, player));
    row++;
  }
}

function sum(state: State, counts: Int32Array): number {
  return sumOf(state.players, (player) => counts[player]);
}

export const measures: Measures<State> = {
  stallLimit: ({ players, content }) =>
    players.length * content.rules.maxRounds * COMMANDS_PER_TURN,
  metrics: {
    rounds: (state) => Math.ceil(state.table.turns / state.players.length),
    duels: (state) => sum(state, state.tally.duelsWon),
    kills: (state) =>
      sum(state, state.tally.kills1) +
      sum(state, state.tally.kills2) +
      sum(state, state.tally.kills3),
  },
  picks: { table: 'classes', of: (state, seat) => [classOf(state, state.players[seat])] },
  held: ['treasures', 'chances'],
  tables,
  usable({ classes, treasures, chances, enemies, statuses }, options, seats) {
    const picked = options.classes === RANDOM ? [] : options.classes.split(',');
    const mark = <Each extends Entry>(
      table: readonly Each[],
      isIn: (entry: Each) => boolean,
    ): [string, boolean][] => table.map((entry) => [entry.path, isIn(entry)]);
    return Object.fromEntries([
      ...mark(classes, ({ id }) => picked.length < seats || picked.includes(id)),
      ...mark([...treasures, ...chances, ...enemies], ({ copies }) => copies > 0),
      ...mark(statuses, () => true),
    ]);
  },
};
