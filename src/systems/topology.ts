/** A place that an entity can be in, numbered from 0. */
export type Tile = number;

/** Which tiles lead to which. The edges of tile t are `edges[firstEdge[t] … firstEdge[t + 1])`. */
export class Topology {
  readonly firstEdge: Int32Array;
  readonly edges: Int16Array;

  constructor(
    readonly size: number,
    neighboursOf: (tile: Tile) => readonly Tile[],
  ) {
    const edges: Tile[] = [];
    this.firstEdge = new Int32Array(size + 1);
    for (let tile = 0; tile < size; tile++) {
      edges.push(...neighboursOf(tile));
      this.firstEdge[tile + 1] = edges.length;
    }
    this.edges = Int16Array.from(edges);
  }

  neighbours(tile: Tile): Int16Array {
    return this.edges.subarray(this.firstEdge[tile], this.firstEdge[tile + 1]);
  }
}
