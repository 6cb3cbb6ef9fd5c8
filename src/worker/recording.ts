import { messageOf } from '../engine/errors.ts';
import { HUMAN } from '../engine/snapshot.ts';
import { type Address, keyOf } from '../session/address.ts';
import { Recorder } from '../session/recorder.ts';
import type { Session } from '../session/room.ts';
import { countsForScores } from '../session/scoring.ts';
import type { MatchSummary } from '../session/store.ts';
import { matchStore } from '../storage/indexed-db.ts';

const ELSEWHERE =
  'This game has moved on in another tab, so moves made here are not being saved. Reload to catch up, or export this one.';

/** What the page is told of the store. */
export interface StoreListener {
  /** Why the match is not being saved, or undefined when it is again. */
  saved(trouble: string | undefined): void;
  /** Another tab got its move in first. The one made here was never shown, and the session is closed. */
  overtaken(): void;
}

function summaryOf(address: Address, session: Session): MatchSummary {
  const { game, match, log, isFinished } = session.history;
  const isScored = match.over && game.score && countsForScores(address, session.facts());
  return {
    commands: log.length,
    isOver: isFinished,
    hasHuman: session.players.includes(HUMAN),
    score: isScored ? game.score?.(match.state) : undefined,
  };
}

/** Keeps a session's match in the browser's store, after change number `sequence`. */
export function recorderFor(
  address: Address,
  session: Session,
  sequence: number,
  page: () => StoreListener | undefined,
): Recorder {
  const match = {
    id: keyOf(address),
    history: session.history,
    players: () => session.players,
    summary: () => summaryOf(address, session),
  };
  return new Recorder(matchStore, match, sequence, {
    failed: (cause) =>
      page()?.saved(
        `The browser would not save the game (${messageOf(cause)}). Export it to keep it.`,
      ),
    recovered: () => page()?.saved(undefined),
    collided(isAnyShownUnstored) {
      // Catching up would take moves off the screen that are kept nowhere else.
      if (isAnyShownUnstored) return page()?.saved(ELSEWHERE);
      session.close();
      page()?.overtaken();
    },
  });
}
