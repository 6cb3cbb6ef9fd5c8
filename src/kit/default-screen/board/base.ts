// What lies under the tiles: a frame for squares, a slab for hexes, and a map with roads for a graph.
import type { BoardInfo } from '../../../defaults/tabletop.ts';
import { colour } from '../../palette.ts';
import {
  type Bounds,
  fillOval,
  fillRoundedRect,
  noise,
  type Pen,
  verticalGradient,
} from '../../stage/canvas.ts';
import { paintFrame } from '../../stage/frame.ts';
import { paintIcon, widthOf, write } from '../../stage/labels.ts';
import { distance, type Geometry, PLACE_RADIUS } from './geometry.ts';

/** A board with more tiles has no edge in view for most of a match, and lies on the bare table. */
const MAX_TILES_ON_BASE = 2500;
const DOODLES = ['peaks', 'pine-tree', 'pine-tree'];
const DOODLE_GAP = 84;
const NAME_SIZE = 16;

export function hasBase({ words }: BoardInfo): boolean {
  return words.length <= MAX_TILES_ON_BASE;
}

function paintSlab(pen: Pen, geometry: Geometry): void {
  const centres = geometry.within(geometry.bounds).map((tile) => geometry.centre(tile));
  const layers = [
    [13, 8, '#0004'],
    [10, 7, '#24180d'],
    [10, 0, '#8a6a3c'],
    [8.5, 0, '#43301d'],
    [2, 0, '#17100a'],
  ] as const;
  for (const [reach, drop, fill] of layers) {
    const [hex, slab] = [geometry.outline(-reach), new Path2D()];
    for (const { x, y } of centres) slab.addPath(hex, { e: x, f: y + drop });
    pen.fillStyle = fill;
    pen.fill(slab);
  }
}

/** On a small board a hex is called by its row's letter and its place in the row. */
function paintRowLetters(pen: Pen, geometry: Geometry, labels: readonly string[]): void {
  for (const [tile, label] of labels.entries()) {
    if (!/^[a-z]1$/.test(label)) continue;
    const { x, y } = geometry.centre(tile);
    pen.save();
    pen.translate(x - geometry.pitch / 2 - 19, y);
    write(pen, label[0], 14, '#dcc594', 3);
    pen.restore();
  }
}

function paintParchment(pen: Pen, { x, y, width, height }: Bounds): void {
  const inset = (by: number): [number, number, number, number] => [
    x + by,
    y + by,
    width - 2 * by,
    height - 2 * by,
  ];
  fillRoundedRect(pen, inset(0), 12, '#8a6a3c');
  fillRoundedRect(pen, inset(1.5), 11, verticalGradient(pen, y, y + height, '#4d3722', '#332416'));
  const [middleX, middleY] = [x + width / 2, y + height / 2];
  const sheet = pen.createRadialGradient(
    ...[middleX, middleY, 0],
    ...[middleX, middleY, Math.hypot(width, height) / 2],
  );
  sheet.addColorStop(0.3, '#e2d0a2');
  sheet.addColorStop(1, '#b3925c');
  fillRoundedRect(pen, inset(11), 4, sheet);
  pen.save();
  pen.clip();
  for (let blot = 0; blot < Math.min(400, (width * height) / 3000); blot++) {
    const size = 14 + noise(blot, 2) * 50;
    const tint = blot % 2 === 0 ? '#fff6d80e' : '#7a54220a';
    fillOval(pen, x + noise(blot, 0) * width, y + noise(blot, 1) * height, size, size * 0.6, tint);
  }
  pen.restore();
  pen.strokeStyle = '#5d4c3680';
  pen.lineWidth = 1;
  pen.strokeRect(...inset(17));
}

function paintMap(pen: Pen, geometry: Geometry, links: readonly (readonly number[])[]): void {
  const { bounds } = geometry;
  const centres = geometry.within(bounds).map((tile) => geometry.centre(tile));
  const roads = new Path2D();
  for (const [place, link] of links.entries()) {
    const [from, to] = link.map((tile) => centres[tile]);
    const bend = (noise(place, 7) - 0.5) * 0.3;
    roads.moveTo(from.x, from.y);
    roads.quadraticCurveTo(
      (from.x + to.x) / 2 - (to.y - from.y) * bend,
      (from.y + to.y) / 2 + (to.x - from.x) * bend,
      to.x,
      to.y,
    );
  }
  paintParchment(pen, bounds);
  const doodles = Math.min(300, (bounds.width * bounds.height) / DOODLE_GAP ** 2);
  const taken = [...centres];
  for (let doodle = 0; doodle < doodles; doodle++) {
    const x = bounds.x + 44 + noise(doodle, 3) * (bounds.width - 88);
    const y = bounds.y + 44 + noise(doodle, 4) * (bounds.height - 88);
    if (taken.some((other) => distance(other, { x, y }) < DOODLE_GAP)) continue;
    taken.push({ x, y });
    paintIcon(
      pen,
      DOODLES[doodle % DOODLES.length],
      { x, y },
      34,
      ['#6b502a38', '#6b502a1c'],
      '#0000',
    );
  }
  for (const [ink, lineWidth, dashes] of [
    ['#5d4526', 12, []],
    ['#c9a56a', 9, []],
    ['#f6ead0', 1.6, [6, 7]],
  ] as const) {
    pen.setLineDash(dashes);
    Object.assign(pen, { strokeStyle: ink, lineWidth }).stroke(roads);
  }
  pen.setLineDash([]);
  for (const { x, y } of centres) {
    fillOval(pen, x + 1, y + 5, PLACE_RADIUS + 6, PLACE_RADIUS + 5, '#2b201550');
    fillOval(pen, x, y, PLACE_RADIUS + 4, PLACE_RADIUS + 4, '#8a6a3c');
    fillOval(pen, x, y, PLACE_RADIUS + 2.5, PLACE_RADIUS + 2.5, '#332416');
  }
}

function paintNames(pen: Pen, geometry: Geometry, labels: readonly string[]): void {
  for (const [tile, label] of labels.entries()) {
    const { x, y } = geometry.centre(tile);
    const size = Math.min(NAME_SIZE, (NAME_SIZE * 124) / widthOf(label, NAME_SIZE));
    const width = widthOf(label, size) + 16;
    pen.save();
    pen.translate(x, y + PLACE_RADIUS + 16);
    fillRoundedRect(pen, [-width / 2, -10.5, width, 21], 5, '#332416');
    write(pen, label, size, colour('cream'));
    pen.restore();
  }
}

export function paintBase(pen: Pen, geometry: Geometry, { chart, labels }: BoardInfo): void {
  pen.save();
  if (chart.kind === 'hexes') {
    paintSlab(pen, geometry);
    paintRowLetters(pen, geometry, labels);
  } else if (chart.kind === 'graph') {
    paintMap(pen, geometry, chart.links);
    paintNames(pen, geometry, labels);
  } else {
    // A label is a column and a row, as in `b2` or `31,4`.
    const part = (tile: number, place: number): string =>
      labels[tile].match(/[a-z]+|\d+/g)?.[place] ?? '';
    const textSize = Math.min(17, 7 + Math.max(chart.width, chart.height) * 0.7);
    paintFrame(
      pen,
      chart,
      (x) => part(x, 0),
      (y) => part(y * chart.width, 1),
      textSize,
    );
  }
  pen.restore();
}
