import { NOBODY, type PoolMembers } from 'turnwright';
import type { Container } from '../../view.ts';

/** Each is a pool, with one container for each seat. */
export const CONTAINERS: readonly Container[] = [
  'worn',
  'hands',
  'bandolier',
  'backpack',
  'overflow',
];

/** Which container is whose. Each array is indexed by entity. */
interface ContainerLookup {
  /** For each of the `CONTAINERS`, the one that a player has. */
  readonly ofPlayer: readonly Int32Array[];
  readonly owner: Int32Array;
  /** Its index in `CONTAINERS`. */
  readonly index: Int32Array;
  /** The owner's next container, or `NOBODY`. */
  readonly next: Int32Array;
}

export function containerLookupOf(pools: PoolMembers): ContainerLookup {
  const { length } = [NOBODY, ...Object.values(pools).flat()];
  const byEntity = (): Int32Array => new Int32Array(length);
  const lookup = {
    ofPlayer: CONTAINERS.map(byEntity),
    owner: byEntity(),
    index: byEntity(),
    next: byEntity(),
  };
  for (const [seat, player] of pools.players.entries()) {
    const owned = CONTAINERS.map((container) => pools[container][seat]);
    for (const [index, holder] of owned.entries()) {
      lookup.ofPlayer[index][player] = holder;
      lookup.owner[holder] = player;
      lookup.index[holder] = index;
      lookup.next[holder] = owned[index + 1] ?? NOBODY;
    }
  }
  return lookup;
}
