// Rooms, free tiles and traps, as they truly are.
import { type Dice, type Entity, NOBODY, NONE } from 'turnwright';
import { Passability, type Tile } from 'turnwright/systems';
import { invalidateSight, type State, WIDTH } from '../state.ts';
import { Ground, WALKING } from './ground.ts';

const DRAWS_BEFORE_LISTING = 64;

/** The room whose floor holds the tile, or with `margin` 1 its walls too; or `NOBODY`. */
export function roomAt({ rooms, room, board }: State, tile: Tile, margin = 0): Entity {
  const x = board.x[tile];
  const y = board.y[tile];
  for (const each of rooms) {
    if (room.right[each] === 0) break;
    const isAcross = x >= room.left[each] - margin && x <= room.right[each] + margin;
    if (isAcross && y >= room.top[each] - margin && y <= room.bottom[each] + margin) return each;
  }
  return NOBODY;
}

export function tilesOfRoom({ room }: State, which: Entity, margin = 0): Tile[] {
  const tiles: Tile[] = [];
  for (let y = room.top[which] - margin; y <= room.bottom[which] + margin; y++) {
    for (let x = room.left[which] - margin; x <= room.right[which] + margin; x++)
      tiles.push(y * WIDTH + x);
  }
  return tiles;
}

export function trapAt({ traps, trap }: State, tile: Tile): Entity {
  for (const each of traps) if (trap.tile[each] === tile) return each;
  return NOBODY;
}

/** Somebody could be set down on it: it is walkable, with no creature or trap. */
export function isVacant(state: State, tile: Tile): boolean {
  const ground = state.ground[tile];
  return (
    WALKING[ground] !== Passability.blocked &&
    ground !== Ground.shut &&
    state.occupant[tile] === NOBODY &&
    trapAt(state, tile) === NOBODY
  );
}

/** A random vacant tile that suits, or `NONE`. */
export function vacantTile(
  state: State,
  dice: Dice,
  suits: (tile: Tile) => boolean = () => true,
): Tile {
  const { length } = state.ground;
  // Drawing until one passes is as fair as listing them all, and looks at far fewer.
  for (let draws = 0; draws < DRAWS_BEFORE_LISTING; draws++) {
    const tile = dice.below(length);
    if (isVacant(state, tile) && suits(tile)) return tile;
  }
  const tiles: Tile[] = [];
  for (let tile = 0; tile < length; tile++) {
    if (isVacant(state, tile) && suits(tile)) tiles.push(tile);
  }
  return tiles.length === 0 ? NONE : dice.pick(tiles);
}

/** Changes the ground in the course of play, and so what can be seen. */
export function setGround(state: State, tile: Tile, ground: number): void {
  state.ground[tile] = ground;
  invalidateSight(state);
}
