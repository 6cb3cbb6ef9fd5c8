import { capitalize } from '../../engine/util/words.ts';

const MAX_ID_LENGTH = 64;

export interface GameNames {
  /** Valid as a game's id and as a package's name. */
  readonly id: string;
  /** It holds nothing that needs escaping in TypeScript, Markdown or JSON. */
  readonly title: string;
}

/** What a game is called after its folder: `Bob's café` gives `bobs-cafe` and `Bob’s Café`. */
export function namesFor(folderName: string): GameNames {
  const words = folderName.replaceAll("'", '’').match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}’]*/gu) ?? [];
  const parts = words
    .map((word) =>
      word
        .normalize('NFKD')
        .toLowerCase()
        .replace(/[^a-z\d]/g, ''),
    )
    .filter(Boolean);
  // An id starts with a letter, and a project must not pass for Turnwright itself.
  if (!/^[a-z]/.test(parts[0] ?? '') || parts.join('-') === 'turnwright') parts.unshift('game');
  return {
    id: parts.join('-').slice(0, MAX_ID_LENGTH),
    title: words.map(capitalize).join(' ') || 'Game',
  };
}
