// The effects that name, enchant or steal what the hero carries.

import { type Entity, NOBODY, signed } from 'turnwright';
import type { Effect } from '../../content/compile.ts';
import { MAX_BONUS } from '../../content/schema.ts';
import { teleport } from '../conditions.ts';
import { reportNotice } from '../hero/hero.ts';
import { reportDeed } from '../hero/senses.ts';
import { acOfArmour } from '../hero/stats.ts';
import { canAffect, learnKind, nameOf, trueKind } from '../items/identity.ts';
import { carried, giveToMonster, isEquipped } from '../items/items.ts';
import { rollGold } from '../items/loot.ts';
import { giveGold, isHeroAlert } from '../monsters/monsters.ts';
import type { State } from '../state.ts';
import type { Handlers } from './handlers.ts';
import { announce, fizzle, fizzleQuietly } from './messages.ts';

/** The item that was chosen, if the effect can work on it; else the first that it can, equipped before packed. */
function itemAffectedBy(state: State, effect: Effect): Entity {
  const { chosen } = state.resolving;
  const fitting = carried(state).filter((item) => canAffect(state, effect, item));
  if (fitting.includes(chosen)) return chosen;
  return fitting.find((item) => isEquipped(state, item)) ?? fitting[0] ?? NOBODY;
}

function getAway(state: State): void {
  const { monster } = state.resolving;
  state.monster.hasStolen[monster] = 1;
  reportDeed(state, monster, 'vanishes');
  teleport(state, monster);
}

export const packEffects: Handlers<'identify' | 'enchant' | 'stealGold' | 'stealItem'> = {
  identify(state, effect) {
    const chosen = itemAffectedBy(state, effect);
    if (chosen === NOBODY) return fizzle(state, effect);
    learnKind(state, chosen);
    state.item.isAppraised[chosen] = 1;
    announce(state, effect, 0, nameOf(state, chosen));
  },

  enchant(state, effect) {
    const { bonus, isCursed, isAppraised } = state.item;
    const chosen = itemAffectedBy(state, effect);
    if (chosen === NOBODY) return fizzle(state, effect);
    isAppraised[chosen] = 1;
    if (bonus[chosen] === MAX_BONUS) return fizzle(state, effect);
    bonus[chosen]++;
    const shown = effect.what === 'weapon' ? signed(bonus[chosen]) : acOfArmour(state, chosen);
    announce(state, effect, shown, trueKind(state, chosen).name);
    if (isCursed[chosen]) reportNotice(state, 'curseLifted');
    isCursed[chosen] = 0;
  },

  stealGold(state, effect) {
    const { hero, content } = state;
    if (hero.gold === 0) return fizzleQuietly(state, effect);
    const factor = isHeroAlert(state) ? 1 : content.rules.monsters.thiefFactor;
    const stolen = Math.min(hero.gold, rollGold(state, state.dice.magic) * factor);
    hero.gold -= stolen;
    giveGold(state, state.resolving.monster, stolen);
    announce(state, effect, stolen);
    getAway(state);
  },

  stealItem(state, effect) {
    const loose = carried(state).filter(
      (item) => trueKind(state, item).isMagic && !isEquipped(state, item),
    );
    if (loose.length === 0) return fizzleQuietly(state, effect);
    const stolen = state.dice.magic.pick(loose);
    announce(state, effect, 0, nameOf(state, stolen));
    giveToMonster(state, stolen, state.resolving.monster);
    getAway(state);
  },
};
