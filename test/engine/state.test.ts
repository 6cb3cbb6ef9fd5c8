import { query } from 'bitecs';
import { describe, expect, test } from 'vitest';
import { call, step } from '../../src/engine/flow/steps.ts';
import { Match } from '../../src/engine/match.ts';
import { firstDifference, firstOutOfRange } from '../../src/engine/state/compare.ts';
import { grid } from '../../src/engine/state/declaration.ts';
import {
  entity,
  flag,
  int,
  member,
  oneOf,
  open,
  perMember,
} from '../../src/engine/state/fields.ts';
import { readState, valueAt, writeState } from '../../src/engine/state/named.ts';

const declaration = {
  steps: { main: step(['ask']) },
  records: { sky: open({ phase: oneOf('day', 'night'), isRaining: flag(), hour: int(1, 24) }) },
  components: {
    body: open({
      kind: member('kinds'),
      hp: int(0, 9),
      foe: entity(),
      likes: perMember('kinds', flag()),
    }),
    loot: { gold: int(0, 99) },
  },
  pools: {
    heroes: { size: 1, components: ['body'] },
    chests: { size: 2, components: ['loot'] },
    monsters: { size: 3, components: ['body', 'loot'] },
  },
  grids: { floor: grid('tiles', member('kinds'), 'everyone') },
  tables: { tiles: () => Array.from({ length: 80 * 22 }, (_, cell) => `c${cell}`) },
  pages: { count: 26, of: ['monsters', 'floor'] },
};

function fresh(changes = {}, kinds = ['bat', 'orc']) {
  const game = {
    declaration: { ...declaration, ...changes },
    steps: { main: { ask: { seat: () => 0, verbs: [{ name: 'ok', apply() {} }] } } },
    setUp: (state) => call(state.main),
  };
  const content = { data: {}, compiled: { kinds: kinds.map((id) => ({ id })) } };
  return Match.create(game, { seats: 1 }, content).start({ seed: '', options: {}, content });
}

const SAMPLE = {
  'sky.phase': 'night',
  'sky.isRaining': true,
  'heroes[0].body.foe': 'monsters[2]',
  'monsters.body.kind': ['orc', null, 'bat'],
  'monsters[1].body.likes.orc': true,
  'floor[c7]': 'orc',
};

function sample(...given) {
  const match = fresh(...given);
  readState(match.arena, SAMPLE);
  return match;
}

