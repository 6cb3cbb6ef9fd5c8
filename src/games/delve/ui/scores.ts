import type { ScoredMatch } from '../../../kit/client.ts';
import { storedSetting } from '../../../kit/settings.ts';

const MAX_SCORES = 50;

function isList(text: string): boolean {
  try {
    return JSON.parse(text).every((entry: ScoredMatch) => typeof entry.score === 'number');
  } catch {
    return false;
  }
}

const stored = storedSetting<string>('delve.scores', '[]', isList);

/** Wins first, and then by score. */
export function scores(): ScoredMatch[] {
  return JSON.parse(stored.value);
}

export function recordScores(entries: readonly ScoredMatch[]): void {
  const known: ScoredMatch[] = JSON.parse(stored.refresh());
  const byMatch = [...known, ...entries].map(
    (entry) => [`${entry.match} ${entry.seed}`, entry] as const,
  );
  const all = [...new Map(byMatch).values()];
  all.sort((a, b) => Number(b.isWin) - Number(a.isWin) || b.score - a.score);
  stored.value = JSON.stringify(all.slice(0, MAX_SCORES));
}
