import type { With } from '../../../engine/content/parts.ts';
import { byId, compileTable, type Entry } from '../../../engine/content/tables.ts';
import { NONE } from '../../../engine/state/fields.ts';
import { sumOf } from '../../../engine/util/lists.ts';
import { UNREACHABLE } from '../../../systems/pathing.ts';
import { type Modifier, modifiersOf } from '../../../systems/stats.ts';
import type { Tile } from '../../../systems/topology/topology.ts';
import type { AbilityData, Data, MapData } from './schema.ts';

type EffectData = AbilityData['effects'][number];

export type Status = Entry & Readonly<Data['statuses'][string]>;
export type Objective = Entry & Readonly<Data['objectives'][string]>;
export type Effect = Exclude<EffectData, { kind: 'status' }> | { kind: 'status'; status: Status };

export type Terrain = Entry &
  With<
    Data['terrain'][string],
    { passable: boolean; stepCost: number; climbCost: number; quenches: Status[] }
  >;

export type Ability = Entry &
  With<
    Omit<AbilityData, 'range'>,
    {
      nearest: number;
      farthest: number;
      barredBy: Status[];
      effects: Effect[];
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
  With<
    Data['classes'][string],
    { primaries: Ability[]; cantrips: Ability[]; abilities: Ability[] }
  >;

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
  readonly rules: With<Data['rules'], { bracedStatus: Status }>;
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

function compileAbility(
  data: AbilityData,
  statusOf: (id: string) => Status,
): Omit<Ability, keyof Entry> {
  const { name, icon, slot, cost, aim, area, range } = data;
  const has = (kind: Effect['kind']): boolean => data.effects.some((each) => each.kind === kind);
  return {
    name,
    icon,
    slot,
    cost,
    aim,
    area,
    nearest: range[0],
    farthest: range[1],
    barredBy: data.barredBy.map(statusOf),
    effects: data.effects.map((effect) =>
      effect.kind === 'status' ? { kind: 'status', status: statusOf(effect.status) } : effect,
    ),
    power: sumOf(data.effects, (each) => (each.kind === 'damage' ? each.power : 0)),
    needsLine: has('push') || has('pull'),
    isStep: has('step'),
    laysSpikes: has('spikes'),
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
  const statuses = compileTable('statuses', data.statuses, (status) => status);
  const statusOf = (id: string): Status => byId(statuses, id);
  const terrain = compileTable('terrain', data.terrain, ({ stepCost, climbCost, ...rest }) => ({
    ...rest,
    passable: stepCost !== 'impassable',
    stepCost: stepCost === 'impassable' ? UNREACHABLE : stepCost,
    climbCost: stepCost === 'impassable' ? UNREACHABLE : (climbCost ?? stepCost),
    quenches: rest.quenches.map(statusOf),
  }));
  const abilities = compileTable('abilities', data.abilities, (each) =>
    compileAbility(each, statusOf),
  );
  const classes = compileTable('classes', data.classes, (each) => {
    const primaries = each.primaries.map((id) => byId(abilities, id));
    const cantrips = each.cantrips.map((id) => byId(abilities, id));
    return { ...each, primaries, cantrips, abilities: [...primaries, ...cantrips] };
  });
  const having = (trait: Trait & keyof Status): Status[] => statuses.filter((each) => each[trait]);
  const changing = (stat: Stat): Modifier<Status>[] => modifiersOf(statuses, (each) => each[stat]);
  return {
    rules: { ...data.rules, bracedStatus: statusOf(data.rules.bracedStatus) },
    terrain,
    stepCosts: terrain.map((from) =>
      Int32Array.from(terrain, (to) => (to.high && !from.high ? to.climbCost : to.stepCost)),
    ),
    cheapestStep: Math.min(...terrain.flatMap(({ stepCost, climbCost }) => [stepCost, climbCost])),
    statuses,
    abilities,
    classes,
    objectives: compileTable('objectives', data.objectives, (objective) => objective),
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
