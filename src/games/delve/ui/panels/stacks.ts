import type { PackItemView } from '../../view.ts';

/** Items of the pack that nothing tells apart, shown as one line. */
export interface Stack {
  /** The last of them, with their number in its name, and the weight of them all. */
  readonly item: PackItemView;
  /** The line shows the first, which is used last, so that using one does not change it. */
  readonly letters: readonly string[];
}

const ORDER = ['weapon', 'armour', 'ring', 'light', 'food', 'potion', 'scroll', 'wand'];
/** Others of one name may differ in bonus, curse, fuel or charges. */
const ALIKE = ['food', 'potion', 'scroll'];

/** What is in use comes first, and then the rest by category. */
export function stacksOf(pack: readonly PackItemView[]): Stack[] {
  const stacks = new Map<string, PackItemView[]>();
  const sorted = pack.toSorted(
    (a, b) =>
      Number(b.isEquipped) - Number(a.isEquipped) ||
      ORDER.indexOf(a.category) - ORDER.indexOf(b.category),
  );
  for (const item of sorted) {
    const key = ALIKE.includes(item.category) ? item.name : item.letter;
    stacks.set(key, [...(stacks.get(key) ?? []), item]);
  }
  return [...stacks.values()].map((items) => {
    const last = items[items.length - 1];
    const name = items.length > 1 ? `${last.name} ×${items.length}` : last.name;
    return {
      item: { ...last, name, weight: last.weight * items.length },
      letters: items.map(({ letter }) => letter),
    };
  });
}
