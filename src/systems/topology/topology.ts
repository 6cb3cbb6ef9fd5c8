/** A place that an entity can be in, numbered from 0. */
export type Tile = number;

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
