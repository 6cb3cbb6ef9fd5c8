import { quote } from '../errors.ts';
import { type Arena, cellPath } from './arena.ts';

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

/** Names the first field in which two arenas of one layout differ. */
export function firstDifference(left: Arena, right: Arena): string | undefined {
  const [leftWords, rightWords] = [left, right].map(
    ({ bytes }) => new Int32Array(bytes.buffer, 0, bytes.length / Int32Array.BYTES_PER_ELEMENT),
  );
  let same = 0;
  while (same < leftWords.length && leftWords[same] === rightWords[same]) same++;
  if (same === leftWords.length) return undefined;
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
