import { closeSync, fstatSync, openSync, readSync, writeFileSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { checkFileSize, decodeSource, type Source } from '../engine/content/documents.ts';
import { jsonOf } from '../engine/content/json.ts';
import { MAX_FILE_BYTES } from '../engine/content/limits.ts';
import { InputError, messageOf } from '../engine/errors.ts';
import { COMMAND } from '../engine/util/project.ts';

export const EXIT = { failedCheck: 1, badInput: 2 } as const;

function systemCauseOf(error: unknown): string | undefined {
  return getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
}

/** Runs file work, and turns system errors into bad input that names the path. */
export function withFileErrors<Result>(path: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    const cause = systemCauseOf(error);
    if (cause === undefined) throw error;
    throw new InputError(`${path}: ${cause}`);
  }
}

/** A pipe has no size to ask for, so reading stops just past the limit. */
function readUpToLimit(path: string): Uint8Array {
  const file = openSync(path, 'r');
  try {
    const bytes = Buffer.allocUnsafe(
      Math.min(fstatSync(file).size || MAX_FILE_BYTES, MAX_FILE_BYTES) + 1,
    );
    let length = 0;
    for (let count = 1; count > 0; length += count)
      count = readSync(file, bytes, length, bytes.length - length, null);
    return bytes.subarray(0, length);
  } finally {
    closeSync(file);
  }
}

export function readSource(path: string): Source {
  const bytes = withFileErrors(path, () => readUpToLimit(path));
  checkFileSize(path, bytes.length);
  return decodeSource(path, bytes);
}

/** Users' text must not be able to steer the terminal. */
export function sanitize(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, '\uFFFD');
}

/** The command goes on, since it may have files to write, but it cannot end in success. */
export function onPrintError(error: NodeJS.ErrnoException): void {
  // A reader such as `head` may close the pipe early, which is no fault.
  if (error.code === 'EPIPE') return;
  console.error(`the output could not be written: ${systemCauseOf(error) ?? messageOf(error)}`);
  process.once('exit', () => {
    process.exitCode = EXIT.badInput;
  });
}

export function print(text: string): void {
  const { stdout } = process;
  try {
    // To a file, the stream writes what fits on the disk and does not say that the rest is lost.
    if (fstatSync(stdout.fd).isFile()) writeFileSync(stdout.fd, text);
    else stdout.write(text);
  } catch (error) {
    onPrintError(error as NodeJS.ErrnoException);
  }
}

export function printJson(value: unknown): void {
  print(`${jsonOf(value)}\n`);
}

export interface JsonFlag {
  readonly json?: boolean;
}

export function printResult({ json }: JsonFlag, value: unknown, text: string): void {
  if (json) printJson(value);
  else print(`${sanitize(text)}\n`);
}

/** For options that may be given many times. */
export function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

export function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  ${COMMAND} ${line}`.trimEnd()).join('\n')}`;
}
