// Digging the cave, filling it, and lighting it.
import { byId } from 'turnwright';
import { lightUp, placeOnTile, startCharging, type Tile } from 'turnwright/systems';
import { board, heroTile, isRock, type State } from './state.ts';

const FLOOR_TILES = 125;
const STRIDE = 3;
/** Nothing lies or sleeps nearer than this to the stairs. */
const SAFE_DISTANCE = 4;

export function setGround(state: State, tile: Tile, id: string): void {
  state.ground[tile] = byId(state.content.grounds, id).index;
}

function isRim(tile: Tile): boolean {
  return board.neighbours(tile).length < 8;
}

/** The tiles of a random walk, so each can be reached. All chance comes from `state.dice`. */
function dig({ dice }: State): Tile[] {
  let at = board.squares.at(board.width >> 1, board.height >> 1);
  const dug = new Set([at]);
  while (dug.size < FLOOR_TILES) {
    const way = dice.cave.pick(board.squares.neighbours(at)) - at;
    for (let step = 0; step < STRIDE && !isRim(at + way); step++) {
      at += way;
      dug.add(at);
    }
  }
  return [...dug];
}

/** Each entry of a table, as many times as its `count` says. */
function counted<Entry extends { count: number | undefined }>(table: readonly Entry[]): Entry[] {
  return table.flatMap((entry) => Array<Entry>(entry.count ?? 0).fill(entry));
}

export function setUp(state: State): void {
  const { rules, grounds, monsters } = state.content;
  const [stairs, ...floor] = state.dice.cave.shuffle(dig(state));
  state.ground.fill(byId(grounds, 'rock').index);
  for (const tile of floor) setGround(state, tile, 'floor');
  setGround(state, stairs, 'stairs');
  const free = floor.filter((tile) => board.distance(tile, stairs) >= SAFE_DISTANCE);
  for (const [place, find] of counted(grounds).slice(0, free.length).entries())
    setGround(state, free[place], find.id);
  state.dice.cave.shuffle(free);
  for (const [place, kind] of counted(monsters).slice(0, free.length).entries()) {
    const monster = state.monsters[place];
    state.monster.kind[monster] = kind.index;
    state.monster.health[monster] = kind.health;
    placeOnTile(state, monster, free[place]);
  }
  Object.assign(state.pack, { health: rules.health, knives: rules.knives, torch: rules.torch });
  placeOnTile(state, state.hero, stairs);
  startCharging(state, state.hero, 0);
  lookAround(state);
  state.say?.('You climb down into the dark. Find the gems, and come back here.');
}

export function lookAround(state: State): void {
  lightUp(state, board.squares, heroTile(state), state.content.rules.sight, isRock);
}
