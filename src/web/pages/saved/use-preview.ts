import type { RefObject } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../../../engine/errors.ts';
import type { GameScreen } from '../../../kit/table.ts';
import { loadScreen } from '../../../project/screens.ts';
import type { StoredPreview } from '../../../worker/service.ts';
import { simulation, workerCount } from '../../simulation.ts';
import type { StoredGame } from '../../stored.ts';
import type { Loading } from '../../use-loaded.ts';

export interface Preview extends StoredPreview {
  readonly screen: GameScreen;
}

/** Rows take turns, so that one which has been scrolled past by its turn costs nothing. */
let queue = Promise.resolve();
// A worker that has been replaced never answers.
workerCount.subscribe(() => {
  queue = Promise.resolve();
});

async function load({ address }: StoredGame): Promise<Loading<Preview>> {
  try {
    const [screen, preview] = await Promise.all([
      loadScreen(address.game),
      simulation().previewStored(address),
    ]);
    return { value: { ...preview, screen } };
  } catch (error) {
    return { error: messageOf(error) };
  }
}

/** By id, what deleted games last looked like, since they can no longer be loaded. */
const lastPreviews = new Map<string, Loading<Preview>>();

/** Loads a stored game's preview once its row is in sight. */
export function usePreview(
  game: StoredGame,
  row: RefObject<Element | null>,
  isDeleted: boolean,
): Loading<Preview> {
  const [preview, setPreview] = useState(lastPreviews.get(game.id) ?? {});
  useEffect(() => {
    if (isDeleted) lastPreviews.set(game.id, preview);
    else lastPreviews.delete(game.id);
    if (isDeleted || row.current === null) return undefined;
    let [isInSight, isWanted] = [false, true];
    const observer = new IntersectionObserver((entries) => {
      isInSight = entries[entries.length - 1].isIntersecting;
      queue = queue.then(async () => {
        if (!isInSight || !isWanted) return;
        observer.disconnect();
        isInSight = false;
        const loaded = await load(game);
        if (isWanted) setPreview(loaded);
      });
    });
    observer.observe(row.current);
    return () => {
      isWanted = false;
      observer.disconnect();
    };
  }, [game.savedAt, isDeleted]);
  return preview;
}
