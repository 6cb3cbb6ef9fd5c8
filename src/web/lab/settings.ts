// The Lab's settings, besides the game, seed, bots, options and changes that its address holds.

import { computed, signal } from '@preact/signals';
import type { Source } from '../../engine/content/documents.ts';
import { storedSetting } from '../../kit/settings.ts';
import { DEFAULT_GAMES } from '../../lab/defaults.ts';

export const MODES = { soak: 'Soak', compare: 'Compare', tune: 'Tune' } as const;
export type Mode = keyof typeof MODES;

export interface Settings {
  readonly mode: Mode;
  readonly games: string;
  readonly check: boolean;
  readonly by: string;
  readonly from: Source | undefined;
  /** The changes that take that position's content back to the defaults. */
  readonly undoing: readonly string[];
  readonly moves: string;
  /** The names of variants; '' is the address's changes, and as a base it is no changes. */
  readonly variant: string;
  readonly base: string;
  readonly path: string;
  readonly range: string;
  readonly figure: string;
  readonly goal: string;
}

const DEFAULT_SETTINGS: Settings = {
  mode: 'soak',
  games: `${DEFAULT_GAMES}`,
  check: false,
  by: '',
  from: undefined,
  undoing: [],
  moves: '',
  variant: '',
  base: '',
  path: '',
  range: '',
  figure: '',
  goal: '',
};

/** They last as long as the tab, so that a reload, or Back from a replay, finds the Lab as it was. */
const stored = storedSetting<string>('lab', '{}', () => true, 'sessionStorage');
const byGame = computed((): Record<string, Settings> => JSON.parse(stored.value));

/** The game whose run the Lab should start as soon as it opens. */
export const autoStartGame = signal<string | undefined>(undefined);

export function settingsOf(game: string): Settings {
  return { ...DEFAULT_SETTINGS, ...byGame.value[game] };
}

export function changeSettings(game: string, parts: Partial<Settings>): void {
  stored.value = JSON.stringify({ ...byGame.peek(), [game]: { ...settingsOf(game), ...parts } });
}

/** For the overlay's buttons. Only the number of games is kept from before. */
export function startLabWith(game: string, parts: Partial<Settings>): void {
  changeSettings(game, { ...DEFAULT_SETTINGS, games: settingsOf(game).games, ...parts });
  autoStartGame.value = game;
}
