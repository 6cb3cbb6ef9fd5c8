import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Rolldown } from 'vite';
import { PACKAGE } from './folders.ts';

const QUOTED = /(?<=['"`])[\w./?-]+(?=['"`])|\bdefineGame\b/g;
/** Types are erased, and what only they lead to is in no bundle. */
const TYPE_IMPORT = /^(?:import|export) type [\w\s{},]+ from .*/gm;
const WORD = /[\w-]+/g;
const CODE = /\.([cm]?[jt]sx?|json)$/;
/** These need no quotes round a name. */
const DATA = /\.(ya?ml|[ct]sv|txt)$/;

let bodies: Record<string, { body: string }> | undefined;

function iconSet(): NonNullable<typeof bodies> {
  bodies ??= createRequire(join(PACKAGE, 'package.json'))(
    '@iconify-json/game-icons/icons.json',
  ).icons;
  return bodies ?? {};
}

export function iconNames(): string[] {
  return Object.keys(iconSet());
}

export function outlineOf(name: string): string | undefined {
  return / d="([^"]+)"/.exec(iconSet()[name]?.body ?? '')?.[1];
}

/** A module with the outlines of those words that are the names of icons. */
export function iconsModule(words: Iterable<string>): string {
  const outlines = [...words].sort().map((word) => [word, outlineOf(word)]);
  return `export default ${JSON.stringify(Object.fromEntries(outlines))};`;
}

/** Every quoted word, and any mention of `defineGame`, in these files and in those that they import by a relative path. */
export async function wordsFrom(
  context: Rolldown.PluginContext,
  entries: readonly string[],
): Promise<Set<string>> {
  const files = new Set(entries);
  const words = new Set<string>();
  for (const file of files) {
    if (!CODE.test(file) && !DATA.test(file)) continue;
    context.addWatchFile(file);
    for (const word of readFileSync(file, 'utf8')
      .replace(TYPE_IMPORT, '')
      .match(CODE.test(file) ? QUOTED : WORD) ?? []) {
      words.add(word);
      const imported = /^\.\.?\/./.test(word) ? await context.resolve(word, file) : null;
      if (imported) files.add(imported.id.split('?')[0]);
    }
  }
  return words;
}
