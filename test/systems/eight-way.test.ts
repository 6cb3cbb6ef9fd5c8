import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chargeMeters, nextReady, Scheduler, setMeter, startCtTurn } from '../../src/systems/ct.ts';
import { canCross, Flood, Passability } from '../../src/systems/flood.ts';
import { Pathfinder, STEP_BY_STEP, UNREACHABLE } from '../../src/systems/pathing.ts';
import { Shadowcaster } from '../../src/systems/shadowcast.ts';
import { EightWayGrid } from '../../src/systems/topology/eight-way-grid.ts';
import { Topology } from '../../src/systems/topology/topology.ts';

const SIDE = 11;
const SEEDED = { seed: 1, numRuns: 60 };
const [CLEAR, WALL, DOOR] = [0, 1, 2];
const OPAQUE = Uint8Array.of(0, 1, 0);
const PASSABILITY = Uint8Array.of(Passability.open, Passability.blocked, Passability.narrow);
const grid = new EightWayGrid(SIDE, SIDE);
const middle = grid.squares.at(5, 5);

const maps = fc
  .array(fc.constantFrom(CLEAR, CLEAR, CLEAR, WALL, DOOR), {
    minLength: SIDE * SIDE,
    maxLength: SIDE * SIDE,
  })
  .map((cells) =>
    Int16Array.from(cells, (cell, tile) => (grid.distance(tile, middle) === 5 ? WALL : cell)),
  );
const openTiles = (ground) => [...ground.keys()].filter((tile) => ground[tile] !== WALL);

function seenFrom(ground, tile, radius) {
  const { seen, count } = new Shadowcaster(grid).cast(tile, radius, ground, OPAQUE);
  return new Set(seen.subarray(0, count));
}

test('a pillar throws a shadow, and the field is square', () => {
  const ground = new Int16Array(SIDE * SIDE);
  ground[middle + 1] = WALL;
  const seen = seenFrom(ground, middle, 3);
  const rows = [3, 4, 5, 6, 7].map((y) =>
    [1, 2, 3, 4, 5, 6, 7, 8].map((x) => (seen.has(grid.squares.at(x, y)) ? '.' : ' ')).join(''),
  );
  expect(rows).toEqual([' .......', ' ...... ', ' .....  ', ' ...... ', ' .......']);
});

test('whoever sees is seen', () => {
  const isSymmetric = (ground) => {
    const fields = new Map(openTiles(ground).map((tile) => [tile, seenFrom(ground, tile, 8)]));
    return [...fields].every(
      ([tile, seen]) =>
        grid.steps.every((step) => seen.has(tile + step)) &&
        [...seen].every((other) => fields.get(other)?.has(tile) ?? true),
    );
  };
  fc.assert(fc.property(maps, isSymmetric), SEEDED);
});

test("a flood's paths are as short as Dijkstra's", () => {
  const agrees = (ground) => {
    const [start, ...goals] = openTiles(ground);
    const topology = new Topology(ground.length, (tile) =>
      ground[tile] === WALL
        ? []
        : grid.steps
            .map((step) => tile + step)
            .filter((to) => canCross(grid, ground, PASSABILITY, tile, to)),
    );
    const { cost } = new Pathfinder(topology).from(start).search(STEP_BY_STEP, () => true);
    const flood = new Flood(grid);
    return goals.every(
      (goal) =>
        cost[goal] ===
        (flood.from(start).toward(goal).find(ground, PASSABILITY) === goal
          ? flood.pathTo(goal).length
          : UNREACHABLE),
    );
  };
  fc.assert(fc.property(maps, agrees), SEEDED);
});

test('a ray passes through its aim, and leans either way between two tiles', () => {
  const aim = grid.squares.at(7, 6);
  const rows = (lean) => grid.ray(middle, aim, 4, lean).map((tile) => grid.y[tile]);
  expect([rows('in'), rows('out')]).toEqual([
    [5, 6, 6, 7],
    [6, 6, 7, 7],
  ]);
});

test('the scheduler gives the turns and meters that single ticks give, whenever it is reset', () => {
  const agrees = (actors, resetEvery) => {
    const speedOf = (_, actor) => actors[actor - 1].speed;
    const [ticked, scheduled] = [0, 1].map(() => {
      const field = (of) => Int32Array.of(0, ...actors.map(of));
      const ct = {
        charging: field(({ sleeps }, place) => Number(place === 0 || !sleeps)),
        meter: field(({ meter }) => meter),
        readyFor: field(() => 0),
        hasActed: field(() => 0),
      };
      return { ct, enrolled: { ct: actors.map((_, place) => place + 1) } };
    });
    const clock = new Scheduler(actors.length + 1);
    for (let turn = 0; turn < 30; turn++) {
      while (nextReady(ticked, speedOf) === 0) chargeMeters(ticked, speedOf);
      const actor = nextReady(ticked, speedOf);
      setMeter(ticked, actor, startCtTurn(ticked, actor));
      if (turn % resetEvery === 0) clock.reset(scheduled, speedOf);
      if (clock.next(scheduled, speedOf) !== actor) return false;
    }
    return JSON.stringify(ticked) === JSON.stringify(scheduled);
  };
  const actor = fc.record({
    speed: fc.oneof(fc.constant(10), fc.integer({ min: 1, max: 120 })),
    meter: fc.nat(160),
    sleeps: fc.boolean(),
  });
  const actors = fc.array(actor, { minLength: 1, maxLength: 8 });
  fc.assert(fc.property(actors, fc.integer({ min: 1, max: 30 }), agrees), SEEDED);
});
