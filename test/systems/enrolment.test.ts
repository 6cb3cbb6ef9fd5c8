import { expect, test } from 'vitest';
import { call, step } from '../../src/engine/flow/steps.ts';
import { declare } from '../../src/engine/state/declaration.ts';
import { NOBODY } from '../../src/engine/state/fields.ts';
import { indexInPool, isInPool } from '../../src/engine/state/pools.ts';
import { OverlayService } from '../../src/session/overlay/service.ts';
import { cardSystem } from '../../src/systems/cards.ts';
import { ctSystem, startCharging } from '../../src/systems/ct.ts';
import { placeOnTile, positionSystem } from '../../src/systems/position.ts';
import { itemsIn, putLast, slotsSystem } from '../../src/systems/slots.ts';
import { tileNames } from '../../src/systems/topology/square-grid.ts';
import { begin, reload } from '../../src/testing/play.ts';
import { openRoom } from '../session/rooms.ts';

const POOLS = {
  pawns: { size: 2, systems: [positionSystem('everyone'), ctSystem('everyone')] },
  rocks: { size: 1, systems: [positionSystem('everyone')] },
  piles: { size: 2, systems: [slotsSystem.container('everyone')] },
  cards: { size: 3, systems: [cardSystem()] },
};

/** It enrols its pools, and has no invariant, repair or workshop of its own. */
function gameWith(pools) {
  return {
    id: 'yard',
    seats: { min: 1, max: 1, default: 1 },
    declaration: declare({
      steps: { turn: step(['act']) },
      pools,
      tables: { tiles: () => tileNames(3, 1) },
    }),
    steps: { turn: { act: { seat: () => 0, verbs: [{ name: 'wait', apply() {} }] } } },
    bots: {},
    view: () => ({}),
    setUp(state) {
      for (const [tile, pawn] of state.pawns.entries()) placeOnTile(state, pawn, tile);
      for (const card of state.cards) putLast(state, state.piles[0], card);
      startCharging(state, state.pawns[1], 40);
      call(state.turn);
    },
  };
}

const yard = gameWith(POOLS);

test("a system's query finds every pool that is enrolled, and no other", () => {
  const { enrolled, pawns, rocks, cards } = begin(yard).match.state;
  expect([enrolled.position, enrolled.ct, enrolled.card]).toEqual([
    [...pawns, ...rocks],
    pawns,
    cards,
  ]);
});

test('an edit may give one field, and the systems bring the others in line', () => {
  const history = begin(yard);
  history.edit({
    fields: { 'pawns[0].position.tile': '2,0', 'cards[1].contained.holder': 'piles[1]' },
  });
  const { state } = reload(history).match;
  const { pawns, piles, cards } = state;
  expect([...state.occupant]).toEqual([NOBODY, pawns[1], pawns[0]]);
  expect(piles.map((pile) => itemsIn(state, pile))).toEqual([[cards[0], cards[2]], [cards[1]]]);
});

test.each([
  [{ 'rocks[0].position.tile': '1,0' }, 'two share a tile'],
  [{ 'cards[0].contained.holder': null }, 'a card has been lost'],
])('the edit %j breaks an invariant of a system', (fields, message) => {
  expect(() => begin(yard).edit({ fields })).toThrow(message);
});

test("the overlay has each system's layers, shortcuts and sections", async () => {
  const overlay = await OverlayService.open(openRoom(begin(yard), ['human']).room);
  overlay.shortcut('Move', { who: 'pawns[1]', to: '2,0' });
  expect(overlay.marks(['Occupancy', 'CT meters'], '').layers).toEqual([
    [
      { tile: 0, tone: 'note', text: 'pawns[0]' },
      { tile: 2, tone: 'note', text: 'pawns[1]' },
    ],
    [{ tile: 2, tone: 'note', text: 40 }],
  ]);
  expect(overlay.overview().sections.map(({ title, rows }) => [title, rows.length])).toEqual([
    ['On the board', 2],
    ['CT meters', 1],
    ['Containers and decks', 1],
  ]);
  expect(overlay.inspect('piles[0]').contents).toHaveLength(3);
});

test('secret positions are not given away by the grid that mirrors them', () => {
  const viewersOf = (viewers) =>
    gameWith({ pawns: { size: 1, systems: [positionSystem(viewers)] } }).declaration.grids.occupant
      .cell.seenBy;
  expect(['everyone', 'inSight', 'nobody'].map(viewersOf)).toEqual([
    'everyone',
    'nobody',
    'nobody',
  ]);
});

test('pools that disagree on who sees a system are refused, as are slots with no items', () => {
  const rocks = { size: 1, systems: [positionSystem('nobody')] };
  expect(() => gameWith({ ...POOLS, rocks })).toThrow('The pool rocks must enrol its "position"');
  const { cards: _, ...others } = POOLS;
  expect(() => begin(gameWith(others))).toThrow('Slots need both containers and items');
});

test('an entity is found in its own pool, at its own index', () => {
  const { state } = begin(yard).match;
  const pools = [...Object.keys(POOLS).map((name) => state[name]), []];
  for (const entity of [NOBODY, ...pools.flat()]) {
    for (const pool of pools) {
      expect(isInPool(pool, entity)).toBe(pool.includes(entity));
      if (pool.includes(entity)) expect(pool[indexInPool(pool, entity)]).toBe(entity);
    }
  }
});
