// The end of the game is too far off for a bot to see, so this tells it how well things are going.
import { sumOf } from 'turnwright';
import { STEP_BY_STEP, type Tile } from 'turnwright/systems';
import { board, groundAt, hasAllGems, heroTile, isRock, type State } from './state.ts';

/** The stairs if it is time to leave, and otherwise a gem or the edge of the unknown. */
function goalOf(state: State): (tile: Tile) => boolean {
  if (hasAllGems(state)) return (tile) => groundAt(state, tile).id === 'stairs';
  const isUnknown = (tile: Tile) => state.isExplored[tile] === 0;
  return (tile) => groundAt(state, tile).id === 'gem' || board.neighbours(tile).some(isUnknown);
}

function stepsToGoal(state: State): number {
  const isOpen = (tile: Tile) => !isRock(state, tile);
  const paths = state.paths.clear().from(heroTile(state)).search(STEP_BY_STEP, isOpen);
  const nearest = paths.reached.subarray(0, paths.count).find(goalOf(state));
  return nearest === undefined ? board.width : paths.cost[nearest];
}

export function score(state: State): number {
  const { gems, health, knives } = state.pack;
  const explored = hasAllGems(state) ? board.size : sumOf(state.isExplored, (cell) => cell);
  // In a bot's copy of the game, a monster that it has not seen has no health.
  const danger = sumOf(state.monsters, (each) => state.monster.health[each]);
  return 100 * gems + 20 * explored + 4 * health + 4 * knives - 3 * danger - stepsToGoal(state);
}
