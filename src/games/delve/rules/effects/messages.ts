// The messages of effects, whose text is in the content.

import { capitalize } from '../../../../engine/util/words.ts';
import type { Effect } from '../../content/compile.ts';
import { heroTile, reportNotice } from '../hero/hero.ts';
import { foeName, isPerceived } from '../hero/senses.ts';
import { HERO, type State } from '../state.ts';

function targetName(state: State): string {
  const { target } = state.resolving;
  if (target === HERO) return 'you';
  return isPerceived(state, target) ? `the ${foeName(state, target)}` : 'something';
}

/** Call while the target is still as the hero last saw it. */
export function announce(
  state: State,
  { kind, message }: Effect,
  amount: number | string = 0,
  subject?: string,
): void {
  if (state.report === undefined || message === undefined) return;
  const { target } = state.resolving;
  const name = subject ?? targetName(state);
  const words: Record<string, string> = {
    n: String(amount),
    name,
    Name: capitalize(name),
  };
  state.report({
    type: 'affected',
    effect: kind,
    text: message.replace(/\{(n|name|Name)\}/g, (_, word) => words[word]),
    tile: target === HERO || isPerceived(state, target) ? state.position.tile[target] : -1,
    amount: typeof amount === 'number' ? amount : 0,
  });
}

/** The effect has found nothing to do. */
export function fizzle(state: State, effect: Effect | undefined): void {
  if (effect?.fizzle === undefined) reportNotice(state, 'nothingHappens');
  else fizzleQuietly(state, effect);
}

/** The same, for an effect that fails in silence unless the content gives it a message. */
export function fizzleQuietly(state: State, effect: Effect): void {
  if (effect.fizzle !== undefined)
    state.report?.({
      type: 'affected',
      effect: 'fizzle',
      text: effect.fizzle,
      tile: heroTile(state),
      amount: 0,
    });
}
