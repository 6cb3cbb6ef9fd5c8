// The end of the game is too far off for a bot to see, so this tells it how well things are going.
import { sumOf } from 'turnwright';
import { STEP_BY_STEP, type Tile } from 'turnwright/systems';
import { litMonsters } from './monsters.ts';
import { board, groundAt, hasAllGems, heroTile, isRock, type State } from './state.ts';

/** Steps to the stairs if it is time to leave, and otherwise to the nearest gem or unexplored tile. */
function stepsToGoal(state: State): number {
  const isLeaving = hasAllGems(state);
  const isOpen = (tile: Tile) => !state.isExplored[tile] || !isRock(state, tile);
  const isGoal = (tile: Tile) =>
    state.isExplored[tile]
      ? groundAt(state, tile).id === (isLeaving ? 'stairs' : 'gem')
      : !isLeaving;
  const paths = state.paths.clear().from(heroTile(state)).search(STEP_BY_STEP, isOpen);
  const goal = paths.reached.subarray(0, paths.count).find(isGoal);
  return goal === undefined ? board.width : paths.cost[goal];
}

export function score(state: State): number {
  const { gems, health, knives } = state.pack;
  const explored = hasAllGems(state) ? board.size : sumOf(state.isExplored, (cell) => cell);
  const danger = sumOf(litMonsters(state), (each) => state.monster.health[each]);
  return 100 * gems + 20 * explored + 4 * health + 4 * knives - 3 * danger - stepsToGoal(state);
}
