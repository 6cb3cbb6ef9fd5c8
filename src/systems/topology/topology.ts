import { MAX_CELLS } from '../../engine/checks/limits.ts';
import { refuse, whole } from '../../engine/checks/values.ts';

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
  /** A tile's list is made when it is first wanted, since most of a large board's never are. */
  private readonly edges: (readonly Tile[] | undefined)[];

  constructor(
    readonly size: number,
    private readonly neighboursOf: (tile: Tile) => readonly Tile[],
  ) {
    if (size > MAX_CELLS)
      refuse(`A board has at most ${MAX_CELLS} tiles, as 512 by 512 does, not ${size}`);
    whole(1, MAX_CELLS)(size, "The number of a board's tiles");
    this.edges = new Array(size).fill(undefined);
  }

  neighbours(tile: Tile): readonly Tile[] {
    return this.edges[tile] ?? this.join(tile);
  }

  private join(tile: Tile): readonly Tile[] {
    // A copy has no room to spare.
    const edges = this.neighboursOf(tile).slice();
    this.edges[tile] = edges;
    return edges;
  }
}
