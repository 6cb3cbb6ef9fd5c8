// The messages of effects, whose text is in the content.

import { capitalize } from 'turnwright';
import type { Effect } from '../../content/compile.ts';
import { heroTile, reportNotice } from '../hero/hero.ts';
import { foeName, isPerceived } from '../hero/senses.ts';
import { HERO, type State } from '../state.ts';

const HARMS: readonly Effect['kind'][] = [
  'damage',
  'rust',
  'drainStrength',
  'drainMaxHp',
  'drainXp',
  'stealGold',
  'stealItem',
  'fall',
  'alarm',
  'summon',
];

/** To its target. */
export function isHarmful(effect: Effect): boolean {
  return effect.kind === 'status' ? effect.status.harmful : HARMS.includes(effect.kind);
}

function targetName(state: State): string {
  const { target } = state.resolving;
  if (target === HERO) return 'you';
  return isPerceived(state, target) ? `the ${foeName(state, target)}` : 'something';
}

/** A status tells of itself, if the content gives it no message. */
function messageOf(state: State, effect: Effect): string | undefined {
  if (effect.message !== undefined || effect.kind !== 'status') return effect.message;
  const verb = state.resolving.target === HERO ? 'are' : 'is';
  return `{Name} ${verb} ${effect.status.name.toLowerCase()}.`;
}

/** Call while the target is still as the hero last saw it. */
export function announce(
  state: State,
  effect: Effect,
  amount: number | string = 0,
  subject?: string,
): void {
  if (state.report === undefined) return;
  const message = messageOf(state, effect);
  if (message === undefined) return;
  const { target } = state.resolving;
  const name = subject ?? targetName(state);
  const words: Record<string, string> = {
    n: String(amount),
    name,
    Name: capitalize(name),
  };
  const counted = amount === 1 ? message.replace(/(\{n\} [a-z]+)s\b/, '$1') : message;
  state.report({
    type: 'affected',
    effect: effect.kind,
    text: counted.replace(/\{(n|name|Name)\}/g, (_, word) => words[word]),
    tile: target === HERO || isPerceived(state, target) ? state.position.tile[target] : -1,
    amount: typeof amount === 'number' ? amount : 0,
    onHero: target === HERO,
    isHarmful: isHarmful(effect),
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
      onHero: true,
      isHarmful: false,
    });
}
