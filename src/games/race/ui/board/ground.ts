import {
  fillOval,
  fontOf,
  ICON_BOX,
  iconOutline,
  type Pen,
  verticalGradient,
} from 'turnwright/kit';
import { mainWay, type Point, TILE_RADIUS, type TileView, type Trail } from '../../view.ts';
import { TILE_LOOKS } from '../lookup.ts';
import { paintMountain } from './scenery.ts';

/** Each type has its own outline as well as its own colour: corners, and how far they are turned. */
const SHAPES: Readonly<Partial<Record<TileView['type'], [corners: number, turn: number]>>> = {
  enemy: [6, 0],
  treasure: [4, 0.5],
  sanctuary: [5, 0.75],
  final: [8, 0.5],
};

function shapeOf({ type }: TileView, radius: number): Path2D {
  const path = new Path2D();
  const shape = SHAPES[type];
  if (shape === undefined)
    path.arc(0, 0, radius * (type === 'empty' ? 0.78 : 0.96), 0, 2 * Math.PI);
  else {
    const [corners, turn] = shape;
    const reach = (radius * 0.86) / Math.cos(Math.PI / corners);
    for (let corner = 0; corner < corners; corner++) {
      const angle = ((corner + turn) * 2 * Math.PI) / corners;
      path.lineTo(Math.cos(angle) * reach, Math.sin(angle) * reach);
    }
  }
  path.closePath();
  return path;
}

function lettering(pen: Pen, text: string, { x, y }: Point, size: number, fill: string): void {
  pen.font = fontOf(size);
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  pen.lineWidth = size / 3.5;
  pen.strokeStyle = '#17120d';
  pen.strokeText(text, x, y);
  pen.fillStyle = fill;
  pen.fillText(text, x, y);
}

function paintTile(pen: Pen, tile: TileView): void {
  const { icon, fill } = TILE_LOOKS[tile.type];
  const radius = tile.type === 'final' || tile.type === 'start' ? TILE_RADIUS * 1.25 : TILE_RADIUS;
  const shape = shapeOf(tile, radius);
  fillOval(pen, 3, 12, radius * 1.08, radius * 0.9, '#00000045');
  pen.lineWidth = 10;
  pen.strokeStyle = '#1c150f';
  pen.stroke(shape);
  pen.lineWidth = 5.5;
  pen.strokeStyle = '#f1e2bb';
  pen.stroke(shape);
  for (const style of [
    fill,
    verticalGradient(pen, -radius, radius, '#ffffff38', '#0000', '#00000058'),
  ]) {
    pen.fillStyle = style;
    pen.fill(shape);
  }
  const size = radius * (tile.type === 'empty' ? 0.8 : tile.tier > 0 ? 1.05 : 1.2);
  pen.save();
  pen.translate(-size / 2, -size / 2 - (tile.tier > 0 ? 6 : 0));
  pen.scale(size / ICON_BOX, size / ICON_BOX);
  pen.fillStyle = '#fdf4dc';
  pen.fill(new Path2D(iconOutline(icon)));
  pen.restore();
  for (let pip = 0; pip < tile.tier; pip++) {
    const x = (pip - (tile.tier - 1) / 2) * 16;
    fillOval(pen, x, 26, 8, 8, '#1c150f');
    fillOval(pen, x, 26, 5.5, 5.5, '#fff3c4');
  }
  lettering(pen, tile.id, { x: -radius * 0.92, y: radius * 0.86 }, 21, '#fdf4dc');
}

function paintPaths(pen: Pen, { tiles, main, pathBetween }: Trail): void {
  const edges = tiles.flatMap(({ neighbors }, from) =>
    neighbors.map((to) => ({
      corners: pathBetween(from, to),
      isSide: !main.has(from) || to !== mainWay(tiles[from]),
    })),
  );
  const [road, bridges] = [
    edges.filter(({ isSide }) => !isSide),
    edges.filter(({ isSide }) => isSide),
  ];
  const stroke = (
    drawn: typeof edges,
    width: number,
    style: string,
    dashes: number[] = [],
  ): void => {
    pen.beginPath();
    for (const { corners } of drawn) {
      pen.moveTo(corners[0].x, corners[0].y);
      for (const { x, y } of corners.slice(1)) pen.lineTo(x, y);
    }
    pen.lineWidth = width;
    pen.strokeStyle = style;
    pen.setLineDash(dashes);
    pen.stroke();
  };
  stroke(road, 36, '#3b2d1ecc');
  stroke(road, 27, '#d3b982');
  // Side paths are rope bridges.
  stroke(bridges, 34, '#ffd76a');
  stroke(bridges, 27, '#2a1a0e');
  stroke(bridges, 23, '#b5762f', [9, 4]);
  pen.setLineDash([]);
  for (const { corners, isSide } of edges) {
    const [start, end] = corners.slice(-2);
    pen.save();
    pen.translate((start.x + end.x) / 2, (start.y + end.y) / 2);
    pen.rotate(Math.atan2(end.y - start.y, end.x - start.x));
    pen.fillStyle = isSide ? '#fff3c4' : '#6b4f28';
    pen.fill(new Path2D('M-6-9L8 0L-6 9L-2 0z'));
    pen.restore();
  }
}

/** Names each shortcut off the main path, beside its first tile. */
function paintSigns(pen: Pen, { tiles, points, main }: Trail): void {
  for (const fork of main) {
    for (const side of tiles[fork].shortcuts) {
      lettering(
        pen,
        'Shortcut',
        { x: points[side].x, y: points[side].y - TILE_RADIUS - 17 },
        25,
        '#ffd76a',
      );
    }
  }
}

export function paintGround(pen: Pen, trail: Trail): void {
  const { x, y, width, height } = trail.bounds;
  const frame = new Path2D();
  frame.roundRect(x, y, width, height, 22);
  pen.clip(frame);
  pen.lineJoin = 'round';
  paintMountain(pen, trail);
  paintPaths(pen, trail);
  for (const [index, tile] of trail.tiles.entries()) {
    pen.save();
    pen.translate(trail.points[index].x, trail.points[index].y);
    paintTile(pen, tile);
    pen.restore();
  }
  paintSigns(pen, trail);
  pen.lineWidth = 8;
  pen.strokeStyle = '#8a6a3c';
  pen.stroke(frame);
}
