import { HUMAN, type Score } from '../../../engine/snapshot.ts';
import { STORAGE_NAME } from '../../../engine/util/project.ts';
import { addressFrom, addressOf, keyOf } from '../../../session/address.ts';
import type { ListedResult } from '../../../session/store.ts';
import { matchStore } from '../../../storage/indexed-db.ts';
import { listStored, storeEarlierResults } from '../../stored.ts';

/** As 0.1.0 listed a run in `localStorage`. */
interface EarlierRun extends Score {
  readonly seed: string;
  readonly match: string;
}

/** They have no date, and their games may have been deleted. */
function earlierRuns(game: string): ListedResult[] {
  try {
    const runs: EarlierRun[] = JSON.parse(localStorage[`${STORAGE_NAME}.${game}.scores`]);
    return runs
      .filter(({ score }) => typeof score === 'number')
      .map(({ seed, match, ...score }) => ({
        id: keyOf(addressOf(game, { seed, match })),
        hash: '',
        players: [HUMAN],
        winners: score.isWin ? [0] : [],
        isCooperative: true,
        score,
      }));
  } catch {
    return [];
  }
}

/** Every result of one game that this browser has. */
export async function listResults(game: string): Promise<ListedResult[]> {
  await storeEarlierResults((await listStored()).filter(({ address }) => address.game === game));
  const stored = (await matchStore.results()).filter(({ id }) => addressFrom(id).game === game);
  const known = new Set(
    stored.map(({ id }) => {
      const { seed, match } = addressFrom(id);
      return keyOf(addressOf(game, { seed, match }));
    }),
  );
  return [...stored, ...earlierRuns(game).filter(({ id }) => !known.has(id))];
}
