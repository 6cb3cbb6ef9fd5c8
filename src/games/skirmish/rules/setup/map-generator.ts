import { byId, type Dice } from 'turnwright';
import { type Tile, tilesCutOff } from 'turnwright/systems';
import type { Terrain } from '../../content/compile.ts';
import type { State } from '../state.ts';
import { terrainAt } from '../units.ts';

/** Columns at each end that stay plain ground, so that there is always room to deploy. */
const DEPLOYMENT_COLUMNS = 2;
const ONE_BEND_IN = 3;

/** Every square is painted with its opposite, so the map looks the same from both ends. */
function paint(state: State, tile: Tile, terrain: Terrain): void {
  state.terrain[tile] = terrain.index;
  state.terrain[state.board.opposite(tile)] = terrain.index;
}

function scatter(state: State, dice: Dice, terrain: Terrain, percent: number, size: number): void {
  const { board } = state;
  const isBetweenSquads = (tile: Tile): boolean =>
    board.x[tile] >= DEPLOYMENT_COLUMNS && board.x[tile] < board.width - DEPLOYMENT_COLUMNS;
  const pairs = Math.round((board.size * percent) / 100 / 2);
  for (let painted = 0; painted < pairs; painted += size) {
    const x = DEPLOYMENT_COLUMNS + dice.below(board.width - 2 * DEPLOYMENT_COLUMNS);
    const patch = [board.at(x, dice.below(board.height))];
    for (let growth = 1; growth < size; growth++) {
      patch.push(dice.pick(board.neighbours(patch[Math.max(0, growth - 1 - dice.below(2))])));
    }
    for (const tile of patch.filter(isBetweenSquads)) paint(state, tile, terrain);
  }
}

/** Winds from the middle of the map to the top edge; its opposite runs to the bottom. */
function layRiver(state: State, dice: Dice, river: Terrain): void {
  const { board } = state;
  let x = Math.floor((board.width - 1) / 2);
  for (let y = Math.floor((board.height - 1) / 2); y >= 0; y--) {
    paint(state, board.at(x, y), river);
    paint(state, board.at(x + 1, y), river);
    const drift = dice.below(ONE_BEND_IN) - 1;
    x = Math.max(DEPLOYMENT_COLUMNS, Math.min(board.width - DEPLOYMENT_COLUMNS - 2, x + drift));
  }
}

/** Winds from the middle of the map to the west edge. With its opposite, it joins the two ends. */
function layRoad(state: State, dice: Dice, road: Terrain): Tile {
  const { board } = state;
  let y = Math.floor((board.height - 1) / 2);
  const middle = board.at(Math.floor(board.width / 2), y);
  for (let x = board.x[middle]; x >= 0; x--) {
    paint(state, board.at(x, y), road);
    if (x >= board.x[middle] - 1 || dice.below(ONE_BEND_IN) > 0) continue;
    y = Math.max(1, Math.min(board.height - 2, y + dice.pick([-1, 1])));
    paint(state, board.at(x, y), road);
  }
  return middle;
}

/** A fair map: the same after a half turn, with every passable square joined to every other. */
export function generateMap(state: State, { hasRiver }: { hasRiver: boolean }): void {
  const { generator, terrain } = state.content;
  const dice = state.dice.map;
  state.terrain.fill(byId(terrain, generator.ground).index);
  for (const patch of generator.patches) {
    scatter(state, dice, byId(terrain, patch.terrain), patch.percent, patch.size);
  }
  if (hasRiver) layRiver(state, dice, byId(terrain, generator.river));
  const middle = layRoad(state, dice, byId(terrain, generator.road));
  const pockets = tilesCutOff(
    state.scratchPaths,
    middle,
    (tile) => terrainAt(state, tile).passable,
  );
  for (const tile of pockets) paint(state, tile, byId(terrain, generator.filler));
}
