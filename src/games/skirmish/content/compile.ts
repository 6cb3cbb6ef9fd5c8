import {
  compileTable,
  type Entry,
  NONE,
  type Override,
  type Resolved,
  resolverFor,
  sumOf,
} from 'turnwright';
import { type Modifier, modifiersOf, type Tile, UNREACHABLE } from 'turnwright/systems';
import { type AbilityData, type Data, type MapData, schema } from './schema.ts';

type ResolvedData<Part> = Resolved<Part, { statuses: Status; abilities: Ability }>;

export type Status = Entry & Readonly<Data['statuses'][string]>;
export type Objective = Entry & Readonly<Data['objectives'][string]>;
export type Effect = ResolvedData<AbilityData['effects'][number]>;

export type Terrain = Entry &
  Override<
    ResolvedData<Data['terrain'][string]>,
    { passable: boolean; stepCost: number; climbCost: number }
  >;

export type Ability = Entry &
  Override<
    ResolvedData<Omit<AbilityData, 'range'>>,
    {
      nearest: number;
      farthest: number;
      /** The sum of its damage effects. */
      power: number;
      /** It pushes or pulls, so the target must share a row or column. */
      needsLine: boolean;
      /** It is a free step, which must stay on one level. */
      isStep: boolean;
      laysSpikes: boolean;
    }
  >;

export type UnitClass = Entry &
  Override<ResolvedData<Data['classes'][string]>, { abilities: Ability[] }>;

export type GameMap = Entry & {
  readonly name: string;
  readonly width: number;
  readonly height: number;
  /** The index of each square's terrain. */
  readonly cells: Int16Array;
  readonly beacons: readonly Tile[] | undefined;
  readonly flag: Tile;
};

export interface Content {
  readonly rules: Readonly<ResolvedData<Data['rules']>>;
  readonly terrain: readonly Terrain[];
  /** The cost of a step from each kind of terrain onto each. */
  readonly stepCosts: readonly Int32Array[];
  readonly cheapestStep: number;
  readonly statuses: readonly Status[];
  readonly abilities: readonly Ability[];
  readonly classes: readonly UnitClass[];
  readonly objectives: readonly Objective[];
  readonly maps: readonly GameMap[];
  readonly generator: Data['generator'];
  /** The statuses that have each trait. */
  readonly traits: Readonly<Record<Trait, readonly Status[]>>;
  /** The statuses that change each number. */
  readonly modifiers: Readonly<Record<Stat, readonly Modifier<Status>[]>>;
}

type Trait = 'harmful' | 'endsOnHit' | 'endsOnTurn' | 'halvesDamage' | 'immovable' | 'strikesBack';
type Stat = 'damagePerTick' | 'absorbs' | 'stepCost' | 'speed' | 'damageTaken' | 'damageToOthers';

/** The tile that `x,y` names on the map, or `NONE` if it is off the edge. */
export function tileOn({ rows }: MapData, square: string): Tile {
  const [x, y] = square.split(',').map(Number);
  return x < rows[0].length && y < rows.length ? y * rows[0].length + x : NONE;
}

function compileAbility(data: ResolvedData<AbilityData>): Omit<Ability, keyof Entry> {
  const { name, icon, slot, cost, aim, area, range, barredBy, effects } = data;
  const has = (kind: Effect['kind']): boolean => effects.some((each) => each.kind === kind);
  return {
    name,
    icon,
    slot,
    cost,
    aim,
    area,
    nearest: range[0],
    farthest: range[1],
    barredBy,
    effects,
    power: sumOf(effects, (each) => (each.kind === 'damage' ? each.power : 0)),
    needsLine: has('push') || has('pull'),
    isStep: has('step'),
    laysSpikes: has('spikes'),
  };
}

function compileTerrain({
  stepCost,
  climbCost,
  ...rest
}: ResolvedData<Data['terrain'][string]>): Omit<Terrain, keyof Entry> {
  return {
    ...rest,
    passable: stepCost !== 'impassable',
    stepCost: stepCost === 'impassable' ? UNREACHABLE : stepCost,
    climbCost: stepCost === 'impassable' ? UNREACHABLE : (climbCost ?? stepCost),
  };
}

function compileMap(map: MapData, terrain: readonly Terrain[]): Omit<GameMap, keyof Entry> {
  const indexOf = new Map(terrain.map(({ glyph, index }) => [glyph, index]));
  return {
    name: map.name,
    width: map.rows[0].length,
    height: map.rows.length,
    cells: Int16Array.from(map.rows.join(''), (glyph) => indexOf.get(glyph) as number),
    beacons: map.beacons?.map((square) => tileOn(map, square)),
    flag: map.flag === undefined ? NONE : tileOn(map, map.flag),
  };
}

export function compile(data: Data): Content {
  const resolve = resolverFor(schema, data);
  const statuses = compileTable('statuses', data.statuses);
  const terrain = compileTable('terrain', resolve('terrain', { statuses }), compileTerrain);
  const abilities = compileTable('abilities', resolve('abilities', { statuses }), compileAbility);
  const classes = compileTable('classes', resolve('classes', { abilities }), (each) => ({
    ...each,
    abilities: [...each.primaries, ...each.cantrips],
  }));
  const having = (trait: Trait & keyof Status): Status[] => statuses.filter((each) => each[trait]);
  const changing = (stat: Stat): Modifier<Status>[] => modifiersOf(statuses, (each) => each[stat]);
  return {
    rules: resolve('rules', { statuses }),
    terrain,
    stepCosts: terrain.map((from) =>
      Int32Array.from(terrain, (to) => (to.high && !from.high ? to.climbCost : to.stepCost)),
    ),
    cheapestStep: Math.min(...terrain.flatMap(({ stepCost, climbCost }) => [stepCost, climbCost])),
    statuses,
    abilities,
    classes,
    objectives: compileTable('objectives', data.objectives),
    maps: compileTable('maps', data.maps, (map) => compileMap(map, terrain)),
    generator: data.generator,
    traits: {
      harmful: having('harmful'),
      endsOnHit: having('endsOnHit'),
      endsOnTurn: statuses.filter(({ lasts }) => lasts === 'until-next-turn'),
      halvesDamage: having('halvesDamage'),
      immovable: having('immovable'),
      strikesBack: having('strikesBack'),
    },
    modifiers: {
      damagePerTick: changing('damagePerTick'),
      absorbs: changing('absorbs'),
      stepCost: changing('stepCost'),
      speed: changing('speed'),
      damageTaken: changing('damageTaken'),
      damageToOthers: changing('damageToOthers'),
    },
  };
}
