import { quote } from '../errors.ts';
import { type Arena, cellPath } from './arena.ts';

const BLOCK_BYTES = BigInt64Array.BYTES_PER_ELEMENT;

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

/** The offset of the first block from `from` in which two arenas differ; `end` or more if none does. */
function nextChange(
  { blocks }: Arena,
  { blocks: others }: Arena,
  from: number,
  end: number,
): number {
  const count = Math.ceil(end / BLOCK_BYTES);
  let block = (from / BLOCK_BYTES) | 0;
  while (block < count && blocks[block] === others[block]) block++;
  return block * BLOCK_BYTES;
}

/** Names the first field in which two arenas of one layout differ, if they do in so many bytes. */
export function firstDifference(
  left: Arena,
  right: Arena,
  bytes = left.layout.bytes,
): string | undefined {
  if (nextChange(left, right, 0, bytes) >= bytes) return undefined;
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
export function areChangesInRange(before: Arena, after: Arena, bytes: number): boolean {
  for (let at = nextChange(before, after, 0, bytes); at < bytes; ) {
    const end = at + BLOCK_BYTES;
    while (at < end) {
      const column = after.layout.columnAt(at);
      if (column !== undefined) {
        const value = after.cellAt(at, column);
        if (value < column.domain.min || value > column.domain.max) return false;
      }
      at += column?.cellBytes ?? 2;
    }
    at = nextChange(before, after, end, bytes);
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
