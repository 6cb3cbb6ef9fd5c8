// Choosing a way at a fork.

import { type Entity, LEGAL, member, memoizeByContent, type Verb } from 'turnwright';
import type { Tile } from 'turnwright/systems';
import type { Content } from '../../content/compile.ts';
import { nodeUnder, seatOf, tileOf } from '../players.ts';
import { Refused } from '../refusals.ts';
import type { State } from '../state.ts';
import { contextOf } from './move-context.ts';

export interface Branch {
  readonly from: Tile;
  readonly to: Tile;
}

/** Each way out of each fork. Telemetry numbers them in this order. */
export function branchesOf({ tiles }: Content): Branch[] {
  return tiles.flatMap(({ neighbors }, from) =>
    neighbors.length > 1 ? neighbors.map((to) => ({ from, to })) : [],
  );
}

/** For each fork, the number of its first branch. */
const firstBranchOf = memoizeByContent((content: Content): Int32Array => {
  const numbers = new Int32Array(content.tiles.length);
  for (const [number, { from }] of [...branchesOf(content).entries()].reverse())
    numbers[from] = number;
  return numbers;
});

function recordBranch(state: State, player: Entity, taken: Tile): void {
  const { telemetry } = state;
  if (telemetry === undefined) return;
  const from = tileOf(state, player);
  let row = firstBranchOf(state.content)[from];
  for (const to of state.content.tiles[from].neighbors) {
    telemetry.add('forks', row, Number(to === taken), 1);
    if (to === taken) telemetry.credit('ways', row, seatOf(state, player));
    row++;
  }
}

/** Where the move at a fork would end by this way, if nothing stops it and it then takes the lowest ids. */
export function landingBy({ content, move }: State, way: Tile): Tile {
  let landing = way;
  for (let left = move.left - 1; left > 0 && landing !== content.board.final; left--)
    landing = content.tiles[landing].neighbors[0];
  return landing;
}

export const branch: Verb<State, 'advance'> = {
  name: 'branch',
  params: [member('tiles')],
  candidates(state, list) {
    for (const tile of nodeUnder(state, state.move.target).neighbors) list.offer(tile);
  },
  check: (state, tile) =>
    nodeUnder(state, state.move.target).neighbors.includes(tile) ? LEGAL : Refused.notABranch,
  apply(state, tile) {
    state.move.chosen = tile;
    recordBranch(state, state.move.target, tile);
    state.report?.({
      type: 'ChooseBranch',
      playerId: state.match.seat,
      currentTileId: tileOf(state, state.move.target),
      chosenNeighborId: tile,
      ctx: {
        ...contextOf(state, state.move.target, state.move.source, 'forward'),
        source: 'uiBranch',
      },
    });
    return 'advance';
  },
};
