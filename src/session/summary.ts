import { changesIn } from '../engine/content/load.ts';
import type { History } from '../engine/history/history.ts';
import { labelOf, listOptions } from '../engine/options.ts';
import { HUMAN } from '../engine/snapshot.ts';
import { whyUnfair } from './scoring.ts';
import type { MatchResult, MatchSummary } from './store.ts';

function resultOf(history: History, players: readonly string[]): MatchResult | undefined {
  const { game, match, setup, tampering } = history;
  if (whyUnfair({ players, changes: changesIn(match.content), tampering: [...tampering] }))
    return undefined;
  const { difficulty } = listOptions(game.options, match.content.compiled);
  return {
    hash: match.hash(),
    players,
    winners: match.winners,
    isCooperative: players.length === 1 || game.measures.isCooperative === true,
    difficulty: difficulty && labelOf(difficulty, setup.options.difficulty ?? difficulty.default),
    score: game.finalScore?.(match.state),
  };
}

export function summaryOf(
  history: History,
  players: readonly string[],
  { isUnranked = false } = {},
): MatchSummary {
  return {
    commands: history.log.length,
    isOver: history.isFinished,
    hasHuman: players.includes(HUMAN),
    result: history.match.over && !isUnranked ? resultOf(history, players) : undefined,
  };
}
