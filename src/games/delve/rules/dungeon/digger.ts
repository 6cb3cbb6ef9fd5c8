// Digs a level's rooms, corridors and doors.
import { type Dice, type Entity, maxBy, NONE } from 'turnwright';
import { Passability, type Tile } from 'turnwright/systems';
import { pickByWeight, rollBetween, rollPercent } from '../../content/dice.ts';
import { HEIGHT, type State, WIDTH } from '../state.ts';
import { DOORWAYS, Ground, groundLookup, WALKING } from './ground.ts';
import { tilesOfRoom } from './places.ts';

/** Between a floor and the edge of the map lie a wall, room for a corridor, and the rim. */
const EDGE = 3;
/** Between two floors lie their walls and two tiles of rock. */
const GAP = 4;
const MAX_TRIES = 100_000;
/** After this many misses in a row, the rooms so far leave no space and are begun again. */
const MISSES_BEFORE_RESTART = 200;

const TUNNELLING = groundLookup([Passability.narrow, ['rock', 'corridor']]);
const DOOR_KINDS = [...DOORWAYS, 'secret'] as const;

/** Whether a room keeps its distance from the others. */
function isApart(state: State, room: Entity, others: readonly Entity[]): boolean {
  const { left, top, right, bottom } = state.room;
  for (const other of others) {
    const across = Math.max(left[room] - right[other], left[other] - right[room]);
    const down = Math.max(top[room] - bottom[other], top[other] - bottom[room]);
    if (across <= GAP && down <= GAP) return false;
  }
  return true;
}

function placeRooms(state: State, dice: Dice): Entity[] {
  const { left, top, right, bottom } = state.room;
  const { rooms: howMany, roomSide } = state.content.rules.dungeon;
  const rooms = state.rooms.slice(0, rollBetween(dice, howMany, 'rooms'));
  let placed = 0;
  for (let tries = 0, misses = 0; placed < rooms.length; tries++) {
    if (tries === MAX_TRIES) throw new Error(`${rooms.length} rooms do not fit on a level`);
    const room = rooms[placed];
    const wide = rollBetween(dice, roomSide, 'room width');
    const tall = rollBetween(dice, roomSide, 'room height');
    left[room] = EDGE + dice.below(WIDTH - 2 * EDGE - wide + 1);
    top[room] = EDGE + dice.below(HEIGHT - 2 * EDGE - tall + 1);
    right[room] = left[room] + wide - 1;
    bottom[room] = top[room] + tall - 1;
    if (isApart(state, room, rooms.slice(0, placed))) {
      placed++;
      misses = 0;
    } else if (++misses === MISSES_BEFORE_RESTART) {
      placed = 0;
      misses = 0;
    }
  }
  return rooms;
}

/** A tile in the wall of `from` that faces `to`, and the step that leads out through it. */
function doorway(
  state: State,
  from: Entity,
  to: Entity,
  dice: Dice,
): [door: Tile, outward: number] {
  const { left, top, right, bottom } = state.room;
  const sides = [
    { gap: left[to] - right[from], outward: 1, x: right[from] + 1, y: undefined },
    { gap: left[from] - right[to], outward: -1, x: left[from] - 1, y: undefined },
    { gap: top[to] - bottom[from], outward: WIDTH, x: undefined, y: bottom[from] + 1 },
    { gap: top[from] - bottom[to], outward: -WIDTH, x: undefined, y: top[from] - 1 },
  ];
  const { outward, x, y } = maxBy(sides, ({ gap }) => gap) ?? sides[0];
  const tile =
    (y ?? rollBetween(dice, [top[from], bottom[from]], 'door')) * WIDTH +
    (x ?? rollBetween(dice, [left[from], right[from]], 'door'));
  // Two doors never stand side by side: the older one serves both corridors.
  const along = x === undefined ? 1 : WIDTH;
  return [
    [tile - along, tile + along].find((each) => state.ground[each] === Ground.open) ?? tile,
    outward,
  ];
}

function tunnel(
  state: State,
  from: Entity,
  to: Entity,
  dice: Dice,
  doors: Map<Tile, number>,
): void {
  const { ground, flood } = state;
  const [start, end] = [doorway(state, from, to, dice), doorway(state, to, from, dice)].map(
    ([door, outward]) => {
      ground[door] = Ground.open;
      doors.set(door, outward);
      return door + outward;
    },
  );
  flood.from(start).toward(end).find(ground, TUNNELLING);
  for (const tile of [start, ...flood.pathTo(end)]) ground[tile] = Ground.corridor;
}

/** A minimum spanning tree, and for some rooms a link to the nearest that it is not yet joined to. */
function chooseLinks(state: State, rooms: readonly Entity[], dice: Dice): [Entity, Entity][] {
  const { left, top, right, bottom } = state.room;
  const distance = ([a, b]: [Entity, Entity]): number =>
    Math.abs(left[a] + right[a] - left[b] - right[b]) +
    Math.abs(top[a] + bottom[a] - top[b] - bottom[b]);
  const pairs = rooms
    .flatMap((a, index) => rooms.slice(index + 1).map((b): [Entity, Entity] => [a, b]))
    .sort((one, other) => distance(one) - distance(other));
  const links: [Entity, Entity][] = [];
  const link = (suits: (pair: [Entity, Entity]) => boolean): Entity[] => {
    const pair = pairs.find((each) => suits(each) && !links.includes(each));
    if (pair !== undefined) links.push(pair);
    return pair ?? [];
  };
  const joined = new Set([rooms[0]]);
  while (joined.size < rooms.length) {
    for (const room of link(([a, b]) => joined.has(a) !== joined.has(b))) joined.add(room);
  }
  for (const room of rooms) {
    if (rollPercent(dice, state.content.rules.dungeon.extraLinkPercent, 'extra link'))
      link((pair) => pair.includes(room));
  }
  return links;
}

/** A door stays secret only if there is another way between its two sides. */
function chooseDoorKind(state: State, door: Tile, outward: number, dice: Dice): void {
  const { ground, flood } = state;
  const odds = state.content.rules.dungeon.doors;
  const kind = pickByWeight(dice, DOOR_KINDS, (each) => odds[each]);
  ground[door] = Ground[kind];
  if (kind !== 'secret') return;
  if (
    flood
      .from(door - outward)
      .toward(door + outward)
      .find(ground, WALKING) === NONE
  )
    ground[door] = Ground.shut;
}

/** Returns the rooms. */
export function dig(state: State, dice: Dice): Entity[] {
  const { ground } = state;
  ground.fill(Ground.bedrock);
  for (let y = 1; y < HEIGHT - 1; y++) ground.fill(Ground.rock, y * WIDTH + 1, (y + 1) * WIDTH - 1);
  const rooms = placeRooms(state, dice);
  for (const room of rooms) {
    for (const tile of tilesOfRoom(state, room, 1)) ground[tile] = Ground.wall;
    for (const tile of tilesOfRoom(state, room)) ground[tile] = Ground.floor;
  }
  const doors = new Map<Tile, number>();
  for (const [from, to] of chooseLinks(state, rooms, dice)) tunnel(state, from, to, dice, doors);
  for (const [door, outward] of doors) chooseDoorKind(state, door, outward, dice);
  return rooms;
}
