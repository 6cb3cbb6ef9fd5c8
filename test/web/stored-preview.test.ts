import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { parseJson } from '../../src/engine/content/documents.ts';
import { readSave } from '../../src/engine/history/save.ts';
import { MatchObserver } from '../../src/engine/observer.ts';
import summitRace from '../../src/games/race/game.ts';
import { addressOf } from '../../src/session/address.ts';
import { previewStored } from '../../src/worker/stored.ts';

const read = vi.hoisted(() => vi.fn());
vi.mock('../../src/storage/indexed-db.ts', () => ({ matchStore: { read } }));

const text = readFileSync('test/fixtures/release-0.1.0/race-changed-interrupt.save.json', 'utf8');

test.each([
  ['human,human,human', -1],
  ['human,hard,human', -1],
  ['hard,hard,hard', -1],
  ['hard,hard,human', 2],
])('a saved game of %s is shown as seat %i sees it', async (players, seat) => {
  const save = JSON.stringify({ ...JSON.parse(text), players: players.split(',') });
  read.mockResolvedValue({ sequence: 1, save, commands: [] });
  const { match } = readSave(summitRace, parseJson({ name: 'save', text })).history;
  const observer = new MatchObserver(match);
  const { view } = await previewStored(addressOf('race'));
  expect(view).toEqual(observer.view(seat));
  expect(view).not.toEqual(observer.view(seat === 2 ? -1 : 2));
});
