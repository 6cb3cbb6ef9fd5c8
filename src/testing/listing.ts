import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect } from 'vitest';
import type { Game } from '../engine/game.ts';
import { stateVersionOf } from '../engine/history/migrations.ts';
import type { Field } from '../engine/state/fields.ts';

interface Listing {
  readonly stateVersion: number;
  readonly lines: readonly string[];
}

function describeField({ kind, initial, min, max, table, words, per }: Field): string {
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
export function listingOf({ declaration }: Game): string[] {
  const {
    steps = {},
    records = {},
    components = {},
    pools = {},
    grids = {},
    dice = [],
    seatDice = [],
    pages,
  } = declaration;
  const fields = (prefix: string, group: Readonly<Record<string, Field>>): string[] =>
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
      `pool ${name} of ${typeof pool.size === 'function' ? 'what the content says' : pool.size}`,
      ...(pool.components ?? []).flatMap((component) =>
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
export function unmigrated(game: Game, committed: Listing): string[] {
  const lines = listingOf(game);
  const hasMigrated = stateVersionOf(game) > committed.stateVersion;
  return hasMigrated ? [] : committed.lines.filter((line) => !lines.includes(line));
}

/** `vitest -u` rewrites the listing, but only once no line has gone without a migration. */
export async function checkListing(game: Game, url: URL): Promise<void> {
  if (existsSync(url)) {
    const committed = JSON.parse(readFileSync(url, 'utf8'));
    expect(unmigrated(game, committed), 'changed or removed without a migration').toEqual([]);
  }
  const listing = { stateVersion: stateVersionOf(game), lines: listingOf(game) };
  await expect(`${JSON.stringify(listing, null, 2)}\n`).toMatchFileSnapshot(fileURLToPath(url));
}
