// A declaration past these is refused at once. docs/mistakes.md states them.

/** Of a board, and the cells of a grid: 512 by 512. */
export const MAX_CELLS = 262_144;
export const MAX_POOL_SIZE = 100_000;
export const MAX_NESTING = 1000;
export const MAX_PAGES = 1000;
/** A bot keeps 18 copies of the state. */
export const MAX_STATE_BYTES = 16_000_000;
