import { Container } from 'pixi.js';
import type { Atlas } from '../../stage/atlas.ts';
import type { Geometry } from './geometry.ts';
import { type Picture, spriteOf } from './pictures.ts';

/** What is on one tile. */
export interface Cell {
  readonly pictures: readonly Picture[];
  readonly isDimmed?: boolean;
}

const DIMMED = 0x7a80a4;

/** Pictures on tiles. Only those in view have sprites, which are made again only when they change. */
export class TileLayer extends Container {
  private readonly cells = new Map<number, Container>();
  private tiles: ReadonlySet<number> = new Set();
  private cellAt: (tile: number) => Cell = () => ({ pictures: [] });

  constructor(
    private readonly atlas: Atlas,
    private readonly geometry: Geometry,
  ) {
    super();
  }

  at(tile: number): Container | undefined {
    return this.cells.get(tile);
  }

  /** The camera has come to show these tiles. */
  reveal(tiles: ReadonlySet<number>): void {
    const before = this.tiles;
    this.tiles = tiles;
    for (const tile of before) if (!tiles.has(tile)) this.remove(tile);
    for (const tile of tiles) if (!before.has(tile)) this.update(tile);
  }

  /** `changed` is for a caller who knows that the other tiles are as they were. */
  show(cellAt: (tile: number) => Cell, changed: Iterable<number> = this.tiles): void {
    this.cellAt = cellAt;
    for (const tile of changed) if (this.tiles.has(tile)) this.update(tile);
  }

  /** These pictures on a tile, for whoever will add it to the stage. */
  build(tile: number, pictures: readonly Picture[]): Container {
    const { atlas, geometry } = this;
    const children = pictures.map((picture) => spriteOf(atlas, geometry, picture));
    return new Container({ position: geometry.centre(tile), children });
  }

  private remove(tile: number): void {
    this.cells.get(tile)?.destroy({ children: true });
    this.cells.delete(tile);
  }

  private update(tile: number): void {
    const { pictures, isDimmed } = this.cellAt(tile);
    const label = pictures.map(({ key }) => key).join();
    let cell = this.cells.get(tile);
    if (cell?.label !== label) {
      this.remove(tile);
      if (pictures.length === 0) return;
      cell = Object.assign(this.addChild(this.build(tile, pictures)), { label });
      this.cells.set(tile, cell);
    }
    cell.tint = isDimmed ? DIMMED : 0xffffff;
  }
}
