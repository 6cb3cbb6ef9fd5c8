import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { assignmentOf } from '../../src/engine/content/differences.ts';
import { decodeSource, parseYaml } from '../../src/engine/content/documents.ts';
import { changesSchema } from '../../src/engine/content/json-schema.ts';
import { changesIn, loadContent, readLayers } from '../../src/engine/content/load.ts';
import { InputError } from '../../src/engine/errors.ts';
import { runScenario } from '../../src/engine/history/scenario.ts';
import { configureMatch } from '../../src/engine/setup.ts';
import skirmish from '../../src/games/skirmish/game.ts';
import { loadGame } from '../../src/project/rules.ts';
import { highway } from '../examples/highway.ts';
import { gamesWith } from '../support/games.ts';

function changed(text, sets = [], name = 'mod.yaml') {
  const files = text === undefined ? [] : [decodeSource(name, new TextEncoder().encode(text))];
  return loadContent(skirmish.content, readLayers(skirmish, files, sets));
}

const changes = (...given) => changesIn(changed(...given)).map(assignmentOf);

describe('content changes', () => {
  test.each([
    ['YAML', 'classes:\n  archer:\n    hp: 30\n'],
    ['JSON with tabs', '{\n\t"classes": {\n\t\t"archer": {"hp": 30}\n\t}\n}'],
    ['a BOM, CRLF and blank lines', '\uFEFF\r\n\r\nclasses:\r\n\r\n  archer: { hp: 30 }  \r\n'],
    ['old Mac line ends', '# Mod\rclasses:\r  archer: { hp: 30 }\r'],
    [
      'a header',
      'format: turnwright-content\nversion: 1\ngame: Skirmish\nclasses: {archer: {hp: 30}}',
    ],
  ])('%s says the same as --set', (_, text) => {
    expect(changes(text)).toEqual(['classes.archer.hp=30']);
    expect(changes(undefined, ['classes.archer.hp=30'])).toEqual(['classes.archer.hp=30']);
  });

  test('entries are added and removed by id, lists are changed by index, and --set comes last', () => {
    const text =
      'maps:\n  ford: null\n  tiny: {name: Tiny, rows: [....]}\nabilities: {cut: {cost: 1}}';
    const sets = [
      'abilities.cut.cost=2',
      'abilities.pin.effects.0.power=3',
      'classes.archer.cantrips=[]',
    ];
    const found = changes(text, sets);
    expect(found).toEqual([
      'abilities.cut.cost=2',
      'abilities.pin.effects.0.power=3',
      'classes.archer.cantrips=[]',
      'maps.ford=null',
      'maps.tiny={"name":"Tiny","rows":["...."]}',
    ]);
    expect(changed(undefined, found).data).toEqual(changed(text, sets).data);
    expect(changes(undefined)).toEqual([]);
  });

  test.each([
    [
      'classes:\n  archer:\n    hp: lots',
      'mod.yaml:3: classes.archer.hp: expected a number, not "lots"',
    ],
    [
      'classes:\n  archer:\n    hp: 5000',
      'mod.yaml:3: classes.archer.hp: expected at most 999, not 5000',
    ],
    [
      'classes:\n  archer:\n    sped: 3',
      'mod.yaml:3: classes.archer.sped: unknown field "sped"; did you mean "speed"?',
    ],
    ['\nClasses: {}', 'mod.yaml:2: Classes: unknown field "Classes"; did you mean "classes"?'],
    ['classes:\n  archr:\n    hp: 3', 'mod.yaml:2: classes.archr: did you mean "archer"?'],
    ['classes:\n  Archer:\n    hp: 3', 'mod.yaml:2: classes.Archer: an id is up to 40 lower-case'],
    [
      'classes:\n  archer:\n    primaries:\n      - shoot\n      - pinn',
      'mod.yaml:5: classes.archer.primaries.1: unknown ability "pinn"; did you mean "pin"?',
    ],
    [
      'abilities:\n  cut:\n    effects: [{kind: damge}]',
      'unknown kind "damge"; did you mean "damage"?',
    ],
    ['abilities:\n  cut: null', 'classes.duelist.primaries.0: unknown ability "cut"'],
    ['maps:\n  moon: null', 'mod.yaml:2: maps.moon: there is nothing to remove'],
    ['classes:\n  archer:\n', 'mod.yaml:2: "archer" has no value'],
    ['rules: {}\nrules: {}', 'mod.yaml:2: "rules" is given twice'],
    ['rules: [1,\n', 'mod.yaml:2:'],
    ['version: 2', 'mod.yaml:1: version 2 is newer'],
    ['game: race', 'is for the game "race"'],
    ['just words', 'expected a content file'],
    ['__proto__: {x: 1}', '"__proto__" is not a name'],
    ['a: &a [*a]', 'the alias *a lies inside what it stands for'],
    [`a: ${'['.repeat(20_000)}${']'.repeat(20_000)}`, 'nested more than 32'],
    [`# ${'x'.repeat(1_000_000)}`, 'over the limit of 1 MB'],
  ])('bad file %# is refused with its place and cause', (text, message) => {
    expect(() => changed(text)).toThrow(InputError);
    expect(() => changed(text)).toThrow(message);
  });

  test.each([
    ['classes.archer.hp', 'expected name=value'],
    ['classes.archer.hp=', 'give a value'],
    ['__proto__.x=1', 'the path is not one like'],
    ['abilities.cut.effects.5.power=1', 'the index must be a whole number from 0 to 1'],
    ['classes.archer.hp=1.5', 'classes.archer.hp=1.5: classes.archer.hp: expected a whole number'],
  ])('--set %s is refused', (set, message) => {
    expect(() => changed(undefined, [set])).toThrow(message);
  });

  test('new entries follow the built-in ones, in whatever order they are written', () => {
    const added = (...ids) => {
      const entry = JSON.stringify(skirmish.content.data.statuses.hasted);
      const sets = ids.map((id) => `statuses.${id}=${entry}`);
      return Object.keys(changed(undefined, sets).data.statuses);
    };
    const expected = [...Object.keys(skirmish.content.data.statuses), 'agile', 'zealous'];
    expect([added('zealous', 'agile'), added('agile', 'zealous')]).toEqual([expected, expected]);
  });

  test('a map file is read however it was saved, and its faults are given by line', () => {
    const rows = (text) => changed(text, [], 'C:\\maps\\Low Pass.TXT').data.maps['low-pass'].rows;
    expect(rows('\uFEFF\r\n. # . .  \r\n\r\n....\r\n')).toEqual(['.#..', '....']);
    expect(() => rows('....\n\n..x.')).toThrow(
      'Low Pass.TXT:3: maps.low-pass.rows.1: unknown glyph "x" at 2,1',
    );
    expect(() => rows('....\n...')).toThrow('has 3 squares, but the first has 4');
    expect(() => rows('.#..\n.#..')).toThrow('no path joins 2,0 to 0,0');
  });

  test('a map file keeps nothing of a map of its name, and names in any script stay apart', () => {
    const mapsWith = (name) => changed('....\n....', [], name).data.maps;
    expect(Object.keys(mapsWith('ford.txt').ford)).toEqual(['name', 'rows']);
    const [one, other] = ['карта.txt', 'долина.txt'].map((name) => Object.keys(mapsWith(name)));
    expect(one).not.toEqual(other);
  });

  test.each(gamesWith('content'))(
    'the JSON Schema of %s accepts its example file, and no wrong value',
    async (id) => {
      const schema = z.fromJSONSchema(changesSchema(await loadGame(id)));
      const text = readFileSync(`seeds/${id}/strong-addition.yaml`, 'utf8');
      expect(schema.safeParse(parseYaml({ name: id, text }).value).error).toBeUndefined();
      expect(schema.safeParse({ rules: 3 }).success).toBe(false);
    },
  );

  test('the JSON Schema lets any part be left out, and any entry be removed', () => {
    const { required, properties } = changesSchema(skirmish);
    const [entry, removal] = properties.classes.additionalProperties.anyOf;
    expect([required, entry.required, removal]).toEqual([undefined, undefined, { type: 'null' }]);
    expect(entry).toMatchObject({
      additionalProperties: false,
      properties: { hp: { type: 'integer', maximum: 999 } },
    });
  });
});

