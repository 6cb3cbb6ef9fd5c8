import { NONE } from 'turnwright';
import type { Tile } from 'turnwright/systems';
import { isOnSanctuary, tileOf } from '../players.ts';
import type { State } from '../state.ts';
import { contextOf } from './move-context.ts';
import { liveMovementHistory } from './movement-history.ts';
import { computeMovementSteps, type Walk } from './paths.ts';

export interface Route extends Walk {
  readonly direction: 'forward' | 'backward';
}

/**
 * By the tile that it ends on, every Blink that moves the active player, and neither starts nor
 * ends on a Sanctuary (R32–R38). Of two routes to one tile, that by the lower ids counts.
 */
export function routesOf(state: State, reach: number): Map<Tile, Route> {
  const { player } = state.turn;
  const { board, rules } = state.content;
  const routes = new Map<Tile, Route>();
  if (isOnSanctuary(state, player)) return routes;
  const history = liveMovementHistory(state);
  const isSanctuary = (tile: Tile): boolean => board.nodes[tile].type === 'sanctuary';
  // Routes multiply at every fork, so each is left only once for each number of steps to go.
  const visitedForks = new Set<number>();
  const follow = (
    direction: Route['direction'],
    start: Tile,
    soFar: Tile[],
    branch: Tile,
  ): void => {
    const move = { start, steps: reach - soFar.length, branch, history };
    const leg = computeMovementSteps(board, move, contextOf(state, player, 'blink', direction));
    const { stoppedOn, reason } = leg;
    const entered = [...soFar, ...leg.entered];
    if (reason === 'cancelled' || (!rules.blinkOverSanctuary && entered.some(isSanctuary))) return;
    if (reason === 'branch') {
      const fork = stoppedOn * reach + entered.length;
      if (visitedForks.has(fork)) return;
      visitedForks.add(fork);
      for (const next of board.nodes[stoppedOn].neighbors)
        follow(direction, stoppedOn, entered, next);
    } else if (entered.length > 0 && !routes.has(stoppedOn))
      routes.set(stoppedOn, { entered, stoppedOn, reason, direction });
  };
  follow('forward', tileOf(state, player), [], NONE);
  follow('backward', tileOf(state, player), [], NONE);
  return routes;
}
