import { type DelveView, GROUNDS, type GroundName } from './view.ts';

const GROUND_GLYPHS: Partial<Record<GroundName, string>> = {
  floor: '.',
  mappedFloor: '.',
  corridor: '#',
  mappedCorridor: '#',
  shut: '+',
  open: "'",
  broken: "'",
  archway: "'",
  up: '<',
  down: '>',
};
const MASONRY: readonly GroundName[] = ['wall', 'shut', 'open', 'broken', 'archway'];

/** The classic picture, for the screen and the terminal alike. Plain ground has no tint. */
export function glyphsOf(view: DelveView): { glyph: string; tint?: string }[] {
  const isMasonry = (tile: number): boolean => MASONRY.includes(GROUNDS[view.known[tile]]);
  const cells: { glyph: string; tint?: string }[] = Array.from(view.known, (ground, tile) => {
    if (GROUNDS[ground] !== 'wall') return { glyph: GROUND_GLYPHS[GROUNDS[ground]] ?? ' ' };
    return { glyph: isMasonry(tile - 1) || isMasonry(tile + 1) ? '-' : '|' };
  });
  for (const { tile } of view.traps) cells[tile] = { glyph: '^', tint: '#ff8a73' };
  for (const tile of view.auras) cells[tile] = { glyph: '*', tint: '#c9a7ff' };
  for (const { tile, glyph, tint } of [...view.items, ...view.monsters])
    cells[tile] = { glyph, tint };
  cells[view.hero.tile] = { glyph: '@', tint: '#ffffff' };
  return cells;
}
