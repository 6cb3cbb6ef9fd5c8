import type { Graphics, PointData } from 'pixi.js';
import type { Chart } from './stage.ts';

/** The side of a square, in board units. */
export const SQUARE_SIZE = 64;

/** The `Chart` of a board of squares, numbered row by row. */
export class Squares implements Chart {
  readonly pitch = SQUARE_SIZE;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {}

  column(tile: number): number {
    return tile % this.width;
  }

  row(tile: number): number {
    return Math.floor(tile / this.width);
  }

  /** As commands spell it. */
  name(tile: number): string {
    return `${this.column(tile)},${this.row(tile)}`;
  }

  named(name: string): number | undefined {
    const [x, y] = name.split(',').map(Number);
    return this.at(x, y);
  }

  at(x: number, y: number): number | undefined {
    return x >= 0 && y >= 0 && x < this.width && y < this.height ? y * this.width + x : undefined;
  }

  beside(tile: number, across: number, down: number): number | undefined {
    return this.at(this.column(tile) + across, this.row(tile) + down);
  }

  distance(from: number, to: number): number {
    return Math.abs(this.column(from) - this.column(to)) + Math.abs(this.row(from) - this.row(to));
  }

  under({ x, y }: PointData): number | undefined {
    return this.at(Math.floor(x / SQUARE_SIZE), Math.floor(y / SQUARE_SIZE));
  }

  corner(tile: number): PointData {
    return { x: this.column(tile) * SQUARE_SIZE, y: this.row(tile) * SQUARE_SIZE };
  }

  centre(tile: number): PointData {
    return { x: (this.column(tile) + 0.5) * SQUARE_SIZE, y: (this.row(tile) + 0.5) * SQUARE_SIZE };
  }

  /** Tints some squares and draws a line round the outside of them. */
  region(pen: Graphics, tiles: readonly number[], color: string, alpha: number): void {
    if (tiles.length === 0) return;
    const inside = new Set<number | undefined>(tiles);
    for (const { x, y } of tiles.map((tile) => this.corner(tile)))
      pen.rect(x, y, SQUARE_SIZE, SQUARE_SIZE);
    pen.fill({ color, alpha });
    for (const tile of tiles) {
      const { x, y } = this.corner(tile);
      if (!inside.has(this.beside(tile, 0, -1))) pen.moveTo(x, y).lineTo(x + SQUARE_SIZE, y);
      if (!inside.has(this.beside(tile, 0, 1)))
        pen.moveTo(x, y + SQUARE_SIZE).lineTo(x + SQUARE_SIZE, y + SQUARE_SIZE);
      if (!inside.has(this.beside(tile, -1, 0))) pen.moveTo(x, y).lineTo(x, y + SQUARE_SIZE);
      if (!inside.has(this.beside(tile, 1, 0)))
        pen.moveTo(x + SQUARE_SIZE, y).lineTo(x + SQUARE_SIZE, y + SQUARE_SIZE);
    }
    pen.stroke({ color, width: 3, cap: 'square' });
  }

  /** Marks the four corners of a square. */
  brackets(pen: Graphics, tile: number, color: string, width: number): void {
    const { x, y } = this.centre(tile);
    const far = SQUARE_SIZE / 2 - 3;
    const near = far - SQUARE_SIZE / 5;
    for (const [across, down] of [
      [1, 1],
      [1, -1],
      [-1, 1],
      [-1, -1],
    ]) {
      pen
        .moveTo(x + across * near, y + down * far)
        .lineTo(x + across * far, y + down * far)
        .lineTo(x + across * far, y + down * near);
    }
    pen.stroke({ color, width, cap: 'round', join: 'round' });
  }
}
