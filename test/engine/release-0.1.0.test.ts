// The files in fixtures/release-0.1.0 were written by that release, and must never be written again.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseYaml } from '../../src/engine/content/documents.ts';
import { runScenario } from '../../src/engine/history/scenario.ts';
import { loadGame } from '../../src/project/rules.ts';
import { reload } from '../../src/testing/play.ts';
import { load } from '../support/saves.ts';

const FOLDER = 'test/fixtures/release-0.1.0';
const read = (name) => ({ name, text: readFileSync(`${FOLDER}/${name}`, 'utf8') });
const named = (ending) => readdirSync(FOLDER).filter((name) => name.endsWith(ending));
const gameOf = (name) => loadGame(name.split('-')[0]);

test.each(named('.save.json'))('%s replays to its end, and can be saved again', async (name) => {
  const save = JSON.parse(read(name).text);
  const { history, divergence } = load(await gameOf(name), save);
  expect([divergence, history.log.length]).toEqual([undefined, save.log.length]);
  expect(history.match.over).toBe(name.includes('finished'));
  expect(reload(history).match.hash()).toBe(history.match.hash());
});

test.each(named('.save.json'))('%s is refused once a value in it is changed', async (name) => {
  const [game, save] = [await gameOf(name), JSON.parse(read(name).text)];
  save.state['match.commands']++;
  expect(() => load(game, save)).toThrow('the save is damaged');
});

test.each(named('.scenario.yaml'))('the hash in %s holds', async (name) => {
  const { failures, expectations } = runScenario(await gameOf(name), parseYaml(read(name)));
  expect([failures, expectations]).toEqual([[], 1]);
});

test("a field that has gone is dropped from a scenario's position, edits and expectations", async () => {
  const text = `game: delve
position: { quest.needsLook: true }
commands:
  - edit: { fields: { quest.needsLook: true, hero.gold: 7 } }
expect: { fields: { quest.needsLook: false, hero.gold: 7 } }`;
  const result = runScenario(await loadGame('delve'), parseYaml({ name: 'old', text }));
  expect([result.failures, result.expectations]).toEqual([[], 1]);
});
