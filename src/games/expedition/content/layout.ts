// Where tiles are laid: home, and two rings of slots round it.
import { type Axial, HEX_STEPS, HexGrid, hexesWithin, type Tile } from 'turnwright/systems';
import { HEXES_IN_A_TILE } from './schema.ts';

/** A single hex. The shared systems call it a tile; here a tile is a flower of seven. */
export type Hex = Tile;
/** A place for a tile. */
export type Slot = number;

const RINGS = 2;
export const HOME: Slot = 0;

/** Neighbouring flowers lie (2,1) and (-1,3) apart. */
const CENTRES = hexesWithin(RINGS).map(([a, b]): Axial => [2 * a - b, a + 3 * b]);
const FLOWER: readonly Axial[] = [[0, 0], ...HEX_STEPS];

export const HEXES = new HexGrid(
  CENTRES.flatMap(([q, r]) => FLOWER.map(([across, down]): Axial => [q + across, r + down])),
);

/** A slot is named by its centre. */
export const SLOT_NAMES: readonly string[] = CENTRES.map((centre) => centre.join());

function slotOf(hex: Hex): Slot {
  return Math.floor(hex / HEXES_IN_A_TILE);
}

export function centreOf(slot: Slot): Hex {
  return slot * HEXES_IN_A_TILE;
}

export const BESIDE: readonly (readonly Hex[])[] = HEXES.names.map((_, hex) => [
  ...HEXES.neighbours(hex),
]);

/** The centre comes first. */
export const HEXES_IN: readonly (readonly Hex[])[] = CENTRES.map((_, slot) =>
  FLOWER.map((__, petal) => centreOf(slot) + petal),
);

/** For each hex, the other slots that it touches. */
export const SLOTS_BESIDE: readonly (readonly Slot[])[] = BESIDE.map((beside, hex) =>
  [...new Set(beside.map(slotOf))].filter((slot) => slot !== slotOf(hex)),
);
