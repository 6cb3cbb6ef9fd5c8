// `npm run bench -- [--json] [--seed S] [group…]`. It only reports: no figure here fails a build.
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { knownName } from '../../src/engine/errors.ts';
import { formatValue } from '../../src/lab/report/format.ts';
import { groupsFor } from './rows.ts';

// A fresh seed at each run, so that nothing can have been tuned to it.
const options = {
  json: { type: 'boolean' },
  seed: { type: 'string', default: `bench-${Date.now().toString(36)}` },
};
const {
  values: { json, seed },
  positionals,
} = parseArgs({ options, allowPositionals: true });
const groups = groupsFor(seed);
const names = positionals.map((name) => knownName('group', name, Object.keys(groups)));
const machine = `${cpus().length} × ${cpus()[0].model.trim()}, Node ${process.versions.node}`;
const log = json ? console.error : console.log;
const rows = [];

log(`${machine}, seed ${seed}`);
for (const group of names.length > 0 ? names : Object.keys(groups)) {
  log(`\n${group}`);
  for await (const row of groups[group]()) {
    const { work, value, unit, atLeast, atMost, detail = '' } = row;
    const met = (atLeast ?? atMost) && value >= (atLeast ?? 0) && value <= (atMost ?? value);
    const target =
      met === undefined
        ? ''
        : `${met ? 'meets' : 'MISSES'} ${atLeast ? `≥ ${atLeast}` : `≤ ${atMost}`}`;
    log(
      `  ${work.padEnd(58)} ${formatValue(value, 'mean').padStart(7)} ${unit.padEnd(13)} ${target.padEnd(13)} ${detail}`.trimEnd(),
    );
    rows.push({ group, ...row, met });
  }
}
if (json) console.log(JSON.stringify({ machine, seed, rows }, null, 2));
