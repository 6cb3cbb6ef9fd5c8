/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Item, Key>(
  items: Iterable<Item>,
  keyOf: (item: Item) => Key,
): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key) ?? [];
    group.push(item);
    groups.set(key, group);
  }
  return groups;
}

/** Adds up an amount for each item, without making a list. */
export function sumOf<Item>(
  items: ArrayLike<Item>,
  amountOf: (item: Item, place: number) => number,
): number {
  let sum = 0;
  for (let place = 0; place < items.length; place++) sum += amountOf(items[place], place);
  return sum;
}

/** The item that scores highest, and above `floor`. A tie goes to the first. */
export function maxBy<Item>(
  items: ArrayLike<Item>,
  scoreOf: (item: Item, index: number) => number,
  floor = Number.NEGATIVE_INFINITY,
): Item | undefined {
  let best: Item | undefined;
  let highest = floor;
  for (let index = 0; index < items.length; index++) {
    const score = scoreOf(items[index], index);
    if (score > highest) {
      best = items[index];
      highest = score;
    }
  }
  return best;
}

/** The item that scores lowest, and below `ceiling`. A tie goes to the first. */
export function minBy<Item>(
  items: ArrayLike<Item>,
  scoreOf: (item: Item, index: number) => number,
  ceiling = Number.POSITIVE_INFINITY,
): Item | undefined {
  return maxBy(items, (item, index) => -scoreOf(item, index), -ceiling);
}

/** Every item that shares the lowest score, in their order. */
export function allMinBy<Item>(items: Iterable<Item>, scoreOf: (item: Item) => number): Item[] {
  let tied: Item[] = [];
  let lowest = Number.POSITIVE_INFINITY;
  for (const item of items) {
    const score = scoreOf(item);
    if (score < lowest) tied = [];
    lowest = Math.min(lowest, score);
    if (score === lowest) tied.push(item);
  }
  return tied;
}

/** Every item that shares the highest score, in their order. */
export function allMaxBy<Item>(items: Iterable<Item>, scoreOf: (item: Item) => number): Item[] {
  return allMinBy(items, (item) => -scoreOf(item));
}

/** Each word's index in the list: the number that a component or a grid holds for it. */
export function numbered<Word extends string>(
  words: readonly Word[],
): Readonly<Record<Word, number>> {
  return Object.fromEntries(words.map((word, index) => [word, index])) as Record<Word, number>;
}
