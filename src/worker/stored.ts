// Looking at stored matches without a room, so that none is played on or marked.
import { changesIn } from '../engine/content/load.ts';
import type { History } from '../engine/history/history.ts';
import { readLastPosition } from '../engine/history/save.ts';
import { MatchObserver } from '../engine/observer.ts';
import { HUMAN, type Tampering } from '../engine/snapshot.ts';
import { NONE } from '../engine/state/fields.ts';
import { loadGame } from '../project/rules.ts';
import { type Address, keyOf } from '../session/address.ts';
import { whyUnranked } from '../session/scoring.ts';
import { summaryOf } from '../session/summary.ts';
import { matchStore } from '../storage/indexed-db.ts';
import { documentOf, playersOf, readStored } from './loading.ts';

/** What the list of saved games shows of one. */
export interface StoredPreview {
  /** The view of the one person who plays, or else a spectator's. */
  readonly view: unknown;
  readonly players: readonly string[];
  readonly isCooperative: boolean;
  readonly isModified: boolean;
  readonly tampering: readonly Tampering[];
}

async function openStored(
  address: Address,
): Promise<{ history: History; players: string[]; sequence: number }> {
  const [game, stored] = await Promise.all([loadGame(address.game), readStored(address)]);
  const { history, players = address.players } = readLastPosition(game, documentOf(stored));
  return {
    history,
    players: playersOf(game, players, history.setup.seats),
    sequence: stored.sequence,
  };
}

export async function previewStored(address: Address): Promise<StoredPreview> {
  const { history, players } = await openStored(address);
  const person = players.indexOf(HUMAN);
  const viewer = person === players.lastIndexOf(HUMAN) ? person : NONE;
  return {
    view: new MatchObserver(history.match).view(viewer),
    players,
    isCooperative: history.game.measures.isCooperative === true,
    isModified: changesIn(history.match.content).length > 0,
    tampering: [...history.tampering],
  };
}

/** For a match that was finished before results were stored. */
export async function storeResult(address: Address): Promise<void> {
  const { history, players, sequence } = await openStored(address);
  const isUnranked = whyUnranked(address) !== undefined;
  await matchStore.score(
    keyOf(address),
    sequence,
    summaryOf(history, players, { isUnranked }).result,
  );
}
