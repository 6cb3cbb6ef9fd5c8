// What is built from a project lies in folders that never change, so commands can run side by side.
import { randomUUID } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { CONFIG_FILE, cacheOf } from '../vite/folders.ts';
import { withFileErrors } from './io.ts';
import { WITHOUT_RULES } from './without-rules.ts';

/** The last command line that was bundled, and the stamp of each file that went into it. */
interface Latest {
  readonly name: string;
  readonly stamps: Record<string, string>;
}

const LATEST = 'latest.json';

function stampOf(file: string): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  return `${stats?.mtimeMs} ${stats?.ctimeMs} ${stats?.size}`;
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH';
  }
}

function buildsOf(project: string): string {
  return join(cacheOf(project), 'builds');
}

function latestIn(builds: string): Latest | undefined {
  try {
    return JSON.parse(readFileSync(join(builds, LATEST), 'utf8'));
  } catch {
    return undefined;
  }
}

/** A file `<name>.<pid>` keeps the folder `<name>` for as long as that process runs. */
function hold(builds: string, name: string): string {
  const mark = join(builds, `${name}.${process.pid}`);
  withFileErrors(builds, () => {
    mkdirSync(builds, { recursive: true });
    writeFileSync(mark, '');
  });
  process.once('exit', () => rmSync(mark, { force: true }));
  return join(builds, name);
}

function removeUnheld(builds: string): void {
  const entries = readdirSync(builds).map((entry) => entry.split('.'));
  const held = entries.filter(([, pid]) => /^\d+$/.test(pid) && isRunning(Number(pid)));
  const kept = new Set(['latest', latestIn(builds)?.name, ...held.map(([name]) => name)]);
  for (const parts of entries)
    if (!kept.has(parts[0]))
      rmSync(join(builds, parts.join('.')), { recursive: true, force: true });
}

/** A place to build in, which is this process's until it ends. */
export function newBuildFolder(project: string, name: string = randomUUID()): string {
  const folder = hold(buildsOf(project), name);
  removeUnheld(buildsOf(project));
  return folder;
}

/** The URL of the command line with the project's rules, bundled again if any of its files has changed. */
export async function commandLineFor(project: string): Promise<string> {
  const builds = buildsOf(project);
  const mainOf = (name: string): URL => pathToFileURL(join(builds, name, 'main.js'));
  const latest = latestIn(builds);
  if (latest && Object.entries(latest.stamps).every(([file, stamp]) => stampOf(file) === stamp)) {
    hold(builds, latest.name);
    if (existsSync(mainOf(latest.name))) return mainOf(latest.name).href;
  }
  const made: Latest = { name: randomUUID(), stamps: {} };
  // A file is stamped before it is read, so that a save during the build is not missed.
  const stamp = (file: string): void => {
    made.stamps[file] ??= stampOf(file);
  };
  [fileURLToPath(import.meta.url), join(project, CONFIG_FILE)].forEach(stamp);
  const folder = newBuildFolder(project, made.name);
  const { bundleCommandLine } = await import('../vite/command-line.ts');
  await bundleCommandLine(project, folder, WITHOUT_RULES, stamp);
  writeFileSync(join(folder, LATEST), JSON.stringify(made));
  renameSync(join(folder, LATEST), join(builds, LATEST));
  return mainOf(made.name).href;
}
