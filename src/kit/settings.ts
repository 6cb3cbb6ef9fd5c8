import { type Signal, signal } from '@preact/signals';
import { STORAGE_NAME } from '../engine/util/project.ts';

type StorageKind = 'localStorage' | 'sessionStorage';

/** How much longer or shorter than normal each animation takes. */
export const SPEEDS = { slow: 1.8, normal: 1, fast: 0.4, instant: 0 } as const;
export type Speed = keyof typeof SPEEDS;

/** A signal whose value the browser stores. */
export interface Setting<Value> extends Signal<Value> {
  /** Takes up what another tab has written, unless a change here has yet to be stored. */
  refresh(): Value;
}

/** Set whenever the browser refuses a changed setting, for the shell to say so. */
export const unstoredSetting = signal<{ cause: unknown } | undefined>(undefined);

/** A setting that outlives the page where the browser allows it, and works regardless. */
export function storedSetting<Value extends string>(
  name: string,
  defaultValue: Value,
  isValid: (text: string) => boolean,
  kind: StorageKind = 'localStorage',
): Setting<Value> {
  const key = `${STORAGE_NAME}.${name}`;
  const read = (): Value | undefined => {
    try {
      const text = globalThis[kind].getItem(key);
      return text !== null && isValid(text) ? (text as Value) : undefined;
    } catch {
      return undefined;
    }
  };
  /** What storage was last known to hold. */
  let stored = read() ?? defaultValue;
  const setting = signal(stored);
  setting.subscribe((value) => {
    if (value === stored) return;
    try {
      globalThis[kind].setItem(key, value);
      stored = value;
    } catch (cause) {
      unstoredSetting.value = { cause };
    }
  });
  const refresh = (): Value => {
    if (setting.peek() === stored) {
      stored = read() ?? stored;
      setting.value = stored;
    }
    return setting.peek();
  };
  return Object.assign(setting, { refresh });
}

export const speed = storedSetting<Speed>('speed', 'normal', (text) => Object.hasOwn(SPEEDS, text));

/** How long an animation of `ms` takes at the speed that the player has chosen. */
export function atChosenSpeed(ms: number): number {
  return ms * SPEEDS[speed.peek()];
}

export const sound = storedSetting<'on' | 'off'>(
  'sound',
  'on',
  (text) => text === 'on' || text === 'off',
);
/** The ids of the tips that have been read, joined by spaces. */
export const tipsSeen = storedSetting<string>('tips', '', () => true);

export function prefersReducedMotion(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}
