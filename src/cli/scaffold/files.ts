import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import manifest from '../../../package.json' with { type: 'json' };
import { PACKAGE } from '../../vite/folders.ts';
import type { GameNames } from './names.ts';
import { ownTarball } from './tarball.ts';

const TEMPLATES = join(PACKAGE, 'templates');
/** What every template is laid over. */
const COMMON = 'common';
const TARBALL = `vendor/${manifest.name}-${manifest.version}.tgz`;

export function templateNames(): string[] {
  return readdirSync(TEMPLATES, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && entry.name !== COMMON)
    .map(({ name }) => name);
}

function textsIn(template: string, { id, title }: GameNames): [string, string][] {
  const cwd = join(TEMPLATES, template);
  const named = (text: string): string =>
    text.replace(/my-game|My Game/g, (found) => (found === 'my-game' ? id : title));
  return globSync('**', { cwd }).map((path) => [
    // npm leaves a file named .gitignore out of a package.
    path === 'gitignore' ? '.gitignore' : named(path),
    named(readFileSync(join(cwd, path), 'utf8')),
  ]);
}

/** The tools are the versions that this copy is tested with. Naming Vite makes vitest share ours. */
function withDependencies(packageJson: string): string {
  const { typescript, vitest } = manifest.devDependencies;
  const complete = {
    ...JSON.parse(packageJson),
    dependencies: { [manifest.name]: `file:${TARBALL}` },
    devDependencies: { typescript, vite: manifest.dependencies.vite, vitest },
  };
  return `${JSON.stringify(complete, null, 2)}\n`;
}

/** Every file of a new project, by its path. */
export async function projectFiles(
  template: string,
  names: GameNames,
): Promise<Record<string, string | Uint8Array>> {
  const texts = Object.fromEntries([...textsIn(COMMON, names), ...textsIn(template, names)]);
  return {
    ...texts,
    'package.json': withDependencies(texts['package.json']),
    [TARBALL]: await ownTarball(),
  };
}
