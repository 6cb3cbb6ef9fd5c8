import { readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { parseJson } from '../../src/engine/content/documents.ts';
import { resultOf } from '../../src/lab/report/result.ts';
import { mergeShards } from '../../src/lab/run/merge.ts';
import { readShard, shardOf } from '../../src/lab/run/shards.ts';
import { loadGame } from '../../src/project/rules.ts';
import { runOf } from '../../src/testing/soak.ts';
import { coinToss } from './coin-toss.ts';

const oldPair = (name) =>
  [1, 2].map((index) =>
    JSON.parse(brotliDecompressSync(readFileSync(`test/lab/shards-0.1/${name}-${index}.json.br`))),
  );

async function merged(reports) {
  const shards = reports.map((report, index) =>
    readShard(parseJson({ name: `shard-${index}.json`, text: JSON.stringify(report) })),
  );
  return resultOf(await mergeShards(shards, loadGame), shards[0].names);
}

function shardWith(game, job, index, header = {}) {
  const run = runOf(game, [job], 3, { first: index - 1, stride: 2 });
  const shard = shardOf(run, { release: '1', index, of: 2, games: 6, names: [], ...header });
  return { ...resultOf(run, []), shard };
}

function countsIn(reports) {
  const counts = {};
  for (const { id, count } of reports.flatMap(({ tables }) => tables.flatMap(({ rows }) => rows)))
    if (count !== 0) counts[id] = (counts[id] ?? 0) + count;
  return counts;
}

describe('shards from 0.1.0', () => {
  test.each([
    ['race', 'ac680b27b398fd69'],
    ['skirmish', 'f1de269a618bf1b4'],
    ['delve', 'cfa2d1ba8dd2c587'],
    ['expedition', '3460377995a319b2'],
  ])(
    'of %s merge to the digest that it gave, and to the sum of their figures',
    async (name, digest) => {
      const reports = oldPair(name);
      const [result, ...parts] = [await merged(reports), ...reports].map(
        (each) => each.base ?? each,
      );
      expect(result.digest).toBe(digest);
      expect(countsIn([result])).toEqual(countsIn(parts));
      expect(result.findings).toEqual([]);
    },
  );

  test('of unequal length, with one seating each, give no finding about a seat', async () => {
    expect((await merged(oldPair('uneven'))).findings).toEqual([
      expect.stringContaining("a seat's wins cannot be told from its bot's"),
    ]);
  });

  test('are not mixed with newer ones of the same run', async () => {
    const [old] = oldPair('race');
    const fresh = shardWith(await loadGame('race'), old.shard.jobs[0], 2);
    fresh.shard.fingerprints = old.shard.fingerprints;
    for (const reports of [
      [old, fresh],
      [fresh, old],
    ])
      await expect(merged(reports)).rejects.toThrow('another release of Turnwright');
  });

  test('are refused if their sums would be read under other names', async () => {
    const reports = oldPair('race');
    const [one, other] = reports[0].tables.find(({ id }) => id === 'metrics').rows;
    [one.id, other.id] = [other.id, one.id];
    await expect(merged(reports)).rejects.toThrow('another version of the game');
  });
});

test('shards merge without their game, into the report of one run', async () => {
  const whole = resultOf(runOf(coinToss, [{}], 6), []);
  expect(await merged([2, 1].map((index) => shardWith(coinToss, {}, index)))).toEqual(whole);
});

test('shards that went by the clock but played all their games are not said to have run out of time', async () => {
  const shards = [1, 2].map((index) => shardWith(coinToss, {}, index, { games: undefined }));
  expect((await merged(shards)).stopped).toBeUndefined();
});
