import { type Entity, NOBODY, NONE } from '../../../engine/state/fields.ts';
import { sumOf } from '../../../engine/util/lists.ts';
import { plural, signed } from '../../../engine/util/words.ts';
import { moodOf } from '../../../systems/behaviour.ts';
import type { Term, Trace } from '../../../systems/stats.ts';
import { hasStatus, timeLeft } from '../../../systems/statuses.ts';
import {
  heroRollNeeded,
  hitChance,
  MIN_DAMAGE,
  meanBlow,
  monsterRollNeeded,
} from '../rules/combat.ts';
import { heroTile } from '../rules/hero/hero.ts';
import { isSeen, perceivedOn } from '../rules/hero/senses.ts';
import {
  armourClassOf,
  damageBonus,
  HUNDREDTHS,
  hungerOf,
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
import type { Explained, HeroView, MonsterView, StatusView } from '../view.ts';
import { effectsText } from './wording.ts';

function statusesOf(state: State, bearer: Entity): StatusView[] {
  return state.content.statuses
    .filter((status) => hasStatus(state, bearer, status))
    .map((status) => {
      const { name, icon, text, harmful } = status;
      return { name, icon, text, harmful, left: Math.max(0, timeLeft(state, bearer, status)) };
    });
}

function explained(state: State, compute: (state: State, trace: Trace) => number): Explained {
  const terms: Term[] = [];
  const value = compute(state, terms);
  return { value, why: terms.map(({ label, amount }) => `${label} ${signed(amount)}`).join(', ') };
}

function lightView(state: State): HeroView['light'] {
  const light = equipped(state, 'light');
  if (light === NOBODY) return { name: 'No light', radius: 0, fuel: 0, maxFuel: 1 };
  const { name, holds, fuel } = trueKind(state, light);
  return {
    name,
    radius: lightRadius(state),
    fuel: state.item.charge[light],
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
    ac: explained(state, armourClassOf),
    toHit: explained(state, toHitOf),
    damage: weaponDice(state).text + (bonus === 0 ? '' : signed(bonus)),
    gold: hero.gold,
    stomach: Math.ceil(hero.stomach / HUNDREDTHS),
    maxStomach: content.rules.hunger.most,
    hunger: hungerOf(state),
    light: lightView(state),
    load: loadOf(state),
    maxLoad: maxLoad(state),
    hasAmulet: hero.hasAmulet,
    statuses: statusesOf(state, HERO),
    struckFrom: isStruck ? hero.struckFrom : NONE,
  };
}

const percent = (needed: number): string => `${Math.round(100 * hitChance(needed))}%`;

function loreOf(state: State, monster: Entity): string[] {
  const { hp } = state.body;
  const { blows, onHit, breath, regenerates, invisible, ai } = speciesOf(state, monster);
  const { count, sides, plus } = weaponDice(state);
  const best = Math.max(MIN_DAMAGE, count * sides + plus + damageBonus(state));
  const worst = sumOf(blows, (blow) => blow.count * blow.sides + blow.plus);
  const hits = `It hits you ${percent(monsterRollNeeded(state, monster))} of the time`;
  const pace = speedOf(state, monster) - NORMAL_SPEED;
  const specials = [
    onHit.length > 0 && `When it hits: ${effectsText(onHit)}`,
    breath && `It breathes fire for ${breath.damage.text} along a line.`,
    regenerates > 0 && `It regains ${regenerates} HP a turn.`,
    invisible && 'It is invisible.',
  ];
  return [
    `You hit it ${percent(heroRollNeeded(state, monster))} of the time, and kill it in about ${plural(Math.ceil(hp[monster] / meanBlow(state)), 'blow')} (${Math.ceil(hp[monster] / best)} at best).`,
    worst === 0
      ? `${hits}, but does no damage.`
      : `${hits} for ${blows.map(({ text }) => text).join(', ')}, and at worst kills you in ${plural(Math.ceil(hp[HERO] / worst), 'attack')}.`,
    pace !== 0 && `It is ${pace > 0 ? 'faster' : 'slower'} than you.`,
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
    lore: loreOf(state, monster),
  };
}
