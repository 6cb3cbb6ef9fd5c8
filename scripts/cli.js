// The command line of a checkout, installed and built as needed. It works the same in every shell,
// which `npm run cli --` does not: PowerShell drops the dashes.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { changedAt, install, npm, ROOT } from './checkout.js';

const SOURCES = ['src', 'workers'].flatMap((folder) =>
  readdirSync(join(ROOT, folder), { recursive: true }).map((name) => join(folder, name)),
);

install();
// `new` gives the project a copy of the whole package. The library is the last part to be built.
const [script, built] =
  process.argv[2] === 'new' ? ['prepare', 'dist/lib/index.js'] : ['build:cli', 'dist/cli/main.js'];
const builtAt = changedAt(built);
const inputs = [
  ...SOURCES,
  'package.json',
  'package-lock.json',
  'vite.cli.config.ts',
  'turnwright.config.ts',
];
if (inputs.some((path) => changedAt(path) > builtAt)) npm(`run -s ${script}`);
await import('../dist/cli/main.js');
