import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parseYaml } from '../../src/engine/content/documents.ts';
import { runScenario, scenarioText } from '../../src/engine/history/scenario.ts';
import { valueAt } from '../../src/engine/state/named.ts';
import skirmish from '../../src/games/skirmish/game.ts';
import { loadGame } from '../../src/project/rules.ts';
import { begin, reload } from '../../src/testing/play.ts';
import { load } from '../support/saves.ts';

const options = { map: 'crossroads', blue: 'archer', red: 'mender' };
const run = (game, scenario) =>
  runScenario(game, parseYaml({ name: 's.yaml', text: JSON.stringify(scenario) }));

describe('a value that would not hold is refused by name', () => {
  test.each([
    [
      'skirmish',
      { 'units[0].unit.hp': 60 },
      'units[0].unit.hp is given as 60, but would become 34',
    ],
    ['skirmish', { 'units.unit.hp': [10, 99] }, 'units[1].unit.hp is given as 99'],
    ['skirmish', { 'units[0].unit.hp': 9, 'units.unit.hp': [10] }, 'hp is given as 9'],
    ['skirmish', { 'spikes[0,0]': 'units[0]' }, 'spikes[0,0] is given as "units[0]"'],
    ['race', { 'headcount[3]': 2 }, 'headcount[3] is given as 2, but would become 0'],
    ['delve', { 'inView[0,0]': true }, 'inView[0,0] is given as true'],
    ['expedition', { 'hands[0].container.count': 60 }, 'count is given as 60'],
  ])('in %s, %j', async (id, fields, message) => {
    const game = await loadGame(id);
    const setup = id === 'skirmish' ? { options } : {};
    expect(() => run(game, { ...setup, position: fields })).toThrow(message);
    expect(() => run(game, { ...setup, commands: [{ edit: { fields } }] })).toThrow(message);
  });

  test.each([
    ['skirmish', 'turn.remaining', 7],
    ['expedition', 'points[move]', 5],
  ])('in %s, %s, which the first turn wipes; an edit sets it', async (id, key, value) => {
    const [game, fields] = [await loadGame(id), { [key]: value }];
    expect(() => run(game, { position: fields })).toThrow(`${key} is given as ${value}`);
    const { history } = run(game, { commands: [{ edit: { fields } }] });
    expect(valueAt(history.match.arena, key)).toBe(value);
  });
});

test('a cell may follow its list as an exception, and play may use a value up', () => {
  const position = { 'units.unit.hp': [10, 11], 'units[1].unit.hp': 9, 'units.ct.meter': [99, 1] };
  const { arena } = run(skirmish, { options, position }).history.match;
  expect([valueAt(arena, 'units.unit.hp'), valueAt(arena, 'turn.unit')]).toEqual([
    [10, 9],
    'units[0]',
  ]);
});

test('in an exported position a unit can be moved, and its mirrors follow, but not overhealed', () => {
  const text = scenarioText(begin(skirmish, { options }));
  const { commands: _, position, ...rest } = parseYaml({ name: 'it', text }).value;
  const changed = (fields) => run(skirmish, { ...rest, position: { ...position, ...fields } });
  const { arena } = changed({ 'units[1].position.tile': '5,4' }).history.match;
  expect(valueAt(arena, 'occupant[5,4]')).toBe('units[1]');
  expect(() => changed({ 'units.unit.hp': [60, 1] })).toThrow('is given as 60');
});

test("an edit's text is set as typed, and replays so", () => {
  const history = begin(skirmish, { options });
  history.edit({ content: ['classes.archer.role=#1 shot', 'classes.archer.name=007'] });
  expect(reload(history).match.content.data.classes.archer).toMatchObject({
    role: '#1 shot',
    name: '007',
  });
});

test('a save of 0.1.0 replays its position and edits as that version read them', () => {
  const save = JSON.parse(readFileSync('test/engine/typed-edits.save.json', 'utf8'));
  const { history, divergence } = load(skirmish, save);
  const { archer, mender } = history.match.content.data.classes;
  expect([divergence, history.log]).toEqual([undefined, save.log]);
  expect([archer.role, mender.name, mender.hp]).toEqual([undefined, 'Sister', 16]);
});
