import { describe, expect, test } from 'vitest';
import { loadContent, readLayers } from '../../../src/engine/content/load.ts';
import { readBoardFile } from '../../../src/games/race/content/board.ts';
import summitRace from '../../../src/games/race/game.ts';
import { soak } from '../../../src/testing/soak.ts';
import { race } from './helpers.ts';

const { board } = loadContent(summitRace.content, []).compiled;

describe('a board file', () => {
  const node = (id, type, ...neighbors) => ({ id, type, neighbors });
  const fileOf = (nodes, more = {}) => ({
    name: 'hill.json',
    text: JSON.stringify({ id: 'board.v2', boardSchemaVersion: 1, nodes, ...more }, null, 1),
  });
  const load = (...given) =>
    loadContent(summitRace.content, readLayers(summitRace, [fileOf(...given)], []));
  const [start, final] = [node(0, 'start', 10), node(99, 'final')];

  test('the built-in one has the 68 tiles, and each shortcut saves one step (R2, R3)', () => {
    const count = (type) => board.nodes.filter((each) => each.type === type).length;
    expect(['enemy', 'treasure', 'chance', 'sanctuary', 'empty'].map(count)).toEqual([
      22, 17, 13, 8, 6,
    ]);
    expect([board.toGoal[0], board.toGoal[11] - board.toGoal[54], board.nodes[18].preds]).toEqual([
      51,
      1,
      [17, 59],
    ]);
  });

  test('with sparse ids in any order and no x or y, it loads and is played', () => {
    const files = [
      fileOf([
        final,
        node(20, 'chance', 99),
        start,
        node(10, 'chance', 30, 20),
        { ...node(30, 'enemy', 99), tier: 2 },
      ]),
    ];
    const { failures, games } = soak(summitRace, 30, { files, check: true });
    expect([failures, games]).toEqual([[], 30]);
  });

  test.each([
    [
      [start, node(10, 'empty', 11), node(11, 'empty', 12), node(12, 'empty', 10, 99), final],
      'the tiles 10 → 11 → 12 → 10 form a cycle',
    ],
    [
      [start, node(10, 'empty', 11, 99), node(11, 'empty'), final],
      'hill.json:20: board.nodes.2: tile 11 is a dead end',
    ],
    [
      [start, node(10, 'empty', 99), node(11, 'empty', 12), node(12, 'empty', 99), final],
      'no path from the start reaches 11, 12',
    ],
    [[start, node(10, 'empty', 7), final], 'tile 10 leads to 7, which does not exist'],
    [[start, node(10, 'empty', 10, 99), final], 'tile 10 leads to itself'],
    [[start, node(10, 'empty', 99, 99), final], 'tile 10 lists a neighbour twice'],
    [[start, node(10, 'enemy', 99), final], 'tile 10 is enemy, so it needs a tier'],
    [[start, { ...node(10, 'chance', 99), tier: 1 }, final], 'cannot have a tier'],
    [[start, node(10, 'final'), final], 'one final tile, not 2 (10, 99)'],
    [[start, node(10, 'empty', 99), node(10, 'empty', 99), final], 'two tiles with the id 10'],
    [[node(0, 'empty', 99), final], 'tile 0 must be the start'],
    [[node(1, 'start', 99), final], 'there is no tile 0'],
    [[start, node(10, 'final', 0)], 'tile 10 is the final, so it cannot lead on'],
    [[start, node(10, 'tresure', 99), final], 'did you mean "treasure"?'],
  ])('fault %# is refused: %j', (nodes, message) => {
    expect(() => load(nodes)).toThrow(message);
  });

  test('R4: a newer schema and stray fields are refused', () => {
    expect(() => load([node(0, 'start', 99), final], { boardSchemaVersion: 2 })).toThrow(
      'board schema 1 only',
    );
    expect(() => load([node(0, 'start', 99), final], { preds: {} })).toThrow(
      'unknown field "preds"',
    );
  });

  test("a tile may have any field of the designer's own, and the limits are generous", () => {
    const own = { shortcut: true, z: 3, tiers: [1], art: { src: 'a.png' }, preds: [0] };
    const ways = Array.from({ length: 40 }, (_, way) => node(10 + way, 'empty', 99));
    const wide = { ...node(0, 'start', ...ways.map(({ id }) => id)), x: 5e9, y: -0.5 };
    const nodes = [{ ...wide, ...own, label: 'a'.repeat(200) }, ...ways, final];
    const files = [fileOf(nodes, { title: 'a'.repeat(200) })];
    expect(soak(summitRace, 3, { files, check: true })).toMatchObject({ games: 3, failures: [] });
  });

  test("a change may add such a field too, but not misspell one of the format's", () => {
    expect(() => race([0, 0], { sets: ['board.nodes.4.colour=red'] })).not.toThrow();
    expect(() => race([0, 0], { sets: ['board.nodes.4.typ=chance'] })).toThrow(
      'board.nodes.4.typ: unknown field "typ"; did you mean "type"?',
    );
  });

  test.each([
    [[], ['Main path', 'Shortcut']],
    [['board.nodes.11.shortcut=true'], ['Shortcut', 'Main path']],
    [['board.nodes.11.neighbors=[12,18]'], ['Main path', 'Side path']],
  ])('with %j, the ways from a fork are %j', (sets, kinds) => {
    const game = race([10, 0], { sets });
    game.do(1, 'roll');
    expect(game.view().prompt.choices.map(({ label }) => label.split(' to ')[0])).toEqual(kinds);
  });

  test('a Blink through six layers of forks has each tile of the last once', () => {
    const layer = (depth) => Array.from({ length: 30 }, (_, place) => depth * 100 + place);
    const nodes = [
      node(0, 'start', 1),
      node(1, 'empty', ...layer(1)),
      ...[1, 2, 3, 4, 5, 6].flatMap((depth) =>
        layer(depth).map((id) => node(id, 'empty', ...(depth < 6 ? layer(depth + 1) : [999]))),
      ),
      node(999, 'final'),
    ];
    const game = race([{ at: 0, items: ['blink-scroll'] }, 0], {
      sets: [`board.nodes=${JSON.stringify(nodes)}`, 'treasures.blink-scroll.strength=6'],
    });
    game.do(1, 'roll', 'pass');
    expect(game.legal('blink')).toEqual([...layer(6), 0].map((id) => `blink ${id}`));
  });
});

test.each(['game: skirmish\nposition: {}', 'format: turnwright-scenario', '', '[1]'])(
  'the file %j is no board, and is left for others to read or refuse',
  (text) => {
    expect(readBoardFile({ name: 'other.yaml', text })).toBeUndefined();
  },
);
