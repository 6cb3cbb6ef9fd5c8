import { signed } from 'turnwright';
import type { Combatant, RaceEvent, RaceView, Term } from '../../view.ts';
import { classAt } from '../lookup.ts';

export const DIE_ICON = 'perspective-dice-six-faces-random';

export type PlayerEvent<Type = RaceEvent['type']> = Extract<
  RaceEvent,
  { type: Type; playerId: number }
>;

export function termsText(terms: readonly Term[]): string {
  return terms.map(({ label, amount }) => `${signed(amount)} ${label}`).join(', ');
}

export function sideName(view: RaceView, { seat, enemy }: Combatant): string {
  return seat === undefined ? view.glossary.enemies[enemy ?? ''].name : classAt(view, seat).name;
}
