import { Document, isScalar, visit } from 'yaml';
import type { Difference } from '../snapshot.ts';
import { headerFor } from './documents.ts';
import { type Tree, withValue } from './tree.ts';

const LONGEST_INLINE_LIST = 4;

/** Short lists, and all lists under the key `dense`, stay on one line. */
export function yamlOf(value: Tree, dense?: string): string {
  const document = new Document(value, { aliasDuplicateObjects: false });
  const packed = dense && document.get(dense);
  visit(document, {
    Seq(_, list, ancestors) {
      const isShort = list.items.length <= LONGEST_INLINE_LIST && list.items.every(isScalar);
      list.flow = isShort || ancestors.some((ancestor) => ancestor === packed);
    },
  });
  return document.toString({ flowCollectionPadding: false, lineWidth: 0 });
}

/** Changes as a content file holds them. */
export function changesTree(changes: readonly Difference[]): Tree {
  return changes.reduce<Tree>((tree, { path, to }) => withValue(tree, path.split('.'), to), {});
}

export function changesText(game: string, changes: readonly Difference[]): string {
  return yamlOf({ ...headerFor('content', game), ...changesTree(changes) });
}
