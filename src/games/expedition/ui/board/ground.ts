// Paints tiles, face up and face down.
import {
  colour,
  fillOval,
  hexCorners,
  noise,
  type Pen,
  paintIcon,
  required,
  sceneryOf,
  standInCrowd,
  verticalGradient,
} from 'turnwright/kit';
import type { ExpeditionView, HexView } from '../../view.ts';
import { heroAt, hexAt } from '../lookup.ts';
import { centreOf, type Point, RADIUS } from './geometry.ts';

const ORIGIN = { x: 0, y: 0 };
/** How thick the card of a tile looks. */
const THICKNESS = 7;
const HERO_RADIUS = 36;
const WALLS = {
  standing: ['#fffaf0', '#e2c68e'],
  razed: ['#8d857a', '#5a534b'],
  city: ['#fff0a8', '#e0922a'],
};
/** A map-maker's guesses, which say nothing of what is really there. */
const DOODLES = ['peaks', 'pine-tree', 'waves', 'hills'];

function outline(centres: readonly Point[], radius: number, drop = 0): Path2D {
  const path = new Path2D();
  for (const centre of centres) {
    const corners = hexCorners(centre, radius).map(({ x, y }) => `${x} ${y + drop}`);
    path.addPath(new Path2D(`M${corners.join('L')}z`));
  }
  return path;
}

function fill(pen: Pen, path: Path2D, paint: string | CanvasGradient): void {
  pen.fillStyle = paint;
  pen.fill(path);
}

/** One hex about the origin, to which the pen is left clipped. Returns its outline. */
export function paintTerrain(pen: Pen, terrain: string, hex = 0): Path2D {
  const { light, dark, paint } = sceneryOf(terrain);
  const face = outline([ORIGIN], RADIUS - 1);
  fill(pen, face, verticalGradient(pen, -RADIUS, RADIUS, light, dark));
  pen.clip(face);
  paint(pen, (salt) => noise(hex, salt));
  return face;
}

function paintHex(pen: Pen, view: ExpeditionView, { hex, terrain, site, isRazed }: HexView): void {
  const { x, y } = centreOf(view.glossary.places[hex]);
  pen.save();
  pen.translate(x, y);
  const face = paintTerrain(pen, terrain, hex);
  pen.lineWidth = hex === view.city ? 10 : 4;
  pen.strokeStyle =
    hex === view.city
      ? colour('harm')
      : verticalGradient(pen, -RADIUS, RADIUS, '#ffffff50', '#0000', '#00000050');
  pen.stroke(face);
  if (site !== undefined) {
    fillOval(pen, 0, 19, 31, 11, '#2b201570');
    const walls = WALLS[isRazed ? 'razed' : hex === view.city ? 'city' : 'standing'];
    paintIcon(
      pen,
      view.glossary.sites[site].icon,
      { x: 0, y: -2 },
      hex === view.city ? 66 : 54,
      walls,
      '#2b2015',
    );
  }
  pen.restore();
}

function centresIn(view: ExpeditionView, slot: number): Point[] {
  return view.glossary.slots[slot].map((hex) => centreOf(view.glossary.places[hex]));
}

function paintEdge(pen: Pen, centres: readonly Point[]): void {
  fill(pen, outline(centres, RADIUS + 4, THICKNESS + 4), '#0005');
  fill(pen, outline(centres, RADIUS + 1, THICKNESS), '#4d3822');
}

export function paintFace(pen: Pen, view: ExpeditionView, slot: number): void {
  fill(pen, outline(centresIn(view, slot), RADIUS + 1.6), '#21180f');
  fill(pen, outline(centresIn(view, slot), RADIUS - 0.4), '#5d5533');
  for (const hex of view.glossary.slots[slot])
    paintHex(pen, view, required(hexAt(view, hex), `hex ${hex}`));
}

/** An uncharted tile: dark vellum, with a compass rose and the dotted lines of its hexes. */
export function paintBack(pen: Pen, view: ExpeditionView, slot: number): void {
  const centres = centresIn(view, slot);
  const [{ y }] = centres;
  fill(pen, outline(centres, RADIUS + 1.2), '#17110c');
  const inner = centres.map((centre) => ({
    x: centre.x + (centres[0].x - centre.x) * 0.025,
    y: centre.y + (y - centre.y) * 0.025,
  }));
  fill(
    pen,
    outline(inner, RADIUS - 0.8),
    verticalGradient(pen, y - 125, y + 125, '#52402c', '#3b2d1f'),
  );
  pen.save();
  pen.setLineDash([2, 5]);
  pen.strokeStyle = '#d8bd8430';
  pen.stroke(outline(inner, RADIUS - 6));
  pen.restore();
  for (const [petal, centre] of centres.entries())
    paintIcon(
      pen,
      petal === 0 ? 'compass' : DOODLES[Math.floor(noise(slot, petal) * DOODLES.length)],
      centre,
      petal === 0 ? 64 : 34,
      ['#d8bd8438', '#d8bd841c'],
      '#0000',
    );
}

/** The whole map. The tile in `hiddenSlot` is left out while it is turning over. */
export function paintGround(pen: Pen, view: ExpeditionView, hiddenSlot?: number): void {
  const laid = [...view.glossary.slots.keys()].filter(
    (slot) => slot !== hiddenSlot && hexAt(view, view.glossary.slots[slot][0]),
  );
  for (const slot of view.frontier) paintBack(pen, view, slot);
  paintEdge(
    pen,
    laid.flatMap((slot) => centresIn(view, slot)),
  );
  for (const slot of laid) paintFace(pen, view, slot);
}

/** The laid tiles, with a disc for each roamer and hero: a position at a glance. */
export function paintPosition(pen: Pen, view: ExpeditionView): void {
  const { places, enemies } = view.glossary;
  const disc = (centre: Point, radius: number, paint: string, icon: string): void => {
    fillOval(pen, centre.x, centre.y, radius + 4, radius + 4, colour('night'));
    fillOval(pen, centre.x, centre.y, radius, radius, paint);
    paintIcon(pen, icon, centre, radius * 1.4, [colour('cream'), colour('cream')], '#0000');
  };
  paintGround(pen, { ...view, frontier: [] });
  for (const { hex, roamer } of view.hexes)
    if (roamer !== undefined) disc(centreOf(places[hex]), 24, '#4a120d', enemies[roamer].icon);
  for (const hero of view.heroes) {
    const crowd = view.heroes.filter(({ hex }) => hex === hero.hex);
    const { x, y, scale } = standInCrowd(crowd.indexOf(hero), crowd.length);
    const middle = centreOf(places[hero.hex]);
    const centre = { x: middle.x + x * 2 * HERO_RADIUS, y: middle.y + y * 2 * HERO_RADIUS };
    disc(centre, HERO_RADIUS * scale, colour(`seat-${hero.seat}`), heroAt(view, hero.seat).icon);
  }
}
