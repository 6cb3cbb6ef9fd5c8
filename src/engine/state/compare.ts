import { quote } from '../errors.ts';
import { type Arena, cellPath } from './arena.ts';
import type { Column } from './layout.ts';

const WORD_BYTES = Int32Array.BYTES_PER_ELEMENT;

/** For each column in which two arenas of one layout differ: its place, and the cells. */
export function* changedCells(
  left: Arena,
  right: Arena,
): Generator<{ place: number; indices: number[] }> {
  for (const [place, ours] of left.cells.entries()) {
    const theirs = right.cells[place];
    const indices: number[] = [];
    for (let index = 0; index < ours.length; index++)
      if (ours[index] !== theirs[index]) indices.push(index);
    if (indices.length > 0) yield { place, indices };
  }
}

/** The first word from `from` in which two arenas differ, or else `end`. */
function nextChange(left: Int32Array, right: Int32Array, from: number, end: number): number {
  let word = from;
  while (word < end && left[word] === right[word]) word++;
  return word;
}

/** Names the first field in which two arenas of one layout differ, if they do in so many bytes. */
export function firstDifference(
  left: Arena,
  right: Arena,
  bytes = left.layout.bytes,
): string | undefined {
  const end = bytes / WORD_BYTES;
  if (nextChange(left.words, right.words, 0, end) === end) return undefined;
  const [first] = changedCells(left, right);
  if (first === undefined) return 'a component was written for an entity that does not have it';
  const {
    place,
    indices: [index],
  } = first;
  const column = left.layout.columns[place];
  const [one, other] = [left, right].map(({ cells }) =>
    quote(column.domain.write(cells[place][index])),
  );
  return `${cellPath(column, index)} is ${one} against ${other}`;
}

/** Whether every cell that differs from `before`, within so many bytes, is in its declared range. */
export function areChangesInRange(before: Arena, { words, layout }: Arena, bytes: number): boolean {
  const end = bytes / WORD_BYTES;
  const isInRange = (column: Column | undefined, value: number): boolean =>
    column === undefined || (value >= column.domain.min && value <= column.domain.max);
  for (let at = nextChange(before.words, words, 0, end); at < end; ) {
    const column = layout.columnAt(at * WORD_BYTES);
    const word = words[at];
    const isFine =
      column?.cellBytes === 2
        ? isInRange(column, (word << 16) >> 16) &&
          isInRange(layout.columnAt(at * WORD_BYTES + 2), word >> 16)
        : isInRange(column, word);
    if (!isFine) return false;
    at = nextChange(before.words, words, at + 1, end);
  }
  return true;
}

/** Names the first field that holds a value outside its declared range. */
export function firstOutOfRange(arena: Arena): string | undefined {
  const { columns } = arena.layout;
  for (let place = 0; place < columns.length; place++) {
    const { min, max } = columns[place].domain;
    const cells = arena.cells[place];
    for (let index = 0; index < cells.length; index++) {
      if (cells[index] >= min && cells[index] <= max) continue;
      return `${cellPath(columns[place], index)} is ${cells[index]}, outside ${min} to ${max}`;
    }
  }
  return undefined;
}
