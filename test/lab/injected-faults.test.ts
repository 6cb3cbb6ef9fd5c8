// Faults of the kinds that have slipped past the checks, each injected into a real game.
import { describe, expect, test } from 'vitest';
import { MatchObserver } from '../../src/engine/observer.ts';
import { flag } from '../../src/engine/state/fields.ts';
import delve from '../../src/games/delve/game.ts';
import expedition from '../../src/games/expedition/game.ts';
import summitRace from '../../src/games/race/game.ts';
import skirmish from '../../src/games/skirmish/game.ts';
import { Runner } from '../../src/lab/run/runner.ts';
import { firstIn, itemsIn } from '../../src/systems/slots.ts';
import { begin } from '../../src/testing/play.ts';
import { jobFor, soak } from '../../src/testing/soak.ts';
import { highway } from '../examples/highway.ts';

/** The first failure in 20 checked games. */
function firstFailure(game, job = {}) {
  const runner = new Runner(game, jobFor(game, { ...job, check: true }));
  for (let index = 0; index < 20; index++) {
    const result = runner.play(index);
    if (result.kind) return result;
  }
  return undefined;
}

const showing = (game, more) => ({
  ...game,
  view: (state, ...rest) => ({ ...game.view(state, ...rest), more: more(state) }),
});

const nextTreasure = (state) => firstIn(state, state.treasureDecks[0]);

test("a cache that is saved, and that loading clears at a scroll's question", () => {
  const { declaration, steps, afterEdit } = delve;
  const ask = (state) => {
    state.cache.isStale = true;
    return steps.reading.begin(state);
  };
  const upkeep = (state) => {
    state.cache.isStale = false;
    return steps.turn.upkeep(state);
  };
  const game = {
    ...delve,
    declaration: {
      ...declaration,
      records: { ...declaration.records, cache: { isStale: flag() } },
    },
    steps: { ...steps, reading: { ...steps.reading, begin: ask }, turn: { ...steps.turn, upkeep } },
    afterEdit(state) {
      state.cache.isStale = false;
      afterEdit(state);
    },
  };
  expect(firstFailure(game)).toMatchObject({ kind: 'desync', field: 'cache.isStale' });
});

describe('a view that shows the order of a face-down pile', () => {
  test.each([
    ['by the entity on top', showing(summitRace, nextTreasure), 'treasures.treasure.kind'],
    [
      'by what lies under one card',
      showing(summitRace, (state) => state.contained.next[state.chances[0]]),
      'chances.chance.kind',
    ],
    [
      'by its entities',
      showing(expedition, (state) => itemsIn(state, state.decks[0])),
      'cards.card.kind',
    ],
  ])('%s', (_, game, field) => {
    expect(firstFailure(game)).toMatchObject({ kind: 'leak', field, index: 0 });
  });

  test('because the game hides the faces alone', () => {
    const facesAlone = Object.entries(summitRace.secrets).map(([name, secret]) => [
      name,
      { ...secret, places: undefined },
    ]);
    const game = { ...showing(summitRace, nextTreasure), secrets: Object.fromEntries(facesAlone) };
    expect(firstFailure(game)).toMatchObject({ kind: 'leak', field: 'treasures.treasure.kind' });
  });
});

test.each([
  ['a Set', (kind) => new Set([kind])],
  ['a Map', (kind) => new Map([['next', kind]])],
  ['the keys of a Map', (kind) => new Map([[kind, true]])],
  ['a typed array', (kind) => Float32Array.of(kind)],
  ['the length of a typed array', (kind) => new Int16Array(kind)],
])('a secret in %s', (_, wrap) => {
  const game = showing(summitRace, (state) => wrap(state.treasure.kind[nextTreasure(state)]));
  expect(firstFailure(game)).toMatchObject({
    kind: 'leak',
    message: expect.stringMatching(/^the view\.more\S* for .* gives away treasures.treasure.kind$/),
  });
});

test('a view that holds a grid of the arena is copied for the page, and named by the check', () => {
  const game = showing(skirmish, (state) => [{ grid: state.terrain }]);
  const { match } = begin(game);
  const [{ grid }] = new MatchObserver(match).view(0).more;
  expect(grid).toEqual(match.state.terrain);
  expect(grid.buffer.byteLength).toBe(grid.byteLength);
  expect(firstFailure(game)).toMatchObject({ kind: 'leak', field: 'terrain', index: 0 });
});

test.each([
  ['a cell', (cells) => void cells[3]++, (cells) => void cells[3]--],
  [
    'part of a grid',
    (cells) => void cells.subarray(3)[0]++,
    (cells) => void cells.subarray(3)[0]--,
  ],
  ['a whole grid', (cells) => cells.reverse(), (cells) => cells.reverse()],
])('a bot that writes to %s and takes it back, for one class alone', (_, write, undo) => {
  const choose = (context) => {
    const { state } = context.liveMatch();
    if (state.unit.class[state.turn.unit] === 0) {
      write(state.smokeUntil);
      undo(state.smokeUntil);
    }
    return skirmish.bots.normal.choose(context);
  };
  expect(firstFailure({ ...skirmish, bots: { normal: { choose } } })).toMatchObject({
    kind: 'side-effect',
    field: expect.stringMatching(/^smokeUntil\[/),
  });
});

test.each([
  [highway, ({ card, cards }) => card.kind[cards[2]], 'cards.card.kind'],
  [summitRace, (state) => state.treasure.kind[nextTreasure(state)], 'treasures.treasure.kind'],
  [delve, ({ lookOf }) => lookOf[0], 'lookOf'],
])('a leak in a view of $id fails every game, and names its field', (game, leak, field) => {
  const runner = new Runner(showing(game, leak), jobFor(game, { check: true, moves: 200 }));
  const results = Array.from({ length: 40 }, (_, index) => runner.play(index * 50));
  expect(results.map((result) => result.field)).toEqual(Array(40).fill(field));
});

test('a value out of range on a stored page is found as it is stored', () => {
  const { steps } = delve;
  const upkeep = (state) => {
    if (state.match.commands === 40) {
      const [ground] = state.ground;
      state.ground[0] = 99;
      state.pages.store(20);
      state.ground[0] = ground;
    }
    return steps.turn.upkeep(state);
  };
  const game = { ...delve, steps: { ...steps, turn: { ...steps.turn, upkeep } } };
  expect(soak(game, 1, { check: true }).failures[0]).toMatchObject({
    after: 40,
    message: expect.stringMatching(/^pages.20.ground\[0,0\] is 99/),
  });
});
