// What is in reach, and the way to whatever is pointed at.
import { type Container, Graphics } from 'pixi.js';
import { colour } from '../../../../kit/palette.ts';
import { chip } from '../../../../kit/stage/labels.ts';
import type { ExpeditionView, Route } from '../../view.ts';
import { centreOf, cornersOf, gap, type Point, RADIUS } from './geometry.ts';
import { at } from './pieces.ts';

export function pointOf(view: ExpeditionView, hex: number): Point {
  return centreOf(view.glossary.places[hex]);
}

/** The hex that stands for a route's end: of a slot, the one nearest to where it is revealed from. */
export function endOf(view: ExpeditionView, { hex, slot = 0, path }: Route): number {
  const from = pointOf(view, path.at(-1) ?? view.heroes[view.active].hex);
  const near = (each: number): number => Math.round(gap(pointOf(view, each), from));
  return hex ?? view.glossary.slots[slot].toSorted((a, b) => near(a) - near(b))[0];
}

export function ring(
  pen: Graphics,
  centre: Point,
  color: string,
  width: number,
  alpha: number,
): void {
  pen
    .poly(cornersOf(centre, RADIUS - 4), true)
    .fill({ color, alpha })
    .stroke({ color, width, join: 'round' });
}

/** Only the corners of a hex: a signal that does not rest on colour. */
function brackets(pen: Graphics, centre: Point, color: string): void {
  const corners = cornersOf(centre, RADIUS - 5);
  for (const [place, corner] of corners.entries()) {
    const [before, after] = [5, 1].map((turn) => corners[(place + turn) % 6]);
    const towards = ({ x, y }: Point): [number, number] => [
      corner.x + (x - corner.x) * 0.18,
      corner.y + (y - corner.y) * 0.18,
    ];
    pen
      .moveTo(...towards(before))
      .lineTo(corner.x, corner.y)
      .lineTo(...towards(after));
  }
  pen.stroke({ color, width: 2.5, alpha: 0.8, cap: 'round', join: 'round' });
}

/** A full ring where the Move in hand reaches, and corners where the cards in hand would. */
export function markReach(layer: Container, view: ExpeditionView, routes: readonly Route[]): void {
  const pen = layer.addChild(new Graphics());
  for (const route of routes) {
    if (route.shortBy > 0 && route.payment === undefined) continue;
    const centre = pointOf(view, endOf(view, route));
    const color = colour(route.fight ? 'threat' : route.shortBy === 0 ? 'reach' : 'cream');
    if (route.shortBy === 0) ring(pen, centre, color, 4, 0.22);
    else brackets(pen, centre, color);
    if (route.slot !== undefined)
      layer.addChild(
        at(
          chip(`Reveal ${view.revealCost}`, 15, colour('gold'), colour('ink')),
          centre.x,
          centre.y,
        ),
      );
  }
}

export function markRoute(layer: Container, view: ExpeditionView, route: Route): void {
  const hexes = [
    view.heroes[view.active].hex,
    ...route.path,
    ...(route.slot === undefined ? [] : [endOf(view, route)]),
  ];
  const points = hexes.map((hex) => pointOf(view, hex));
  const [last, end] = points.slice(-2);
  // Nobody walks into a slot, so the line stops at its edge.
  if (route.slot !== undefined)
    points.splice(-1, 1, { x: (last.x + end.x) / 2, y: (last.y + end.y) / 2 });
  const canPay = route.shortBy === 0 || route.payment !== undefined;
  const pen = layer.addChild(new Graphics());
  pen
    .poly(points, false)
    .stroke({ color: colour('night'), width: 9, cap: 'round', join: 'round', alpha: 0.7 });
  pen.poly(points, false).stroke({
    color: colour(route.fight ? 'threat' : canPay ? 'reach' : 'faded-cream'),
    width: 5,
    cap: 'round',
    join: 'round',
  });
  const words = `Move ${route.cost}${route.fight ? `, ${route.fight.cause}` : ''}`;
  layer.addChild(
    at(
      chip(words, 18, colour(route.fight || !canPay ? 'harm' : 'seat-0')),
      end.x,
      end.y - RADIUS * 0.7,
    ),
  );
}
