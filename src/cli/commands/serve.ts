import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { InputError, messageOf, wholeNumber } from '../../engine/errors.ts';

const LOOPBACK = '127.0.0.1';

export async function serve(flags: { port: string }): Promise<void> {
  const port = wholeNumber('--port', flags.port, 0, 65535);
  const app = fileURLToPath(new URL('../web', import.meta.url));
  if (!existsSync(app)) throw new InputError('the app is not built; run "npm run build" first');
  const server = createServer(sirv(app, { etag: true })).listen(port, LOOPBACK);
  await once(server, 'listening').catch((error: unknown) => {
    throw new InputError(`cannot listen on port ${port} (${messageOf(error)}); try another --port`);
  });
  console.log(`Turnwright is at http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`);
}
