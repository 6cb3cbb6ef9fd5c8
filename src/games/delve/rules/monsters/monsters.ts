// How monsters come, wake and go.
import { capped, type Dice, type Entity, NOBODY, NONE } from 'turnwright';
import {
  CT_READY,
  itemsIn,
  moodOf,
  placeOnTile,
  removeStatus,
  resetBehaviour,
  startCharging,
  startHunting,
  stopCharging,
  type Tile,
  takeOffBoard,
} from 'turnwright/systems';
import type { Species } from '../../content/compile.ts';
import { rollExpression, rollPercent } from '../../content/dice.ts';
import { gainXp, heroTile } from '../hero/hero.ts';
import { foeName, reportDeed, senseMonster } from '../hero/senses.ts';
import { strengthOf } from '../hero/stats.ts';
import { hoardOf, lay, layGold } from '../items/items.ts';
import { pickGear, rollGold, rollItem } from '../items/loot.ts';
import { Sense, type State } from '../state.ts';
import { behaviourRules } from './behaviour.ts';
import { speciesOf } from './species.ts';

export function isPresent({ position }: State, monster: Entity): boolean {
  return position.tile[monster] !== NONE;
}

export function presentMonsters(state: State): Entity[] {
  return state.monsters.filter((monster) => isPresent(state, monster));
}

export function isAwake({ ct }: State, monster: Entity): boolean {
  return ct.charging[monster] === 1;
}

/** A dormant monster is off the clock, so it costs nothing until it wakes. */
export function wake(state: State, monster: Entity, dice: Dice = state.dice.monsters): void {
  if (moodOf(state, monster) === 'dormant') startCharging(state, monster, dice.below(CT_READY));
  if (moodOf(state, monster) !== 'fleeing') startHunting(state, behaviourRules, monster);
}

/** Wakes the monsters that the hero has come near, or those that `shouldWake` picks. */
export function wakeMonsters(
  state: State,
  shouldWake: (state: State, monster: Entity) => boolean = isWithinWakingDistance,
): void {
  const { monsters } = state;
  for (let index = 0; index < monsters.length; index++) {
    const monster = monsters[index];
    if (!isPresent(state, monster) || isAwake(state, monster) || !shouldWake(state, monster))
      continue;
    wake(state, monster);
    reportDeed(state, monster, 'wakes');
  }
}

function isWithinWakingDistance(state: State, monster: Entity): boolean {
  const { wake: walking } = speciesOf(state, monster);
  const { runningWakePercent } = state.content.rules.monsters;
  const reach = state.hero.isRunning ? Math.round((walking * runningWakePercent) / 100) : walking;
  return state.board.distance(state.position.tile[monster], heroTile(state)) <= reach;
}

/** Gives it a species, at full HP and with no status. */
export function setSpecies(state: State, monster: Entity, species: Species, dice: Dice): void {
  state.monster.species[monster] = species.index;
  state.monster.hasStolen[monster] = 0;
  state.body.maxHp[monster] = rollExpression(dice, species.hp, 'monster HP');
  state.body.hp[monster] = state.body.maxHp[monster];
  for (const status of state.content.statuses) removeStatus(state, monster, status);
}

/** Returns `NOBODY` if there is no tile for it, or the level holds all the monsters that it can. */
export function spawn(state: State, species: Species, tile: Tile, dice: Dice): Entity {
  const monster = state.monsters.find((each) => !isPresent(state, each));
  if (monster === undefined || tile === NONE) return NOBODY;
  // A designer may have edited the unused entity's fields.
  resetBehaviour(state, monster);
  setSpecies(state, monster, species, dice);
  placeOnTile(state, monster, tile);
  if (species.ai === 'erratic') wake(state, monster, dice);
  senseMonster(state, monster);
  return monster;
}

/** It leaves the level, and what it carried lies where it stood. */
export function despawn(state: State, monster: Entity): void {
  const { body } = state;
  const { species, sense, hasStolen, gold } = state.monster;
  const tile = state.position.tile[monster];
  for (const item of itemsIn(state, hoardOf(state)))
    if (state.item.carrier[item] === monster) lay(state, item, tile);
  if (gold[monster] > 0) layGold(state, gold[monster], tile);
  for (const status of state.content.statuses) removeStatus(state, monster, status);
  for (const field of [body.hp, body.maxHp, hasStolen, gold]) field[monster] = 0;
  species[monster] = NONE;
  sense[monster] = Sense.none;
  takeOffBoard(state, monster);
  stopCharging(state, monster);
  resetBehaviour(state, monster);
}

export function giveGold(state: State, monster: Entity, gold: number): void {
  state.monster.gold[monster] = capped(state.monster.gold[monster] + gold);
}

/** An alert hero loses less to a gold thief, and finds more on its body. */
export function isHeroAlert(state: State): boolean {
  return state.hero.level + strengthOf(state) >= state.content.rules.monsters.alertAt;
}

function slay(state: State, monster: Entity): void {
  const { xp, carriesGear, onHit } = speciesOf(state, monster);
  const { gearDropPercent, thiefFactor } = state.content.rules.monsters;
  const { fortune } = state.dice;
  const tile = state.position.tile[monster];
  state.report?.({ type: 'slain', tile, foe: foeName(state, monster), xp });
  if (onHit.some(({ kind }) => kind === 'stealGold')) {
    giveGold(state, monster, rollGold(state, fortune) * (isHeroAlert(state) ? thiefFactor : 1));
  }
  const gear =
    carriesGear && rollPercent(fortune, gearDropPercent, 'gear drop') && pickGear(state, fortune);
  if (gear) lay(state, rollItem(state, gear, fortune), tile);
  despawn(state, monster);
  state.quest.kills++;
  gainXp(state, xp);
}

export function hurtMonster(state: State, monster: Entity, amount: number): void {
  if (amount >= state.body.hp[monster]) slay(state, monster);
  else state.body.hp[monster] -= amount;
}
