// Boards with more tiles than 16 bits can number.
import { begin, eventsOf, legal, play, reload, soak, viewOf } from 'turnwright/testing';
import { expect, test } from 'vitest';
import { Flood, Passability } from '../../src/systems/flood.ts';
import { Pathfinder, STEP_BY_STEP } from '../../src/systems/pathing.ts';
import { Shadowcaster } from '../../src/systems/shadowcast.ts';
import { EightWayGrid } from '../../src/systems/topology/eight-way-grid.ts';
import { HexGrid, hexesWithin } from '../../src/systems/topology/hex-grid.ts';
import { SquareGrid } from '../../src/systems/topology/square-grid.ts';
import wilderness from '../examples/wilderness.ts';

const SIDE = 300;
const grid = new EightWayGrid(SIDE, SIDE);
const { squares, x, y } = grid;
const isRim = (tile) => [x[tile], y[tile]].some((each) => each === 0 || each === SIDE - 1);
const ground = Int16Array.from(x, (_, tile) => Number(isRim(tile)));
const [near, far] = [squares.at(1, 1), squares.at(298, 298)];

test('the Pathfinder and the Flood cross 90,000 tiles', () => {
  const paths = new Pathfinder(squares).from(near).search(STEP_BY_STEP, () => true);
  expect([paths.count, paths.cost[far], paths.pathTo(far).length]).toEqual([90_000, 594, 594]);
  const flood = new Flood(grid).from(near).toward(far);
  expect(flood.find(ground, Uint8Array.of(Passability.open, Passability.blocked))).toBe(far);
  expect([flood.pathTo(far).length, flood.routes()[far]]).toEqual([297, squares.at(297, 297)]);
});

test('sight works in the far corner, and refuses a radius that it cannot get right', () => {
  const cast = (radius) => new Shadowcaster(grid).cast(far, radius, ground, Uint8Array.of(0, 1));
  const { seen, count } = cast(1);
  const around = [far, ...grid.steps.map((step) => far + step)];
  expect(new Set(seen.subarray(0, count))).toEqual(new Set(around));
  expect(() => cast(257)).toThrow('at most 256 tiles');
});

test('distances hold along a long side', () => {
  expect(new SquareGrid(40_000, 1).distance(0, 39_999)).toBe(39_999);
  const hexes = [0, 40_000].map((q) => [q, 0]);
  expect(new HexGrid(hexes).distance(0, 1)).toBe(40_000);
});

test('a long queue gives the cheapest costs, in order', () => {
  const price = (tile) => 1 + ((Math.imul(tile, 2654435761) >>> 8) % 50);
  const paths = new Pathfinder(squares);
  for (let start = 0; start < squares.size; start += 997) paths.from(start);
  const { cost, reached, count } = paths.search((_, neighbours) => {
    for (const next of neighbours) paths.step(next, price(next));
  }, undefined);
  const best = (tile) =>
    price(tile) + Math.min(...squares.neighbours(tile).map((each) => cost[each]));
  expect([count, new Set(reached).size]).toEqual([90_000, 90_000]);
  expect(cost.every((each, tile) => each === (tile % 997 ? best(tile) : 0))).toBe(true);
  expect(reached.every((tile, at) => at === 0 || cost[reached[at - 1]] <= cost[tile])).toBe(true);
});

test('the largest board of hexes finds each of its tiles', () => {
  const hexes = new HexGrid(hexesWithin(295));
  expect(hexes.q.every((q, tile) => hexes.at(q, hexes.r[tile]) === tile)).toBe(true);
  expect([hexes.at(296, 0), hexes.rays(hexes.at(-295, 0))[0].length]).toEqual([-1, 590]);
});

test('a game of 512 by 512 plays, tells its events, rewinds and is saved whole', () => {
  const history = begin(wilderness);
  expect(legal(history)).toContain('camp 510,510 508,508');
  play(history, 'camp 510,510 508,508');
  const hash = history.match.hash();
  play(history, 'head 509,510');
  expect([...history.match.state.camps]).toEqual([510 * 512 + 510, -1]);
  const { tabletop } = viewOf(history, 0);
  expect(tabletop.pieces[0].tile).toBe(508 * 512 + 508);
  const lines = eventsOf(history, 1).map(({ text }) => text);
  expect(lines.join(' ')).toContain('510,510');
  expect(reload(history).match.hash()).toBe(history.match.hash());
  history.seek(1);
  expect(history.match.hash()).toBe(hash);
});

test('and passes the checks', () => {
  const { failures } = soak(wilderness, 1, { bots: ['random', 'random'], check: true, moves: 1 });
  expect(failures).toEqual([]);
});
