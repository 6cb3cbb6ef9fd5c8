// How good a card or a skill is to own, in Move points, read from its effects.

import { sumOf } from 'turnwright';
import type { Card, Option, Skill } from '../content/compile.ts';
import type { Effect } from '../content/schema.ts';
import { amountOf } from '../rules/effects/effects.ts';

const EFFECT_VALUES: Readonly<Record<Effect['kind'], number>> = {
  move: 1,
  influence: 0.5,
  ranged: 1.5,
  siege: 2,
  block: 1,
  attack: 1.3,
  heal: 2,
  cure: 8,
  draw: 1.3,
  discard: -1,
  remove: 1,
  mana: 1.6,
  crystal: 2,
  hoard: 5,
  ease: 1.5,
  pave: 1.5,
  'block-all': 10,
  smite: 7,
  advanced: 4,
  spell: 4,
  artifact: 5,
  skill: 4,
};
const POWERED_SHARE = 0.35;
const SPELL_SHARE = 0.8;
const ACTION_SHARE = 0.7;
const CHOICE_VALUE = 0.8;
/** A skill that returns every turn is used about this many times as often as one that waits a round. */
const TURNS_OF_USE = 2.5;

function optionValue({ script }: Option): number {
  return sumOf(script.effects, (effect) => EFFECT_VALUES[effect.kind] * amountOf(effect));
}

export function cardValue({ basic, powered, type, isAction }: Card): number {
  const best = (options: readonly Option[]): number => Math.max(0, ...options.map(optionValue));
  // An artifact's and a spell's stronger half is seldom to be had.
  const share = type === 'spell' || type === 'artifact' ? POWERED_SHARE / 2 : POWERED_SHARE;
  const mixed = best(basic) * (1 - share) + Math.max(best(basic), best(powered)) * share;
  const choice = basic.length > 1 ? CHOICE_VALUE : 0;
  return (mixed + choice) * (type === 'spell' ? SPELL_SHARE : 1) * (isAction ? ACTION_SHARE : 1);
}

export function skillValue({ option, oncePer }: Skill): number {
  return optionValue(option) * (oncePer === 'turn' ? TURNS_OF_USE : 1);
}
