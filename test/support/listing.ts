import { existsSync, readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { stateVersionOf } from '../../src/engine/history/migrations.ts';

function describeField({ kind, initial, min, max, table, words, per }) {
  const range =
    kind === 'number'
      ? ` ${min} to ${max}`
      : table
        ? ` of ${table}`
        : words
          ? ` of ${words.join('|')}`
          : '';
  return `${kind}${range}, at first ${initial}${per ? `, per ${per}` : ''}`;
}

/** Everything that a saved state can name, one line each. */
export function listingOf({ declaration }) {
  const {
    steps,
    records = {},
    components = {},
    pools = {},
    grids = {},
    dice = [],
    seatDice = [],
    pages,
  } = declaration;
  const fields = (prefix, group) =>
    Object.entries(group).map(([name, field]) => `${prefix}.${name}: ${describeField(field)}`);
  return [
    ...Object.entries(steps).flatMap(([name, step]) => [
      ...step.stages.map((stage) => `stage ${name}.${stage}`),
      ...Array.from(
        { length: step.nesting - 1 },
        (_, depth) => `step ${name} nests ${depth + 2} deep`,
      ),
      ...fields(name, step.locals),
    ]),
    ...Object.entries(records).flatMap(([name, group]) => fields(name, group)),
    ...Object.entries(pools).flatMap(([name, pool]) => [
      `pool ${name} of ${pool.size}`,
      ...pool.components.flatMap((component) =>
        fields(`${name}.${component}`, components[component]),
      ),
    ]),
    ...Object.entries(grids).map(
      ([name, { over, cell }]) => `${name} over ${over}: ${describeField(cell)}`,
    ),
    ...[...dice, ...seatDice].map((name) => `dice ${name}`),
    ...(pages?.of.map((name) => `${pages.count} pages of ${name}`) ?? []),
  ].sort();
}

/** Lines of the committed listing that the game no longer has, unless it has gained a migration. */
export function unmigrated(game, committed) {
  const lines = listingOf(game);
  const hasMigrated = stateVersionOf(game) > committed.stateVersion;
  return hasMigrated ? [] : committed.lines.filter((line) => !lines.includes(line));
}

/** `vitest -u` rewrites the listing, but only once no line has gone without a migration. */
export async function checkListing(game, url) {
  if (existsSync(url)) {
    const committed = JSON.parse(readFileSync(url, 'utf8'));
    expect(unmigrated(game, committed), 'changed or removed without a migration').toEqual([]);
  }
  const listing = { stateVersion: stateVersionOf(game), lines: listingOf(game) };
  await expect(`${JSON.stringify(listing, null, 2)}\n`).toMatchFileSnapshot(url.pathname);
}
