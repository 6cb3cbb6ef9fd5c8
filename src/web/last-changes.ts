import type { Signal } from '@preact/signals';
import type { Difference } from '../engine/snapshot.ts';
import { remembered } from '../kit/settings.ts';

const settings = new Map<string, Signal<string>>();

function settingFor(game: string): Signal<string> {
  const setting = settings.get(game) ?? remembered<string>(`changes.${game}`, '[]', () => true);
  settings.set(game, setting);
  return setting;
}

/** What a designer last changed in a game's overlay. The Lab and a new match offer it again. */
export function lastChanges(game: string): Difference[] {
  return JSON.parse(settingFor(game).value);
}

export function rememberChanges(game: string, changes: readonly Difference[]): void {
  settingFor(game).value = JSON.stringify(changes);
}
