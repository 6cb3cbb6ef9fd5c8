import { type Command, NOBODY, NONE } from 'turnwright';
import { firstIn, nextAfter, type Tile } from 'turnwright/systems';
import { heroTile } from '../rules/hero/hero.ts';
import { climb, descend, wait } from '../rules/hero/walking.ts';
import { floorOf } from '../rules/items/items.ts';
import type { Decision } from './decision.ts';
import { wants } from './inventory.ts';
import { moveOnto, onwardStairs, stepExploring, stepToward } from './routes.ts';

function wantedTiles(decision: Decision): Tile[] {
  const { state } = decision;
  const tiles: Tile[] = [];
  for (let item = firstIn(state, floorOf(state)); item !== NOBODY; item = nextAfter(state, item))
    if (wants(decision, item)) tiles.push(state.item.tile[item]);
  return tiles;
}

/** Home with the Amulet; else to whatever is wanted or unseen; else down. */
export function travel(decision: Decision): Command {
  const { state, match } = decision;
  const { hasAmulet } = state.hero;
  const stairs = hasAmulet || !decision.profile.exploresFully ? onwardStairs(state) : NONE;
  if (stairs !== heroTile(state)) {
    let step = stairs === NONE ? NONE : stepToward(state, [stairs]);
    if (step === NONE) step = stepExploring(state, wantedTiles(decision), onwardStairs);
    if (step !== NONE) return moveOnto(match, step);
    if (onwardStairs(state) !== heroTile(state))
      throw new Error(`The bot is stuck on depth ${state.quest.depth}`);
  }
  return decision.ifLegal(hasAmulet ? climb : descend) ?? match.command(wait);
}
