import type { SquareGrid } from './topology/square-grid.ts';
import type { Tile } from './topology/topology.ts';

/**
 * Whether the line between two squares' centres passes through the inside of no blocking square.
 * The two ends never block, and touching a corner does not count, so sight is symmetric.
 */
export function inSight<Context>(
  grid: SquareGrid,
  from: Tile,
  to: Tile,
  blocks: (context: Context, tile: Tile) => boolean,
  context: Context,
): boolean {
  const across = Math.abs(grid.x[to] - grid.x[from]);
  const down = Math.abs(grid.y[to] - grid.y[from]);
  const sideways = Math.sign(grid.x[to] - grid.x[from]);
  const onwards = Math.sign(grid.y[to] - grid.y[from]) * grid.width;
  // Its sign tells which edge of the current square the line leaves by; 0 is the corner.
  let lean = across - down;
  let tile = from;
  while (tile !== to) {
    const leaves = lean;
    if (leaves >= 0) {
      tile += sideways;
      lean -= 2 * down;
    }
    if (leaves <= 0) {
      tile += onwards;
      lean += 2 * across;
    }
    if (tile !== to && blocks(context, tile)) return false;
  }
  return true;
}
