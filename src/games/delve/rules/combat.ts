import { call, type Entity, markUsed, sumOf } from 'turnwright';
import { addTerm, moodOf, type Trace } from 'turnwright/systems';
import { rollExpression } from '../content/dice.ts';
import { isAsleepOrHeld } from './conditions.ts';
import { heroTile, hurtHero, isAlive, raiseAlarm } from './hero/hero.ts';
import { foeName, isSeen } from './hero/senses.ts';
import { armourClassOf, damageBonus, toHitOf, weaponDice } from './hero/stats.ts';
import { hurtMonster, wake } from './monsters/monsters.ts';
import { isCancelled, speciesOf } from './monsters/species.ts';
import { HERO, type State } from './state.ts';

const D20 = 20;
const MIN_DAMAGE = 1;

/** A natural 20 always lands, and a natural 1 never does. */
function minRoll(state: State, bonus: number, trace: Trace): number {
  const needed = addTerm(trace, 'target', state.content.rules.combat.target) - bonus;
  return (
    needed + addTerm(trace, 'a 1 misses, a 20 lands', Math.max(2, Math.min(D20, needed)) - needed)
  );
}

/** Something that makes a blow likelier, and so lowers what the d20 must show. */
function rollBonus(trace: Trace, label: string, amount: number): number {
  if (trace) addTerm(trace, label, -amount);
  return amount;
}

/** The least that the d20 must show for the hero's blow to land. */
export function heroRollNeeded(state: State, monster: Entity, trace?: Trace): number {
  const { helplessBonus, unseenPenalty } = state.content.rules.combat;
  const isHelpless = moodOf(state, monster) === 'dormant' || isAsleepOrHeld(state, monster);
  const bonus =
    rollBonus(trace, "hero's to hit", toHitOf(state)) +
    rollBonus(trace, 'its armor class', speciesOf(state, monster).ac) +
    rollBonus(trace, 'helpless', isHelpless ? helplessBonus : 0) +
    rollBonus(trace, 'unseen', isSeen(state, monster) ? 0 : -unseenPenalty);
  return minRoll(state, bonus, trace);
}

export function monsterRollNeeded(state: State, monster: Entity, trace?: Trace): number {
  const bonus =
    rollBonus(trace, 'its level', speciesOf(state, monster).level) +
    rollBonus(trace, "hero's armor class", armourClassOf(state)) +
    rollBonus(
      trace,
      'helpless',
      isAsleepOrHeld(state, HERO) ? state.content.rules.combat.helplessBonus : 0,
    );
  return minRoll(state, bonus, trace);
}

export function hitChance(needed: number): number {
  return (D20 + 1 - needed) / D20;
}

/** What a blow of the hero's does, given what the weapon's dice show. */
export function blowDamage(state: State, rolled: number): number {
  return Math.max(MIN_DAMAGE, rolled + damageBonus(state));
}

/** What a blow of the hero's does on average when it lands. */
export function meanBlow(state: State): number {
  return blowDamage(state, weaponDice(state).mean);
}

/** About how many blows, misses included, the hero needs to kill the monster. */
export function meanBlowsToKill(state: State, monster: Entity): number {
  const landed = Math.ceil(state.body.hp[monster] / meanBlow(state));
  return landed / hitChance(heroRollNeeded(state, monster));
}

/** What one of the monster's attacks costs the hero on average, misses included. */
export function meanAttack(state: State, monster: Entity): number {
  const damage = sumOf(speciesOf(state, monster).blows, ({ mean }) => mean);
  return damage * hitChance(monsterRollNeeded(state, monster));
}

export function heroAttacks(state: State, monster: Entity): void {
  const { combat } = state.dice;
  const lands = combat.roll(D20, 'to hit') >= heroRollNeeded(state, monster);
  const damage = lands ? blowDamage(state, rollExpression(combat, weaponDice(state), 'damage')) : 0;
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
  const needed = monsterRollNeeded(state, monster);
  let hasLanded = false;
  markUsed(state, species);
  raiseAlarm(state, 'attacked');
  state.hero.struckFrom = from;
  state.hero.struckAt = state.quest.turns;
  for (let blow = 0; blow < Math.max(1, species.blows.length) && isAlive(state); blow++) {
    const lands = combat.roll(D20, 'monster to hit') >= needed;
    const damage =
      lands && species.blows.length > 0
        ? rollExpression(combat, species.blows[blow], 'monster damage')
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
