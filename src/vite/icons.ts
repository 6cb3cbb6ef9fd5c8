import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Rolldown } from 'vite';
import { unknownName } from '../engine/errors.ts';
import { PACKAGE } from './folders.ts';
import { placeAt } from './places.ts';

const QUOTED = /(?<=['"`])[\w./?-]+(?=['"`])|\bdefineGame\b/g;
/** Types are erased, and what only they lead to is in no bundle. */
const TYPE_IMPORT = /^(?:import|export) type [\w\s{},]+ from .*/gm;
const WORD = /[\w-]+/g;
const CODE = /\.([cm]?[jt]sx?|json)$/;
/** These need no quotes round a name. */
const DATA = /\.(ya?ml|[ct]sv|txt)$/;
const ICON_IN_CODE = /\bicon['"]?: *['"`]([\w -]+)['"`]/g;
const ICON_IN_DATA = /\bicon: *['"]?([\w-]+)/g;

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

/** A message for each `icon` in a file's text that names none. */
function findUnknownIcons(file: string, text: string): string[] {
  return [...text.matchAll(CODE.test(file) ? ICON_IN_CODE : ICON_IN_DATA)]
    .filter(([, name]) => outlineOf(name) === undefined)
    .map(
      ({ 1: name, index }) =>
        `${placeAt(file, text, index)}: ${unknownName('icon', name, iconNames())}`,
    );
}

/** Every quoted word, and any mention of `defineGame`, in these files and in those that they import by a relative path. It warns of icons that do not exist. */
export async function wordsFrom(
  context: Rolldown.PluginContext,
  entries: readonly string[],
): Promise<Set<string>> {
  const files = new Set(entries);
  const words = new Set<string>();
  for (const file of files) {
    if (!CODE.test(file) && !DATA.test(file)) continue;
    context.addWatchFile(file);
    const text = readFileSync(file, 'utf8');
    // Not the bundler's warning, since its log is silenced.
    for (const message of findUnknownIcons(file, text)) process.stderr.write(`${message}\n`);
    for (const word of text.replace(TYPE_IMPORT, '').match(CODE.test(file) ? QUOTED : WORD) ?? []) {
      words.add(word);
      const imported = /^\.\.?\/./.test(word) ? await context.resolve(word, file) : null;
      if (imported) files.add(imported.id.split('?')[0]);
    }
  }
  return words;
}
