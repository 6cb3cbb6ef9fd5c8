import type { PackItemView } from '../../view.ts';

/** Items of the pack that nothing tells apart, shown as one line. */
export interface Stack {
  /** The first of them, with their number in its name, and the weight of them all. */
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
  return [...stacks.values()].map((items) => {
    const [first] = items;
    const name = items.length > 1 ? `${first.name} ×${items.length}` : first.name;
    return {
      item: { ...first, name, weight: first.weight * items.length },
      letters: items.map(({ letter }) => letter),
    };
  });
}
