// What the shared behaviour system needs to know about the dungeon.

import { type Entity, minBy, NOBODY, NONE } from 'turnwright';
import {
  type BehaviourRules,
  canCross,
  hasStatus,
  inSight,
  itemsIn,
  moodOf,
  type Tile,
} from 'turnwright/systems';
import { rollPercent } from '../../content/dice.ts';
import { OPAQUE, WALKING } from '../dungeon/ground.ts';
import { heroTile } from '../hero/hero.ts';
import { floorOf, itemsOfLevel } from '../items/items.ts';
import type { State } from '../state.ts';
import { speciesOf } from './species.ts';

/** A monster does not look for a way round that is longer than this. */
const MAX_ROUTE_LENGTH = 30;
const NO_WARDS: readonly Entity[] = [];

/** The dropped scrolls of Scare Monster on this level. */
export function wardsOf(state: State): readonly Entity[] {
  if (!state.quest.mayHaveWards) return NO_WARDS;
  return itemsIn(state, floorOf(state)).filter((item) => state.item.isWarding[item]);
}

function isNearWard(state: State, tile: Tile, distance: number): boolean {
  for (const ward of wardsOf(state))
    if (state.board.distance(state.item.tile[ward], tile) <= distance) return true;
  return false;
}

function blocksSight({ ground }: State, tile: Tile): boolean {
  return OPAQUE[ground[tile]] === 1;
}

/** At any distance. */
export function hasInSight(state: State, monster: Entity, tile: Tile): boolean {
  return (
    !hasStatus(state, monster, state.content.status.blind) &&
    inSight(state.board.squares, state.position.tile[monster], tile, blocksSight, state)
  );
}

export function goldPiles(state: State): Entity[] {
  return itemsOfLevel(state).filter(
    (item) => state.item.kind[item] === state.content.gold.index && state.item.charge[item] > 0,
  );
}

function isOpenTo(state: State, from: Tile, to: Tile): boolean {
  return canCross(state.board, state.ground, WALKING, from, to) && !isNearWard(state, to, 0);
}

function sees(state: State, monster: Entity, tile: Tile): boolean {
  const from = state.position.tile[monster];
  return (
    state.board.distance(from, tile) <= speciesOf(state, monster).wake &&
    hasInSight(state, monster, tile)
  );
}

function isBadlyHurt(state: State, monster: Entity): boolean {
  const { fleesUnderPercent, returnsAtPercent } = state.content.rules.monsters;
  const percent = moodOf(state, monster) === 'fleeing' ? returnsAtPercent : fleesUnderPercent;
  return state.body.hp[monster] * 100 < state.body.maxHp[monster] * percent;
}

export const behaviourRules: Required<BehaviourRules<State>> = {
  dice: (state) => state.dice.monsters,
  target: heroTile,
  movement: (state, monster) => speciesOf(state, monster).movement,
  patience: (state) => state.content.rules.monsters.patience,
  sees,
  canStrike: (state, from, to) => state.board.distance(from, to) === 1 && isOpenTo(state, from, to),
  canStep: (state, from, to) => state.occupant[to] === NOBODY && isOpenTo(state, from, to),

  pathStep(state, from, to) {
    const flood = state.flood.from(from).toward(to);
    for (const ward of wardsOf(state)) flood.block(state.item.tile[ward]);
    // Only its neighbours are walked round: those further off will have moved.
    for (const step of state.board.steps)
      if (state.occupant[from + step] !== NOBODY) flood.block(from + step);
    return flood.firstStep(flood.find(state.ground, WALKING, MAX_ROUTE_LENGTH));
  },

  shouldFlee: (state, monster) =>
    state.monster.hasStolen[monster] === 1 ||
    (speciesOf(state, monster).coward && isBadlyHurt(state, monster)) ||
    isNearWard(state, state.position.tile[monster], 1),

  hesitates: (state, monster) =>
    speciesOf(state, monster).mean &&
    !rollPercent(state.dice.monsters, state.content.rules.monsters.meanStepPercent, 'chasing step'),

  distraction(state, monster) {
    if (speciesOf(state, monster).ai !== 'greedy') return NONE;
    const from = state.position.tile[monster];
    const distanceTo = (tile: Tile): number => state.board.distance(from, tile);
    const piles = goldPiles(state)
      .map((pile) => state.item.tile[pile])
      .filter((tile) => tile !== from && sees(state, monster, tile));
    return minBy(piles, distanceTo, distanceTo(heroTile(state))) ?? NONE;
  },
};
