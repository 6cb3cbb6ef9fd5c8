// Fog of war on a board of squares, lit from one place and alike for every seat.
import { query } from 'bitecs';
import { type Component, grid } from '../engine/state/declaration.ts';
import { type Entity, flag, open, TILES } from '../engine/state/fields.ts';
import type { System } from '../engine/system.ts';
import type { WithPosition } from './position.ts';
import { inSight } from './sight.ts';
import type { SquareGrid } from './topology/square-grid.ts';
import type { Tile } from './topology/topology.ts';

// A secret may rest on public facts only, so it cannot ask whether a hidden position is lit.
const FOG = open({ isSeen: flag() });

/** What `fogSystem` adds to the state. */
export interface WithFog {
  /** By entity: whether it stood on a lit tile at the last `lightUp`. */
  readonly fog: Component<typeof FOG>;
  /** By tile. */
  readonly isLit: Int16Array;
  readonly isExplored: Int16Array;
  readonly enrolled: { readonly fog: readonly Entity[] };
}

function spot({ fog, isLit, position, enrolled }: WithFog & WithPosition): void {
  for (const each of enrolled.fog) fog.isSeen[each] = isLit[position.tile[each]] ?? 0;
}

/**
 * Fog of war, for pools that have a position. It brings two secrets: `lit`, for the fields of an
 * entity that is seen only in the light, and `explored`, for a grid that is remembered once seen.
 */
export function fogSystem(): System<WithFog> {
  const system: System<WithFog & WithPosition> = {
    name: 'fog',
    components: { fog: FOG },
    grids: { isLit: grid(TILES, flag(), 'everyone'), isExplored: grid(TILES, flag(), 'everyone') },
    queries: (ecs, { fog, position }) => ({ fog: query(ecs, [fog, position]) }),
    secrets: {
      lit: { seenBy: ({ fog }, each) => fog.isSeen[each] === 1 },
      explored: { seenBy: ({ isExplored }, tile) => isExplored[tile] === 1 },
    },
    afterEdit: spot,
  };
  return system as never;
}

/** Lights what is in sight within `radius` steps, with the walls beside it, and nothing else. Call it once everything has moved. */
export function lightUp<State extends WithFog & WithPosition>(
  state: State,
  squares: SquareGrid,
  from: Tile,
  radius: number,
  blocks: (state: State, tile: Tile) => boolean,
): void {
  const { isLit, isExplored } = state;
  isLit.fill(0);
  const near = squares.around(from, 0, radius);
  const isLitFloor = (tile: Tile): boolean => isLit[tile] === 1 && !blocks(state, tile);
  for (const tile of near) isLit[tile] = Number(inSight(squares, from, tile, blocks, state));
  for (const tile of near) {
    // No line reaches the middle of a corridor's walls, yet they are plain to see.
    if (!isLit[tile] && blocks(state, tile) && squares.neighbours(tile).some(isLitFloor))
      isLit[tile] = 1;
    isExplored[tile] |= isLit[tile];
  }
  spot(state);
}
