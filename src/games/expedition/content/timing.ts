// The rule book's timing table: at which moments an option of a card can be played.
import type { Data, Effect } from './schema.ts';
import { MOMENTS, type MomentName, type PlayTiming } from './terms.ts';

const FIGHT: readonly MomentName[] = ['ranged', 'block', 'attack'];
const CALM: readonly MomentName[] = ['movement', 'action', 'interaction'];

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

export interface Timed {
  readonly playTiming: PlayTiming;
  readonly isAction: boolean;
}

function allowedBy(
  timed: Timed,
  lead: Effect['kind'],
  rules: Data['rules'],
): readonly MomentName[] {
  const loose: MomentName[] = [
    ...(rules.playWhileResting ? (['resting'] as const) : []),
    ...(rules.playAfterAction ? (['ended'] as const) : []),
  ];
  switch (timed.playTiming) {
    case 'normal':
      return lead === 'influence' ? ['interaction'] : (SPENT_AT[lead] ?? []);
    case 'movement_phase':
      return ['movement'];
    case 'action_phase':
      return timed.isAction ? ['action'] : ['interaction'];
    case 'combat_only':
      return FIGHT;
    case 'anytime':
      return [...CALM, ...loose];
    case 'special':
      return [...CALM, ...FIGHT, ...loose];
  }
}

/** For each moment, whether an option that begins with this effect can be played. */
export function timingOf(timed: Timed, lead: Effect['kind'], rules: Data['rules']): boolean[] {
  const allowed = allowedBy(timed, lead, rules);
  return MOMENTS.map(
    (moment) => allowed.includes(moment) && (SPENT_AT[lead]?.includes(moment) ?? true),
  );
}

export function heals(effects: readonly Effect[]): boolean {
  return effects.some(({ kind }) => kind === 'heal' || kind === 'cure');
}

/** Mana is taken whenever a `special` card could be played (E27). */
export const SPECIAL: Timed = { playTiming: 'special', isAction: false };

/** A skill follows the timing of its effect (E26). */
export function skillTiming(effects: readonly Effect[]): Timed {
  return heals(effects) ? { playTiming: 'anytime', isAction: false } : SPECIAL;
}
