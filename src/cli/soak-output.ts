import { appendFileSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../engine/errors.ts';
import { csvRows } from '../soak/csv.ts';
import type { Report } from '../soak/report.ts';
import type { Outcome, Tally } from '../soak/tally.ts';
import { onDisk } from './io.ts';

const OUR_FILES = /^(report\.json|games\.csv|failure-\d+\.save\.json)$/;

/** The folder of `--out`: the report, a CSV row a game, and a save for each failure. */
export class SoakOutput {
  private hasRows = false;

  constructor(
    private readonly folder: string,
    private readonly bots: readonly string[],
  ) {
    const present = onDisk(folder, () => {
      mkdirSync(folder, { recursive: true });
      return readdirSync(folder).find((name) => OUR_FILES.test(name));
    });
    if (present)
      throw new InputError(`${folder} already holds ${present}; remove it or name another folder`);
  }

  addGames(outcomes: readonly Outcome[]): void {
    const path = join(this.folder, 'games.csv');
    onDisk(path, () => appendFileSync(path, csvRows(outcomes, this.bots, !this.hasRows)));
    this.hasRows ||= outcomes.length > 0;
  }

  finish(report: Report, { failures }: Tally): void {
    this.write('report.json', `${JSON.stringify(report, null, 2)}\n`);
    for (const { index, save } of failures)
      if (save) this.write(`failure-${index}.save.json`, save);
  }

  private write(name: string, text: string): void {
    const path = join(this.folder, name);
    onDisk(path, () => writeFileSync(path, text));
  }
}
