// What a tile looks like, from the values of the board's layers there.
import {
  type BoardInfo,
  type CellLook,
  type LayerInfo,
  type Legend,
  type Tabletop,
  UNSEEN,
} from '../../../defaults/tabletop.ts';
import { noise } from '../../stage/canvas.ts';
import { type Geometry, ORIGIN } from './geometry.ts';
import {
  emblem,
  ground,
  lettering,
  mist,
  type Picture,
  type Sides,
  shade,
  tint,
  wall,
} from './pictures.ts';
import { seatFill, seatMark } from './tokens.ts';

type Layers = Tabletop['layers'];

const VARIANTS = 4;
const WOODS = ['#c9a06a', '#a97b48'];
const STONE = '#9a8568';
/** Behind a dark dungeon's lit floor, plain walls would be the brightest thing in view. */
const DUNGEON_WALL = '#2e2b36';
/** For names that have no look, by their index. */
const FILLS = ['#7f9c5a', '#4f83ad', '#7d5fa8', '#a8553f', '#3f9486', '#b56b8c', '#6c7480'];
/** Ground that is known by a word of its label, with its texture and any colour of its own. */
const KNOWN_GROUND: readonly (readonly [words: RegExp, texture: string, fill?: string])[] = [
  [/\b(grass(land)?|meadow|plain|field|pasture|lawn)s?\b/i, 'meadow'],
  [/\b(forest|wood|tree|jungle|grove)s?\b/i, 'woods'],
  [/\b(water|lake|sea|river|ocean|pond|pool)s?\b/i, 'lake'],
  [/\b(hill|highland)s?\b/i, 'hills'],
  [/\b(mountain|peak|crag)s?\b/i, 'peak'],
  [/\b(sand|desert|dune|beach)s?\b/i, 'dunes'],
  [/\b(marsh|swamp|bog|mud)s?\b/i, 'marsh'],
  [/\b(road|street|path|bridge)s?\b/i, 'streets'],
  [/\b(dirt|earth|scree|gravel|rubble)\b/i, 'earth'],
  [/\b(floor|room|corridor|stone)s?\b/i, 'stone', STONE],
  [/\b(ice|snow)\b/i, 'stone', '#d3e4ec'],
  [/\blava\b/i, 'lake', '#c8481c'],
];
const BLANK = /^(none|empty|nothing|blank|clear|open)$/i;
const SOLID = /^walls?$/i;
const CORNER = { x: 17, y: 17 };

/** Undefined where there is nothing to show, as for a number or a flag that is 0. */
export function lookOf(layer: LayerInfo, value: number): CellLook | undefined {
  if (value === UNSEEN || layer.isLight) return undefined;
  const look = layer.values[value] ?? (layer.kind === 'flag' && value === 1 ? layer : undefined);
  return look && BLANK.test(look.label) && !look.icon && !look.colour ? undefined : look;
}

function isSolid(look: CellLook | undefined): boolean {
  return look !== undefined && (look.isSolid ?? SOLID.test(look.label));
}

function knownGround({ label }: CellLook): (typeof KNOWN_GROUND)[number] | undefined {
  return KNOWN_GROUND.find(([words]) => words.test(label));
}

export class TileLooks {
  readonly board: BoardInfo;
  /** The first layer of names is the ground, and the others lie on it. -1 if there is none. */
  readonly terrain: number;
  /** Pieces stand on the tiles, so whatever else is there must leave room for them. */
  readonly hasPieces: boolean;
  private readonly light: number;
  /** The terrain's first kind that can be walked on. */
  private readonly usual: CellLook | undefined;

  constructor(
    readonly geometry: Geometry,
    readonly legend: Legend,
    { pieces }: Tabletop,
  ) {
    this.hasPieces = pieces.some(({ tile }) => tile !== undefined);
    this.board = legend.board as BoardInfo;
    this.terrain = this.board.layers.findIndex(({ kind }) => kind === 'name');
    this.usual = Object.values(this.board.layers[this.terrain]?.values ?? {}).find(
      (look) => !isSolid(look),
    );
    this.light = this.board.layers.findIndex(({ isLight }) => isLight);
  }

