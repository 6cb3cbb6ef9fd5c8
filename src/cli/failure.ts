import { debuglog } from 'node:util';
import { InputError, messageOf, RulesError } from '../engine/errors.ts';
import { EXIT, printJson, sanitize } from './io.ts';

/** Ends a command with one message. Set NODE_DEBUG=turnwright to see where in the code it came from. */
export function fail(error: unknown): void {
  const isBadInput = error instanceof InputError;
  const isExplained = isBadInput || error instanceof RulesError;
  const message = `${isExplained ? '' : 'the game or the engine failed: '}${messageOf(error)}`;
  console.error(sanitize(message));
  debuglog('turnwright')('%O', error);
  if (process.argv.includes('--json')) printJson({ error: message });
  process.exitCode = isBadInput ? EXIT.badInput : EXIT.failedCheck;
}
