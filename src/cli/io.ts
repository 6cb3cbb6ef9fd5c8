import { readFileSync, statSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { checkFileSize, decodeSource, type Source } from '../engine/content/documents.ts';
import { jsonOf } from '../engine/content/json.ts';
import { InputError } from '../engine/errors.ts';

export const EXIT = { failedCheck: 1, badInput: 2, interrupted: 130 } as const;

/** Runs file work, and turns the system's refusals into bad input that names the path. */
export function onDisk<Result>(path: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    const cause = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0);
    if (cause === undefined) throw error;
    throw new InputError(`${path}: ${cause[1]}`);
  }
}

export function readSource(path: string): Source {
  return onDisk(path, () => {
    checkFileSize(path, statSync(path).size);
    return decodeSource(path, readFileSync(path));
  });
}

/** Users' text must not be able to steer the terminal. */
export function plain(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, '\uFFFD');
}

export function printJson(value: unknown): void {
  console.log(jsonOf(value));
}

export function printResult(asJson: boolean | undefined, value: unknown, text: string): void {
  if (asJson) printJson(value);
  else console.log(plain(text));
}

/** For options that may be given many times. */
export function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

export function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  turnwright ${line}`).join('\n')}`;
}
