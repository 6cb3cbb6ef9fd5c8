import type { TableSpec } from '../../engine/measures.ts';
import type { Estimate } from '../statistics/estimates.ts';

export type Unit = TableSpec['unit'];

const NO_INTERVAL = 'too few games';

export function formatCount(count: number): string {
  return Math.round(count).toLocaleString('en-US');
}

export function formatGames(count: number): string {
  return count === 1 ? '1 game' : `${formatCount(count)} games`;
}

/** A share as a percentage; a mean to three figures, or whole if it is large. */
export function formatValue(value: number, unit: Unit): string {
  if (unit === 'share') return `${(value * 100).toFixed(1)}%`;
  return Math.abs(value) >= 100 ? formatCount(value) : String(Number(value.toPrecision(3)));
}

export function formatInterval({ low, high }: Estimate, unit: Unit): string {
  if (!Number.isFinite(high - low)) return NO_INTERVAL;
  return `${formatValue(low, unit)} to ${formatValue(high, unit)}`;
}

/** A value with its interval in brackets. */
export function formatEstimate(estimate: Estimate, unit: Unit): string {
  return `${formatValue(estimate.value, unit)} (${formatInterval(estimate, unit)})`;
}

/** A difference between two shares is in points. */
function formatSigned(gap: number, unit: Unit): string {
  return `${gap < 0 ? '−' : '+'}${formatValue(Math.abs(gap), unit).replace('%', '')}`;
}

export function formatDifference({ value, low, high }: Estimate, unit: Unit): string {
  const range = Number.isFinite(high - low)
    ? `${formatSigned(low, unit)} to ${formatSigned(high, unit)}`
    : NO_INTERVAL;
  return `${formatSigned(value, unit)}${unit === 'share' ? ' points' : ''} (${range})`;
}
