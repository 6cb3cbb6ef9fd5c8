import { remembered } from '../../../kit/settings.ts';

const MOST_SCORES = 50;

export interface Score {
  readonly seed: string;
  readonly match: string;
  readonly score: number;
  readonly fate: string;
  readonly isWin: boolean;
}

function isList(text: string): boolean {
  try {
    return JSON.parse(text).every((entry: Score) => typeof entry.score === 'number');
  } catch {
    return false;
  }
}

const stored = remembered<string>('delve.scores', '[]', isList);

/** Wins first, and then by score. */
export function scores(): Score[] {
  return JSON.parse(stored.value);
}

export function recordScore(entry: Score): void {
  // Another tab may have added to the list since this one read it.
  const known: Score[] = JSON.parse(
    remembered<string>('delve.scores', stored.peek(), isList).peek(),
  );
  const all = [
    ...known.filter(({ seed, match }) => seed !== entry.seed || match !== entry.match),
    entry,
  ];
  all.sort((a, b) => Number(b.isWin) - Number(a.isWin) || b.score - a.score);
  stored.value = JSON.stringify(all.slice(0, MOST_SCORES));
}
