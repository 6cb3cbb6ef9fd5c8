import { effect, type Signal, signal } from '@preact/signals';

/** How much longer or shorter than usual each animation takes. */
type StorageKind = 'localStorage' | 'sessionStorage';

export const SPEEDS = { slow: 1.8, normal: 1, fast: 0.4, instant: 0 } as const;
export type Speed = keyof typeof SPEEDS;

function storage(kind: StorageKind): Storage | undefined {
  try {
    return globalThis[kind];
  } catch {
    return undefined;
  }
}

/** A setting that outlives the page where the browser allows it, and works regardless. */
export function remembered<Value extends string>(
  name: string,
  usual: Value,
  isValid: (text: string) => boolean,
  kind: StorageKind = 'localStorage',
): Signal<Value> {
  const key = `turnwright.${name}`;
  const stored = storage(kind)?.getItem(key);
  const setting = signal(stored != null && isValid(stored) ? (stored as Value) : usual);
  effect(() => {
    const { value } = setting;
    try {
      storage(kind)?.setItem(key, value);
    } catch {
      // Storage is full: the setting holds until the page closes.
    }
  });
  return setting;
}

export const speed = remembered<Speed>('speed', 'normal', (text) => Object.hasOwn(SPEEDS, text));
export const sound = remembered<'on' | 'off'>(
  'sound',
  'on',
  (text) => text === 'on' || text === 'off',
);
/** The ids of the tips that have been read, joined by spaces. */
export const tipsSeen = remembered<string>('tips', '', () => true);

export function prefersStillness(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}
