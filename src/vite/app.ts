import { join, resolve } from 'node:path';
import type { Plugin } from 'vite';
import { InputError } from '../engine/errors.ts';
import { CONFIG_FILE, cacheOf, folderWith, PACKAGE } from './folders.ts';
import { games } from './games.ts';
import { licences } from './licences.ts';
import { OLDEST_BROWSERS } from './oldest-browsers.ts';
import { type Project, readProject } from './project.ts';

/**
 * A Vite plugin that makes the app, its workers and its icons from the games of the project that
 * `start` is in. `turnwright dev` and `turnwright build` use it, with no Vite config of yours.
 */
export function turnwright(start: string = process.cwd()): Plugin[] {
  const folder = folderWith(CONFIG_FILE, resolve(start));
  if (folder === undefined)
    throw new InputError(`there is no ${CONFIG_FILE} in ${start} or above it`);
  let read: Promise<Project> | undefined;
  const project = (): Promise<Project> => (read ??= readProject(folder));
  const { collect, write } = licences();
  const app: Plugin = {
    name: 'turnwright:app',
    apply: (_, { mode }) => mode !== 'test',
    config: ({ base, build }) => ({
      // The page and its source are the package's. The project's files come in by their full paths.
      root: PACKAGE,
      cacheDir: join(cacheOf(folder), 'vite'),
      // Relative addresses, so that the built app works from any folder of a static host.
      base: base ?? './',
      publicDir: false,
      resolve: { dedupe: ['preact', '@preact/signals', 'pixi.js', 'zod'] },
      server: { fs: { allow: [PACKAGE, folder] } },
      worker: { format: 'es', plugins: () => [games(project), collect()] },
      // Found late, a worker's dependencies would make the development server reload the page.
      optimizeDeps: { entries: ['index.html', 'workers/simulation.ts', 'workers/soak.ts'] },
      build: { outDir: resolve(folder, build?.outDir ?? 'dist'), target: OLDEST_BROWSERS },
    }),
  };
  return [games(project), app, collect(), write];
}