describe('declared state', () => {
  test('every part is a view on one buffer, and copying that copies the match', () => {
    const match = sample();
    const { body, loot, floor } = match.state;
    for (const view of [body.hp, body.likes[1], loot.gold, floor])
      expect(view.buffer).toBe(match.arena.bytes.buffer);
    const copy = fresh().copy(match);
    expect(copy.state.sky).toMatchObject({ phase: 'night', isRaining: true, hour: 1 });
    expect(copy.state.body.foe[1]).toBe(copy.state.monsters[2]);
    copy.state.body.hp[1] = 3;
    expect(body.hp[1]).toBe(0);
  });

  test('a system reaches the entities of every pool that has its component, and no others', () => {
    const { arena, state } = fresh();
    for (const each of state.enrolled.body) state.body.hp[each] += 2;
    for (const each of query(state.ecs, [state.body, state.loot])) state.loot.gold[each] += 5;
    const columns = [
      'heroes.body.hp',
      'monsters.body.hp',
      'chests.loot.gold',
      'monsters.loot.gold',
    ];
    expect(columns.map((key) => valueAt(arena, key))).toEqual([2, [2, 2, 2], [0, 0], [5, 5, 5]]);
    // A write for a chest's body would land in bytes that no column names, and so not be saved.
    const copy = fresh();
    readState(copy.arena, writeState(arena));
    expect(firstDifference(arena, copy.arena)).toBeUndefined();
  });

  test('state is written by name, with runs for repeats, and reads back into reordered tables', () => {
    const written = writeState(sample().arena);
    expect(written).toMatchObject({
      'heroes.body.foe': 'monsters[2]',
      floor: [[null, 7], 'orc', [null, 1752]],
    });
    const reordered = fresh({}, ['elf', 'orc', 'bat']);
    readState(reordered.arena, written);
    expect(valueAt(reordered.arena, 'monsters.body.kind')).toEqual(['orc', null, 'bat']);
  });

  test('the hash ignores new fields and the order of tables, but no value', () => {
    const hash = sample().hash();
    const records = { first: open({ extra: int(3, 5) }), ...declaration.records };
    expect(sample({ records }, ['elf', 'orc', 'bat']).hash()).toBe(hash);
    const match = sample();
    const hashes = new Set([hash]);
    for (const [place, cells] of match.arena.cells.entries()) {
      const [before] = cells;
      const { min, max } = match.arena.layout.columns[place].domain;
      cells[0] = before === max ? min : before + 1;
      hashes.add(match.hash());
      cells[0] = before;
    }
    expect(hashes.size).toBe(match.arena.cells.length + 1);
  });

  test('the diff names the first field to differ, and notices stray writes', () => {
    const [one, other] = [sample(), sample()];
    expect(firstDifference(one.arena, other.arena)).toBeUndefined();
    other.state.body.hp[other.state.chests[0]] = 1;
    expect(firstDifference(one.arena, other.arena)).toMatch('an entity that does not have it');
    other.state.floor[7] = 0;
    expect(firstDifference(one.arena, other.arena)).toBe('floor[c7] is "orc" against "bat"');
  });

  test('a value too big for its field is named', () => {
    const { state, arena } = fresh();
    state.body.hp[state.monsters[1]] = 300;
    expect(firstOutOfRange(arena)).toBe('monsters[1].body.hp is 300, outside 0 to 9');
  });

  test('26 stored levels come back whole, by name too, and no system visits them', () => {
    const { state, arena } = fresh();
    for (let level = 0; level < 26; level++) {
      state.pages.fetch(level);
      expect(state.loot.gold[state.monsters[0]]).toBe(0);
      state.loot.gold[state.monsters[0]] = level + 1;
      state.floor[level] = 1;
      state.pages.store(level);
    }
    const loaded = fresh();
    readState(loaded.arena, JSON.parse(JSON.stringify(writeState(arena))));
    loaded.state.pages.fetch(11);
    expect(valueAt(loaded.arena, 'monsters[0].loot.gold')).toBe(12);
    expect(loaded.state.floor.indexOf(1)).toBe(11);
    expect(valueAt(loaded.arena, 'pages.25.monsters[0].loot.gold')).toBe(26);
    expect(loaded.state.enrolled.body).toHaveLength(4);
  });

  test.each([
    [{ 'sky.huor': 3 }, 'unknown field "sky.huor"; did you mean "sky.hour"?'],
    [{ 'sky.hour': 25 }, 'from 1 to 24, not 25'],
    [{ 'sky.isRaining': 'yes' }, 'expected true or false'],
    [{ 'monsters[3].body.hp': 1 }, 'the index must be a whole number from 0 to 2'],
    [{ 'monsters.body.hp': 1 }, 'name one cell as in monsters[0].body.hp'],
    [{ 'monsters.body.hp': [[1, 1e9]] }, 'more values than the 3'],
    [{ 'floor[c1]': 'ork' }, 'did you mean "orc"?'],
  ])('%j is refused', (fields, message) => {
    expect(() => readState(fresh().arena, fields)).toThrow(message);
  });

  test.each([
    [{ grids: { sky: grid(1, flag()) } }, '"sky" names two parts of the state'],
    [{ grids: { odd: grid(1, member('colours')) } }, 'unknown table "colours"'],
    [{ grids: { hid: grid(1, flag(), 'spies') } }, 'hid is seen by an unknown secret "spies"'],
  ])('a faulty declaration is refused at once', (changes, message) => {
    expect(() => fresh(changes)).toThrow(message);
  });
});
