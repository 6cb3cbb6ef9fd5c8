import { type EffectHandlers, NOBODY, NONE } from 'turnwright';
import type { Effect, Kind, Species, Trap } from '../../content/compile.ts';
import { speciesOf } from '../monsters/species.ts';
import { HERO, type State } from '../state.ts';
import { fizzle } from './messages.ts';

/** The handlers of some kinds of effect. */
export type Handlers<Name extends Effect['kind']> = Pick<EffectHandlers<State, Effect>, Name>;

/** Whose effects are being resolved. */
export function sourceOf(state: State): Kind | Trap | Species {
  const { kind, trap, monster } = state.resolving;
  if (monster !== NOBODY) return speciesOf(state, monster);
  return trap === NONE ? state.content.items[kind] : state.content.traps[trap];
}

/** Aimed at a monster, these find nothing to work on. */
export function heroOnly<Given extends object>(handlers: Given): Given {
  const guarded = Object.entries(handlers).map(([kind, handler]) => [
    kind,
    (state: State, effect: Effect) =>
      state.resolving.target === HERO ? handler(state, effect) : fizzle(state, effect),
  ]);
  return Object.fromEntries(guarded);
}
