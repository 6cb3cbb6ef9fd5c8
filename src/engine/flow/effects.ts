import type { BaseState } from '../state/declaration.ts';
import { type Field, int, open } from '../state/fields.ts';
import { type Automatic, CONTINUE, type Next } from './steps.ts';

/** The longest list that `runEffects` takes. A content schema should hold its lists to it. */
export const MAX_EFFECTS = 32;

/** The local that a step needs in order to run a list of effects. */
export const EFFECT_CURSOR: { nextEffect: Field<number> } = open({
  nextEffect: int(0, MAX_EFFECTS),
});

/** What each kind of effect does. A handler may call a child step or open an interrupt. */
export type EffectHandlers<State, Effect extends { kind: string }> = {
  readonly [Kind in Effect['kind']]: (
    state: State,
    effect: Extract<Effect, { kind: Kind }>,
  ) => void;
};

interface EffectList<State, Effect extends { kind: string }, Stage extends string> {
  cursor(state: State): { nextEffect: number };
  effects(state: State): readonly Effect[];
  readonly handlers: EffectHandlers<State, Effect>;
  /** Where the step goes after the last effect. */
  readonly afterwards: Stage;
}

const effectKinds = new WeakMap<object, readonly string[]>();

/** The stage that resolves a card, item or ability: its effects, one at a time, in order. */
export function runEffects<
  State extends BaseState,
  Effect extends { kind: string },
  const Stage extends string,
>(list: EffectList<State, Effect, Stage>): Automatic<State, Stage> {
  type Handler = (state: State, effect: Effect) => void;
  const handlers = new Map(Object.entries(list.handlers) as [string, Handler][]);
  const run = (state: State): Next<Stage> => {
    const cursor = list.cursor(state);
    const effects = list.effects(state);
    if (cursor.nextEffect >= effects.length) return list.afterwards;
    const effect = effects[cursor.nextEffect++];
    state.onEffect?.(effect.kind);
    (handlers.get(effect.kind) as Handler)(state, effect);
    return CONTINUE;
  };
  effectKinds.set(run, [...handlers.keys()]);
  return run;
}

/** The kinds of effect that a stage can resolve. */
export function effectKindsOf(stage: object | undefined): readonly string[] {
  return (stage && effectKinds.get(stage)) ?? [];
}
