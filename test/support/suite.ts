import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parseYaml } from '../../src/engine/content/documents.ts';
import { readMatchFile } from '../../src/engine/history/files.ts';
import { runScenario } from '../../src/engine/history/scenario.ts';
import { Runner } from '../../src/soak/runner.ts';
import { checkListing } from './listing.ts';

export function jobFor(game, changes = {}) {
  return {
    game: game.id,
    seed: 'suite',
    bots: [],
    options: {},
    files: [],
    sets: [],
    check: false,
    ...changes,
  };
}

export function soak(game, games, changes = {}, deepCheckEvery = undefined) {
  const runner = new Runner(game, jobFor(game, changes), deepCheckEvery);
  return { ...runner.run({ first: 0, stride: 1, count: games }), usable: runner.prepared.usable };
}

export function corpusOf(id, ending) {
  const names = readdirSync('seeds', { recursive: true, encoding: 'utf8' });
  return names
    .filter((name) => name.startsWith(id) && name.endsWith(ending))
    .map((name) => ({ name, text: readFileSync(`seeds/${name}`, 'utf8') }));
}

/**
 * The promises that every game keeps. `tables` lists the set-ups to check, each with its number of
 * games; `reach` is a run without checks that must use all of the content.
 */
export function joinSuite(game, { tables, reach = undefined, listing = undefined }) {
  describe(`${game.id} keeps the engine's promises`, () => {
    for (const { games, deepCheckEvery, ...table } of tables) {
      test(`${games} checked games with ${JSON.stringify(table)}`, () => {
        const { tally } = soak(game, games, { ...table, check: true }, deepCheckEvery);
        expect(
          tally.failures.map(({ kind, seed, message }) => `${kind} in ${seed} ${message}`),
        ).toEqual([]);
        expect(tally.sums.games).toBe(games);
      });
    }

    test('a game does not depend on what was played before it, or on being checked', () => {
      const { games: _, deepCheckEvery: __, ...table } = tables[0];
      const inOneGo = soak(game, 4, table).outcomes[3];
      const alone = new Runner(game, jobFor(game, { ...table, check: true })).run({
        first: 3,
        stride: 1,
        count: 1,
      });
      expect(alone.outcomes).toEqual([inOneGo]);
    });

    if (reach) {
      test('all content is reached', () => {
        const { games, ...table } = reach;
        const { tally, usable } = soak(game, games, table);
        expect(Object.keys(usable).length).toBeGreaterThan(0);
        expect(Object.keys(usable).filter((path) => !tally.used.has(path))).toEqual([]);
      });
    }

    if (listing)
      test('the saved state changes only with a migration', () => checkListing(game, listing));

    for (const source of corpusOf(game.id, '.save.json')) {
      test(`${source.name} still replays to its hash`, () => {
        const { history, divergence } = readMatchFile(source).open(game);
        expect(divergence).toBeUndefined();
        expect(history.match.hash()).toBe(JSON.parse(source.text).hash);
      });
    }

    for (const source of corpusOf(game.id, '.scenario.yaml')) {
      test(`${source.name} passes`, () => {
        const { failures, expectations } = runScenario(game, parseYaml(source));
        expect(failures).toEqual([]);
        expect(expectations).toBeGreaterThan(0);
      });
    }
  });
}
