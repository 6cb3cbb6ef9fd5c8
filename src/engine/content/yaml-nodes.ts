import { isAlias, isCollection, isMap, isNode, isPair, isScalar, type YAMLMap } from 'yaml';
import { InputError, quote } from '../errors.ts';
import { MAX_EXPANDED_LENGTH, MAX_NESTING, tooDeep, tooLarge } from './limits.ts';

/** A node with no alias left in it, and what it would come to if it were written out. */
interface Expanded {
  readonly node: unknown;
  readonly length: number;
  readonly depth: number;
}

type PlaceOf = (node: unknown) => string;

export function startOf(node: unknown): number | undefined {
  return isNode(node) ? node.range?.[0] : undefined;
}

/** Refuses a key that is given twice, and one left without a value, which YAML reads as `null`. */
function checkKeys({ items }: YAMLMap, placeOf: PlaceOf): void {
  const seen = new Set<unknown>();
  for (const { key, value } of items) {
    if (!isScalar(key)) continue;
    const refuse = (fault: string): never => {
      throw new InputError(`${placeOf(key)}: ${quote(key.source)} ${fault}`);
    };
    if (key.source === '<<') {
      const sources = isCollection(value) && !isMap(value) ? value.items : [value];
      if (!sources.every(isMap)) refuse('can merge only named values');
    } else if (seen.has(key.value)) refuse('is given twice');
    if (value === null || (isScalar(value) && value.value === null && !value.source)) {
      const isCommented = isScalar(value) && value.comment;
      refuse(
        `has no value; ${isCommented ? '# starts a comment, so put text in quotes' : 'write null if that is meant'}`,
      );
    }
    seen.add(key.value);
  }
}

/**
 * Puts each anchor's node in the place of its aliases, and checks the keys. The library takes
 * quadratic time over both, and limits the number of aliases where it is their size that matters.
 */
export function resolveNodes(root: unknown, placeOf: PlaceOf): void {
  /** An anchor whose node is still being read has nothing. */
  const anchors = new Map<string, Expanded | undefined>();

  function expand(node: unknown, level: number): Expanded {
    if (level > MAX_NESTING) throw tooDeep(placeOf(node));
    if (isAlias(node)) {
      const found = anchors.get(node.source);
      if (found) return found;
      const fault = anchors.has(node.source)
        ? 'lies inside what it stands for'
        : `has no &${node.source} before it; if it is text, put it in quotes`;
      throw new InputError(`${placeOf(node)}: the alias *${node.source} ${fault}`);
    }
    const anchor = isScalar(node) || isCollection(node) ? node.anchor : undefined;
    if (anchor) anchors.set(anchor, undefined);
    let length = 1 + (isScalar(node) ? (node.source?.length ?? 0) : 0);
    let depth = 0;
    const expandChild = (child: unknown): unknown => {
      const expanded = expand(child, level + 1);
      length += expanded.length;
      depth = Math.max(depth, expanded.depth + 1);
      if (level + depth > MAX_NESTING) throw tooDeep(placeOf(child));
      if (length > MAX_EXPANDED_LENGTH)
        throw tooLarge(
          `${placeOf(child)}: with its aliases written out, the file`,
          MAX_EXPANDED_LENGTH,
        );
      return expanded.node;
    };
    if (isCollection(node)) {
      node.items = node.items.map((item) =>
        isPair(item)
          ? Object.assign(item, { key: expandChild(item.key), value: expandChild(item.value) })
          : expandChild(item),
      );
    }
    if (isMap(node)) checkKeys(node, placeOf);
    const expanded = { node, length, depth };
    if (anchor) anchors.set(anchor, expanded);
    return expanded;
  }

  expand(root, 0);
}
