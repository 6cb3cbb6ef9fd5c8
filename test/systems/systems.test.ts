import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Dice } from '../../src/engine/dice.ts';
import {
  chargeMeters,
  nextReady,
  setMeter,
  startCharging,
  startCtTurn,
} from '../../src/systems/ct.ts';
import { Pathfinder, UNREACHABLE } from '../../src/systems/pathing.ts';
import { inSight } from '../../src/systems/sight.ts';
import {
  canHold,
  countIn,
  itemAt,
  itemsIn,
  putLast,
  shuffleInto,
  slotsSystem,
  takeOut,
} from '../../src/systems/slots.ts';
import { SquareGrid } from '../../src/systems/topology/square-grid.ts';

const slotsViolation = slotsSystem.item('everyone').findViolation;
const SEEDED = { seed: 1, numRuns: 150 };
const arrays = (size, ...names) =>
  Object.fromEntries(names.map((name) => [name, new Int32Array(size)]));
const sees = (grid, walls, from, to) =>
  inSight(grid, from, to, (cells, tile) => cells[tile], walls);

describe('sight', () => {
  test('is blocked by the inside of a square, but not by its corner (x is unseen)', () => {
    // biome-ignore format: it is a picture.
    const picture = [
      '..xxx.x',
      '...#.xx',
      'x#.@#xx',
      '...#.xx',
      '..xxx.x',
    ];
    const grid = new SquareGrid(7, 5);
    const cells = [...picture.join('')];
    const walls = cells.map((cell) => cell === '#');
    const drawn = cells.map((cell, tile) =>
      '#@'.includes(cell) ? cell : sees(grid, walls, 17, tile) ? '.' : 'x',
    );
    expect(drawn.join('').match(/.{7}/g)).toEqual(picture);
  });

  test('agrees with the geometry, and so is symmetric', () => {
    const grid = new SquareGrid(9, 8);
    const tile = fc.nat(grid.size - 1);
    fc.assert(
      fc.property(tile, tile, (from, to) => {
        const [dx, dy] = [grid.x[to] - grid.x[from], grid.y[to] - grid.y[from]];
        for (const wall of [...grid.x.keys()].filter((each) => each !== from && each !== to)) {
          const [wx, wy] = [grid.x[wall] - grid.x[from], grid.y[wall] - grid.y[from]];
          const isBetween =
            grid.distance(from, wall) + grid.distance(wall, to) === grid.distance(from, to);
          const isCrossed =
            isBetween && 2 * Math.abs(wx * dy - wy * dx) < Math.abs(dx) + Math.abs(dy);
          const walls = { [wall]: true };
          expect([sees(grid, walls, from, to), sees(grid, walls, to, from)]).toEqual([
            !isCrossed,
            !isCrossed,
          ]);
        }
      }),
      SEEDED,
    );
  });
});

describe('pathing', () => {
  const grid = new SquareGrid(6, 5);
  const paths = new Pathfinder(grid);
  const walker = (paths, neighbours, costs) => {
    for (const to of neighbours) paths.step(to, costs[to], Number(to === 1));
  };

  test('finds the same costs as plain relaxation, search after search', () => {
    const costs = fc.array(fc.constantFrom(15, 20, 40, UNREACHABLE), {
      minLength: grid.size,
      maxLength: grid.size,
    });
    fc.assert(
      fc.property(costs, fc.nat(grid.size - 1), fc.nat(200), (cost, start, limit) => {
        const best = cost.map((_, tile) => (tile === start ? 0 : UNREACHABLE));
        for (let round = 0; round < grid.size; round++) {
          for (const tile of best.keys()) {
            for (const next of grid.neighbours(tile)) {
              if (best[tile] + cost[next] <= limit)
                best[next] = Math.min(best[next], best[tile] + cost[next]);
            }
          }
        }
        // A search that stops early must leave nothing behind for the next.
        paths.clear().from(0).search(walker, cost, { goal: 7 });
        expect([...paths.clear().from(start).search(walker, cost, { limit }).cost]).toEqual(best);
        for (const tile of paths.reached.subarray(0, paths.count)) {
          expect(paths.pathTo(tile).reduce((sum, step) => sum + cost[step], 0)).toBe(best[tile]);
        }
      }),
      SEEDED,
    );
  });

  test('avoids a shunned tile only when that costs nothing', () => {
    paths.clear().from(0).search(walker, Array(grid.size).fill(20), { limit: 100 });
    expect([paths.pathTo(7), paths.pathTo(2), paths.riskTo(2)]).toEqual([[6, 7], [1, 2], 1]);
  });

  test('never makes a step free', () => {
    expect(
      paths.clear().from(0).search(walker, Array(grid.size).fill(-5), { limit: 2 }).count,
    ).toBe(6);
  });
});

