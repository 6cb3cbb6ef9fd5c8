import {
  byName,
  listOf,
  must,
  optional,
  refuse,
  shaped,
  text,
} from '../../engine/checks/values.ts';
import { unknownName } from '../../engine/errors.ts';
import { NONE } from '../../engine/state/fields.ts';
import { type Chart, type Tile, Topology } from './topology.ts';

/** A place on a `Graph`. */
export interface Place {
  /** Where it is drawn, with neighbours about 1 apart and y running down. */
  readonly at: readonly [x: number, y: number];
  /** The places that it is joined to, both ways. */
  readonly to?: readonly string[];
}

const checkPlaces = byName(
  shaped("a place, such as { at: [0, 0], to: ['york'] }", {
    at: must('[x, y]', (at) => Array.isArray(at) && at.length === 2 && at.every(Number.isFinite)),
    to: optional(listOf(text, "['york']")),
  }),
  '{ york: { at: [0, 0] } }',
  text,
);

/** Named places and the links between them, such as towns and roads. */
export class Graph<Name extends string = string> extends Topology {
  /** As commands and files spell them. */
  readonly names: readonly Name[];
  readonly chart: Chart;
  private readonly tiles: ReadonlyMap<string, Tile>;

  constructor(places: Readonly<Record<Name, Place>>) {
    checkPlaces(places, 'places');
    const names = Object.keys(places) as Name[];
    const tiles = new Map<string, Tile>(names.map((name, tile) => [name, tile]));
    const neighbours = names.map(() => new Set<Tile>());
    for (const [tile, name] of names.entries()) {
      for (const next of places[name].to ?? []) {
        const other = tiles.get(next);
        if (other === undefined) refuse(`${name} leads to an ${unknownName('place', next, names)}`);
        neighbours[tile].add(other);
        neighbours[other].add(tile);
      }
    }
    super(names.length, (tile) => [...neighbours[tile]]);
    this.names = names;
    this.tiles = tiles;
    this.chart = {
      kind: 'graph',
      points: names.map((name) => places[name].at),
      links: neighbours.flatMap((all, tile) =>
        [...all].filter((next) => next > tile).map((next) => [tile, next] as const),
      ),
    };
  }

  /** The tile with this name. */
  at(name: Name): Tile {
    return this.tiles.get(name) ?? NONE;
  }
}
