// The effects on what only the hero has: a stomach, strength, XP and gear.

import { NOBODY } from 'turnwright';
import type { HERO_EFFECTS } from '../../content/compile.ts';
import { rollBetween } from '../../content/dice.ts';
import { MAX_BONUS, MAX_STRENGTH, MIN_STRENGTH } from '../../content/schema.ts';
import { gainXp, loseXp, reportNotice } from '../hero/hero.ts';
import { acOfArmour, HUNDREDTHS, hasPower, roomInStomach, xpFor } from '../hero/stats.ts';
import { carried, equipped, isCursedGear } from '../items/items.ts';
import type { Handlers } from './handlers.ts';
import { announce, fizzle, fizzleQuietly } from './messages.ts';

export const heroEffects: Handlers<(typeof HERO_EFFECTS)[number]> = {
  feed(state, effect) {
    const amount = rollBetween(state.dice.magic, effect.amount, 'nourishment');
    const eaten = Math.min(amount * HUNDREDTHS, roomInStomach(state));
    state.hero.stomach += eaten;
    announce(state, effect, amount);
    const whole = Math.floor(eaten / HUNDREDTHS);
    state.report?.({ type: 'filled', what: 'stomach', amount: whole, wasted: amount - whole });
  },

  gainStrength(state, effect) {
    const { hero } = state;
    hero.strength = Math.min(MAX_STRENGTH, hero.strength + 1);
    hero.maxStrength = Math.min(MAX_STRENGTH, hero.maxStrength + 1);
    announce(state, effect, hero.strength);
  },

  restoreStrength(state, effect) {
    state.hero.strength = state.hero.maxStrength;
    announce(state, effect, state.hero.strength);
  },

  raiseLevel(state, effect) {
    announce(state, effect);
    gainXp(state, xpFor(state.content, state.hero.level + 1) - state.hero.xp);
  },

  drainStrength(state, effect) {
    if (hasPower(state, 'sustain')) return reportNotice(state, 'resisted');
    state.hero.strength = Math.max(MIN_STRENGTH, state.hero.strength - 1);
    announce(state, effect, state.hero.strength);
  },

  drainXp(state, effect) {
    const lost = Math.min(
      state.hero.xp,
      rollBetween(state.dice.magic, effect.amount, 'XP drained'),
    );
    announce(state, effect, lost);
    loseXp(state, lost);
  },

  removeCurse(state, effect) {
    const cursed = carried(state).filter((item) => isCursedGear(state, item));
    if (cursed.length === 0) return fizzle(state, effect);
    for (const item of cursed) state.item.isCursed[item] = 0;
    announce(state, effect);
    reportNotice(state, 'curseLifted');
  },

  rust(state, effect) {
    const armour = equipped(state, 'armour');
    if (armour === NOBODY || state.item.bonus[armour] === -MAX_BONUS)
      return fizzleQuietly(state, effect);
    state.item.bonus[armour]--;
    announce(state, effect, acOfArmour(state, armour));
  },
};
