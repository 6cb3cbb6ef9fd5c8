import type { JSX } from 'preact';
import type { ExpeditionView } from '../view.ts';
import { boundsOf, RADIUS } from './board/geometry.ts';
import { paintPosition } from './board/ground.ts';
import { Picture } from './Picture.tsx';

export function Thumbnail({ view }: { view: ExpeditionView }): JSX.Element {
  const laid = view.hexes.map(({ hex }) => view.glossary.places[hex]);
  return (
    <Picture
      subject={view}
      bounds={boundsOf(laid, RADIUS / 4)}
      pixels={400}
      paint={paintPosition}
    />
  );
}
