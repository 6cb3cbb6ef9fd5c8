// Packs this checkout and installs the command from that, in an empty folder outside the checkout.
import { mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../../scripts/checkout.js';
import { run } from './outsider.ts';

export default function install() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'turnwright-')));
  run(ROOT, 'npm', 'pack', '--pack-destination', folder);
  const tarball = join(folder, readdirSync(folder)[0]);
  run(folder, 'npm', 'install', '--global', '--prefix', join(folder, 'global'), tarball);
  Object.assign(process.env, { OUTSIDE: folder, TARBALL: tarball });
  return () => rmSync(folder, { recursive: true });
}
