import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { basename, delimiter, dirname, join, resolve, sep } from 'node:path';
import { InputError, knownName } from '../../engine/errors.ts';
import { shellWord } from '../../lab/report/command-line.ts';
import { type JsonFlag, printResult, withFileErrors } from '../io.ts';
import { projectFiles, templateNames } from '../scaffold/files.ts';
import { namesFor } from '../scaffold/names.ts';

/** A folder that holds only these is empty to its owner. */
const UNSEEN = ['.git', '.DS_Store'];

/** Vite reads a path as a URL, and npm puts the project's on the PATH. */
const UNWORKABLE = ['#', '?', '%', '\\', delimiter].filter((sign) => sign !== sep);

function warningAbout(folder: string): string | undefined {
  const sign = UNWORKABLE.find((each) => folder.includes(each));
  return (
    sign &&
    `The project's tools cannot run in a path with "${sign}" in it, so rename or move the folder first.`
  );
}

function checkEmpty(dir: string): void {
  const names = existsSync(dir) ? withFileErrors(dir, () => readdirSync(dir)) : [];
  const present = names.find((name) => !UNSEEN.includes(name));
  if (present !== undefined)
    throw new InputError(`${dir} is not empty: it holds ${present}; name a new or empty folder`);
}

export async function newProject(
  dir: string,
  flags: JsonFlag & { template: string },
): Promise<void> {
  if (dir.trim() === '') throw new InputError('name a folder, or . for this one');
  const template = knownName('template', flags.template, templateNames());
  checkEmpty(dir);
  const folder = resolve(dir);
  const { id, title } = namesFor(basename(folder));
  const files = await projectFiles(template, { id, title });
  withFileErrors(dir, () => {
    for (const [name, body] of Object.entries(files)) {
      const path = join(folder, name);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, body, { flag: 'wx' });
    }
  });
  const cd = `cd ${shellWord(dir.startsWith('-') ? `./${dir}` : dir)}`;
  const next = [...(folder === process.cwd() ? [] : [cd]), 'npm install', 'npm start'];
  const warning = warningAbout(folder);
  printResult(
    flags,
    { folder, id, title, template, files: Object.keys(files).sort(), next, warning },
    [
      `Made ${title} (id ${id}) from the ${template} template. To play it:\n`,
      ...next.map((line) => `  ${line}`),
      '\nIts rules are in src/game.ts, and README.md says what to try next.',
      ...(warning ? [`\n${warning}`] : []),
    ].join('\n'),
  );
}
