// Files and assignments as people really save, paste and type them.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { assignmentOf } from '../../src/engine/content/differences.ts';
import {
  decodeSource,
  headerFor,
  parseJson,
  parseYaml,
} from '../../src/engine/content/documents.ts';
import { changesIn, loadContent, readLayers } from '../../src/engine/content/load.ts';
import { withValue } from '../../src/engine/content/tree.ts';
import { yamlOf } from '../../src/engine/content/writing.ts';
import skirmish from '../../src/games/skirmish/game.ts';
import { loadGame } from '../../src/project/rules.ts';
import { gamesWith } from '../support/games.ts';

const loaded = (files, sets = [], game = skirmish) =>
  loadContent(game.content, readLayers(game, files, sets));
const changes = (text, name = 'mod.yaml') => changesIn(loaded([{ name, text }])).map(assignmentOf);
const read = (text) => parseYaml({ name: 'mod.yaml', text }).value;

describe('bytes', () => {
  const text = 'name: Épée 🗡\r\n';
  const marked = (encoding) => Buffer.from(`\uFEFF${text}`, encoding);

  test.each([
    ['UTF-8', Buffer.from(text)],
    ['UTF-8 with a BOM', marked('utf8')],
    ['UTF-16, as PowerShell writes it', marked('utf16le')],
    ['UTF-16, high byte first', marked('utf16le').swap16()],
  ])('%s is read', (_, bytes) => {
    expect(decodeSource('a.yaml', bytes).text).toBe(text);
  });

  test('another encoding is refused, not read with letters lost', () => {
    expect(() => decodeSource('a.yaml', Buffer.from('name: Épée', 'latin1'))).toThrow('not UTF-8');
  });
});

describe('YAML and JSON', () => {
  test.each([
    ['a Markdown fence', 'mod.yaml', '\n```yaml\r\nclasses:\r\n  archer: { hp: 30 }\r\n```\n'],
    [
      'no-break spaces',
      'mod.yaml',
      'classes:\n\u00a0\u00a0archer:\u00a0{\u00a0hp:\u00a030\u00a0}\u00a0',
    ],
    ['rules of dashes round it', 'mod.yaml', '---\nclasses: {archer: {hp: 30}}\n---\n# end\n'],
    ['comments', 'mod.json', '// mine\n{"classes": /* all */ {"archer": {"hp": 30,}} // was 34\n}'],
  ])('a file with %s is read', (_, name, text) => {
    expect(changes(text, name)).toEqual(['classes.archer.hp=30']);
  });

  test('what only looks like a comment or a pasted space stays in the text', () => {
    const text = '{"a": "http://x /* y */", "b": "Go:\u00a0now\u00a0", "c": Sir\u00a0Kay}';
    expect(parseYaml({ name: 'mod.json', text }).value).toEqual({
      a: 'http://x /* y */',
      b: 'Go:\u00a0now\u00a0',
      c: 'Sir\u00a0Kay',
    });
  });

  test('a merge key lends values, and those beside it have the last word', () => {
    expect(
      changes('classes:\n  archer: &soft { hp: 20, armour: 3 }\n  mender: { hp: 25, <<: *soft }'),
    ).toEqual([
      'classes.archer.hp=20',
      'classes.archer.armour=3',
      'classes.mender.hp=25',
      'classes.mender.armour=3',
    ]);
  });

  test('an anchor may be used any number of times, and an alias means the last of its name', () => {
    expect(read(`[&a [1], ${'*a, '.repeat(50_000)} &a 2, *a]`)).toEqual([
      ...Array(50_001).fill([1]),
      2,
      2,
    ]);
  });

  const bomb = (line) =>
    ['a0: &a0 {x: 1}', ...Array.from({ length: 12 }, (_, at) => line(at + 1, `*a${at}`))].join(
      '\n',
    );
  const TOO_LARGE = 'with its aliases written out, the file is over the limit of 4 MB';

  test.each([
    [bomb((at, alias) => `a${at}: &a${at} [${Array(9).fill(alias)}]`), TOO_LARGE],
    [bomb((at, alias) => `a${at}: &a${at} {<<: [${Array(9).fill(alias)}]}`), TOO_LARGE],
    [`[&a ${'x'.repeat(100_000)}, ${Array(50).fill('*a')}]`, TOO_LARGE],
    [bomb((at, alias) => `a${at}: &a${at} [[[${alias}]]]`), 'nested more than 32 deep'],
    ['a: 1\nb: *c', 'mod.yaml:2: the alias *c has no &c before it'],
    ['a: &a 1\nb: {<<: *a}', 'mod.yaml:2: "<<" can merge only named values'],
    ['a: 1\n---\nb: 2', 'mod.yaml:2: "---" begins a second document'],
    ['Here it is:\n\n```yaml\na: 1\n```', 'mod.yaml:3: this is a Markdown fence'],
    ['// mine\na: 1', 'mod.yaml:1: a comment begins with #'],
    ['<<<<<<< HEAD\na: 1\n=======\na: 2\n>>>>>>> b', 'mod.yaml:1: this is the mark of a merge'],
    ['a:\n\tb: 1', 'mod.yaml:2: the line is indented with a tab'],
    ['a: Fast: deadly', 'a value has ": " in it and needs quotes'],
    ['a: !bang now', 'mod.yaml:1: a value cannot begin with !'],
    ['classes: !!omap [archer: {hp: 1}]', 'a value cannot begin with !'],
    ['tint: #ff0000', 'mod.yaml:1: "tint" has no value; # starts a comment'],
    ['# nothing\n', 'mod.yaml:1: the file is empty'],
    ['', 'mod.yaml:1: the file is empty'],
  ])('bad file %# is refused in plain words', (text, message) => {
    expect(() => changes(text)).toThrow(message);
  });
});

