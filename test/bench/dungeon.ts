// Sight and paths on real Delve levels, against rot-js.
import assert from 'node:assert';
import { FOV, Path } from 'rot-js';
import { Dice } from '../../src/engine/dice.ts';
import { configureMatch, setupFor, startMatch } from '../../src/engine/setup.ts';
import delve from '../../src/games/delve/game.ts';
import { Ground, OPAQUE, WALKING } from '../../src/games/delve/rules/dungeon/ground.ts';
import { Flood, Passability } from '../../src/systems/flood.ts';
import { Shadowcaster } from '../../src/systems/shadowcast.ts';
import { EightWayGrid } from '../../src/systems/topology/eight-way-grid.ts';

const [WIDTH, HEIGHT, LEVELS, PAIRS] = [80, 22, 16, 8];
const board = new EightWayGrid(WIDTH, HEIGHT);
/** rot-js cannot keep a diagonal step out of a doorway, so here nobody does. */
const PASSABILITY = WALKING.map((passability, ground) =>
  passability === Passability.blocked && ground !== Ground.secret ? passability : Passability.open,
);

/** Pairs of open tiles, on levels made from the seed. */
function routes(seed) {
  const dice = new Dice().seed(seed);
  const config = configureMatch(delve);
  return Array.from({ length: LEVELS }, (_, level) => {
    const ground = startMatch(
      delve,
      setupFor(delve, config, `${seed}-${level}`),
    ).state.ground.slice();
    const open = [...ground.keys()].filter((tile) => WALKING[ground[tile]] !== Passability.blocked);
    return Array.from({ length: PAIRS }, () => {
      const [from, to] = dice.shuffle(open);
      return { ground, from, to };
    });
  }).flat();
}

function overAll(list, work) {
  return () => {
    for (const route of list) work(route);
    return list.length;
  };
}

function ourSight(radius) {
  return (seed) => {
    const caster = new Shadowcaster(board);
    const lit = new Uint8Array(WIDTH * HEIGHT);
    const sees = (ground, from, to) => {
      const { seen, count } = caster.cast(from, radius, ground, OPAQUE);
      return seen.subarray(0, count).includes(to);
    };
    const list = routes(seed).filter(({ ground, from }) => !OPAQUE[ground[from]]);
    for (const { ground, from } of list) {
      const { seen, count } = caster.cast(from, radius, ground, OPAQUE);
      for (const to of seen.slice(0, count))
        assert(OPAQUE[ground[to]] || sees(ground, to, from), 'Sight is not symmetric');
    }
    return overAll(list, ({ ground, from }) => {
      const { seen, count } = caster.cast(from, radius, ground, OPAQUE);
      for (let index = 0; index < count; index++) lit[seen[index]] = 1;
    });
  };
}

function theirSight(radius) {
  return (seed) => {
    let cells = new Int16Array();
    const lit = new Uint8Array(WIDTH * HEIGHT);
    const caster = new FOV.RecursiveShadowcasting((x, y) => OPAQUE[cells[y * WIDTH + x]] === 0);
    const light = (x, y) => {
      lit[y * WIDTH + x] = 1;
    };
    const list = routes(seed).filter(({ ground, from }) => !OPAQUE[ground[from]]);
    return overAll(list, ({ ground, from }) => {
      cells = ground;
      caster.compute(board.x[from], board.y[from], radius, light);
    });
  };
}

const flood = new Flood(board);

function ourPath({ ground, from, to }) {
  return flood.pathTo(flood.from(from).toward(to).find(ground, PASSABILITY)).length;
}

function theirPaths(Finder) {
  const lengthOf = ({ ground, from, to }) => {
    const path = [];
    const isOpen = (x, y) => PASSABILITY[ground[y * WIDTH + x]] === Passability.open;
    new Finder(board.x[to], board.y[to], isOpen, { topology: 8 }).compute(
      board.x[from],
      board.y[from],
      (x, y) => path.push(y * WIDTH + x),
    );
    return path.length - 1;
  };
  return (seed) => {
    const list = routes(seed);
    assert.deepEqual(list.map(lengthOf), list.map(ourPath), 'The paths differ in length');
    return overAll(list, lengthOf);
  };
}

export const cases = {
  'sight 3 ours': ourSight(3),
  'sight 3 theirs': theirSight(3),
  'sight 8 ours': ourSight(8),
  'sight 8 theirs': theirSight(8),
  'path ours': (seed) => overAll(routes(seed), ourPath),
  'path a-star': theirPaths(Path.AStar),
  'path dijkstra': theirPaths(Path.Dijkstra),
};
