import { join, resolve } from 'node:path';
import { convertPathToPattern } from 'tinyglobby';
import { type Plugin, searchForWorkspaceRoot } from 'vite';
import { bundle } from './bundle.ts';
import { cacheOf, PACKAGE, projectAround } from './folders.ts';
import { games } from './games.ts';
import { licences } from './licences.ts';
import { OLDEST_BROWSERS } from './oldest-browsers.ts';
import { type Project, type Reading, readProject } from './project.ts';
import { reloading } from './reloading.ts';

const ENTRIES = [
  'index.html',
  'workers/{simulation,soak}.ts',
  'src/package/{index,systems,bots,kit}.ts',
];

export function app(folder: string, reading: Reading): Plugin[] {
  let read: Promise<Project> | undefined;
  const project = (): Promise<Project> => (read ??= readProject(folder, reading));
  const { collect, write } = licences();
  const page: Plugin = {
    name: 'turnwright:app',
    apply: (_, { mode }) => mode !== 'test',
    async config({ base, build }) {
      const files = (await project()).games.flatMap(({ rules, screen }) => [
        rules,
        screen ?? rules,
      ]);
      return {
        // The page and its source are the package's. The project's files come in by their full paths.
        root: PACKAGE,
        cacheDir: join(cacheOf(folder), 'vite'),
        envDir: folder,
        // Relative addresses, so that the built app works from any folder of a static host.
        base: base ?? './',
        publicDir: false,
        server: {
          // Vite would have browsers keep an installed package's source, which differs between projects.
          headers: { 'Cache-Control': 'no-cache' },
          // Fonts lie in the node_modules that holds the package, if it is installed.
          fs: {
            allow: [PACKAGE.replace(/(?<=node_modules).*/, ''), searchForWorkspaceRoot(folder)],
          },
        },
        worker: { format: 'es', plugins: () => [games(project), collect()] },
        // Found late, a dependency would make the development server reload the page.
        optimizeDeps: {
          entries: [...ENTRIES, ...files.map(convertPathToPattern)],
          exclude: ['turnwright', '@project'],
        },
        build: { outDir: resolve(folder, build?.outDir ?? 'dist'), target: OLDEST_BROWSERS },
      };
    },
    async transformIndexHtml(html) {
      // A config that is wrong is reported by the page's modules, so the page itself must load.
      const { title } = await project().catch(() => ({ title: '' }));
      const text = title.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
      return html.replace(/(?<=<title>).*(?=<\/title>)/, () => text);
    },
  };
  const forget = (): void => {
    read = undefined;
  };
  return [games(project), page, reloading(project, forget), collect(), write];
}

/** Writes the project's site, and gives the names of its files. */
export async function buildApp(
  folder: string,
  outDir: string,
  reading: Reading,
): Promise<string[]> {
  const { output } = await bundle({
    plugins: [app(folder, reading)],
    build: { outDir, reportCompressedSize: false },
  });
  return output.map(({ fileName }) => fileName);
}

/**
 * A Vite plugin that makes the app, its workers and its icons from the games of the project that
 * `start` is in. `turnwright dev` and `turnwright build` do that with no Vite config of yours.
 */
export function turnwright(start: string = process.cwd()): Plugin[] {
  return app(projectAround(start), { isLocal: false });
}