  get hasLight(): boolean {
    return this.light >= 0;
  }

  isDimmed(layers: Layers, tile: number): boolean {
    return this.hasLight && layers[this.light][tile] !== 1;
  }

  /** Nothing at all is known of it, on a board that is dark out of sight. */
  isDark(layers: Layers, tile: number): boolean {
    return this.isDimmed(layers, tile) && layers[this.terrain]?.[tile] === UNSEEN;
  }

  /** From the bottom up. A seat's mark is not among them, since it moves by itself. */
  groundAt(layers: Layers, tile: number): Picture[] {
    if (this.isDark(layers, tile)) return [];
    if (layers[this.terrain]?.[tile] === UNSEEN) return [mist(this.variantOf(tile), 1)];
    const pictures = [
      ...this.bareGround(tile),
      ...this.board.layers.flatMap(({ kind }, layer) =>
        kind === 'seat' ? [] : this.cell(layers, layer, tile),
      ),
    ];
    const isCovered = (place: number): boolean =>
      pictures.slice(place + 1).some(({ key }) => /^(ground|wall) /.test(key));
    return [...pictures.filter((_, place) => !isCovered(place)), ...this.veils(layers, tile)];
  }

  /** Nothing but ground is drawn there. */
  isBare(layers: Layers, tile: number): boolean {
    const pictures = [...this.groundAt(layers, tile), ...this.marksAt(layers, tile)];
    return pictures.every(({ key }) => /^(ground|shade|mist) /.test(key));
  }

  marksAt(layers: Layers, tile: number): Picture[] {
    return this.board.layers.flatMap(({ kind }, layer) =>
      kind === 'seat' ? this.cell(layers, layer, tile) : [],
    );
  }

  /** What one layer puts on a tile. */
  cell(layers: Layers, layer: number, tile: number): Picture[] {
    const info = this.board.layers[layer];
    const value = layers[layer][tile];
    if (value === UNSEEN) return [];
    if (info.kind === 'seat') return value < 0 ? [] : this.mark(layers, layer, tile);
    const look = lookOf(info, value);
    if (look === undefined)
      return info.kind === 'number' && value !== 0 ? this.figure(info, value) : [];
    const variant = this.variantOf(tile);
    const at = info.kind === 'name' ? value - 1 : layer;
    const fill = FILLS.at(at % FILLS.length) as string;
    const icons = (face?: string, size = 44): Picture[] =>
      look.icon ? [emblem(look.icon, face, size)] : [];
    if (isSolid(look)) {
      const joins = this.sides(tile, (next) => this.isWall(layers, next), true);
      const plain = this.hasLight ? DUNGEON_WALL : undefined;
      return [wall(look.colour ?? plain, variant, joins), ...icons()];
    }
    const known = knownGround(look);
    if (known && (layer === this.terrain || !look.icon))
      return [ground(known[1], look.colour ?? known[2], variant), ...icons(undefined, 30)];
    // Where the usual ground is plain, what has an icon is a thing that lies on it.
    const isThing = look.icon && !this.usual?.icon && !this.usual?.colour;
    if (layer === this.terrain && look.colour && !isThing)
      return [ground('stone', look.colour, variant), ...icons(undefined, 34)];
    if (look.icon) return icons(look.colour);
    if (layer === this.terrain && value === 0) return [];
    const under =
      layer === this.terrain ? ground('stone', fill, variant) : tint(look.colour ?? fill);
    return [under, lettering([...look.label][0] ?? '', 22)];
  }

  private variantOf(tile: number): number {
    return Math.floor(noise(tile, 0) * VARIANTS);
  }

