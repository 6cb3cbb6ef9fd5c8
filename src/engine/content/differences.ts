import { quote } from '../errors.ts';
import { isTree, type Tree, withValue } from './tree.ts';

/** One way in which the content differs from the built-in data. */
export interface Difference {
  readonly path: string;
  readonly from: unknown;
  readonly to: unknown;
}

/** Every way in which `changed` differs from `base`; `to` is null for what was removed. */
export function differences(base: unknown, changed: unknown, path = ''): Difference[] {
  if (base === changed) return [];
  const bothTrees = isTree(base) && isTree(changed);
  const listsOfOneLength =
    Array.isArray(base) && Array.isArray(changed) && base.length === changed.length;
  if (!bothTrees && !listsOfOneLength) return [{ path, from: base ?? null, to: changed ?? null }];
  const [before, after] = [base, changed].map((tree) => new Map(Object.entries(tree as Tree)));
  return [...new Set([...before.keys(), ...after.keys()])].flatMap((key) =>
    differences(before.get(key), after.get(key), path === '' ? key : `${path}.${key}`),
  );
}

/** The data with the differences made in it, whatever it held there before. */
export function withChanges(data: Tree, changes: readonly Difference[]): Tree {
  return changes.reduce(
    (tree, { path, to }) => withValue(tree, path.split('.'), to ?? undefined),
    data,
  );
}

/** The inverse of `assignmentLayer`. */
export function assignmentOf({ path, to }: Difference): string {
  return `${path}=${JSON.stringify(to)}`;
}

export function describeChange({ from, to }: Difference): string {
  if (from === null) return 'added';
  return to === null ? 'removed' : `${quote(from)} → ${quote(to)}`;
}
