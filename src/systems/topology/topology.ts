/** A place that an entity can be in, numbered from 0. */
export type Tile = number;

type Pair = readonly [number, number];

/** How a board is drawn. A hex's point is its axial `q` and `r`. */
export type Chart =
  | { readonly kind: 'squares'; readonly width: number; readonly height: number }
  | { readonly kind: 'hexes'; readonly points: readonly Pair[] }
  | { readonly kind: 'graph'; readonly points: readonly Pair[]; readonly links: readonly Pair[] };

/** Which tiles lead to which. */
export class Topology {
  private readonly edges: readonly (readonly Tile[])[];

  constructor(
    readonly size: number,
    neighboursOf: (tile: Tile) => readonly Tile[],
  ) {
    this.edges = Array.from({ length: size }, (_, tile) => [...neighboursOf(tile)]);
  }

  neighbours(tile: Tile): readonly Tile[] {
    return this.edges[tile];
  }
}
