import type { State } from './state.ts';

/** The battle for which the content's tick counts are written: 8 units on 12 by 10 squares. */
const STANDARD_UNITS = 8;
const STANDARD_SPAN = 22;
/** Each this many squares of width plus height add the length of a standard battle. */
const SPAN_PER_BATTLE = 44;

/**
 * Stretches a count of ticks or points to this battle. One unit acts a tick, so twice the units
 * take twice as long, and a wider field adds marching. Smaller battles keep the standard counts.
 */
export function scaled({ shape }: State, standard: number): number {
  const unitFactor = Math.max(1, shape.units / STANDARD_UNITS);
  const sizeFactor = 1 + Math.max(0, shape.width + shape.height - STANDARD_SPAN) / SPAN_PER_BATTLE;
  return Math.round(standard * unitFactor * sizeFactor);
}

export function duskAfter(state: State): number {
  return scaled(state, state.content.rules.duskAfterTick);
}

export function isDusk(state: State): boolean {
  return state.field.tick > duskAfter(state);
}
