import { quote } from '../errors.ts';
import { type Arena, cellPath } from './arena.ts';

/** Names the first field in which two arenas of one layout differ. */
export function firstDifference(left: Arena, right: Arena): string | undefined {
  const [leftWords, rightWords] = [left, right].map(
    ({ bytes }) => new Int32Array(bytes.buffer, 0, bytes.length / Int32Array.BYTES_PER_ELEMENT),
  );
  let same = 0;
  while (same < leftWords.length && leftWords[same] === rightWords[same]) same++;
  if (same === leftWords.length) return undefined;
  for (const [place, column] of left.layout.columns.entries()) {
    const ours = left.cells[place];
    const theirs = right.cells[place];
    const index = ours.findIndex((value, at) => value !== theirs[at]);
    if (index < 0) continue;
    const [one, other] = [ours, theirs].map((cells) => quote(column.domain.write(cells[index])));
    return `${cellPath(column, index)} is ${one} against ${other}`;
  }
  return 'a component was written for an entity that does not have it';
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
