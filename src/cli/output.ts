import { appendFileSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { jsonOf } from '../engine/content/json.ts';
import { InputError } from '../engine/errors.ts';
import { csvText } from '../lab/report/csv.ts';
import type { Result } from '../lab/report/result.ts';
import { terminalTextOf } from '../lab/report/terminal.ts';
import type { GameRow } from '../lab/run/batch-runner.ts';
import type { Run } from '../lab/run/totals.ts';
import type { JsonFlag } from './io.ts';
import { EXIT, printResult, sanitize, withFileErrors } from './io.ts';

const OUTPUT_FILES =
  /^(report\.(json|html)|games\.csv|tuned\.yaml|(base-)?failure-\d+\.save\.json)$/;
const LOCK = 'run.lock';

/** The folder of `--out`. It is one run's alone, from before the first game until the program ends. */
export class OutputFolder {
  private hasRows = false;
  private readonly unwritten = new Set<string>();

  constructor(private readonly path: string) {
    const present = withFileErrors(path, () => {
      mkdirSync(path, { recursive: true });
      this.lock();
      return readdirSync(path).find((name) => OUTPUT_FILES.test(name));
    });
    if (present)
      throw new InputError(`${path} already holds ${present}; remove it or name another folder`);
  }

  get isComplete(): boolean {
    return this.unwritten.size === 0;
  }

  addRows(rows: readonly GameRow[]): void {
    this.tryWrite('games.csv', (path) =>
      appendFileSync(path, csvText(rows, { header: !this.hasRows })),
    );
    this.hasRows ||= rows.length > 0;
  }

  addReplays({ totals: { tallies } }: Run): void {
    for (const [side, { failures }] of tallies.entries()) {
      const prefix = side < tallies.length - 1 ? 'base-' : '';
      for (const { index, replay } of failures)
        if (replay) this.write(`${prefix}failure-${index}.save.json`, replay.save);
    }
  }

  write(name: string, text: string): void {
    this.tryWrite(name, (path) => writeFileSync(path, text));
  }

  private lock(): void {
    const lock = join(this.path, LOCK);
    try {
      writeFileSync(lock, '', { flag: 'wx' });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
      throw new InputError(
        `another run is writing to ${this.path}; name another folder, or if that run was killed, remove ${lock}`,
      );
    }
    process.once('exit', () => rmSync(lock, { force: true }));
  }

  /** A file that cannot be written is given up, and costs the run nothing else. */
  private tryWrite(name: string, write: (path: string) => void): void {
    if (this.unwritten.has(name)) return;
    const path = join(this.path, name);
    try {
      withFileErrors(path, () => write(path));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.unwritten.add(name);
      console.error(sanitize(`${error.message}; that file is missing or cut short`));
    }
  }
}

export function openOutputFolder({ out }: { readonly out?: string }): OutputFolder | undefined {
  return out === undefined ? undefined : new OutputFolder(out);
}

function hasFailed(result: Result): boolean {
  if (result.failed > 0) return true;
  if (result.format === 'turnwright-tuning')
    return result.goal !== undefined && !result.answer?.isConfirmed;
  return result.expectations?.some(({ met }) => !met) === true;
}

/** Writes a result to the folder, prints it, and sets the exit code unless a signal has. */
export async function outputResult(
  result: Result,
  flags: JsonFlag,
  folder: OutputFolder | undefined,
): Promise<void> {
  folder?.write('report.json', `${jsonOf(result)}\n`);
  folder?.write('report.html', (await import('../lab/report/views/html.tsx')).htmlOf(result));
  printResult(flags, result, terminalTextOf(result));
  if (folder?.isComplete === false) process.exitCode = EXIT.badInput;
  else if (hasFailed(result)) process.exitCode ??= EXIT.failedCheck;
}
