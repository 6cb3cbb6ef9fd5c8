// Boards with more tiles than 16 bits can number.
import { expect, test } from 'vitest';
import { Flood, Passability } from '../../src/systems/flood.ts';
import { Pathfinder, STEP_BY_STEP } from '../../src/systems/pathing.ts';
import { Shadowcaster } from '../../src/systems/shadowcast.ts';
import { EightWayGrid } from '../../src/systems/topology/eight-way-grid.ts';
import { HexGrid } from '../../src/systems/topology/hex-grid.ts';
import { SquareGrid } from '../../src/systems/topology/square-grid.ts';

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