describe('options', () => {
  test('are read in any letter case', () => {
    expect(
      configureMatch(skirmish, { options: { MAP: ' Ford', blue: 'Archer + mender' } }).options,
    ).toMatchObject({ map: 'ford', blue: 'archer,mender' });
  });

  test('a preset and the rule switches are content changes, and a switch has the last word', () => {
    const under = (options) =>
      changesIn(configureMatch(skirmish, { options }).content).map(assignmentOf);
    expect(under({ preset: 'plain-ct', turnsPerTick: 'unlimited' })).toEqual([
      'rules.endTurnBraces=false',
      'rules.turnsPerTick="unlimited"',
    ]);
    expect(under({ endTurnBraces: 'true', preset: 'plain-ct' })).toEqual([]);
  });

  test.each([
    [{ objectve: 'rout' }, 'unknown option "objectve"; did you mean "objective"?'],
    [{ units: '17' }, 'option units: it must be a whole number from 1 to 16'],
    [{ blue: 'archer,wizard' }, 'option blue: unknown value "wizard"'],
  ])('%j is refused', (options, message) => {
    expect(() => configureMatch(skirmish, { options })).toThrow(message);
  });
});

describe('a scenario', () => {
  const run = (text) => runScenario(highway, parseYaml({ name: 's.yaml', text }));
  const opening =
    'position:\n  cards.card.kind: [smoke, ambush, blank]\nrolls: [3]\ncommands:\n  - roll\n';

  test('sets a position, scripts rolls, plays commands and checks what it expects', () => {
    const { failures, expectations } =
      run(`${opening}  - expect: {seat: 1, legal: [ambush], refused: {smoke: notNow}}
  - ambush
  - edit: {fields: {walk.left: 2}}
  - smoke
expect:
  over: false
  fields: {"runners[0].runner.tile": 4}
  events: [{type: played, card: ambush}, {card: smoke}]`);
    expect([failures, expectations]).toEqual([[], 2]);
  });

  test('expects values as a position gives them, and event types in any letter case', () => {
    const { failures } = run(`position:
  cards.card.kind: [SMOKE, ambush, blank]
rolls: [3]
commands: [roll, ambush]
expect:
  fields: {cards.card.kind: [Smoke, [ambush, 1], blank]}
  events: [{type: Played}]`);
    expect(failures).toEqual([]);
  });

  test.each(['007', '1e3', '1.50', '"007"'])('takes the seed %s as it is typed', (seed) => {
    expect(run(`seed: ${seed}`).history.setup.seed).toBe(seed.replaceAll('"', ''));
  });

  test.each([
    ['expect:\n  fields: {walk.left: 3}', 's.yaml:6: expected walk.left to be 3, but it is 1'],
    ['expect: {winners: [0]}', 'expected the winners to be [0], but it is []'],
    ['expect: {legal: [fight]}', 'expected "fight" to be "legal", but it is "notNow"'],
    [
      '  - ambush\n  - smoke\nexpect: {events: [{type: played, card: smoke}, {card: ambush}]}',
      'expected the event {"card":"ambush"}',
    ],
    ['  - fight', 's.yaml:6: "fight" is refused'],
    ['  - edit: {rolls: [2]}', 'the rolls 2 were never made'],
  ])('fails on %j', (rest, message) => {
    expect(run(opening + rest).failures).toEqual([expect.stringContaining(message)]);
  });

  test.each([
    ['  - rol', 's.yaml:6: unknown command "rol"; did you mean "roll"?'],
    ['  - expcet: {}', 's.yaml:6: expcet: unknown field "expcet"; did you mean "expect"?'],
    ['expect: {fields: {walk.lft: 1}}', 'did you mean "walk.left"?'],
  ])('is refused for %j', (rest, message) => {
    expect(() => run(opening + rest)).toThrow(message);
  });
});
