// What is in reach, and the way to whatever is pointed at.
import { type Container, Graphics, type Sprite } from 'pixi.js';
import { type Atlas, chipSprite, colour, hexCorners, type Pen } from 'turnwright/kit';
import type { ExpeditionView, Route } from '../../view.ts';
import { isInReach } from '../lookup.ts';
import { centreOf, distance, type Point, RADIUS } from './geometry.ts';
import { at } from './pieces.ts';

export function pointOf(view: ExpeditionView, hex: number): Point {
  return centreOf(view.glossary.places[hex]);
}

/** The hex that stands for a route's end: of a slot, the one nearest to where it is revealed from. */
export function endOf(view: ExpeditionView, { hex, slot = 0, path }: Route): number {
  const from = pointOf(view, path.at(-1) ?? view.heroes[view.active].hex);
  const near = (each: number): number => Math.round(distance(pointOf(view, each), from));
  return hex ?? view.glossary.slots[slot].toSorted((a, b) => near(a) - near(b))[0];
}

/** A white mark on a hex, tinted. `paint` is given its corners, and the pen for its lines. */
function hexMark(
  atlas: Atlas,
  key: string,
  { x, y }: Point,
  tint: string,
  paint: (pen: Pen, corners: readonly Point[]) => void,
): Sprite {
  const mark = atlas.decal(key, 2 * RADIUS, 2 * RADIUS, (pen) => {
    pen.lineCap = 'round';
    pen.lineJoin = 'round';
    pen.strokeStyle = '#fff';
    paint(pen, hexCorners({ x: 0, y: 0 }, RADIUS - 4));
    pen.stroke();
  });
  mark.tint = tint;
  return at(mark, x, y);
}

export function ring(atlas: Atlas, centre: Point, tint: string, alpha: number): Sprite {
  return hexMark(atlas, `ring ${alpha}`, centre, tint, (pen, corners) => {
    for (const { x, y } of corners) pen.lineTo(x, y);
    pen.closePath();
    pen.fillStyle = `rgb(255 255 255 / ${alpha})`;
    pen.fill();
    pen.lineWidth = 4;
  });
}

/** Only the corners of a hex: a signal that does not rest on colour. */
function brackets(atlas: Atlas, centre: Point, tint: string): Sprite {
  return hexMark(atlas, 'brackets', centre, tint, (pen, corners) => {
    for (const [place, corner] of corners.entries()) {
      const [before, after] = [5, 1].map((turn) => corners[(place + turn) % 6]);
      const towards = ({ x, y }: Point): [number, number] => [
        corner.x + (x - corner.x) * 0.18,
        corner.y + (y - corner.y) * 0.18,
      ];
      pen.moveTo(...towards(before));
      pen.lineTo(corner.x, corner.y);
      pen.lineTo(...towards(after));
    }
    pen.lineWidth = 2.5;
    pen.globalAlpha = 0.8;
  });
}

/** A full ring where the Move in hand reaches, and corners where the cards in hand would. */
export function markReach(
  atlas: Atlas,
  layer: Container,
  view: ExpeditionView,
  routes: readonly Route[],
): void {
  for (const route of routes) {
    if (!isInReach(route)) continue;
    const centre = pointOf(view, endOf(view, route));
    const tint = colour(route.fight ? 'threat' : route.payment ? 'cream' : 'reach');
    layer.addChild(route.payment ? brackets(atlas, centre, tint) : ring(atlas, centre, tint, 0.22));
    if (route.slot !== undefined)
      layer.addChild(
        at(
          chipSprite(atlas, `Reveal ${route.cost}`, 15, colour('gold'), colour('ink')),
          centre.x,
          centre.y,
        ),
      );
  }
}

export function markRoute(
  atlas: Atlas,
  layer: Container,
  view: ExpeditionView,
  route: Route,
): void {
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
  const canPay = isInReach(route);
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
      chipSprite(atlas, words, 18, colour(route.fight || !canPay ? 'harm' : 'seat-0')),
      end.x,
      end.y - RADIUS * 0.7,
    ),
  );
}
