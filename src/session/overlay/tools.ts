import type { BaseState } from '../../engine/state/declaration.ts';
import { NOBODY, NONE } from '../../engine/state/fields.ts';
import type { SystemOverlay } from '../../engine/system.ts';
import type { MapLayer, Shortcut, TileMark, Workshop } from '../../engine/workshop.ts';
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

/** The marks of each layer that is named, about the picked thing or else whoever is acting. */
export function marksOf(
  reader: StateReader,
  labels: readonly string[],
  picked: string,
  workshop: Workshop | undefined,
): { layers: TileMark[][]; picked: number } {
  const found = reader.locate(picked);
  const actor = workshop?.actor(reader.match.state) ?? NOBODY;
  const atActor = { entity: actor, tile: actor === NOBODY ? NONE : (reader.tileOf(actor) ?? NONE) };
  const focus = found.tile === NONE ? atActor : found;
  const layers = layersOf(reader, workshop)
    .filter(({ label }) => labels.includes(label))
    .map((layer) => reader.deduce(({ state }) => layer.draw(state, focus)));
  return {
    layers: layers.map((marks) => marks.filter(({ tile }) => tile !== NONE)),
    picked: found.tile,
  };
}

export function shortcutsOf(
  reader: StateReader,
  workshop: Workshop | undefined,
): Shortcut<BaseState>[] {
  return [workshop, ...systemOverlays(reader)].flatMap((part) => part?.shortcuts ?? []);
}