test('any text that is written as YAML is read back as it was, and cannot steer a terminal', () => {
  const unit = fc.constantFrom(
    ...'a1 :,-#"\'\\\n\r\t\u00a0\u009b\u2028é',
    '```',
    '//',
    '---',
    'null',
  );
  const holds = fc.property(fc.string({ unit, maxLength: 30 }), (text) => {
    const value = { text, list: [text, text], dense: { text } };
    const written = yamlOf(value, ['dense']);
    expect(read(written)).toEqual(value);
    expect(written).not.toMatch(/[^\P{Cc}\n]/u);
  });
  fc.assert(holds, { seed: 1, numRuns: 1000 });
});

test.each([
  ['', 'the file is empty'],
  ['\n> turnwright@0.1.0 cli\n{}', 'it begins with "> turnwright@0.1.0 cli", not with {'],
  ['{\n"a": 1,\n}', 'is not JSON from line 3'],
])('the save or report %j is refused with the cause', (text, message) => {
  expect(() => parseJson({ name: 'it.json', text })).toThrow(message);
});

describe('a complete file', () => {
  const textOf = (game, data) =>
    yamlOf({ ...headerFor('content', game.id), complete: true, ...data });
  const { data } = skirmish.content;

  test.each(gamesWith('content'))('of %s changes nothing', async (id) => {
    const game = await loadGame(id);
    const file = { name: 'all.yaml', text: textOf(game, game.content.data) };
    expect(JSON.stringify(loaded([file], [], game).data)).toBe(JSON.stringify(game.content.data));
  });

  test.each(['classes.mender', 'maps.marsh', 'classes.archer.role'])(
    'without %s removes it',
    (path) => {
      const cut = withValue(data, path.split('.'), undefined);
      expect(changes(textOf(skirmish, cut))).toEqual([`${path}=null`]);
      expect(changes(yamlOf(cut))).toEqual([]);
    },
  );

  test('leaves alone a part that it does not have, which a later version may have added', () => {
    expect(changes(textOf(skirmish, { classes: data.classes }))).toEqual([]);
  });

  test('that has been cut down to changes says what to do', () => {
    expect(() => changes('complete: true\nclasses: {archer: {hp: 30}}')).toThrow(
      'mod.yaml:1: complete: delete this line',
    );
  });
});

describe('an assignment', () => {
  const archer = (set) => loaded([], [`classes.archer.${set}`]).data.classes.archer;

  test.each([
    ...['#1 shot', 'Shot #1', '1 # shot', '~', 'Null', '---', '&co archer', '*star*', '!bang now'],
    ...['Fast: deadly', 'Note:', '- aims', '? aims', '| aims', '>', '[WIP]', '[WIP] bow', '{x}'],
    ...["'Tis", '"Hawk" eye', '"a" #b', '007', '1e3', '0x10', '.inf', 'true', '%'],
  ])('sets text to %s', (text) => {
    expect(archer(`role=${text}`).role).toBe(text);
  });

  test('sets text to whatever is typed, and to whatever is printed for it', () => {
    const typed = fc
      .string({ minLength: 1, maxLength: 12, unit: fc.constantFrom(...'#&*!|>%@`~-?:,[]{} a1.=') })
      .filter((text) => text === text.trim());
    const holds = fc.property(typed, (text) => {
      expect(archer(`role=${text}`).role).toBe(text);
      expect(archer(assignmentOf({ path: 'role', to: text })).role).toBe(text);
    });
    fc.assert(holds, { seed: 1, numRuns: 300 });
  });

  test('reads numbers, lists, quotes and null as YAML', () => {
    expect(archer('hp=30 # was 34').hp).toBe(30);
    expect(archer('primaries=[shoot, pin]').primaries).toEqual(['shoot', 'pin']);
    expect([archer('role="null"').role, archer("role='it''s'").role]).toEqual(['null', "it's"]);
    expect(archer('role=null')).not.toHaveProperty('role');
  });

  test.each(['#5', '~'])('never takes %s for a removal', (text) => {
    expect(() => archer(`armour=${text}`)).toThrow(`expected a number, not "${text}"`);
  });
});