describe('ct', () => {
  function clock(meters, speeds) {
    const actors = meters.map((_, index) => index + 1);
    const state = {
      ct: arrays(meters.length + 1, 'charging', 'meter', 'readyFor', 'hasActed'),
      enrolled: { ct: actors },
    };
    for (const actor of actors) startCharging(state, actor, meters[actor - 1]);
    return { state, speedOf: (_, actor) => speeds[actor - 1] };
  }

  test.each([
    ['nobody under 100', [90, 92], [5, 5], 0],
    ['the highest CT', [100, 99], [5, 8], 2],
    ['then the one ready longest', [97, 100], [8, 5], 2],
    ['then the faster', [99, 96], [5, 8], 2],
    ['then the first deployed', [99, 99], [5, 5], 1],
  ])('the turn goes to %s', (_, meters, speeds, actor) => {
    const { state, speedOf } = clock(meters, speeds);
    chargeMeters(state, speedOf);
    expect(nextReady(state, speedOf)).toBe(actor);
  });

  test('meters stay within 0 to 160, and a crowded clock starves nobody', () => {
    fc.assert(
      fc.property(
        fc.array(fc.integer({ min: 1, max: 160 }), { minLength: 1, maxLength: 32 }),
        (speeds) => {
          const { state, speedOf } = clock(
            speeds.map(() => 0),
            speeds,
          );
          const acted = new Set();
          for (let tick = 0; tick < 160 + speeds.length; tick++) {
            chargeMeters(state, speedOf);
            expect(Math.max(...state.ct.meter)).toBeLessThanOrEqual(160);
            const actor = nextReady(state, speedOf);
            if (actor === 0) continue;
            acted.add(actor);
            startCtTurn(state, actor);
            setMeter(state, actor, 60);
          }
          expect(acted.size).toBe(speeds.length);
        },
      ),
      { ...SEEDED, numRuns: 40 },
    );
  });
});

describe('slots', () => {
  const [containers, items] = [
    [1, 2],
    [3, 4, 5, 6, 7],
  ];
  const fresh = () => ({
    container: arrays(8, 'first', 'last', 'count'),
    contained: arrays(8, 'holder', 'next', 'previous'),
    enrolled: { container: containers, contained: items },
  });

  test('behave as plain lists under any moves', () => {
    const move = fc.tuple(
      fc.constantFrom('in', 'in', 'out'),
      fc.constantFrom(...containers),
      fc.constantFrom(...items),
    );
    fc.assert(
      fc.property(fc.array(move), (moves) => {
        const state = fresh();
        let lists = [[], [], []];
        for (const [how, holder, item] of moves) {
          lists = lists.map((list) => list.filter((each) => each !== item));
          if (how === 'out') takeOut(state, item);
          else putLast(state, holder, item);
          if (how !== 'out') lists[holder].push(item);
        }
        expect(containers.map((holder) => itemsIn(state, holder))).toEqual(lists.slice(1));
        expect([itemAt(state, 1, 1), slotsViolation(state)]).toEqual([lists[1][1] ?? 0, undefined]);
      }),
      SEEDED,
    );
  });

  test('take what they accept while there is room, shuffle, and notice a lost item', () => {
    const state = fresh();
    const rules = { capacity: () => 2, accepts: (_, __, item) => item !== 4 };
    for (const item of items) if (canHold(state, rules, 1, item)) putLast(state, 1, item);
    expect(itemsIn(state, 1)).toEqual([3, 5]);
    shuffleInto(state, 2, 1, new Dice().seed('x'));
    expect([countIn(state, 1), itemsIn(state, 2).sort()]).toEqual([0, [3, 5]]);
    state.contained.holder[7] = 1;
    expect(slotsViolation(state)).toBe('an item is missing from its container');
  });
});
