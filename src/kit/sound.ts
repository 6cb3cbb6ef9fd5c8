import { sound } from './settings.ts';

/** The parameters from which zzfx makes each sound. */
const SOUNDS = {
  select: [0.25, 0, 620, 0, 0.01, 0.04, 1, 1.5],
  step: [0.3, 0.2, 110, 0, 0.01, 0.04, 4, 1],
  swing: [0.3, 0.1, 320, 0.02, 0.02, 0.08, 4, 1, -12],
  hit: [0.7, 0.1, 150, 0, 0.02, 0.14, 3, 2, -6, 0, 0, 0, 0, 1.2],
  hurt: [0.3, 0.1, 210, 0, 0.01, 0.07, 2, 1, -9],
  heal: [0.4, 0, 520, 0.02, 0.1, 0.25, 0, 1, 0, 0, 260, 0.07],
  magic: [0.3, 0.05, 440, 0.02, 0.06, 0.16, 1, 1, 6],
  fall: [0.7, 0.05, 160, 0.01, 0.12, 0.4, 2, 1, -2.5, 0, 0, 0, 0, 0.4],
  turn: [0.2, 0, 392, 0.01, 0.03, 0.16, 0, 1, 0, 0, 131, 0.05],
  refuse: [0.3, 0, 130, 0, 0.05, 0.06, 2],
  victory: [0.5, 0, 392, 0.02, 0.36, 0.45, 1, 1, 0, 0, 131, 0.12, 0.12],
  defeat: [0.5, 0, 294, 0.02, 0.36, 0.55, 1, 1, 0, 0, -49, 0.14, 0.14],
};

/** The name of one of the kit's sounds. */
export type Sound = keyof typeof SOUNDS;

/** The same sound is not repeated sooner than this, however fast the game is shown. */
const MIN_GAP_MS = 60;

const lastPlayed = new Map<Sound, number>();

/** Plays a sound, unless the player has turned them off. */
export function playSound(name: Sound): void {
  const now = performance.now();
  // Browsers allow audio only after the first click or key, and zzfx opens it on being imported.
  if (sound.peek() === 'off' || navigator.userActivation?.hasBeenActive === false) return;
  if (now - (lastPlayed.get(name) ?? 0) < MIN_GAP_MS) return;
  lastPlayed.set(name, now);
  import('zzfx').then(({ zzfx }) => zzfx(...SOUNDS[name])).catch(() => undefined);
}
