import { markUsed } from '../../../engine/content/tables.ts';
import { call } from '../../../engine/flow/steps.ts';
import type { Entity } from '../../../engine/state/fields.ts';
import { sumOf } from '../../../engine/util/lists.ts';
import { moodOf } from '../../../systems/behaviour.ts';
import { type Trace, term } from '../../../systems/stats.ts';
import { hasStatus } from '../../../systems/statuses.ts';
import { rollThrow } from '../content/dice.ts';
import { heroTile, hurtHero, isAlive, raise } from './hero/hero.ts';
import { foeName, isCancelled, isSeen, speciesOf } from './hero/senses.ts';
import { armourClassOf, damageBonus, toHitOf, weaponDice } from './hero/stats.ts';
import { hurtMonster, wake } from './monsters/monsters.ts';
import { HERO, type State } from './state.ts';

const D20 = 20;
export const MIN_DAMAGE = 1;

export function isPinned(state: State, creature: Entity): boolean {
  const { asleep, held } = state.content.status;
  return hasStatus(state, creature, asleep) || hasStatus(state, creature, held);
}

export function cannotAct(state: State, creature: Entity): boolean {
  return isPinned(state, creature) || hasStatus(state, creature, state.content.status.frozen);
}

/** A natural 20 always lands, and a natural 1 never does. */
function leastRoll(state: State, bonus: number, trace: Trace): number {
  const needed = term(trace, 'target', state.content.rules.combat.target) - bonus;
  return (
    needed + term(trace, 'a 1 misses, a 20 lands', Math.max(2, Math.min(D20, needed)) - needed)
  );
}

/** Something that makes a blow likelier, and so lowers what the d20 must show. */
function help(trace: Trace, label: string, amount: number): number {
  if (trace) term(trace, label, -amount);
  return amount;
}

/** The least that the d20 must show for the hero's blow to land. */
export function heroNeeds(state: State, monster: Entity, trace?: Trace): number {
  const { helplessBonus, unseenPenalty } = state.content.rules.combat;
  const isHelpless = moodOf(state, monster) === 'dormant' || isPinned(state, monster);
  const bonus =
    help(trace, "hero's to hit", toHitOf(state)) +
    help(trace, 'its armor class', speciesOf(state, monster).ac) +
    help(trace, 'helpless', isHelpless ? helplessBonus : 0) +
    help(trace, 'unseen', isSeen(state, monster) ? 0 : -unseenPenalty);
  return leastRoll(state, bonus, trace);
}

export function monsterNeeds(state: State, monster: Entity, trace?: Trace): number {
  const bonus =
    help(trace, 'its level', speciesOf(state, monster).level) +
    help(trace, "hero's armor class", armourClassOf(state)) +
    help(trace, 'helpless', isPinned(state, HERO) ? state.content.rules.combat.helplessBonus : 0);
  return leastRoll(state, bonus, trace);
}

export function chanceOf(needed: number): number {
  return (D20 + 1 - needed) / D20;
}

/** What a blow of the hero's does on average when it lands. */
export function meanBlow(state: State): number {
  return Math.max(MIN_DAMAGE, weaponDice(state).mean + damageBonus(state));
}

/** What one of the monster's attacks costs the hero on average, misses included. */
export function meanAttack(state: State, monster: Entity): number {
  const damage = sumOf(speciesOf(state, monster).blows, ({ mean }) => mean);
  return damage * chanceOf(monsterNeeds(state, monster));
}

export function heroAttacks(state: State, monster: Entity): void {
  const { combat } = state.dice;
  const lands = combat.roll(D20, 'to hit') >= heroNeeds(state, monster);
  const damage = lands
    ? Math.max(MIN_DAMAGE, rollThrow(combat, weaponDice(state), 'damage') + damageBonus(state))
    : 0;
  markUsed(state, speciesOf(state, monster));
  state.report?.({
    type: 'blow',
    from: heroTile(state),
    to: state.position.tile[monster],
    foe: foeName(state, monster),
    byHero: true,
    lands,
    damage,
  });
  wake(state, monster);
  hurtMonster(state, monster, damage);
}

export function monsterAttacks(state: State, monster: Entity): void {
  const { combat } = state.dice;
  const species = speciesOf(state, monster);
  const from = state.position.tile[monster];
  const needed = monsterNeeds(state, monster);
  let hasLanded = false;
  markUsed(state, species);
  raise(state, 'attacked');
  state.hero.struckFrom = from;
  state.hero.struckAt = state.quest.turns;
  for (let blow = 0; blow < Math.max(1, species.blows.length) && isAlive(state); blow++) {
    const lands = combat.roll(D20, 'monster to hit') >= needed;
    const damage =
      lands && species.blows.length > 0
        ? rollThrow(combat, species.blows[blow], 'monster damage')
        : 0;
    state.report?.({
      type: 'blow',
      from,
      to: heroTile(state),
      foe: foeName(state, monster),
      byHero: false,
      lands,
      damage,
    });
    if (damage > 0) hurtHero(state, damage, species);
    hasLanded ||= lands;
  }
  if (hasLanded && species.onHit.length > 0 && !isCancelled(state, monster))
    call(state.resolving, { monster, target: HERO });
}
