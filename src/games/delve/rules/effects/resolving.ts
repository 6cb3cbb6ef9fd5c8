// The step that runs the effects of an item, a trap or a monster's blow.

import { finish, MAX_EFFECTS, type Procedure, runEffects } from 'turnwright';
import type { Effect } from '../../content/compile.ts';
import { rollPercent } from '../../content/dice.ts';
import { isAlive } from '../hero/hero.ts';
import { isPresent } from '../monsters/monsters.ts';
import { invalidateSight, type State } from '../state.ts';
import { creatureEffects } from './creature.ts';
import { heroOnly, sourceOf } from './handlers.ts';
import { heroEffects } from './hero.ts';
import { levelEffects } from './level.ts';
import { announce, fizzleQuietly } from './messages.ts';
import { packEffects } from './pack.ts';

const NO_EFFECTS: readonly Effect[] = [];

export const resolving: Procedure<State, 'resolving'> = {
  resolve: runEffects<State, Effect, 'done'>({
    cursor: (state) => state.resolving,
    effects(state) {
      if (!isAlive(state) || !isPresent(state, state.resolving.target)) return NO_EFFECTS;
      const source = sourceOf(state);
      return 'onHit' in source ? source.onHit : source.effects;
    },
    handlers: {
      ...creatureEffects,
      ...heroOnly(heroEffects),
      ...packEffects,
      ...levelEffects,
      nothing: (state, effect) => announce(state, effect),
      chance(state, effect) {
        if (rollPercent(state.dice.magic, effect.percent, 'chance')) return announce(state, effect);
        fizzleQuietly(state, effect);
        state.resolving.nextEffect = MAX_EFFECTS;
      },
    },
    afterwards: 'done',
  }),
  done(state) {
    invalidateSight(state);
    return finish(state.resolving);
  },
};
