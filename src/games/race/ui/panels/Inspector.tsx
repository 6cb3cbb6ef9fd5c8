import type { JSX } from 'preact';
import type { Controller } from '../controller.ts';

/** Explains the tile, card or status that is pointed at. */
export function Inspector({ controller }: { controller: Controller }): JSX.Element | null {
  const inspected = controller.inspected.value;
  return inspected ? (
    <p class="about parchment" role="status">
      <b>{inspected.name}</b> {inspected.text}
    </p>
  ) : null;
}
