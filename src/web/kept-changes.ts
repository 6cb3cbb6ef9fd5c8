// A designer's content changes, kept in the browser apart from any match.
import type { Difference } from '../engine/content/differences.ts';
import { type Setting, storedSetting } from '../kit/settings.ts';
import type { Address } from '../session/address.ts';

interface Kept {
  /** What was last changed in the overlay. The Lab and a new match offer it again. */
  readonly last: readonly Difference[];
  /** What has been typed for each match, by its id, and is not in force there. */
  readonly waiting?: Readonly<Record<string, readonly Difference[]>>;
  /** Changes as for `--set`, by the name that they were kept under. */
  readonly variants: Readonly<Record<string, readonly string[]>>;
}

const NOTHING: Kept = { last: [], variants: {} };
const settings = new Map<string, Setting<string>>();

function isKept(text: string): boolean {
  try {
    return Array.isArray(JSON.parse(text).last);
  } catch {
    return false;
  }
}

function settingFor(game: string): Setting<string> {
  const setting =
    settings.get(game) ?? storedSetting<string>(`changes.${game}`, JSON.stringify(NOTHING), isKept);
  settings.set(game, setting);
  return setting;
}

function keptFor(game: string): Kept {
  return JSON.parse(settingFor(game).value);
}

function change(game: string, partsOf: (kept: Kept) => Partial<Kept>): void {
  const setting = settingFor(game);
  const kept = JSON.parse(setting.refresh());
  setting.value = JSON.stringify({ ...kept, ...partsOf(kept) });
}

export function lastChanges(game: string): Kept['last'] {
  return keptFor(game).last;
}

export function rememberChanges(game: string, last: Kept['last']): void {
  change(game, () => ({ last }));
}

export function waitingChanges({ game, match }: Address): Kept['last'] {
  return keptFor(game).waiting?.[match] ?? [];
}

export function keepWaiting({ game, match }: Address, changes: Kept['last']): void {
  change(game, ({ waiting: { [match]: _, ...others } = {} }) => ({
    waiting: changes.length > 0 ? { ...others, [match]: changes } : others,
  }));
}

export function keptVariants(game: string): Kept['variants'] {
  return keptFor(game).variants;
}

/** With no changes, the name is forgotten. */
export function keepVariant(game: string, name: string, sets: readonly string[]): void {
  change(game, ({ variants: { [name]: _, ...others } }) => ({
    variants: sets.length > 0 ? { ...others, [name]: sets } : others,
  }));
}
