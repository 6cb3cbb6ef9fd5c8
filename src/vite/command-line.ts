import { join, resolve } from 'node:path';
import { type InlineConfig, mergeConfig, normalizePath, type Plugin } from 'vite';
import { bundle } from './bundle.ts';
import { PACKAGE } from './folders.ts';
import { games } from './games.ts';
import { OLDEST_BROWSERS } from './oldest-browsers.ts';
import { isAuthorsFile } from './places.ts';
import { type Project, readProject } from './project.ts';

/** How the command line and its worker are bundled with a project's rules, starting at `main`. */
export function commandLine(project: () => Promise<Project>, main: string): InlineConfig {
  return {
    root: PACKAGE,
    publicDir: false,
    plugins: [games(project)],
    ssr: { noExternal: true, external: ['vite'] },
    build: {
      ssr: true,
      target: 'node20',
      cssTarget: OLDEST_BROWSERS,
      rolldownOptions: {
        input: { main: join(PACKAGE, main), worker: join(PACKAGE, 'workers/soak.node.ts') },
        output: {
          // Constants that stay `const` are folded into the rules' hot loops.
          topLevelVar: false,
          // Chunks lie beside the entry points because the worker and the app are found relative to them.
          entryFileNames: '[name].js',
          chunkFileNames: '[name]-[hash].js',
        },
      },
    },
  };
}

/** Only the author's files have paths in a source map, which is how their lines are told from ours. */
function sourcePath(source: string, map: string): string {
  const path = normalizePath(resolve(map, '..', source));
  return isAuthorsFile(path) ? source : `turnwright:${path}`;
}

/**
 * Bundles the commands that run rules for the project in `folder`, leaving out `others`.
 * `onRead` hears of each file that goes in.
 */
export async function bundleCommandLine(
  folder: string,
  outDir: string,
  others: readonly string[],
  onRead: (file: string) => void,
): Promise<void> {
  const project = await readProject(folder);
  project.files.forEach(onRead);
  const own: Plugin = {
    name: 'turnwright:command-line',
    enforce: 'pre',
    load(id) {
      if (!id.startsWith('\0')) onRead(id.split('?')[0]);
    },
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: 'package.json', source: '{ "type": "module" }' });
    },
  };
  const config = mergeConfig(
    { plugins: [own] },
    commandLine(async () => project, 'src/cli/main.ts'),
  );
  await bundle(
    mergeConfig(config, {
      build: {
        outDir,
        sourcemap: true,
        rolldownOptions: {
          input: { 'load-games': join(PACKAGE, 'src/cli/load-games.ts') },
          external: others.map((name) => `./commands/${name}.ts`),
          output: { sourcemapExcludeSources: true, sourcemapPathTransform: sourcePath },
        },
      },
    }),
  );
}
