// The end of the game is too far off for a bot to see, so this tells it how well things are going.
// It is given the bot's copy of the game, which has no monster or ground that the player cannot see.
import { NONE, sumOf } from 'turnwright';
import { STEP_BY_STEP, type Tile } from 'turnwright/systems';
import { board, groundAt, hasAllGems, heroTile, isRock, type State } from './state.ts';

/** The stairs if it is time to leave, and otherwise a gem or the edge of the unknown. */
function goalOf(state: State): (tile: Tile) => boolean {
  if (hasAllGems(state)) return (tile) => groundAt(state, tile).id === 'stairs';
  const isUnknown = (tile: Tile) => state.ground[tile] === NONE;
  return (tile) =>
    groundAt(state, tile).id === 'gem' || board.squares.neighbours(tile).some(isUnknown);
}

function stepsToGoal(state: State): number {
  const isOpen = (tile: Tile) => !isRock(state, tile);
  const paths = state.paths.clear().from(heroTile(state)).search(STEP_BY_STEP, isOpen);
  const nearest = paths.reached.subarray(0, paths.count).find(goalOf(state));
  return nearest === undefined ? board.width : paths.cost[nearest];
}

export function score(state: State): number {
  const { gems, health, knives } = state.pack;
  const danger = sumOf(state.monsters, (each) => state.monster.health[each]);
  return 100 * gems + health + knives - danger - stepsToGoal(state);
}
