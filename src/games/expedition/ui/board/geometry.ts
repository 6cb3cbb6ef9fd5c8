// Where hexes lie on the stage. They stand on a point, and the home tile's centre is the origin.
import { type Bounds, hexCentre } from 'turnwright/kit';
import type { HexCoordinates } from '../../view.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** From a hex's centre to a corner, in board units. */
export const RADIUS = 50;
export const WIDTH = RADIUS * Math.sqrt(3);

export function centreOf({ q, r }: HexCoordinates): Point {
  return hexCentre(q, r, RADIUS);
}

export function distance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

export function areNeighbours(one: HexCoordinates, other: HexCoordinates): boolean {
  return Math.abs(distance(centreOf(one), centreOf(other)) - WIDTH) < 1;
}

export function hexUnder(places: readonly HexCoordinates[], point: Point): number | undefined {
  const distances = places.map((place) => distance(centreOf(place), point));
  const nearest = Math.min(...distances);
  return nearest <= RADIUS ? distances.indexOf(nearest) : undefined;
}

/** The neighbour that an arrow key leads to. Going up or down zigzags, and so keeps its column. */
export function hexTowards(
  places: readonly HexCoordinates[],
  hex: number,
  across: number,
  down: number,
): number {
  const { q, r } = places[hex];
  const lean = down === 0 ? across : Number(r % 2 === 0) - Number(down > 0);
  return places.findIndex((place) => place.q === q + lean && place.r === r + down);
}

/** What holds these hexes whole, with a margin round them. */
export function boundsOf(places: readonly HexCoordinates[], margin: number): Bounds {
  const xs = places.map((place) => centreOf(place).x);
  const ys = places.map((place) => centreOf(place).y);
  const reach = RADIUS + margin;
  const [x, y] = [Math.min(...xs) - reach, Math.min(...ys) - reach];
  return { x, y, width: Math.max(...xs) + reach - x, height: Math.max(...ys) + reach - y };
}
