import { useEffect, useState } from 'preact/hooks';
import { messageOf, unknownName } from '../engine/errors.ts';
import { GAME_CARDS } from '../games/screens.ts';
import type { GameScreen } from '../kit/table.ts';

export interface Loading<Value> {
  /** The last value that loaded; it stays while a newer one is loading or has failed. */
  readonly value?: Value;
  readonly error?: string;
}

/** Loads again whenever `key` changes. An answer that has been overtaken is dropped. */
export function useLoaded<Value>(
  key: string,
  load: (signal: AbortSignal) => Promise<Value>,
): Loading<Value> {
  const [loading, setLoading] = useState<Loading<Value>>({});
  useEffect(() => {
    const wanted = new AbortController();
    const { signal } = wanted;
    load(signal).then(
      (value) => signal.aborted || setLoading({ value }),
      (error) => signal.aborted || setLoading(({ value }) => ({ value, error: messageOf(error) })),
    );
    return () => wanted.abort();
  }, [key]);
  return loading;
}

export async function loadScreen(game: string): Promise<GameScreen> {
  const card = GAME_CARDS.get(game);
  if (card === undefined) throw new Error(unknownName('game', game, [...GAME_CARDS.keys()]));
  return card.load();
}
