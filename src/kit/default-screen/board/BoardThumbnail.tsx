import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { DefaultView } from '../../../defaults/tabletop.ts';
import type { Bounds, Pen } from '../../stage/canvas.ts';
import { SQUARE_SIZE } from '../../stage/tiles.ts';
import { Painting } from '../../widgets/Painting.tsx';
import { hasBase, paintBase } from './base.ts';
import { type Geometry, geometryOf } from './geometry.ts';
import type { Picture } from './pictures.ts';
import { TileLooks } from './tile-looks.ts';
import { isOnBoard, standingsOf } from './tokens.ts';

/** Of a larger board, it shows this many tiles across and down. */
const MAX_SIZE = { width: 21, height: 14 };

/** The whole board, or the part of it round a player's piece. */
function areaOf(geometry: Geometry, { tabletop }: DefaultView): Bounds {
  const { bounds } = geometry;
  const [width, height] = [MAX_SIZE.width * SQUARE_SIZE, MAX_SIZE.height * SQUARE_SIZE];
  if (geometry.kind === 'graph' || Math.max(bounds.width, bounds.height) <= width) return bounds;
  const pieces = tabletop.pieces.filter(isOnBoard);
  const subject = pieces.find(({ owner }) => owner >= 0) ?? pieces[0];
  const middle = subject
    ? geometry.centre(subject.tile)
    : { x: bounds.x + bounds.width / 2, y: bounds.y + bounds.height / 2 };
  const clamp = (start: number, low: number, room: number): number =>
    room < 0 ? low + room / 2 : Math.max(low, Math.min(low + room, start));
  return {
    x: clamp(middle.x - width / 2, bounds.x, bounds.width - width),
    y: clamp(middle.y - height / 2, bounds.y, bounds.height - height),
    width,
    height,
  };
}

function paintPosition(pen: Pen, geometry: Geometry, area: Bounds, view: DefaultView): void {
  const { legend, tabletop } = view;
  const { layers, pieces } = tabletop;
  const looks = new TileLooks(geometry, legend, tabletop);
  const paint = (picture: Picture, { x, y }: { x: number; y: number }, scale = 1): void => {
    pen.save();
    pen.transform(scale, 0, 0, scale, x, y);
    picture.paint(pen, geometry);
    pen.restore();
  };
  if (hasBase(looks.board)) paintBase(pen, geometry, looks.board);
  for (const tile of geometry.within(area))
    for (const picture of [...looks.groundAt(layers, tile), ...looks.marksAt(layers, tile)])
      paint(picture, geometry.centre(tile));
  for (const standing of standingsOf(geometry, legend, pieces).values())
    paint(standing.token, standing, standing.scale);
}

/** A still picture of the board in a position. It is nothing in a game that has no board. */
export function BoardThumbnail({ view }: { view: DefaultView }): JSX.Element | null {
  const { board } = view.legend;
  const geometry = useMemo(() => board && geometryOf(board), [board]);
  if (geometry === undefined) return null;
  const area = areaOf(geometry, view);
  return (
    <Painting
      subject={view}
      bounds={area}
      paint={(pen) => paintPosition(pen, geometry, area, view)}
    />
  );
}
