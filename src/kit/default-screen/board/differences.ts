// What differs between two positions of the board, for animations and previews alike.
import type { Piece, Stat } from '../../../defaults/tabletop.ts';

export interface StatChange {
  /** Such as `−2` or `Poisoned`. */
  readonly text: string;
  readonly isLoss: boolean;
}

function changeOf(was: Stat | undefined, stat: Stat, isNamed: boolean): StatChange[] {
  const { value, kind, label, name } = stat;
  const by = (value ?? 0) - (was?.value ?? 0);
  if (value === undefined || (was && was.value === undefined) || by === 0) return [];
  if (kind !== 'number' || was === undefined) {
    const text = kind === 'name' ? name?.label : by > 0 ? label : undefined;
    return text ? [{ text, isLoss: false }] : [];
  }
  const text = `${by > 0 ? '+' : '−'}${Math.abs(by)}${isNamed ? ` ${label}` : ''}`;
  return [{ text, isLoss: by < 0 && !isNamed }];
}

/** A change of the meter's stat is a bare number, and any other has its name. */
export function statChanges(before: Piece, after: Piece): StatChange[] {
  const main = after.stats.find(({ outOf }) => outOf !== undefined) ?? after.stats[0];
  return after.stats.flatMap((stat) =>
    changeOf(
      before.stats.find(({ key }) => key === stat.key),
      stat,
      stat !== main,
    ),
  );
}

/** Those of `tiles` where any layer differs. */
export function changedTiles(
  before: readonly Int16Array[],
  after: readonly Int16Array[],
  tiles: Iterable<number>,
): number[] {
  return [...tiles].filter((tile) =>
    after.some((cells, layer) => cells[tile] !== before[layer][tile]),
  );
}
