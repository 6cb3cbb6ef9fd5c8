import { KEEP_IT_IN_STATE, withAdvice } from '../../engine/checks/play.ts';
import type { Match } from '../../engine/match.ts';
import { firstDifference } from '../../engine/state/compare.ts';
import { FailureError, type FailureKind } from './failure.ts';

/** With `bytes`, only so much of the two arenas is compared. */
export function expectSame(
  kind: FailureKind,
  what: string,
  one: Match,
  other: Match,
  bytes?: number,
): void {
  const difference = firstDifference(one.arena, other.arena, bytes);
  const advice = kind === 'desync' ? `; ${KEEP_IT_IN_STATE}` : '';
  if (difference !== undefined)
    throw new FailureError(
      kind,
      `${what}: ${difference}${advice}`,
      /^(\S+) is /.exec(difference)?.[1],
    );
}

export function checkInvariants(match: Match): void {
  const violation = match.findViolation();
  if (violation === undefined) return;
  throw new FailureError(
    violation.includes('no legal command') ? 'dead-end' : 'invariant',
    withAdvice(violation),
  );
}
