import { appendFileSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { jsonOf } from '../engine/content/json.ts';
import { InputError } from '../engine/errors.ts';
import { summaryOf } from '../report/summary.ts';
import type { Result } from '../report/wording.ts';
import { csvText } from '../soak/csv.ts';
import type { Run } from '../soak/pool.ts';
import type { GameRow } from '../soak/study.ts';
import { EXIT, onDisk, printResult } from './io.ts';

const OUR_FILES = /^(report\.(json|html)|games\.csv|tuned\.yaml|(base-)?failure-\d+\.save\.json)$/;

/** The folder of `--out`. */
export class Folder {
  private hasRows = false;

  constructor(private readonly path: string) {
    const present = onDisk(path, () => {
      mkdirSync(path, { recursive: true });
      return readdirSync(path).find((name) => OUR_FILES.test(name));
    });
    if (present)
      throw new InputError(`${path} already holds ${present}; remove it or name another folder`);
  }

  addRows(rows: readonly GameRow[]): void {
    const path = join(this.path, 'games.csv');
    onDisk(path, () => appendFileSync(path, csvText(rows, !this.hasRows)));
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
    const path = join(this.path, name);
    onDisk(path, () => writeFileSync(path, text));
  }
}

function hasFailed(result: Result): boolean {
  if (result.failed > 0) return true;
  if (result.format === 'turnwright-tuning') return result.answer?.isConfirmed === false;
  return result.expectations?.some(({ met }) => !met) === true;
}

/** Prints a result, writes it to the folder, and sets the exit code. */
export async function deliver(
  result: Result,
  asJson: boolean | undefined,
  folder: Folder | undefined,
): Promise<void> {
  printResult(asJson, result, summaryOf(result));
  folder?.write('report.json', `${jsonOf(result)}\n`);
  folder?.write('report.html', (await import('../report/html.tsx')).htmlOf(result));
  if (result.stopped === 'interrupted') process.exitCode = EXIT.interrupted;
  else if (hasFailed(result)) process.exitCode = EXIT.failedCheck;
}
