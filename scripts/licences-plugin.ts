import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const PACKAGE_FOLDER = /^\0?(.*\/node_modules\/(?:@[^/]+\/)?[^/]+)\//;

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const files = readdirSync(folder);
  // A few packages, seedrandom among them, give their terms in the README alone.
  const file =
    files.find((each) => /^licen[cs]e/i.test(each)) ?? files.find((each) => /^readme/i.test(each));
  const text = file === undefined ? '' : readFileSync(join(folder, file), 'utf8');
  return `${name} ${version} (${license})\n\n${text.slice(Math.max(0, text.search(/^#* *LICENSE\b/m)))}`;
}

/**
 * Writes licences.txt, with the terms of every package in a bundle. Vite's own list leaves out
 * whatever only a worker imports, so `collect` goes into the worker's build too.
 */
export function licences(): { collect(): Plugin; write: Plugin } {
  const folders = new Set<string>();
  const collect = (): Plugin => ({
    name: 'collect-licences',
    apply: 'build',
    moduleParsed({ id }) {
      const folder = PACKAGE_FOLDER.exec(id)?.[1];
      if (folder !== undefined) folders.add(folder);
    },
  });
  const write: Plugin = {
    name: 'write-licences',
    generateBundle() {
      const own = ['LICENSE', 'NOTICES.md'].map((file) => readFileSync(file, 'utf8'));
      const source = [...own, ...[...folders].sort().map(noticeOf)].join(
        `\n\n${'='.repeat(78)}\n\n`,
      );
      this.emitFile({ type: 'asset', fileName: 'licences.txt', source });
    },
  };
  return { collect, write };
}
