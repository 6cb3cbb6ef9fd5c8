import type { TableSpec } from '../../engine/measures.ts';
import type { Estimate } from '../statistics/estimates.ts';

export type Unit = TableSpec['unit'];

const NO_INTERVAL = 'too few games';

export function grouped(count: number): string {
  return Math.round(count).toLocaleString('en-US');
}

export function gamesText(count: number): string {
  return count === 1 ? '1 game' : `${grouped(count)} games`;
}

/** A share as a percentage; a mean to three figures, or whole if it is large. */
export function shown(value: number, unit: Unit): string {
  if (unit === 'share') return `${(value * 100).toFixed(1)}%`;
  return Math.abs(value) >= 100 ? grouped(value) : String(Number(value.toPrecision(3)));
}

export function shownRange({ low, high }: Estimate, unit: Unit): string {
  if (!Number.isFinite(high - low)) return NO_INTERVAL;
  return `${shown(low, unit)} to ${shown(high, unit)}`;
}

/** A difference between two shares is in points. */
function shownGap(gap: number, unit: Unit): string {
  return `${gap < 0 ? '−' : '+'}${shown(Math.abs(gap), unit).replace('%', '')}`;
}

export function shownDifference({ value, low, high }: Estimate, unit: Unit): string {
  const range = Number.isFinite(high - low)
    ? `${shownGap(low, unit)} to ${shownGap(high, unit)}`
    : NO_INTERVAL;
  return `${shownGap(value, unit)}${unit === 'share' ? ' points' : ''} (${range})`;
}
