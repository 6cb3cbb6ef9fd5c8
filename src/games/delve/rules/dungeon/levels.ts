// Moving between levels. Only the current one is live; the others wait in the pages.

import { Dice, NOBODY, NONE } from 'turnwright';
import {
  placeOnTile,
  rebuildOccupancy,
  type Tile,
  takeOffBoard,
  timeLeft,
  UNTIMED,
} from 'turnwright/systems';
import type { Arrival } from '../../view.ts';
import { liftStatus } from '../conditions.ts';
import { raiseAlarm } from '../hero/hero.ts';
import { updateSight } from '../hero/senses.ts';
import { floorOf, itemsOfLevel } from '../items/items.ts';
import { foodCarried, fuelCarried } from '../items/pack.ts';
import { despawn, presentMonsters } from '../monsters/monsters.ts';
import { HERO, Sense, type State } from '../state.ts';
import { buildLevel, populate } from './furnish.ts';
import { Ground } from './ground.ts';
import { vacantTile } from './places.ts';

const FIRST_VISIT = 0;
const RETURN_TRIP = 1;

/** A level's dice follow from the seed and the depth, never from what the hero has done. */
function diceFor(state: State, purpose: number): Dice {
  return new Dice().branch(state.dice.dungeon, state.quest.depth, purpose);
}

function leave(state: State): void {
  const { status, statuses } = state.content;
  for (const each of statuses) {
    if (each === status.stuck || timeLeft(state, HERO, each) === UNTIMED)
      liftStatus(state, HERO, each);
  }
  for (const item of itemsOfLevel(state)) state.item.isSensed[item] = 0;
  state.monster.sense.fill(Sense.none);
  state.inView.fill(0);
  state.hero.cameFrom = NONE;
  state.hero.struckFrom = NONE;
  takeOffBoard(state, HERO);
  state.pages.store(state.quest.depth - 1);
}

/** The first climb into a level with the Amulet finds a new set of monsters in it. */
function restock(state: State, arrival: Tile): void {
  for (const monster of presentMonsters(state)) despawn(state, monster);
  const species = state.content.monsters.filter(({ depths }) => depths[0] <= state.quest.depth);
  populate(state, species, arrival, diceFor(state, RETURN_TRIP));
  state.level.isRestocked[floorOf(state)] = 1;
}

export function arrive(state: State, depth: number, by: Arrival): void {
  const { quest, level, ground, dice } = state;
  if (quest.depth > 0) leave(state);
  if (depth > quest.deepest) {
    state.telemetry?.add('rations', depth - 1, foodCarried(state), 1);
    state.telemetry?.add('light', depth - 1, fuelCarried(state), 1);
  }
  quest.depth = depth;
  quest.deepest = Math.max(quest.deepest, depth);
  quest.mayHaveWards = true;
  quest.mayHaveTimers = true;
  state.pages.fetch(depth - 1);
  rebuildOccupancy(state);
  const floor = floorOf(state);
  if (!level.isMade[floor]) buildLevel(state, diceFor(state, FIRST_VISIT));
  level.isMade[floor] = 1;
  const tile =
    by === 'fall'
      ? vacantTile(state, dice.fortune)
      : ground.indexOf(by === 'up' ? Ground.down : Ground.up);
  if (by === 'up' && state.hero.hasAmulet && !level.isRestocked[floor]) restock(state, tile);
  if (state.occupant[tile] !== NOBODY)
    placeOnTile(state, state.occupant[tile], vacantTile(state, dice.fortune));
  placeOnTile(state, HERO, tile);
  state.report?.({ type: 'arrived', depth, by });
  updateSight(state);
  raiseAlarm(state, 'moved');
}
