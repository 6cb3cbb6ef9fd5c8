import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parseYaml } from '../../src/engine/content/documents.ts';
import { isTree } from '../../src/engine/content/tree.ts';
import { readMatchFile } from '../../src/engine/history/files.ts';
import { runScenario } from '../../src/engine/history/scenario.ts';
import { reportOf } from '../../src/lab/report/report.ts';
import { BatchRunner } from '../../src/lab/run/batch-runner.ts';
import { figureIn } from '../../src/lab/statistics/figures.ts';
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

/** Plays jobs on this thread. */
export function runOf(game, jobs, games, { first = 0, stride = 1, rows } = {}) {
  const batchRunner = new BatchRunner(
    game,
    jobs.map((changes) => jobFor(game, changes)),
  );
  const totals = batchRunner.run({ first, stride, count: games }, rows);
  return {
    jobs: batchRunner.runners.map(({ job }) => job),
    summaries: batchRunner.summaries,
    totals,
    cpuSeconds: 0,
  };
}

/** The report of a run, with a row for each game and the value of any figure by name. */
export function soak(game, games, changes = {}) {
  const rows = [];
  const report = reportOf(runOf(game, [changes], games, { rows }));
  return { ...report, rows, figure: (id) => figureIn(report.tables, id).figure.value };
}

export function corpusOf(id, ending) {
  const names = readdirSync('seeds', { recursive: true, encoding: 'utf8' });
  return names
    .filter((name) => name.startsWith(id) && name.endsWith(ending))
    .map((name) => ({ name, text: readFileSync(`seeds/${name}`, 'utf8') }));
}

/**
 * The checks that every game must pass. `tables` lists the set-ups to check, each with its number of
 * games; `reach` is a run without checks that must use all of the content.
 */
export function joinSuite(game, { tables, reach = undefined, listing = undefined }) {
  describe(`${game.id} keeps the engine's promises`, () => {
    for (const { games, ...setup } of tables) {
      test(`${games} checked games with ${JSON.stringify(setup)}`, () => {
        const { failures, rows } = soak(game, games, { ...setup, check: true });
        expect(failures.map(({ kind, seed, message }) => `${kind} in ${seed} ${message}`)).toEqual(
          [],
        );
        expect(rows).toHaveLength(games);
      });
    }

    test('a game does not depend on what was played before it, or on being checked', () => {
      const { games: _, ...setup } = tables[0];
      const alone = [];
      runOf(game, [{ ...setup, check: true }], 1, { first: 3, rows: alone });
      expect(alone).toEqual([soak(game, 4, setup).rows[3]]);
    });

    if (reach) {
      test('all content is reached', () => {
        const { games, ...setup } = reach;
        const { unused, excluded, tables: figures } = soak(game, games, setup);
        expect(figures.find(({ id }) => id === 'uses').rows.length).toBeGreaterThan(0);
        expect([...unused, ...excluded]).toEqual([]);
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

    for (const { name, text } of corpusOf(game.id, '.save.json').slice(0, 1)) {
      test(`${name} replays with the keys of every object reversed`, () => {
        const reversed = JSON.stringify(JSON.parse(text), (_, value) =>
          isTree(value) ? Object.fromEntries(Object.entries(value).reverse()) : value,
        );
        expect(readMatchFile({ name, text: reversed }).open(game).divergence).toBeUndefined();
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
