import sounds from '../../assets/sounds.json' with { type: 'json' };
import { sound } from './settings.ts';

export type Sound = keyof typeof sounds;

/** The same sound is not repeated sooner than this, however fast the game is shown. */
const MIN_GAP_MS = 60;

const lastPlayed = new Map<Sound, number>();

export function playSound(name: Sound): void {
  const now = performance.now();
  // Browsers allow audio only after the first click or key, and zzfx opens it on being imported.
  if (sound.peek() === 'off' || navigator.userActivation?.hasBeenActive === false) return;
  if (now - (lastPlayed.get(name) ?? 0) < MIN_GAP_MS) return;
  lastPlayed.set(name, now);
  import('zzfx').then(({ zzfx }) => zzfx(...sounds[name])).catch(() => undefined);
}
