import { HUMAN, type Score } from '../../../engine/snapshot.ts';
import type { ListedResult, MatchResult } from '../../../session/store.ts';
import { lineUpText } from '../words.ts';

export interface Run extends ListedResult {
  readonly score: Score;
  /** From 1. */
  readonly rank: number;
}

/** How the people have done in one line-up. Where they play only each other, they just have `played`. */
export interface WinRecord {
  readonly lineUp: string;
  readonly played: number;
  readonly outcomes?: Readonly<Record<Outcome, number>>;
}

type Outcome = 'won' | 'drawn' | 'lost';

/** Wins first, then by score, and of equals the earlier. */
export function rankRuns(results: readonly ListedResult[]): Run[] {
  return results
    .flatMap(({ score, ...result }) => (score ? { ...result, score } : []))
    .sort(
      (a, b) =>
        Number(b.score.isWin) - Number(a.score.isWin) ||
        b.score.score - a.score.score ||
        (a.endedAt ?? 0) - (b.endedAt ?? 0),
    )
    .map((run, place) => ({ ...run, rank: place + 1 }));
}

export function lineUpOf({ players, isCooperative, difficulty }: MatchResult): string {
  return lineUpText(players, isCooperative) + (difficulty ? `, on ${difficulty}` : '');
}

function outcomeOf({ players, winners, isCooperative }: MatchResult): Outcome {
  if (isCooperative) return winners.length > 0 ? 'won' : 'lost';
  if (winners.length === 0) return 'drawn';
  return winners.some((seat) => players[seat] === HUMAN) ? 'won' : 'lost';
}

/** Each result counts in just one record. The most played comes first. */
export function recordsOf(results: readonly MatchResult[]): WinRecord[] {
  const lineUps = results.map(lineUpOf);
  return [...new Set(lineUps)]
    .map((lineUp) => {
      const games = results.filter((_, place) => lineUps[place] === lineUp);
      const [{ players, isCooperative }] = games;
      const outcomes = { won: 0, drawn: 0, lost: 0 };
      for (const game of games) outcomes[outcomeOf(game)]++;
      const hasOneSide = isCooperative || players.some((player) => player !== HUMAN);
      return { lineUp, played: games.length, outcomes: hasOneSide ? outcomes : undefined };
    })
    .sort((a, b) => b.played - a.played || a.lineUp.localeCompare(b.lineUp));
}
