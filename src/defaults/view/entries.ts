// Content entries as they are shown.
import { STANDARD_FIELDS } from '../../engine/content/inferred.ts';
import type { Entry } from '../../engine/content/tables.ts';
import { valueIn } from '../../engine/content/tree.ts';
import { labelOf, listed } from '../../engine/util/words.ts';
import { type GivenLook, type LookResolver, plainLook } from '../looks.ts';
import { type Look, MAX_CORNER_LENGTH, type Stat } from '../tabletop.ts';

const NOT_PRINTED = ['id', 'index', 'path', 'serial', ...Object.keys(STANDARD_FIELDS)];

/** Each `{path}` in the text is replaced by its value in the first of the sources that has one. */
export function fillIn(text: string, ...sources: readonly unknown[]): string {
  return text.replace(/\{([\w.-]+)\}/g, (whole, path: string) => {
    const values = sources.map((source) => contentAt(source, path));
    return listed([values.find((value) => value !== undefined) ?? whole].flat().map(String));
  });
}

/** The value at a path such as `rules.goal` or `cards.guard.rank`, although compiled tables are lists. */
export function contentAt(content: unknown, path: string): unknown {
  return path
    .split('.')
    .reduce(
      (inner, key) =>
        (Array.isArray(inner) && inner.find((entry) => entry?.id === key)) || valueIn(inner, [key]),
      content,
    );
}

/** The content's tables, by name. */
export function tablesIn(content: unknown): [string, readonly Entry[]][] {
  return Object.entries(content as object).filter(
    ([, part]) => Array.isArray(part) && typeof part[0]?.serial === 'number',
  );
}

/** A name such as K, beside a suit, is a rank: it goes in the corner, and is only half of what the card is called. */
function rankName(entry: Entry): string | undefined {
  const { name, suit } = entry as { name?: unknown; suit?: unknown };
  const isRank =
    typeof name === 'string' && name.length <= MAX_CORNER_LENGTH && typeof suit === 'string';
  return isRank ? name : undefined;
}

/** What an entry says of itself. */
export function ownLook(entry: Entry, content: unknown): GivenLook & Look {
  const [name, icon, colour, text] = ['name', 'icon', 'colour', 'text'].map((key) => {
    const value: unknown = Reflect.get(entry, key);
    return typeof value === 'string' ? value : undefined;
  });
  const isSolid = Reflect.get(entry, 'isSolid') === true || undefined;
  return {
    label: rankName(entry)
      ? `${name} of ${Reflect.get(entry, 'suit')}`
      : (name ?? labelOf(entry.id)),
    icon,
    colour,
    text: text && fillIn(text, entry, content),
    isSolid,
  };
}

/** The entry's own numbers and words, in their order. */
export function printedOn(entry: Entry, resolver: LookResolver): Stat[] {
  const table = entry.path.split('.')[0];
  const stats = Object.entries(entry).flatMap(([key, value]): Stat[] => {
    if (NOT_PRINTED.includes(key)) return [];
    const look = resolver.find(`${table}.${key}`);
    const stat = { ...plainLook(look), key };
    if (look.isHidden) return [];
    if (typeof value === 'number') return [{ ...stat, kind: 'number', value }];
    if (value === true) return [{ ...stat, kind: 'flag', value: 1 }];
    if (typeof value !== 'string' || value === '') return [];
    return [{ ...stat, kind: 'name', value: 0, name: plainLook(resolver.find(`${key}.${value}`)) }];
  });
  const label = rankName(entry);
  if (label === undefined) return stats;
  const rank = stats.find(({ kind }) => kind === 'number');
  const corner: Stat = rank ?? { key: 'name', label: 'Rank', kind: 'name', value: 0 };
  return [{ ...corner, name: { label } }, ...stats.filter((stat) => stat !== rank)];
}
