import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The path in the environment variable `setting`, or else the first of `names` on the PATH. */
export function findProgram(setting: string, names: readonly string[]): string {
  const path =
    process.env[setting] ??
    (process.env.PATH ?? '')
      .split(delimiter)
      .flatMap((folder) => names.map((name) => join(folder, name)))
      .find(existsSync);
  if (path === undefined) throw new Error(`Put ${names[0]} on the PATH, or set ${setting} to it.`);
  return path;
}
