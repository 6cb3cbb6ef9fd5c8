import { SourceMap, type SourceMapPayload } from 'node:module';
import { relative } from 'node:path';
import { normalizePath, type Plugin, type ViteDevServer } from 'vite';
import { isAuthorsFile } from './places.ts';
import type { Project } from './project.ts';

/** Vite's box for an error shows the author's file and line. Its own trace is of no use to them. */
const NO_TRACE = 'vite-error-overlay::part(stack), vite-error-overlay::part(tip) { display: none }';
const FRAME = /https?:\/\/[^/]+(\/[^\s?]+?)(?:\?\S*?)?:(\d+):(\d+)/g;

/** The first of the author's lines in a browser's stack trace. */
async function placeIn(stack: string, server: ViteDevServer, folder: string): Promise<string> {
  for (const [, url, line, column] of stack.matchAll(FRAME)) {
    const module = await server.environments.client.moduleGraph.getModuleByUrl(decodeURI(url));
    const { file, transformResult } = module ?? {};
    if (!file || !isAuthorsFile(file)) continue;
    const map = transformResult?.map as SourceMapPayload | null | undefined;
    const entry = map && new SourceMap(map).findEntry(Number(line) - 1, Number(column) - 1);
    return `${relative(folder, file)}:${entry && 'originalLine' in entry ? entry.originalLine + 1 : line}`;
  }
  return '';
}

/** The development server's part in reloading. `forget` has the project read again. */
export function reloading(project: () => Promise<Project>, forget: () => void): Plugin {
  let editedAt = Date.now();
  return {
    name: 'turnwright:reloading',
    apply: (_, { command, mode }) => command === 'serve' && mode !== 'test',
    async configureServer(server) {
      const { folder, files } = await project();
      const { hot, moduleGraph } = server.environments.client;
      server.watcher.add(folder).on('all', (event, path) => {
        if (moduleGraph.getModulesByFile(normalizePath(path))) editedAt = Date.now();
        if (event !== 'change' || !files.includes(normalizePath(path))) return;
        editedAt = Date.now();
        forget();
        moduleGraph.invalidateAll();
        hot.send({ type: 'full-reload' });
      });
      server.middlewares.use('/@place', (request, response, next) => {
        const stack = new URLSearchParams(request.url?.split('?')[1]).get('stack') ?? '';
        placeIn(stack, server, folder).then((place) => response.end(place), next);
      });
    },
    transformIndexHtml: () => [
      { tag: 'meta', attrs: { name: 'edited-at', content: String(editedAt) }, injectTo: 'head' },
      { tag: 'style', children: NO_TRACE, injectTo: 'head' },
    ],
  };
}
