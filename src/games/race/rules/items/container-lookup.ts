import type { PoolMembers } from '../../../../engine/state/declaration.ts';
import { NOBODY } from '../../../../engine/state/fields.ts';
import type { Container } from '../../view.ts';

/** Each is a pool, with one container for each seat. */
export const CONTAINERS: readonly Container[] = [
  'worn',
  'hands',
  'bandolier',
  'backpack',
  'overflow',
];

/** The players' containers, indexed by their entities. */
interface ContainerLookup {
  readonly owner: Int32Array;
  /** Its index in `CONTAINERS`. */
  readonly index: Int32Array;
  /** The owner's next container, or `NOBODY`. */
  readonly next: Int32Array;
}

export function containerLookupOf(pools: PoolMembers): ContainerLookup {
  const byEntity = (): Int32Array =>
    new Int32Array([NOBODY, ...Object.values(pools).flat()].length);
  const lookup = { owner: byEntity(), index: byEntity(), next: byEntity() };
  for (const [seat, player] of pools.players.entries()) {
    const owned = CONTAINERS.map((container) => pools[container][seat]);
    for (const [index, holder] of owned.entries()) {
      lookup.owner[holder] = player;
      lookup.index[holder] = index;
      lookup.next[holder] = owned[index + 1] ?? NOBODY;
    }
  }
  return lookup;
}
