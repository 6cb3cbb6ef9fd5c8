// Where the tiles of a board lie, for its screen and for the maps of a soak report.
import { minBy } from 'turnwright';
import type { TileView } from './view.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

interface Node extends Partial<Point> {
  readonly neighbors: readonly number[];
  readonly shortcuts?: readonly number[];
}

export interface Trail<Tile extends Node = TileView> {
  readonly tiles: readonly Tile[];
  readonly points: readonly Point[];
  /** The tiles of the route that always takes the main way; the rest are side paths. */
  readonly main: ReadonlySet<number>;
  readonly bounds: Point & { readonly width: number; readonly height: number };
  /** The corners of the path from a tile to its neighbor, with both ends. */
  pathBetween(from: number, to: number): readonly Point[];
}

export const TILE_RADIUS = 35;
export const PITCH = 112;
/** How far from its middle a tile is lit, and can be clicked. */
export const TILE_REACH = PITCH / 2;
const MARGIN = { side: 95, top: 95, bottom: 70 };
const ROW_TO_HEIGHT = 2;

function distance(from: Point, to: Point): number {
  return Math.sqrt((from.x - to.x) * (from.x - to.x) + (from.y - to.y) * (from.y - to.y));
}

/** For each tile, the most steps that a route to it can take. */
function ranksOf(tiles: readonly Node[]): number[] {
  const waiting = tiles.map(() => 0);
  for (const { neighbors } of tiles) for (const next of neighbors) waiting[next]++;
  const ranks = tiles.map(() => 0);
  const order = [0];
  for (const tile of order) {
    for (const next of tiles[tile].neighbors) {
      ranks[next] = Math.max(ranks[next], ranks[tile] + 1);
      if (--waiting[next] === 0) order.push(next);
    }
  }
  return ranks;
}

/** Switchbacks up the slope, with tiles of one rank side by side. */
function switchbacks(tiles: readonly Node[]): Point[] {
  const ranks = ranksOf(tiles);
  const taken: number[] = [];
  const lanes = ranks.map((rank) => {
    taken[rank] = (taken[rank] ?? 0) + 1;
    return taken[rank] - 1;
  });
  const perRow = Math.ceil(Math.sqrt(tiles.length * ROW_TO_HEIGHT));
  const floors = [0];
  for (let row = 0; row * perRow < taken.length; row++) {
    floors.push(floors[row] + Math.max(...taken.slice(row * perRow, (row + 1) * perRow)));
  }
  return ranks.map((rank, tile) => {
    const row = Math.floor(rank / perRow);
    const column = row % 2 === 0 ? rank % perRow : perRow - 1 - (rank % perRow);
    return { x: column * PITCH, y: -(floors[row] + lanes[tile]) * PITCH };
  });
}

function isPlaced(tile: Node): tile is Node & Point {
  return tile.x !== undefined && tile.y !== undefined;
}

/** A board's own x and y, in whatever units, scaled so that the median step is `PITCH` long. */
function asDrawn(tiles: readonly Node[]): Point[] | undefined {
  if (!tiles.every(isPlaced)) return undefined;
  const steps = tiles.flatMap((tile) => tile.neighbors.map((next) => distance(tiles[next], tile)));
  const median = steps.sort((a, b) => a - b)[Math.floor(steps.length / 2)];
  return median > 0
    ? tiles.map(({ x, y }) => ({ x: (x * PITCH) / median, y: (y * PITCH) / median }))
    : undefined;
}

/** The lowest id that is not a shortcut. The Final has none. */
export function mainWay({ neighbors, shortcuts }: Node): number | undefined {
  return neighbors.find((way) => !shortcuts?.includes(way));
}

export function wayKind(fork: Node, way: number): 'main path' | 'shortcut' | 'side path' {
  if (way === mainWay(fork)) return 'main path';
  return fork.shortcuts?.includes(way) ? 'shortcut' : 'side path';
}

/** Between switchbacks' tiles that are not side by side, a path keeps to the gaps between the others. */
function alongGaps(from: Point, to: Point): Point[] {
  const [across, down] = [to.x - from.x, to.y - from.y];
  if (Math.abs(across) <= PITCH && Math.abs(down) <= PITCH) return [from, to];
  const stepX = (Math.sign(across) || (from.x === 0 ? -1 : 1)) * (PITCH / 2);
  const stepY = (Math.sign(down) || 1) * (PITCH / 2);
  const first = { x: from.x + stepX, y: from.y + stepY };
  const last = { x: across === 0 ? first.x : to.x - stepX, y: down === 0 ? first.y : to.y - stepY };
  return [from, first, { x: last.x, y: first.y }, last, to];
}

export function trailOf<Tile extends Node>(tiles: readonly Tile[]): Trail<Tile> {
  const drawn = asDrawn(tiles);
  const points = drawn ?? switchbacks(tiles);
  const pathBetween = (from: number, to: number): Point[] =>
    drawn ? [points[from], points[to]] : alongGaps(points[from], points[to]);
  const main = new Set([0]);
  for (const tile of main) main.add(mainWay(tiles[tile]) ?? tile);
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - MARGIN.side, Math.min(...ys) - MARGIN.top];
  const bounds = {
    x,
    y,
    width: Math.max(...xs) + MARGIN.side - x,
    height: Math.max(...ys) + MARGIN.bottom - y,
  };
  return { tiles, points, main, bounds, pathBetween };
}

export function tileUnder({ points }: Trail, pointed: Point): number | undefined {
  return minBy([...points.keys()], (tile) => distance(points[tile], pointed), TILE_REACH);
}
