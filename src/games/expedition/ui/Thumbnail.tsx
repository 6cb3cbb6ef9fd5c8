import type { JSX } from 'preact';
import { Painting } from 'turnwright/kit';
import type { ExpeditionView } from '../view.ts';
import { boundsOf, RADIUS } from './board/geometry.ts';
import { paintPosition } from './board/ground.ts';

export function Thumbnail({ view }: { view: ExpeditionView }): JSX.Element {
  const laid = view.hexes.map(({ hex }) => view.glossary.places[hex]);
  return <Painting subject={view} bounds={boundsOf(laid, RADIUS / 4)} paint={paintPosition} />;
}
