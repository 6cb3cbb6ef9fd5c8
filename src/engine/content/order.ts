// The order of a table decides how its cards are dealt, and programs that touch JSON often sort keys.
import { z } from 'zod';
import { isTree, type Tree } from './tree.ts';

/** The ids of each table, in order, by the table's path. */
export type Order = Record<string, string[]>;

export const orderSchema: z.ZodType<Order> = z.record(z.string(), z.array(z.string()));

function isTable(tree: Tree): boolean {
  return Object.values(tree).every((entry) => typeof entry === 'object');
}

function partsOf(tree: Tree, path: string): [key: string, part: Tree, path: string][] {
  return Object.keys(tree)
    .filter((key) => isTree(tree[key]))
    .map((key) => [key, tree[key] as Tree, path === '' ? key : `${path}.${key}`]);
}

export function orderOf(data: Tree, path = '', into: Order = {}): Order {
  for (const [, part, inner] of partsOf(data, path)) {
    if (isTable(part)) into[inner] = Object.keys(part);
    orderOf(part, inner, into);
  }
  return into;
}

/** The data with each table in the given order. Entries that it lacks follow, alphabetically. */
export function inOrder(data: Tree, order: Order, path = ''): Tree {
  const parts = partsOf(data, path).map(([key, part, inner]) => [key, inOrder(part, order, inner)]);
  const tree = { ...data, ...Object.fromEntries(parts) };
  if (path === '' || !isTable(tree)) return tree;
  const listed = Object.hasOwn(order, path) ? order[path] : [];
  const ids = new Set([...listed, ...Object.keys(tree).sort()]);
  return Object.fromEntries(
    [...ids].filter((id) => Object.hasOwn(tree, id)).map((id) => [id, tree[id]]),
  );
}
