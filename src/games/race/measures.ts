import {
  type Measures,
  pickableForSeats,
  type RowSpec,
  sumOf,
  type TableSpec,
  usableAmong,
} from 'turnwright';
import { inIdOrder } from './content/board.ts';
import type { Content } from './content/compile.ts';
import { PITCH, trailOf, wayKind } from './layout.ts';
import { type Branch, branchesOf } from './rules/movement/forks.ts';
import { classOf } from './rules/players.ts';
import type { State } from './rules/state.ts';

/** Far above what `random` bots take, who spend most commands shuffling their items about. */
const COMMANDS_PER_TURN = 1000;

function branchRow({ tiles, board }: Content, { from, to }: Branch): RowSpec {
  const kind = wayKind({ ...tiles[from], shortcuts: board.shortcuts[from] }, to);
  return {
    id: `${tiles[from].id}.${tiles[to].id}`,
    label: `${kind} from ${tiles[from].id} to ${tiles[to].id}`,
  };
}

function figureTables(content: Content): TableSpec[] {
  const drawn = inIdOrder(content.boardData);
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
  const ways = branchesOf(content).map((branch) => branchRow(content, branch));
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

function sumOverPlayers(state: State, counts: Int32Array): number {
  return sumOf(state.players, (player) => counts[player]);
}

export const measures: Measures<State> = {
  stallLimit: ({ players, content }) =>
    players.length * content.rules.maxRounds * COMMANDS_PER_TURN,
  metrics: {
    rounds: (state) => Math.ceil(state.table.turns / state.players.length),
    duels: (state) => sumOverPlayers(state, state.tally.duelsWon),
    kills: (state) =>
      sumOverPlayers(state, state.tally.kills1) +
      sumOverPlayers(state, state.tally.kills2) +
      sumOverPlayers(state, state.tally.kills3),
  },
  picks: { table: 'classes', of: (state, seat) => [classOf(state, state.players[seat])] },
  held: ['treasures', 'chances'],
  tables: figureTables,
  usable({ classes, treasures, chances, enemies, statuses }, options, seats) {
    const cards = [...treasures, ...chances, ...enemies];
    return usableAmong(
      [classes, cards, statuses],
      [
        ...pickableForSeats(options.classes, classes, seats),
        ...cards.filter(({ copies }) => copies > 0),
        ...statuses,
      ],
    );
  },
};
