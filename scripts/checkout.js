// Plain JavaScript on Node alone, since it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

export function changedAt(path) {
  return statSync(join(ROOT, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

/** npm's output goes to stderr, so that a command's `--json` stays parseable. */
export function npm(line) {
  const { status } = spawnSync(`npm ${line}`, { cwd: ROOT, shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

/** Installs the dependencies when they are missing or older than the lockfile. */
export function install() {
  if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json'))
    npm('ci --include=dev --ignore-scripts --no-audit --no-fund');
}
