import type { MatchInfo } from '../engine/snapshot.ts';
import { HUMAN } from '../engine/snapshot.ts';
import { type Address, FROM_FILE } from './address.ts';

/** Whether a person is playing the game as it ships, from its start and with no help. */
export function countsForScores(
  { match }: Address,
  { players, changes, tampering }: MatchInfo,
): boolean {
  const isFair = changes.length === 0 && tampering.length === 0 && !match.startsWith(FROM_FILE);
  return isFair && players.includes(HUMAN);
}
