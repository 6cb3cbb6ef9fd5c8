import { createLogger, createServer, type Logger } from 'vite';
import { InputError, messageOf, wholeNumber } from '../../engine/errors.ts';
import { app } from '../../vite/app.ts';
import { projectAround } from '../../vite/folders.ts';
import { print } from '../io.ts';

/** An error names the author's file and line. The bundler's own trace is of no use to them. */
function withoutTraces(): Logger {
  const logger = createLogger('warn', { allowClearScreen: false });
  const { error } = logger;
  logger.error = (message, options) => error(message.replace(/\n +at .*/g, ''), options);
  return logger;
}

export async function dev(flags: { port?: string }): Promise<void> {
  const port = flags.port === undefined ? undefined : wholeNumber('--port', flags.port, 0, 65535);
  const server = await createServer({
    configFile: false,
    customLogger: withoutTraces(),
    plugins: [app(projectAround(), { isLocal: true })],
    server: { host: 'localhost', port, strictPort: port !== undefined },
  });
  await server.listen().catch(async (error: unknown) => {
    await server.close();
    throw new InputError(`cannot listen (${messageOf(error)}); try another --port`);
  });
  print(`Turnwright is at ${server.resolvedUrls?.local[0]}\nSave a file, and the page follows.\n`);
}
