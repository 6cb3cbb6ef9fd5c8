import { type Entity, NOBODY, NONE, plural, signed, sumOf } from 'turnwright';
import { hasStatus, moodOf, type Term, type Trace, timeLeft } from 'turnwright/systems';
import {
  blowDamage,
  heroRollNeeded,
  hitChance,
  meanBlowsToKill,
  monsterRollNeeded,
} from '../rules/combat.ts';
import { isConfused } from '../rules/conditions.ts';
import { heroTile } from '../rules/hero/hero.ts';
import { isSeen, perceivedOn } from '../rules/hero/senses.ts';
import {
  armourClassOf,
  damageBonus,
  HUNDREDTHS,
  hungerOf,
  isOverloaded,
  lightRadius,
  loadOf,
  maxLoad,
  strengthOf,
  toHitOf,
  weaponDice,
  xpFor,
} from '../rules/hero/stats.ts';
import { trueKind } from '../rules/items/identity.ts';
import { equipped } from '../rules/items/items.ts';
import { isCancelled, NORMAL_SPEED, speciesOf, speedOf } from '../rules/monsters/species.ts';
import { HERO, type State } from '../rules/state.ts';
import type { HeroView, MonsterView, Odds, StatusView, Sum } from '../view.ts';
import { effectsText, OVERLOAD } from './wording.ts';

function statusesOf(state: State, bearer: Entity): StatusView[] {
  return state.content.statuses
    .filter((status) => hasStatus(state, bearer, status))
    .map((status) => {
      const { name, icon, text, harmful } = status;
      return { name, icon, text, harmful, left: Math.max(0, timeLeft(state, bearer, status)) };
    });
}

function sumBy(state: State, compute: (state: State, trace: Trace) => number): Sum {
  const terms: Term[] = [];
  const value = compute(state, terms);
  return { value, why: terms.map(({ label, amount }) => `${label} ${signed(amount)}`).join(', ') };
}

function burdensOf(state: State): StatusView[] {
  const { icon } = state.content.amulet;
  const burdens = [
    state.hero.hasAmulet && {
      name: 'The Amulet',
      icon,
      text: 'It glows with mystical light.',
      harmful: false,
    },
    isOverloaded(state) && { name: 'Overloaded', icon: 'weight', text: OVERLOAD, harmful: true },
  ];
  return burdens.flatMap((burden) => (burden ? { ...burden, left: 0 } : []));
}

function lightView(state: State): HeroView['light'] {
  const light = equipped(state, 'light');
  if (light === NOBODY)
    return { name: 'No light', icon: 'torch', isLow: true, radius: 0, fuel: 0, maxFuel: 1 };
  const { name, icon, holds, fuel } = trueKind(state, light);
  const left = state.item.charge[light];
  return {
    name,
    icon,
    isLow: fuel > 0 && left <= Math.max(0, ...state.content.rules.fuelWarnings),
    radius: lightRadius(state),
    fuel: left,
    maxFuel: holds || fuel,
  };
}

export function heroView(state: State): HeroView {
  const { hero, body, content, quest } = state;
  const bonus = damageBonus(state);
  const isStruck =
    hero.struckFrom !== NONE &&
    quest.turns - hero.struckAt <= 1 &&
    perceivedOn(state, hero.struckFrom) === NOBODY;
  return {
    tile: heroTile(state),
    hp: body.hp[HERO],
    maxHp: body.maxHp[HERO],
    level: hero.level,
    xp: hero.xp,
    xpSpan: [xpFor(content, hero.level), xpFor(content, hero.level + 1)],
    strength: strengthOf(state),
    maxStrength: hero.maxStrength,
    ac: sumBy(state, armourClassOf),
    toHit: sumBy(state, toHitOf),
    damage: weaponDice(state).text + (bonus === 0 ? '' : signed(bonus)),
    gold: hero.gold,
    stomach: Math.ceil(hero.stomach / HUNDREDTHS),
    maxStomach: content.rules.hunger.most,
    hunger: hungerOf(state),
    light: lightView(state),
    load: loadOf(state),
    maxLoad: maxLoad(state),
    hasAmulet: hero.hasAmulet,
    statuses: [...burdensOf(state), ...statusesOf(state, HERO)],
    struckFrom: isStruck ? hero.struckFrom : NONE,
  };
}

const percent = (needed: number): number => Math.round(100 * hitChance(needed));

/** The most that one action of the monster's can cost the hero. */
function worstAttack(state: State, monster: Entity): number {
  const { blows, onHit, breath } = speciesOf(state, monster);
  const struck = sumOf(blows, ({ most }) => most);
  if (isCancelled(state, monster)) return struck;
  const added = sumOf(onHit, (effect) => (effect.kind === 'damage' ? effect.dice.most : 0));
  return Math.max(struck + added, breath?.damage.most ?? 0);
}

function oddsAgainst(state: State, monster: Entity): Odds {
  const { hp } = state.body;
  const worst = worstAttack(state, monster);
  return {
    heroHitPercent: percent(heroRollNeeded(state, monster)),
    fewestBlows: Math.ceil(hp[monster] / blowDamage(state, weaponDice(state).most)),
    monsterHitPercent: percent(monsterRollNeeded(state, monster)),
    blows: speciesOf(state, monster).blows.map(({ text }) => text),
    fewestAttacks: worst === 0 ? 0 : Math.ceil(hp[HERO] / worst),
    estimate: { blowsToKill: Math.round(meanBlowsToKill(state, monster)) },
  };
}

function loreOf(state: State, monster: Entity): string[] {
  const { onHit, breath, regenerates, invisible, ai } = speciesOf(state, monster);
  const speed = speedOf(state, monster);
  const specials = [
    onHit.length > 0 &&
      `When it hits${onHit[0].kind === 'chance' ? ',' : ':'} ${effectsText(onHit)}`,
    breath && `It breathes fire for ${breath.damage.text} along a line.`,
    regenerates > 0 && `It regains ${regenerates} HP a turn.`,
    invisible && 'It is invisible.',
  ];
  return [
    isConfused(state) && 'You are confused, so most of your blows will go astray.',
    speed !== NORMAL_SPEED && `It acts ${plural(speed, 'time')} in ${NORMAL_SPEED} turns.`,
    ai === 'stationary' && 'It never moves.',
    ...(isCancelled(state, monster) ? [] : specials),
  ].filter((line) => typeof line === 'string');
}

export function monsterView(state: State, monster: Entity): MonsterView {
  const { name, icon, tint, glyph } = speciesOf(state, monster);
  const mood = moodOf(state, monster);
  return {
    name,
    icon,
    tint,
    glyph,
    tile: state.position.tile[monster],
    hp: state.body.hp[monster],
    maxHp: state.body.maxHp[monster],
    isSeen: isSeen(state, monster),
    mood: mood === 'dormant' ? 'sleeping' : mood,
    statuses: statusesOf(state, monster),
    odds: state.quest.fate === 'alive' ? oddsAgainst(state, monster) : undefined,
    lore: loreOf(state, monster),
  };
}
