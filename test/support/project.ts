import { cpSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

export const BIN = resolve('dist/cli/main.js');

const EXAMPLE = 'test/examples/nim';

/** A copy of the example project below `parent`, with nothing installed. */
export function copyProject(parent) {
  const folder = join(mkdtempSync(join(parent, 'project-')), 'nim');
  cpSync(EXAMPLE, folder, { recursive: true });
  return {
    folder,
    /** Saves the example's file with this one change, in place of any earlier one. */
    edit(file, from, to) {
      const text = readFileSync(join(EXAMPLE, file), 'utf8');
      if (!text.includes(from)) throw new Error(`${file} has no ${from}`);
      writeFileSync(join(folder, file), text.replace(from, to));
      return `${file}:${text.slice(0, text.indexOf(from)).split('\n').length}`;
    },
  };
}
