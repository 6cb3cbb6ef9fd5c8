import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import send from 'send';
import { InputError, messageOf, wholeNumber } from '../../engine/errors.ts';
import { authorsProject } from '../../vite/folders.ts';
import { print } from '../io.ts';
import { newBuildFolder } from '../project-cache.ts';

const LOOPBACK = '127.0.0.1';
/** These files are named after their contents, so they never change. */
const HASHED = /^\/assets\//;

/** Each request looks at the disk, since the app may be rebuilt at any time. */
function filesIn(root: string): RequestListener {
  return (request, response) => {
    const [path] = (request.url ?? '/').split('?');
    const caching = HASHED.test(path) ? 'max-age=31536000, immutable' : 'no-cache';
    // With no date or tag to compare, a browser fetches the page anew each time.
    send(request, path, { root, etag: false, lastModified: false })
      .on('headers', () => response.setHeader('Cache-Control', caching))
      .pipe(response);
  };
}

function builtInApp(): string {
  const app = fileURLToPath(new URL('../web', import.meta.url));
  if (!existsSync(app)) throw new InputError('the app is not built; run "npm run build" first');
  return app;
}

async function appOf(project: string): Promise<string> {
  const app = newBuildFolder(project);
  await (await import('../../vite/app.ts')).buildApp(project, app, { isLocal: true });
  return app;
}

export async function serve(flags: { port: string }): Promise<void> {
  const port = wholeNumber('--port', flags.port, 0, 65535);
  const project = authorsProject();
  const app = project === undefined ? builtInApp() : await appOf(project);
  const server = createServer(filesIn(app)).listen(port, LOOPBACK);
  await once(server, 'listening').catch((error: unknown) => {
    throw new InputError(`cannot listen on port ${port} (${messageOf(error)}); try another --port`);
  });
  print(`Turnwright is at http://${LOOPBACK}:${(server.address() as AddressInfo).port}/\n`);
}
