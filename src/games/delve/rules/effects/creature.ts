// The effects that work on their target, be it the hero or a monster.

import { UNTIMED } from 'turnwright/systems';
import { rollBetween, rollExpression } from '../../content/dice.ts';
import { applyStatus, resists, teleport } from '../conditions.ts';
import { changeMaxHp, hurtHero, reportNotice } from '../hero/hero.ts';
import { hurtMonster, setSpecies } from '../monsters/monsters.ts';
import { pickSpecies, speciesOf, speciesOfDepth } from '../monsters/species.ts';
import { HERO } from '../state.ts';
import { type Handlers, sourceOf } from './handlers.ts';
import { announce, fizzle, fizzleQuietly } from './messages.ts';

export const creatureEffects: Handlers<
  'heal' | 'damage' | 'status' | 'drainMaxHp' | 'teleport' | 'polymorph'
> = {
  heal(state, effect) {
    const { hp, maxHp } = state.body;
    const { target } = state.resolving;
    const rolled = rollExpression(state.dice.magic, effect.dice, 'healing');
    const isOverheal = hp[target] === maxHp[target];
    if (isOverheal) changeMaxHp(state, target, 1);
    const healed = Math.min(rolled, maxHp[target] - hp[target]);
    hp[target] += healed;
    announce(state, effect, healed);
    if (isOverheal && target === HERO) reportNotice(state, 'overhealed');
  },

  damage(state, effect) {
    const { target } = state.resolving;
    const damage = rollExpression(state.dice.magic, effect.dice, 'damage');
    announce(state, effect, damage);
    if (target === HERO) hurtHero(state, damage, sourceOf(state));
    else hurtMonster(state, target, damage);
  },

  status(state, effect) {
    const { target } = state.resolving;
    if (resists(state, target, effect.status)) return fizzleQuietly(state, effect);
    announce(state, effect);
    applyStatus(
      state,
      target,
      effect.status,
      effect.turns ? rollBetween(state.dice.magic, effect.turns, 'duration') : UNTIMED,
    );
  },

  drainMaxHp(state, effect) {
    const { target } = state.resolving;
    changeMaxHp(state, target, -1);
    announce(state, effect, state.body.maxHp[target]);
  },

  teleport(state, effect) {
    announce(state, effect);
    if (!teleport(state, state.resolving.target)) fizzle(state, effect);
  },

  polymorph(state, effect) {
    const { target } = state.resolving;
    const others = speciesOfDepth(state).filter((species) => species !== speciesOf(state, target));
    if (others.length === 0) return fizzle(state, effect);
    announce(state, effect);
    setSpecies(state, target, pickSpecies(state.dice.magic, others), state.dice.magic);
  },
};
