// Installs the dependencies when they are missing or older than the lockfile.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  // npm's output goes to stderr, so that `npm run -s cli -- … --json` stays parseable.
  execSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund', { stdio: [0, 2, 2] });
}
