import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { PACKAGE } from './folders.ts';

const PACKAGE_FOLDER = /^(.*\/node_modules\/(?:@[^/]+\/)?[^/]+)\//;
/** Words that the terms of a licence have, and a mere mention of one does not. */
const TERMS = /warrant/i;

function noticeOf(folder: string): string {
  const {
    name,
    version,
    license = 'no licence named',
  } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const files = readdirSync(folder);
  // A few packages, seedrandom among them, give their terms in the README alone.
  const file =
    files.find((each) => /^licen[cs]e/i.test(each)) ?? files.find((each) => /^readme/i.test(each));
  const text = file === undefined ? '' : readFileSync(join(folder, file), 'utf8');
  if (!TERMS.test(text))
    return `${name} ${version} (${license})\n\nIts package holds no text of its terms.`;
  return `${name} ${version} (${license})\n\n${text.slice(Math.max(0, text.search(/^#* *LICENSE\b/m)))}`;
}

/**
 * Writes licences.txt, with the terms of every package in a bundle. Vite's own list leaves out
 * whatever only a worker imports, so `collect` goes into the worker's build too.
 */
export function licences(): { collect(): Plugin; write: Plugin } {
  const folders = new Set<string>();
  const note = (path: string): void => {
    const folder = PACKAGE_FOLDER.exec(
      normalizePath(resolve(PACKAGE, path.replace(/^\0/, ''))),
    )?.[1];
    if (folder !== undefined && folder !== normalizePath(PACKAGE)) folders.add(folder);
  };
  const collect = (): Plugin => ({
    name: 'collect-licences',
    apply: 'build',
    moduleParsed: ({ id }) => note(id),
    // What a style sheet brings in, such as a font, is no module.
    generateBundle(_, bundle) {
      for (const file of Object.values(bundle))
        if (file.type === 'asset') file.originalFileNames.forEach(note);
    },
  });
  const write: Plugin = {
    name: 'write-licences',
    generateBundle() {
      const own = ['LICENSE', 'NOTICES.md'].map((file) =>
        readFileSync(join(PACKAGE, file), 'utf8'),
      );
      const source = [...own, ...[...folders].sort().map(noticeOf)].join(
        `\n\n${'='.repeat(78)}\n\n`,
      );
      this.emitFile({ type: 'asset', fileName: 'licences.txt', source });
    },
  };
  return { collect, write };
}
