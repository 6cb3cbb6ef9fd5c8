import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError } from '../engine/errors.ts';

export const CONFIG_FILE = 'turnwright.config.ts';

/** The nearest folder, from `folder` upwards, that holds `file`. */
function folderWith(file: string, folder: string): string | undefined {
  if (existsSync(join(folder, file))) return folder;
  return dirname(folder) === folder ? undefined : folderWith(file, dirname(folder));
}

/** This copy of Turnwright, whether it is a checkout or installed. */
export const PACKAGE = folderWith('index.html', dirname(fileURLToPath(import.meta.url))) as string;

/** The project that the working folder is in, unless that is Turnwright's own, which comes built. */
export function authorsProject(): string | undefined {
  const folder = folderWith(CONFIG_FILE, process.cwd());
  return folder === PACKAGE ? undefined : folder;
}

export function projectAround(start: string = process.cwd()): string {
  const folder = folderWith(CONFIG_FILE, resolve(start));
  if (folder !== undefined) return folder;
  throw new InputError(
    `there is no ${CONFIG_FILE} in ${start} or above it; "turnwright new" starts a project`,
  );
}

export function shortHash(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 8);
}

/** Where this copy keeps what it makes of a project. Projects may share one node_modules. */
export function cacheOf(project: string): string {
  const owner = folderWith('node_modules', project) ?? project;
  return join(owner, 'node_modules/.cache/turnwright', shortHash(`${PACKAGE} ${project}`));
}
