import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { InputError, messageOf } from '../../engine/errors.ts';
import { buildApp } from '../../vite/app.ts';
import { projectAround } from '../../vite/folders.ts';
import { type JsonFlag, printResult, withFileErrors } from '../io.ts';
import { commandLineFor, newBuildFolder } from '../project-cache.ts';

/** Lists the files that a build wrote. They are all that the next one removes. */
const WRITTEN = '.turnwright-build';

function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' });
}

/** The files of the last build in `out`. A folder with others, and no build, is refused. */
function lastBuildIn(out: string): string[] {
  if (!existsSync(out)) return [];
  if (existsSync(join(out, WRITTEN))) {
    const written = readFileSync(join(out, WRITTEN), 'utf8').split(/\r?\n/);
    return filesIn(out).filter((file) => written.includes(file));
  }
  const other = readdirSync(out).find((name) => !name.startsWith('.'));
  if (other === undefined) return [];
  throw new InputError(
    `${out} holds ${other}, which "build" did not write; name another folder with --out`,
  );
}

/** Otherwise a mistake in a declaration would be told only to the site's players. */
async function refuseBrokenRules(project: string): Promise<void> {
  const { href } = new URL('load-games.js', await commandLineFor(project));
  const { loadGames }: typeof import('../load-games.ts') = await import(/* @vite-ignore */ href);
  await loadGames().catch((error: unknown) => {
    throw new InputError(messageOf(error));
  });
}

export async function build(flags: JsonFlag & { out?: string }): Promise<void> {
  const project = projectAround();
  const out = flags.out ?? relative('', join(project, 'dist'));
  if (out.trim() === '') throw new InputError('--out must name a folder');
  const old = withFileErrors(out, () => lastBuildIn(out));
  await refuseBrokenRules(project);
  // It is built elsewhere first, so that a build that fails leaves the last one whole.
  const built = newBuildFolder(project);
  const files = await buildApp(project, built, { isLocal: false });
  withFileErrors(out, () => {
    for (const file of old) rmSync(join(out, file));
    writeFileSync(join(built, WRITTEN), files.map((file) => join(file)).join('\n'));
    cpSync(built, out, { recursive: true });
  });
  printResult(
    flags,
    { out, files },
    `Wrote the site to ${out}. Any static host can serve it, under any path; "turnwright serve" shows it on this machine.`,
  );
}
