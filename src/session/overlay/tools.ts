import type { BaseState } from '../../engine/state/declaration.ts';
import type { SystemOverlay } from '../../engine/system.ts';
import type { MapLayer, Shortcut, Workshop } from '../../engine/workshop.ts';
import type { StateReader } from './reader.ts';

/** What each of the game's systems adds to the overlay, in the position that is being read. */
export function systemOverlays(reader: StateReader): SystemOverlay<BaseState>[] {
  return reader.layout.systems.flatMap((system) => system.overlay?.(reader) ?? []);
}

export function layersOf(
  reader: StateReader,
  workshop: Workshop | undefined,
): MapLayer<BaseState>[] {
  return [...systemOverlays(reader), workshop].flatMap((part) => part?.layers ?? []);
}

export function shortcutsOf(
  reader: StateReader,
  workshop: Workshop | undefined,
): Shortcut<BaseState>[] {
  return [workshop, ...systemOverlays(reader)].flatMap((part) => part?.shortcuts ?? []);
}
