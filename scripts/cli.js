// The command line of a checkout, installed and built as needed. It works the same in every shell,
// which `npm run cli --` does not: PowerShell drops the dashes.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { changedAt, install, npm, ROOT } from './checkout.js';

const SOURCES = ['src', 'workers'].flatMap((folder) =>
  readdirSync(join(ROOT, folder), { recursive: true }).map((name) => join(folder, name)),
);

install();
const builtAt = changedAt('dist/cli/main.js');
const inputs = [...SOURCES, 'package.json', 'package-lock.json', 'vite.cli.config.ts'];
if (inputs.some((path) => changedAt(path) > builtAt)) npm('run -s build:cli');
await import('../dist/cli/main.js');
