import { HUMAN, type MatchInfo } from '../engine/snapshot.ts';

/** Whether a person is playing the game as it ships, and with no help. Only such a match earns a score. */
export function isFair({ players, changes, tampering }: MatchInfo): boolean {
  return changes.length === 0 && tampering.length === 0 && players.includes(HUMAN);
}
