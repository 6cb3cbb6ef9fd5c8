// What a `Layout` refuses, since it takes a set-up to tell: the board, the tables and the sizes.
import { unknownName } from '../errors.ts';
import type { Declaration, Pool, Shape } from '../state/declaration.ts';
import { SEATS, TILES } from '../state/fields.ts';
import { board } from './declaration.ts';
import { MAX_POOL_SIZE, MAX_STATE_BYTES } from './limits.ts';
import { known, refuse, whole } from './values.ts';

export function checkBoard(made: unknown): void {
  board(made, 'What the function board returns');
}

/** Gives back the names of a table's members. A refusal goes on from the name of the field that asks. */
export function checkTable(
  table: string,
  names: unknown,
  { tables }: Declaration,
  content: object,
): readonly string[] {
  const isTable = (list: unknown): list is string[] =>
    Array.isArray(list) && list.every((name) => typeof name === 'string');
  if (isTable(names)) return names;
  if (table === TILES)
    refuse('needs tiles; give the declaration a board, such as board: new SquareGrid(8, 8)');
  if (Object.hasOwn({ ...tables }, table))
    refuse(`names tables.${table}, which must return a list of words`);
  if (Object.hasOwn(content, table))
    refuse(
      `names content.${table}, which is no table; give it entries by id, such as { first: { cost: 1 } }`,
    );
  const all = [SEATS, TILES, ...Object.keys({ ...tables, ...content })];
  return refuse(`names an ${unknownName('table', table, all)}`);
}

export function checkPoolSize(name: string, pool: Pool, size: unknown, shape: Shape): void {
  if (typeof pool.size === 'string') known('size', pool.size, Object.keys(shape), `pools.${name}`);
  whole(0, MAX_POOL_SIZE)(size, `The size of pools.${name}`);
}

export function checkStateSize(bytes: number, part: string): void {
  if (bytes > MAX_STATE_BYTES)
    refuse(
      `With ${part}, the state is over the limit of ${MAX_STATE_BYTES / 1e6} MB; declare fewer cells`,
    );
}
