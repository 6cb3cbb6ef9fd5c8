// What the Lab is asked, besides the game, seed, bots, options and changes that its address holds.
import { signal } from '@preact/signals';
import type { Source } from '../../engine/content/documents.ts';
import { USUAL_GAMES } from '../../soak/usual.ts';

export const MODES = { soak: 'Soak', compare: 'Compare', tune: 'Tune' } as const;
export type Mode = keyof typeof MODES;

export interface Settings {
  readonly mode: Mode;
  readonly games: string;
  readonly check: boolean;
  readonly by: string;
  readonly from: Source | undefined;
  readonly moves: string;
  /** The names of variants; '' is the address's changes. */
  readonly variant: string;
  readonly base: string;
  readonly path: string;
  readonly range: string;
  readonly figure: string;
  readonly goal: string;
}

export const UNCHANGED = 'No changes';

const USUAL: Settings = {
  mode: 'soak',
  games: `${USUAL_GAMES}`,
  check: false,
  by: '',
  from: undefined,
  moves: '',
  variant: '',
  base: UNCHANGED,
  path: '',
  range: '',
  figure: '',
  goal: '',
};

/** They outlive the page, so that Back from a replay finds the Lab as it was. */
const byGame = signal<Readonly<Record<string, Settings>>>({});

/** The game whose run the Lab should start as soon as it opens. */
export const startsAtOnce = signal<string | undefined>(undefined);

export function settingsOf(game: string): Settings {
  return byGame.value[game] ?? USUAL;
}

export function changeSettings(game: string, parts: Partial<Settings>): void {
  byGame.value = { ...byGame.peek(), [game]: { ...settingsOf(game), ...parts } };
}

/** For the overlay's buttons. Only the number of games is kept from before. */
export function askLab(game: string, parts: Partial<Settings>): void {
  changeSettings(game, { ...USUAL, games: settingsOf(game).games, ...parts });
  startsAtOnce.value = game;
}
