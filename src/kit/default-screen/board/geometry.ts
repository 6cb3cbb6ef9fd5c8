// Where the tiles of each kind of board lie, and what shape they have. A tile is about a square wide.
import type { PointData } from 'pixi.js';
import type { BoardInfo } from '../../../defaults/tabletop.ts';
import type { Bounds } from '../../stage/canvas.ts';
import { frameBounds } from '../../stage/frame.ts';
import { hexCentre, hexCorners } from '../../stage/hexes.ts';
import type { Chart } from '../../stage/stage.ts';
import { SQUARE_SIZE, Squares } from '../../stage/tiles.ts';

type Pair = readonly [number, number];

export const ORIGIN: PointData = { x: 0, y: 0 };
const HEX_RADIUS = 40;
export const PLACE_RADIUS = 36;
/** The nearest two places of a graph are drawn this far apart, which leaves room for a name and a road. */
const PLACE_GAP = 150;
const MAP_MARGIN = 96;
const AROUND = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across): Pair => [across, down]));

export interface Geometry extends Chart {
  readonly kind: BoardInfo['chart']['kind'];
  /** Of the whole board, with its rim. */
  readonly bounds: Bounds;
  /** The side of the square that holds one tile's picture. */
  readonly box: number;
  /** One tile about the origin, drawn in from its edge. */
  outline(inset: number): Path2D;
  /** At least the tiles that show in an area. */
  within(area: Bounds): number[];
  /** Those that touch a tile, or that a road leads to. */
  neighbours(tile: number): number[];
  /** On squares, the tile one step away. */
  beside?(tile: number, across: number, down: number): number | undefined;
}

export function distance(from: PointData, to: PointData): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

/** The whole numbers from `low` to `high`, each rounded outwards. */
function span(low: number, high: number): number[] {
  const first = Math.floor(low);
  return Array.from({ length: Math.ceil(high) - first + 1 }, (_, step) => first + step);
}

function boundsOf(points: readonly PointData[], margin: number): Bounds {
  const extent = (axis: 'x' | 'y'): Pair => [
    points.reduce((least, point) => Math.min(least, point[axis]), Infinity) - margin,
    points.reduce((most, point) => Math.max(most, point[axis]), -Infinity) + margin,
  ];
  const [[x, right], [y, bottom]] = [extent('x'), extent('y')];
  return { x, y, width: right - x, height: bottom - y };
}

function nearest(
  tiles: readonly number[],
  centres: readonly PointData[],
  point: PointData,
  reach: number,
): number | undefined {
  const away = (tile: number): number => distance(centres[tile], point);
  return tiles.filter((tile) => away(tile) <= reach).sort((a, b) => away(a) - away(b))[0];
}

function squareGeometry(squares: Squares): Geometry {
  return {
    kind: 'squares',
    pitch: SQUARE_SIZE,
    box: SQUARE_SIZE + 2,
    bounds: frameBounds(squares),
    centre: (tile) => squares.centre(tile),
    under: (point) => squares.under(point),
    beside: (tile, across, down) => squares.beside(tile, across, down),
    outline(inset) {
      const path = new Path2D();
      const half = SQUARE_SIZE / 2 - inset;
      path.roundRect(-half, -half, 2 * half, 2 * half, inset > 0 ? 2 + inset / 2 : 0);
      return path;
    },
    within({ x, y, width, height }) {
      const columns = span(x / SQUARE_SIZE, (x + width) / SQUARE_SIZE);
      return span(y / SQUARE_SIZE, (y + height) / SQUARE_SIZE).flatMap((row) =>
        columns.flatMap((column) => squares.at(column, row) ?? []),
      );
    },
    neighbours: (tile) =>
      AROUND.flatMap((way) => squares.beside(tile, ...way) ?? []).filter((next) => next !== tile),
  };
}

function hexGeometry(hexes: readonly Pair[]): Geometry {
  const centres = hexes.map(([q, r]) => hexCentre(q, r, HEX_RADIUS));
  const tiles = new Map(hexes.map((hex, tile) => [hex.join(), tile]));
  const [pitch, rowHeight] = [hexCentre(1, 0, HEX_RADIUS).x, hexCentre(0, 1, HEX_RADIUS).y];
  const within = ({ x, y, width, height }: Bounds): number[] =>
    span(y / rowHeight, (y + height) / rowHeight).flatMap((r) =>
      span(x / pitch - r / 2, (x + width) / pitch - r / 2).flatMap(
        (q) => tiles.get(`${q},${r}`) ?? [],
      ),
    );
  return {
    kind: 'hexes',
    pitch,
    isRound: true,
    box: 2 * HEX_RADIUS + 2,
    bounds: boundsOf(centres, HEX_RADIUS + 22),
    centre: (tile) => centres[tile],
    under: (point) => nearest(within(boundsOf([point], 0)), centres, point, HEX_RADIUS),
    outline(inset) {
      const corners = hexCorners(ORIGIN, HEX_RADIUS * (1 - (2 * inset) / pitch));
      return new Path2D(`M${corners.map(({ x, y }) => `${x} ${y}`).join('L')}z`);
    },
    within,
    neighbours: (tile) =>
      AROUND.filter(([q, r]) => q !== r).flatMap(
        ([q, r]) => tiles.get(`${hexes[tile][0] + q},${hexes[tile][1] + r}`) ?? [],
      ),
  };
}

function graphGeometry(places: readonly Pair[], links: readonly Pair[]): Geometry {
  let gap = 1;
  for (const [tile, [x, y]] of places.entries())
    for (const other of places.slice(0, tile))
      gap = Math.min(tile === 1 ? Infinity : gap, Math.hypot(other[0] - x, other[1] - y) || gap);
  const centres = places.map(([x, y]) => ({ x: (x * PLACE_GAP) / gap, y: (y * PLACE_GAP) / gap }));
  const tiles = [...centres.keys()];
  return {
    kind: 'graph',
    pitch: 2 * PLACE_RADIUS,
    isRound: true,
    box: 2 * PLACE_RADIUS + 2,
    bounds: boundsOf(centres, MAP_MARGIN),
    centre: (tile) => centres[tile],
    under: (point) => nearest(tiles, centres, point, PLACE_RADIUS * 1.6),
    outline(inset) {
      const path = new Path2D();
      path.arc(0, 0, PLACE_RADIUS - inset, 0, 2 * Math.PI);
      return path;
    },
    within: () => tiles,
    neighbours: (tile) => links.flatMap(([a, b]) => (a === tile ? b : b === tile ? a : [])),
  };
}

export function geometryOf({ chart }: BoardInfo): Geometry {
  if (chart.kind === 'squares') return squareGeometry(new Squares(chart.width, chart.height));
  if (chart.kind === 'hexes') return hexGeometry(chart.points);
  return graphGeometry(chart.points, chart.links);
}
