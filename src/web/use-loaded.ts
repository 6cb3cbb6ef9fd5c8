import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../engine/errors.ts';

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
