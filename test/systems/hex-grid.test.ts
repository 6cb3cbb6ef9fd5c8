import { expect, test } from 'vitest';
import { Pathfinder, STEP_BY_STEP } from '../../src/systems/pathing.ts';
import { HexGrid, hexesWithin } from '../../src/systems/topology/hex-grid.ts';

const grid = new HexGrid(hexesWithin(3));

test('a hex has six neighbours, and fewer at the edge', () => {
  expect(grid.size).toBe(37);
  expect(
    [grid.at(0, 0), grid.at(3, -1), grid.at(3, 0)].map((hex) => grid.neighbours(hex).length),
  ).toEqual([6, 4, 3]);
  expect(grid.at(3, 1)).toBe(-1);
});

test('distance is the number of steps', () => {
  const paths = new Pathfinder(grid);
  for (let from = 0; from < grid.size; from++) {
    const { cost } = paths
      .clear()
      .from(from)
      .search(STEP_BY_STEP, () => true);
    expect([...cost]).toEqual(grid.names.map((_, to) => grid.distance(from, to)));
  }
});

test('a start with a handicap counts as that much further away', () => {
  const { cost } = new Pathfinder(grid)
    .from(grid.at(-3, 0))
    .from(grid.at(3, 0), 4)
    .search(STEP_BY_STEP, () => true);
  expect([1, 2, 3].map((q) => cost[grid.at(q, 0)])).toEqual([4, 5, 4]);
});

test('six rays run from a hex to the edge, the nearest tile first', () => {
  const rays = grid.rays(grid.at(2, 1)).map((ray) => ray.map((hex) => grid.names[hex]).join(' '));
  expect(rays).toEqual(['', '', '1,2 0,3', '1,1 0,1 -1,1 -2,1 -3,1', '2,0 2,-1 2,-2 2,-3', '3,0']);
});
