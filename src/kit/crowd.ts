/** Where one of a crowd stands, from the middle of its tile and in widths of a lone piece. */
export interface Stand {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
}

/**
 * Where to draw one of several pieces on a tile. They stand in rows, and shrink so that none hides
 * another.
 */
export function standInCrowd(index: number, count: number): Stand {
  const columns = Math.ceil(Math.sqrt(count));
  const scale = 1 / Math.sqrt(columns);
  const row = Math.floor(index / columns);
  const inRow = Math.min(columns, count - row * columns);
  return {
    x: ((index % columns) - (inRow - 1) / 2) * scale,
    y: ((Math.ceil(count / columns) - 1) / 2 - row) * scale,
    scale,
  };
}
