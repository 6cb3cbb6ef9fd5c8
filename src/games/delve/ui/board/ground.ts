import { Container, type Sprite } from 'pixi.js';
import { type Atlas, noise, SQUARE_SIZE, type Squares } from 'turnwright/kit';
import { type DelveView, GROUNDS, type GroundName, glyphsOf } from '../../view.ts';
import { PAINTERS, paintGlyph, paintShadow, VARIANTS } from './scenery.ts';

const SOLID: readonly GroundName[] = ['wall', 'rock'];
const REMEMBERED = { tiles: 0x6c7292, ascii: 0x70768c };
const BRIGHTEST = [255, 240, 208];
const DIMMEST = [190, 146, 104];

/** Warm near the hero, and falling off to the edge of the light. */
function torchlight(distance: number, radius: number): number {
  const fall = Math.min(1, distance / (Math.max(radius, 1) * Math.SQRT2)) ** 1.6;
  return BRIGHTEST.reduce(
    (colour, bright, place) => colour * 256 + Math.round(bright + (DIMMEST[place] - bright) * fall),
    0,
  );
}

/** Out of the light then and now, with the same ground, and the same above it to throw a shadow. */
function isAsBefore({ known, inView, width }: DelveView, before: DelveView, tile: number): boolean {
  return (
    inView[tile] === 0 &&
    before.inView[tile] === 0 &&
    known[tile] === before.known[tile] &&
    (tile < width || known[tile - width] === before.known[tile - width])
  );
}

/** A sprite for each known tile, made again only when what it shows has changed. */
export class GroundLayer extends Container {
  private readonly cells = new Map<number, { key: string; sprite: Sprite }>();
  /** The view that the tiles were last drawn for, unless that was as characters. */
  private shown: DelveView | undefined;

  constructor(
    private readonly atlas: Atlas,
    private readonly squares: Squares,
  ) {
    super();
  }

  show(view: DelveView, isAscii: boolean): void {
    const { squares, cells } = this;
    const glyphs = isAscii ? glyphsOf(view) : undefined;
    const before = this.shown;
    this.shown = isAscii ? undefined : view;
    const isSettled = !isAscii && before?.depth === view.depth;
    for (let tile = 0; tile < view.known.length; tile++) {
      if (isSettled && isAsBefore(view, before, tile)) continue;
      const ground = GROUNDS[view.known[tile]];
      const glyph = glyphs?.[tile];
      let cell = cells.get(tile);
      if (cell === undefined && ground === 'unseen' && glyph?.tint === undefined) continue;
      const variant = Math.floor(noise(tile, view.depth) * VARIANTS);
      const isShaded =
        !SOLID.includes(ground) && SOLID.includes(GROUNDS[view.known[tile - view.width]]);
      const key = glyph ? `glyph ${glyph.glyph}` : `${ground} ${variant} ${isShaded}`;
      if (cell?.key !== key) {
        cell?.sprite.destroy();
        cells.delete(tile);
        if (ground === 'unseen' && glyph?.tint === undefined) continue;
        const sprite = this.atlas.sprite(key, SQUARE_SIZE + 1, (pen) => {
          if (glyph) paintGlyph(pen, glyph.glyph);
          else if (ground !== 'unseen') PAINTERS[ground](pen, variant, isShaded);
          if (!glyph && isShaded) paintShadow(pen);
        });
        sprite.position = squares.centre(tile);
        cell = { key, sprite: this.addChild(sprite) };
        cells.set(tile, cell);
      }
      const distance = Math.hypot(
        squares.column(tile) - squares.column(view.hero.tile),
        squares.row(tile) - squares.row(view.hero.tile),
      );
      cell.sprite.tint =
        glyph?.tint ??
        (view.inView[tile]
          ? torchlight(distance, view.hero.light.radius)
          : REMEMBERED[isAscii ? 'ascii' : 'tiles']);
    }
  }
}
