// The enemies of a fight, and what comes of defeating or blocking one.
import { type Entity, markUsed, NONE } from 'turnwright';
import { addTerm, type Trace } from 'turnwright/systems';
import type { Enemy, SiteFight } from '../../content/compile.ts';
import { Standing } from '../../content/enums.ts';
import type { Hex } from '../../content/layout.ts';
import { activeSeat, changeReputation, gainFame, levelOf } from '../heroes.ts';
import { roamerAt } from '../map/map.ts';
import type { State } from '../state.ts';

export function enemyOf(state: State, foe: Entity): Enemy {
  return state.content.enemies[state.foe.enemy[foe]];
}

export function isStanding({ foe }: State, each: Entity): boolean {
  return foe.standing[each] === Standing.fighting || foe.standing[each] === Standing.blocked;
}

export function countFoes(state: State, standing: number): number {
  let count = 0;
  for (let index = 0; index < state.fight.size; index++)
    if (state.foe.standing[state.foes[index]] === standing) count++;
  return count;
}

/** Brings an enemy into the fight. Only the defender of a site has a `siteFight`. */
export function engage(
  state: State,
  enemy: number,
  hex: Hex,
  siteFight?: SiteFight,
  post = 0,
): void {
  const { foe } = state;
  const each = state.foes[state.fight.size++];
  foe.enemy[each] = enemy;
  foe.standing[each] = Standing.fighting;
  foe.hex[each] = hex;
  foe.post[each] = post;
  foe.isWalled[each] = siteFight?.isWalled ? 1 : 0;
  markUsed(state, enemyOf(state, each));
  state.report?.({
    type: 'EnemyEngaged',
    seat: activeSeat(state),
    enemy: enemyOf(state, each).id,
    hex,
  });
}

export function engageRoamer(state: State, hex: Hex): void {
  engage(state, state.roamer[hex], hex);
}

export function clearFoes({ foe, foes, fight }: State): void {
  for (let index = 0; index < fight.size; index++) {
    const each = foes[index];
    foe.enemy[each] = NONE;
    foe.standing[each] = Standing.absent;
    foe.hex[each] = NONE;
    foe.post[each] = 0;
    foe.isWalled[each] = 0;
  }
}

/** The wounds that an unblocked enemy puts in the hand. */
export function woundsFrom(state: State, enemy: Enemy): number {
  return Math.ceil(enemy.damage / levelOf(state, state.turn.hero).armour);
}

/** From the enemies that are neither blocked nor defeated, until the damage has been taken. */
export function woundsToCome(state: State, trace?: Trace): number {
  if (state.fight.step === 'attack') return 0;
  const { armour } = levelOf(state, state.turn.hero);
  let wounds = 0;
  for (const foe of state.foes) {
    if (state.foe.standing[foe] !== Standing.fighting) continue;
    const enemy = enemyOf(state, foe);
    const label = `${enemy.name}: ${enemy.damage} damage over ${armour} armour, rounded up`;
    wounds += addTerm(trace, label, woundsFrom(state, enemy));
  }
  return wounds;
}

function earnFame(state: State, { id, fame }: Enemy, hex: Hex): void {
  gainFame(state, fame);
  state.tally.kills[state.turn.hero]++;
  state.report?.({ type: 'EnemyDefeated', seat: activeSeat(state), enemy: id, hex, fame });
}

export function defeatRoamer(state: State, hex: Hex): void {
  earnFame(state, roamerAt(state, hex), hex);
  state.roamer[hex] = NONE;
  changeReputation(state, state.content.rules.roamerReputation);
}

export function defeatFoe(state: State, foe: Entity): void {
  const hex = state.foe.hex[foe];
  state.foe.standing[foe] = Standing.defeated;
  if (state.roamer[hex] !== NONE) {
    defeatRoamer(state, hex);
    return;
  }
  earnFame(state, enemyOf(state, foe), hex);
  if (hex === state.map.city) state.garrison[state.foe.post[foe]] = NONE;
  else state.defender[hex] = NONE;
}

export function blockFoe(state: State, foe: Entity): void {
  state.foe.standing[foe] = Standing.blocked;
  state.report?.({ type: 'EnemyBlocked', seat: activeSeat(state), enemy: enemyOf(state, foe).id });
}
