import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parseYaml, type Source } from '../engine/content/documents.ts';
import { isTree } from '../engine/content/tree.ts';
import type { Game } from '../engine/game.ts';
import { readMatchFile } from '../engine/history/files.ts';
import { runScenario } from '../engine/history/scenario.ts';
import type { GameRow } from '../lab/run/batch-runner.ts';
import { findNondeterminism } from '../vite/determinism.ts';
import { authorsProject } from '../vite/folders.ts';
import { readProject } from '../vite/project.ts';
import { checkListing } from './listing.ts';
import { runOf, type SoakSetup, soak } from './soak.ts';

const SEEDS = 'seeds';
const RANDOM_GAMES = 20;
/** A search is slow, so it plays only the openings of long games. */
const WITH_SEARCH = { games: 2, moves: 50 };

/** A set-up, and how many games to play with it. */
export interface SuiteRun extends SoakSetup {
  readonly games: number;
}

/** What `joinSuite` checks, where its defaults will not do. */
export interface SuiteOptions {
  /** The set-ups to check, in place of the default ones. */
  readonly tables?: readonly SuiteRun[];
  /** A run, without checks, that must use all of the content. */
  readonly reach?: SuiteRun;
  /** A file in which to list the saved fields. None can then change without a migration. */
  readonly listing?: URL;
}

/** Random bots go everywhere and cost little; a few games with better ones check the bots too. */
function defaultTables({ seats }: Game): SuiteRun[] {
  const easy = Array<string>(seats.default - 1).fill('easy');
  return [
    ...[...new Set([seats.default, seats.min, seats.max])].map((count) => ({
      games: RANDOM_GAMES,
      bots: Array<string>(count).fill('random'),
    })),
    { ...WITH_SEARCH, bots: ['normal', ...easy] },
  ];
}

/** The game's files, wherever they lie under `seeds/`. One that cannot be read throws. */
function seedsOf({ id }: Game, ending: string): Source[] {
  const names = existsSync(SEEDS) ? readdirSync(SEEDS, { recursive: true, encoding: 'utf8' }) : [];
  return names
    .filter((name) => name.endsWith(ending))
    .map((name) => join(SEEDS, name))
    .map((name) => ({ name, text: readFileSync(name, 'utf8') }))
    .filter((source) => readMatchFile(source).game.toLowerCase() === id.toLowerCase());
}

function testTables(game: Game, tables: readonly SuiteRun[]): void {
  for (const { games, ...setup } of tables) {
    test(`${games} checked games with ${JSON.stringify(setup)}`, () => {
      const { failures, rows } = soak(game, games, { ...setup, check: true });
      const told = failures.map(
        ({ kind, message, command }) => `${kind}: ${message}\nTo play it again: ${command}`,
      );
      if (told.length > 0) expect.fail(told.join('\n\n'));
      expect(rows).toHaveLength(games);
    });
  }

  test('a game does not depend on what was played before it, or on being checked', () => {
    const { games: _, ...setup } = tables[0];
    const alone: GameRow[] = [];
    runOf(game, [{ ...setup, check: true }], 1, { first: 3, rows: alone });
    expect(alone).toEqual(soak(game, 4, setup).rows.filter((row) => row.game === 3));
  });
}

function testReach(game: Game, { games, ...setup }: SuiteRun): void {
  test('all content is reached', () => {
    const { unused, excluded, tables } = soak(game, games, setup);
    expect(tables.find(({ id }) => id === 'uses')?.rows.length).toBeGreaterThan(0);
    expect([...unused, ...excluded]).toEqual([]);
  });
}

/** Only the project's config knows which file the rules are in. */
function testSource({ id }: Game): void {
  const folder = authorsProject();
  if (folder === undefined) return;
  test('the rules read no clock, and take chance only from their dice', async () => {
    const { games } = await readProject(folder);
    const found = games.flatMap((game) => (game.id === id ? findNondeterminism(game.rules) : []));
    if (found.length > 0) expect.fail(found.join('\n'));
  });
}

function testSeeds(game: Game): void {
  const saves = seedsOf(game, '.save.json');
  for (const source of saves) {
    test(`${source.name} still replays to its hash`, () => {
      const { history, divergence } = readMatchFile(source).open(game);
      expect(divergence).toBeUndefined();
      expect(history.match.hash()).toBe(JSON.parse(source.text).hash);
    });
  }

  for (const { name, text } of saves.slice(0, 1)) {
    test(`${name} replays with the keys of every object reversed`, () => {
      const reversed = JSON.stringify(JSON.parse(text), (_, value) =>
        isTree(value) ? Object.fromEntries(Object.entries(value).reverse()) : value,
      );
      expect(readMatchFile({ name, text: reversed }).open(game).divergence).toBeUndefined();
    });
  }

  for (const source of seedsOf(game, '.scenario.yaml')) {
    test(`${source.name} passes`, () => {
      const { failures, expectations } = runScenario(game, parseYaml(source));
      expect(failures).toEqual([]);
      expect(expectations).toBeGreaterThan(0);
    });
  }
}

/**
 * Adds the vitest tests that every game must pass. Bots play checked games at the fewest, the default
 * and the most seats; a game must not depend on those before it; and the game's saves and scenarios
 * under `seeds/` must still play.
 */
export function joinSuite(
  game: Game,
  { tables = defaultTables(game), reach, listing }: SuiteOptions = {},
): void {
  // The stall limit ends a game that would not end, so a slow machine need not fail.
  describe(`${game.id} keeps the engine's promises`, { timeout: 0 }, () => {
    testSource(game);
    testTables(game, tables);
    if (reach) testReach(game, reach);
    if (listing)
      test('the saved state changes only with a migration', () => checkListing(game, listing));
    testSeeds(game);
  });
}
