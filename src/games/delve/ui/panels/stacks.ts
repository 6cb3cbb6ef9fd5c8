import type { PackItemView } from '../../view.ts';

/** Items of the pack that nothing tells apart, shown as one line. */
export interface Stack {
  /** The first of them, with their number in its name. */
  readonly item: PackItemView;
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
  return [...stacks.values()].map((items) => ({
    item: items.length > 1 ? { ...items[0], name: `${items[0].name} ×${items.length}` } : items[0],
    letters: items.map(({ letter }) => letter),
  }));
}
