// Hexes stand on a point. A radius reaches from the centre to a corner, in board units.
import type { PointData } from 'pixi.js';

/** Where the hex with these axial coordinates lies. */
export function hexCentre(q: number, r: number, radius: number): PointData {
  return { x: radius * Math.sqrt(3) * (q + r / 2), y: radius * 1.5 * r };
}

/** The six corners of a hex, in order round it. */
export function hexCorners({ x, y }: PointData, radius: number): PointData[] {
  return Array.from({ length: 6 }, (_, corner) => {
    const angle = (Math.PI / 3) * corner + Math.PI / 6;
    return { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) };
  });
}
