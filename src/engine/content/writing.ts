import { Document, isScalar, isSeq, visit } from 'yaml';
import type { Difference } from './differences.ts';
import { headerFor } from './documents.ts';
import { type Tree, withValue } from './tree.ts';

const MAX_INLINE_LIST_LENGTH = 4;

/** Short lists stay on one line, as does each part of the keys in `inlineKeys`. */
export function yamlOf(value: Tree, inlineKeys: readonly string[] = []): string {
  const document = new Document(value, { aliasDuplicateObjects: false });
  const inlineNodes = inlineKeys.map((key) => document.get(key));
  visit(document, {
    // Left bare, a map's row `:..^` is read otherwise by some formatters, and odd spaces by us.
    Scalar(_, scalar) {
      if (typeof scalar.value === 'string' && /^\W|[^\S ]/.test(scalar.value))
        scalar.type = 'QUOTE_DOUBLE';
    },
    Collection(_, node, ancestors) {
      const isShort =
        isSeq(node) && node.items.length <= MAX_INLINE_LIST_LENGTH && node.items.every(isScalar);
      node.flow = isShort || ancestors.some((ancestor) => inlineNodes.includes(ancestor));
    },
  });
  return document
    .toString({ doubleQuotedAsJSON: true, flowCollectionPadding: false, lineWidth: 0 })
    .replace(/[\x7f-\x9f]/g, (control) => `\\x${control.charCodeAt(0).toString(16)}`);
}

/** Changes as a content file holds them. */
export function changesTree(changes: readonly Difference[]): Tree {
  return changes.reduce<Tree>((tree, { path, to }) => withValue(tree, path.split('.'), to), {});
}

export function changesText(game: string, changes: readonly Difference[]): string {
  return yamlOf({ ...headerFor('content', game), ...changesTree(changes) });
}
