// The rule book's timing chart: at which moments an option of a card can be played.

import { MOMENTS, type MomentName, type PlayTiming } from './enums.ts';
import type { Data, Effect } from './schema.ts';

const FIGHT: readonly MomentName[] = ['ranged', 'block', 'attack'];
const OUTSIDE_FIGHT: readonly MomentName[] = ['movement', 'action', 'interaction'];

/** Where an effect is of use. One that is not listed is of use anywhere. */
export const SPENT_AT: Partial<Record<Effect['kind'], readonly MomentName[]>> = {
  move: ['movement'],
  ease: ['movement'],
  pave: ['movement'],
  influence: ['movement', 'interaction'],
  ranged: ['ranged', 'attack'],
  siege: ['ranged', 'attack'],
  block: ['block'],
  'block-all': ['block'],
  attack: ['attack'],
};

export interface CardTiming {
  readonly playTiming: PlayTiming;
  readonly isAction: boolean;
}

function allowedBy(
  timing: CardTiming,
  lead: Effect['kind'],
  rules: Data['rules'],
): readonly MomentName[] {
  const byRuleSwitch: MomentName[] = [
    ...(rules.playWhileResting ? (['resting'] as const) : []),
    ...(rules.playAfterAction ? (['ended'] as const) : []),
  ];
  switch (timing.playTiming) {
    case 'normal':
      return lead === 'influence' ? ['interaction'] : (SPENT_AT[lead] ?? []);
    case 'movement_phase':
      return ['movement'];
    case 'action_phase':
      return timing.isAction ? ['action'] : ['interaction'];
    case 'combat_only':
      return FIGHT;
    case 'anytime':
      return [...OUTSIDE_FIGHT, ...byRuleSwitch];
    case 'special':
      return [...OUTSIDE_FIGHT, ...FIGHT, ...byRuleSwitch];
  }
}

/** For each moment, whether an option that begins with this effect can be played. */
export function timingOf(
  timing: CardTiming,
  lead: Effect['kind'],
  rules: Data['rules'],
): boolean[] {
  const allowed = allowedBy(timing, lead, rules);
  return MOMENTS.map(
    (moment) => allowed.includes(moment) && (SPENT_AT[lead]?.includes(moment) ?? true),
  );
}

export function heals(effects: readonly Effect[]): boolean {
  return effects.some(({ kind }) => kind === 'heal' || kind === 'cure');
}

/** Mana is taken whenever a `special` card could be played (E27). */
export const SPECIAL: CardTiming = { playTiming: 'special', isAction: false };

/** A skill follows the timing of its effect (E26). */
export function skillTiming(effects: readonly Effect[]): CardTiming {
  return heals(effects) ? { playTiming: 'anytime', isAction: false } : SPECIAL;
}
