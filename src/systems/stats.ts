import type { Entry } from '../engine/content/tables.ts';
import type { Entity } from '../engine/state/fields.ts';
import { hasStatus, timeLeft, type WithStatuses } from './statuses.ts';

/** One part of a number: its base, or a modifier. */
export interface Term {
  readonly label: string;
  readonly amount: number;
}

/** Collects why a number is what it is. Rules pass none unless somebody is asking. */
export type Trace = Term[] | undefined;

/** A status that adds to some number while it lasts. */
export interface Modifier<Status extends Entry = Entry> extends Term {
  readonly status: Status;
}

/** Returns `amount`, having noted it in the trace. The terms of a trace add up to its number. */
export function addTerm(trace: Trace, label: string, amount: number): number {
  if (amount !== 0) trace?.push({ label, amount });
  return amount;
}

/** Raises a number to its floor, as one more term. */
export function atLeast(trace: Trace, floor: number, value: number): number {
  return value >= floor ? value : value + addTerm(trace, 'Minimum', floor - value);
}

/** The statuses that change one number, listed once so that rules need not search the table. */
export function modifiersOf<Status extends Entry & { readonly name: string }>(
  statuses: readonly Status[],
  amountOf: (status: Status) => number,
): Modifier<Status>[] {
  return statuses
    .map((status) => ({ status, label: status.name, amount: amountOf(status) }))
    .filter(({ amount }) => amount !== 0);
}

/** The sum of the modifiers whose statuses the bearer has. */
export function statusBonus(
  state: WithStatuses,
  bearer: Entity,
  modifiers: readonly Modifier[],
  trace?: Trace,
): number {
  let bonus = 0;
  for (const { status, label, amount } of modifiers) {
    if (hasStatus(state, bearer, status)) bonus += addTerm(trace, label, amount);
  }
  return bonus;
}

/** Like `statusBonus`, for statuses that stack: each dose counts. */
export function stackedBonus(
  state: WithStatuses,
  bearer: Entity,
  modifiers: readonly Modifier[],
  trace?: Trace,
): number {
  let bonus = 0;
  for (let index = 0; index < modifiers.length; index++) {
    const { status, label, amount } = modifiers[index];
    bonus += addTerm(trace, label, amount * timeLeft(state, bearer, status));
  }
  return bonus;
}
