import type { JSX } from 'preact';
import {
  colour,
  fillOval,
  ICON_BOX,
  iconOutline,
  noise,
  Painting,
  type Pen,
  paintCanvas,
} from 'turnwright/kit';
import type { DelveView } from '../view.ts';
import { HERO_ICON } from './board/pieces.ts';
import { PAINTERS, VARIANTS } from './board/scenery.ts';
import { groundAt } from './lookup.ts';

const PICTURE = { x: 0, y: 0, width: 600, height: 400 };
/** In tiles, so that a level that is barely known is not blown up. */
const FEWEST_COLUMNS = 10;
const SMALLEST_PIECE = 44;
const SWATCH_SIZE = 60;
/** In tiles. */
const GLOW_RADIUS = 3.5;

const swatches = new Map<string, HTMLCanvasElement>();

function swatchOf(ground: keyof typeof PAINTERS, variant: number): HTMLCanvasElement {
  const key = `${ground} ${variant}`;
  const swatch =
    swatches.get(key) ??
    paintCanvas({ x: 0, y: 0, width: 1, height: 1 }, SWATCH_SIZE, (pen) =>
      PAINTERS[ground](pen, variant),
    );
  swatches.set(key, swatch);
  return swatch;
}

function paintPiece(
  pen: Pen,
  x: number,
  y: number,
  size: number,
  icon: string,
  seat: number,
): void {
  fillOval(pen, x, y, size * 0.46, size * 0.46, colour('gold'));
  fillOval(pen, x, y, size * 0.41, size * 0.41, colour(`seat-${seat}`));
  pen.save();
  pen.translate(x - size * 0.29, y - size * 0.29);
  pen.scale((size * 0.58) / ICON_BOX, (size * 0.58) / ICON_BOX);
  pen.fillStyle = colour('cream');
  pen.fill(new Path2D(iconOutline(icon)));
  pen.restore();
}

function paintTorchlight(pen: Pen, x: number, y: number, radius: number): void {
  const glow = pen.createRadialGradient(x, y, 0, x, y, radius);
  glow.addColorStop(0, '#ffb85c66');
  glow.addColorStop(0.6, '#b8601a44');
  glow.addColorStop(1, '#08070a00');
  pen.fillStyle = glow;
  pen.fillRect(0, 0, PICTURE.width, PICTURE.height);
}

function paintLevel(pen: Pen, view: DelveView): void {
  const { width, known, hero, monsters } = view;
  const tiles = [...known.keys()].filter((tile) => groundAt(view, tile) !== 'unseen');
  const columns = tiles.map((tile) => tile % width);
  const rows = tiles.map((tile) => Math.floor(tile / width));
  const [left, right] = [Math.min(...columns), Math.max(...columns) + 1];
  const [top, bottom] = [Math.min(...rows), Math.max(...rows) + 1];
  const size = Math.min(
    PICTURE.width / Math.max(FEWEST_COLUMNS, right - left + 2),
    PICTURE.height / (bottom - top + 1),
  );
  const centreOf = (tile: number): [number, number] => [
    PICTURE.width / 2 + size * ((tile % width) + 0.5 - (left + right) / 2),
    PICTURE.height / 2 + size * (Math.floor(tile / width) + 0.5 - (top + bottom) / 2),
  ];
  for (const tile of tiles) {
    const ground = groundAt(view, tile) as keyof typeof PAINTERS;
    const [x, y] = centreOf(tile);
    const swatch = swatchOf(ground, Math.floor(noise(tile, view.depth) * VARIANTS));
    pen.drawImage(swatch, x - size / 2, y - size / 2, size, size);
  }
  paintTorchlight(pen, ...centreOf(hero.tile), size * GLOW_RADIUS);
  const pieceSize = Math.max(SMALLEST_PIECE, size);
  for (const { tile, icon } of monsters.filter(({ isSeen }) => isSeen))
    paintPiece(pen, ...centreOf(tile), pieceSize, icon, 1);
  paintPiece(pen, ...centreOf(hero.tile), pieceSize, HERO_ICON, 0);
}

/** The level, as far as the hero knows it. */
export function Thumbnail({ view }: { view: DelveView }): JSX.Element {
  return <Painting subject={view} bounds={PICTURE} paint={paintLevel} />;
}
