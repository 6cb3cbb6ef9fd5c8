import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { packTar } from 'modern-tar';
import { globSync } from 'tinyglobby';
import manifest from '../../../package.json' with { type: 'json' };
import { InputError } from '../../engine/errors.ts';
import { PACKAGE } from '../../vite/folders.ts';

/** npm packs these whatever `files` says. */
const ALWAYS_PACKED = ['README.md', 'LICENSE'];
/** With one date for every file, the same copy always gives the same bytes. */
const PACKED_AT = new Date(0);

/**
 * This copy of Turnwright as npm would pack it. It is built already, so it goes without its scripts,
 * which npm would otherwise ask leave to run.
 */
export async function ownTarball(): Promise<Uint8Array> {
  if (!existsSync(join(PACKAGE, manifest.exports['.'].types)))
    throw new InputError(`this copy of Turnwright is not built; run "npm run build" in ${PACKAGE}`);
  const { scripts: _scripts, devDependencies: _tools, ...installed } = manifest;
  const paths = globSync([...manifest.files, ...ALWAYS_PACKED], { cwd: PACKAGE }).sort();
  const files: [string, Uint8Array][] = [
    ['package.json', Buffer.from(`${JSON.stringify(installed, null, 2)}\n`)],
    ...paths.map((path): [string, Uint8Array] => [path, readFileSync(join(PACKAGE, path))]),
  ];
  const entries = files.map(([path, body]) => ({
    header: { name: `package/${path}`, size: body.length, mtime: PACKED_AT },
    body,
  }));
  return gzipSync(await packTar(entries));
}
