// A pool's entities have consecutive ids. Only the engine counts on that.
import type { Entity } from './fields.ts';

/** Whether an entity belongs to a pool, without searching it. */
export function isInPool(pool: readonly Entity[], entity: Entity): boolean {
  return entity >= pool[0] && entity < pool[0] + pool.length;
}

/** The inverse of `pool[index]`, such as the seat of a player. The entity must be in the pool. */
export function indexInPool(pool: readonly Entity[], entity: Entity): number {
  return entity - pool[0];
}
