// Ways over the map that the hero remembers. Bots and drivers share them.
import { type Command, type Entity, type Match, NONE } from 'turnwright';
import { canCross, type Tile } from 'turnwright/systems';
import { EXPLORING, Ground, TRYING, WALKING } from '../rules/dungeon/ground.ts';
import { heroTile } from '../rules/hero/hero.ts';
import { move } from '../rules/hero/walking.ts';
import type { State } from '../rules/state.ts';

export function isKnownLiveTrap({ trap }: State, each: Entity): boolean {
  return trap.isKnown[each] === 1 && trap.isSpent[each] === 0;
}

/** Keeps the search off the known traps that are not its goals. Returns whether there are any. */
export function blockKnownTraps(state: State, goals: readonly Tile[] = []): boolean {
  const { flood, trap } = state;
  let hasBlocked = false;
  for (const each of state.traps) {
    if (!isKnownLiveTrap(state, each) || goals.includes(trap.tile[each])) continue;
    flood.block(trap.tile[each]);
    hasBlocked = true;
  }
  return hasBlocked;
}

/** The ways that `stepToward` would take to every tile: round known traps, and then over them. */
export function routesOf(state: State): Int32Array[] {
  const { flood, known } = state;
  flood.from(heroTile(state));
  blockKnownTraps(state);
  flood.find(known, WALKING);
  const roundTraps = flood.routes();
  flood.from(heroTile(state)).find(known, WALKING);
  return [roundTraps, flood.routes()];
}

/**
 * The first step toward the nearest goal, or failing that toward the tile that `fallback` gives; round known traps
 * if there is a way. Or `NONE`.
 */
export function stepToward(
  state: State,
  goals: readonly Tile[],
  passability = WALKING,
  fallback?: (state: State) => Tile,
): Tile {
  const { flood } = state;
  let fallbackStep = NONE;
  for (let avoidsTraps = true; ; avoidsTraps = false) {
    flood.from(heroTile(state));
    for (const goal of goals) flood.toward(goal);
    const hasBlocked = avoidsTraps && blockKnownTraps(state, goals);
    const found = flood.find(state.known, passability);
    if (found !== NONE) return flood.firstStep(found);
    const other = fallbackStep === NONE && fallback !== undefined ? fallback(state) : NONE;
    if (other !== NONE && other !== heroTile(state) && flood.hasReached(other))
      fallbackStep = flood.firstStep(other);
    if (!hasBlocked) return fallbackStep;
  }
}

/** The same, with whatever has not been seen as a goal too. */
export function stepExploring(
  state: State,
  goals: readonly Tile[],
  fallback?: (state: State) => Tile,
): Tile {
  return stepToward(state, goals, EXPLORING, fallback);
}

/** The stairs down, or with the Amulet up, if the hero knows of them; or `NONE`. */
export function onwardStairs({ known, hero }: State): Tile {
  return known.indexOf(hero.hasAmulet ? Ground.up : Ground.down);
}

export function canReach(state: State, tile: Tile): boolean {
  const { board, known } = state;
  return (
    board.distance(heroTile(state), tile) === 1 &&
    canCross(board, known, TRYING, heroTile(state), tile)
  );
}

export function distanceTo(state: State, monster: Entity): number {
  return state.board.distance(heroTile(state), state.position.tile[monster]);
}

export function moveOnto(match: Match<State>, tile: Tile): Command {
  const { state } = match;
  return match.command(move, state.board.direction(heroTile(state), tile));
}
