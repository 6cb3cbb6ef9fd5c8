// The effects that name, enchant or steal what the hero carries.
import type { EffectHandlers } from '../../../../engine/flow/effects.ts';
import { type Entity, NOBODY } from '../../../../engine/state/fields.ts';
import { signed } from '../../../../engine/util/words.ts';
import type { Effect } from '../../content/compile.ts';
import { MAX_BONUS } from '../../content/schema.ts';
import { teleport } from '../conditions.ts';
import { notice } from '../hero/hero.ts';
import { acOfArmour } from '../hero/stats.ts';
import { enrich, isAlert } from '../monsters/monsters.ts';
import type { State } from '../state.ts';
import { announce, fizzle, fizzleQuietly } from '../telling.ts';
import { rollGold } from './loot.ts';
import { canTake, carried, handTo, isEquipped, learn, nameOf, trueKind } from './things.ts';

/** The item that was chosen, if the effect can work on it; else the first that it can, equipped before packed. */
function subjectOf(state: State, effect: Effect): Entity {
  const { chosen } = state.resolving;
  const fitting = carried(state).filter((thing) => canTake(state, effect, thing));
  if (fitting.includes(chosen)) return chosen;
  return fitting.find((thing) => isEquipped(state, thing)) ?? fitting[0] ?? NOBODY;
}

function getAway(state: State): void {
  const { monster } = state.resolving;
  state.monster.hasStolen[monster] = 1;
  teleport(state, monster);
}

export const onThePack: Pick<
  EffectHandlers<State, Effect>,
  'identify' | 'enchant' | 'stealGold' | 'stealItem'
> = {
  identify(state, effect) {
    const chosen = subjectOf(state, effect);
    if (chosen === NOBODY) return fizzle(state, effect);
    learn(state, chosen);
    state.item.isAppraised[chosen] = 1;
    announce(state, effect, 0, nameOf(state, chosen));
  },

  enchant(state, effect) {
    const { bonus, isCursed, isAppraised } = state.item;
    const chosen = subjectOf(state, effect);
    if (chosen === NOBODY) return fizzle(state, effect);
    isAppraised[chosen] = 1;
    if (bonus[chosen] === MAX_BONUS) return fizzle(state, effect);
    bonus[chosen]++;
    const shown = effect.what === 'weapon' ? signed(bonus[chosen]) : acOfArmour(state, chosen);
    announce(state, effect, shown, trueKind(state, chosen).name);
    if (isCursed[chosen]) notice(state, 'curseLifted');
    isCursed[chosen] = 0;
  },

  stealGold(state, effect) {
    const { hero, content } = state;
    if (hero.gold === 0) return fizzleQuietly(state, effect);
    const factor = isAlert(state) ? 1 : content.rules.monsters.thiefFactor;
    const stolen = Math.min(hero.gold, rollGold(state, state.dice.magic) * factor);
    hero.gold -= stolen;
    enrich(state, state.resolving.monster, stolen);
    announce(state, effect, stolen);
    getAway(state);
  },

  stealItem(state, effect) {
    const loose = carried(state).filter(
      (thing) => trueKind(state, thing).isMagic && !isEquipped(state, thing),
    );
    if (loose.length === 0) return fizzleQuietly(state, effect);
    const stolen = state.dice.magic.pick(loose);
    announce(state, effect, 0, nameOf(state, stolen));
    handTo(state, stolen, state.resolving.monster);
    getAway(state);
  },
};
