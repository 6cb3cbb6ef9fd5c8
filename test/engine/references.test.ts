// A field that names an entry is checked and resolved from its one declaration in the schema.
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { loadContent } from '../../src/engine/content/load.ts';
import { DataError } from '../../src/engine/content/problems.ts';
import {
  checkReferences,
  groupReference,
  reference,
  resolverFor,
} from '../../src/engine/content/references.ts';
import { compileTable, tableOf } from '../../src/engine/content/tables.ts';
import { valueIn, withValue } from '../../src/engine/content/tree.ts';
import { loadGame } from '../../src/project/rules.ts';

/** Listed by hand, so that a reference which a schema stops declaring is noticed. */
const REFERENCES = {
  skirmish: {
    'rules.bracedStatus': 'status',
    'terrain.*.quenches.*': 'status',
    'abilities.*.barredBy.*': 'status',
    'abilities.*.effects.*.status': 'status',
    'classes.*.(primaries|cantrips).*': 'ability',
    'generator.(ground|road|river|filler)': 'terrain',
    'generator.patches.*.terrain': 'terrain',
  },
  race: {
    'rules.trapStatus': 'status',
    '(treasures|chances).*.effects.*.status': 'status',
    'classes.*.startsWith.*': 'treasure',
  },
  delve: {
    '(items|traps).*.effects.*.status': 'status',
    'monsters.*.onHit.*.status': 'status',
    'statuses.*.undoes': 'status',
    'rules.(hero.kit|lightKits.*).*': 'item',
    'deal.carried.*.item': 'item',
    'ranges.*.quotas.*.of.*': 'category, tag or item',
  },
  expedition: {
    'rules.home.*': 'passable terrain',
    'rules.city.(leader|guards.*)': 'enemy',
    'heroes.*.cards.*': 'card',
    'sites.*.fight.group': 'group',
    'tiles.*.centre.terrain': 'passable terrain',
    'tiles.*.(centre.site|sites.*)': 'site',
    'tiles.*.roamers.*': 'group',
  },
};

function pathsOfText(value, path = []) {
  if (typeof value !== 'object') return typeof value === 'string' ? [path] : [];
  return Object.entries(value).flatMap(([key, inner]) => pathsOfText(inner, [...path, key]));
}

/** Each as `path: message`. Any error but a refusal of the data is thrown on. */
function problemsOf(content, data) {
  try {
    loadContent(content, [], data);
    return [];
  } catch (error) {
    if (!(error instanceof DataError)) throw error;
    return error.problems.map(({ path, message }) => `${path.join('.')}: ${message}`);
  }
}

describe.each(Object.keys(REFERENCES))('in %s', async (id) => {
  const { content } = await loadGame(id);
  const neverCompiled = { ...content, compile: () => expect.unreachable('it was compiled') };

  test.each(Object.entries(REFERENCES[id]))('every broken %s is refused', (field, noun) => {
    const pattern = new RegExp(`^${field.replaceAll('.', '\\.').replaceAll('*', '[^.]+')}$`);
    const paths = pathsOfText(content.data).filter((path) => pattern.test(path.join('.')));
    expect(paths).not.toEqual([]);
    for (const [at, path] of paths.entries()) {
      const name = ['no-such-name', 'constructor', '__proto__'][at % 3];
      // Delve names the list, and the other games the item in it.
      const place = id === 'delve' ? path.join('.').replace(/\.\d+$/, '') : path.join('.');
      expect(problemsOf(neverCompiled, withValue(content.data, path, name))).toContainEqual(
        expect.stringContaining(`${place}: unknown ${noun} "${name}"; `),
      );
    }
  });
});

test('a bad reference is listed beside the problems that the game finds', async () => {
  const { content } = await loadGame('skirmish');
  const rules = { ...content.data.rules, bracedStatus: 'brased', startingCt: [2, 1] };
  expect(problemsOf(content, { ...content.data, rules })).toEqual([
    'rules.bracedStatus: unknown status "brased"; did you mean "braced"?',
    'rules.startingCt: expected the lowest first',
  ]);
});

describe('a reference', () => {
  const gems = { ruby: { colour: 'red' }, jade: { colour: 'green' } };
  const gemId = reference('gems', { noun: 'gem' });
  const schemaWith = (field) =>
    z.strictObject({ gems: tableOf(z.strictObject({ colour: z.string() })), field });
  const check = (field, value) => {
    const schema = schemaWith(field);
    return checkReferences(schema, schema.parse({ gems, field: value }));
  };
  const chain = z.strictObject({ gem: gemId, next: z.lazy(() => chain).optional() });
  const tagged = z.discriminatedUnion('kind', [
    z.strictObject({ kind: z.literal('say'), what: z.string() }),
    z.strictObject({ kind: z.literal(['give', 'take']), what: gemId }),
  ]);

  test.each([
    ['a description', gemId.describe('A gem'), (gem) => gem, []],
    ['a default', z.array(gemId).default([]), (gem) => [gem], [0]],
    ['a table', tableOf(gemId), (gem) => ({ ring: gem }), ['ring']],
    ['a union', z.array(z.union([z.int(), gemId])), (gem) => [3, gem], [1]],
    [
      'a tagged union',
      z.array(tagged),
      (gem) => [
        { kind: 'say', what: 'jade' },
        { kind: 'take', what: gem },
      ],
      [1, 'what'],
    ],
    ['a recursive schema', chain, (gem) => ({ gem: 'jade', next: { gem } }), ['next', 'gem']],
  ])('is checked and resolved through %s', (_, field, holding, path) => {
    expect(check(field, holding('ruby'))).toEqual([]);
    expect(check(field, holding('rubi'))).toEqual([
      { path: ['field', ...path], message: 'unknown gem "rubi"; did you mean "ruby"?' },
    ]);
    const data = { gems, field: holding('ruby') };
    const compiled = compileTable('gems', gems);
    const resolve = resolverFor(schemaWith(field), data);
    expect(valueIn(resolve('field', { gems: compiled }), path)).toBe(compiled[0]);
    expect(resolve('field', {})).toEqual(holding('ruby'));
    expect(data.field).toEqual(holding('ruby'));
  });

  test('may be left out or empty only if it is optional', () => {
    expect([check(gemId.optional(), undefined), check(gemId.optional(), '')]).toEqual([[], []]);
    expect(check(gemId, '')).toHaveLength(1);
  });

  test('may be limited to some entries, or name a group of them', () => {
    const redGem = reference('gems', { noun: 'red gem', where: ({ colour }) => colour === 'red' });
    const colour = groupReference('gems', { noun: 'colour', namesOf: (gem) => [gem.colour] });
    expect([check(redGem, 'ruby'), check(colour, 'green')]).toEqual([[], []]);
    expect(
      [...check(redGem, 'jade'), ...check(colour, 'jade')].map(({ message }) => message),
    ).toEqual([
      'unknown red gem "jade"; expected one of ruby',
      'unknown colour "jade"; expected one of red, green',
    ]);
  });

  test.each([
    [z.tuple([gemId]), ['ruby'], 'cannot be followed in this part of a tuple'],
    [z.record(gemId, z.int()), {}, 'cannot be followed in this part of a record'],
    [reference('gens', { noun: 'gem' }), 'ruby', 'the missing table gens'],
  ])('that could not be checked is a fault of the schema (%#)', (field, value, message) => {
    expect(() => check(field, value)).toThrow(message);
  });
});
