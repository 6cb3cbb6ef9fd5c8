import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseJson } from '../../src/engine/content/documents.ts';
import { readLastPosition, readSave } from '../../src/engine/history/save.ts';
import { MatchObserver } from '../../src/engine/observer.ts';
import { loadGame } from '../../src/project/rules.ts';
import { summaryOf } from '../../src/session/summary.ts';

const SAVES = ['seeds', 'test/fixtures/release-0.1.0', 'test/fixtures/version-1'].flatMap(
  (folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((name) => name.endsWith('.save.json'))
      .map((name) => `${folder}/${name}`),
);

async function open(name, read = readSave) {
  const text = readFileSync(name, 'utf8');
  return read(await loadGame(JSON.parse(text).game), parseJson({ name, text })).history;
}

test.each(SAVES)('%s has the same view and result without its past', async (name) => {
  const [whole, last] = [await open(name), await open(name, readLastPosition)];
  const players = Array(whole.setup.seats).fill('human');
  const [expected, got] = [whole, last].map((history) => ({
    view: new MatchObserver(history.match).view(-1),
    result: summaryOf(history, players).result,
  }));
  expect(got).toEqual(expected);
});

test('only a fair game that a person has finished has a result', async () => {
  const history = await open('seeds/delve/victory.save.json');
  expect(summaryOf(history, ['human']).result).toMatchObject({
    winners: [0],
    isCooperative: true,
    score: { isWin: true },
  });
  expect(summaryOf(history, ['hard']).result).toBeUndefined();
  expect(summaryOf(history, ['human'], { isUnranked: true }).result).toBeUndefined();
  history.tampering.add('seen through');
  expect(summaryOf(history, ['human']).result).toBeUndefined();
});