  /** The usual ground; without terrain, a place's look or chequered wood. */
  private bareGround(tile: number): Picture[] {
    const { chart, places } = this.board;
    const variant = this.variantOf(tile);
    const place = places?.[tile];
    const { usual } = this;
    const known = (usual ?? place) && knownGround((usual ?? place) as CellLook);
    const icons = place?.icon ? [emblem(place.icon, undefined, 44)] : [];
    const fill = place?.colour ?? (usual?.icon ? undefined : usual?.colour);
    if (known) return [ground(known[1], fill ?? known[2], variant), ...icons];
    if (fill || (this.hasLight && !place))
      return [ground('stone', fill ?? STONE, variant), ...icons];
    const chequer =
      chart.kind === 'squares'
        ? ((tile % chart.width) + Math.floor(tile / chart.width)) % 2
        : Number(
            chart.kind === 'hexes' && (chart.points[tile][0] - chart.points[tile][1]) % 3 === 0,
          );
    return [ground('wood', WOODS[chequer], variant), ...icons];
  }

  /** On a thing, such as a building, it bears the thing's icon, or keeps to a corner if that has none. */
  private mark(layers: Layers, layer: number, tile: number): Picture[] {
    const { legend, board } = this;
    const seat = layers[layer][tile];
    const [thing] = board.layers.flatMap((info, other) =>
      info.kind === 'seat' || other === this.terrain
        ? []
        : (lookOf(info, layers[other][tile]) ?? []),
    );
    const icon = legend.seats[seat].icon ?? board.layers[layer].icon;
    const isFirst = layer === board.layers.findIndex(({ kind }) => kind === 'seat');
    if (!isFirst) return [seatMark(legend, seat, icon, 26, { x: -CORNER.x, y: CORNER.y })];
    if (!this.hasPieces && (thing === undefined || thing.icon))
      return [seatMark(legend, seat, thing?.icon ?? icon, 58, ORIGIN)];
    return [tint(seatFill(legend, seat)), seatMark(legend, seat, icon, 24, { x: -17, y: -17 })];
  }

  private figure({ icon, colour }: LayerInfo, value: number): Picture[] {
    const text = String(value);
    const isAlone = !this.hasPieces && !this.board.layers.some(({ kind }) => kind === 'seat');
    if (icon) return [emblem(icon, colour, 32), lettering(text, 19, undefined, CORNER)];
    return [isAlone ? lettering(text, 32, colour) : lettering(text, 19, colour, CORNER)];
  }

  private isWall(layers: Layers, tile: number): boolean {
    return this.board.layers.some((info, layer) => isSolid(lookOf(info, layers[layer][tile])));
  }

  /** Undefined on anything but squares. */
  private sides(
    tile: number,
    holds: (next: number) => boolean,
    pastEdge = false,
  ): Sides | undefined {
    const { beside } = this.geometry;
    if (beside === undefined) return undefined;
    const side = (across: number, down: number): boolean => {
      const next = beside(tile, across, down);
      return next === undefined ? pastEdge : holds(next);
    };
    return { left: side(-1, 0), right: side(1, 0), top: side(0, -1), bottom: side(0, 1) };
  }

  /** The shadows of walls, the edge of the dark, and mist where a layer is hidden. */
  private veils(layers: Layers, tile: number): Picture[] {
    const veils: Picture[] = [];
    const walls =
      !this.isWall(layers, tile) && this.sides(tile, (next) => this.isWall(layers, next));
    if (walls && (walls.top || walls.left))
      veils.push(shade({ ...walls, right: false, bottom: false }, 16, 0.5));
    const dark = this.sides(tile, (next) => this.isDark(layers, next));
    if (dark && Object.values(dark).includes(true)) veils.push(shade(dark, 24, 1));
    if (!this.hasLight && layers.some((cells) => cells[tile] === UNSEEN))
      veils.push(mist(this.variantOf(tile), 0.6));
    return veils;
  }
}
