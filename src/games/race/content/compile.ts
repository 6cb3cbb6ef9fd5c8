import {
  compileTable,
  type Entry,
  type Override,
  type Resolved,
  resolverFor,
  sumOf,
} from 'turnwright';
import { type Modifier, modifiersOf } from 'turnwright/systems';
import type { Container } from '../view.ts';
import { type BoardGraph, compileBoard } from './board.ts';
import { type BoardData, type Data, type EffectData, schema, TIERS } from './schema.ts';

interface Homes {
  /** Where the item works. */
  home: Container;
  /** Where it is put away. For what is not gear the two are the same. */
  store: Container;
}

const HOMES: Readonly<Record<Data['treasures'][string]['category'], Homes>> = {
  wearable: { home: 'worn', store: 'backpack' },
  holdable: { home: 'hands', store: 'backpack' },
  small: { home: 'bandolier', store: 'bandolier' },
  drinkable: { home: 'bandolier', store: 'bandolier' },
};

type ResolvedData<Part> = Resolved<Part, { statuses: Status; treasures: Treasure }>;

export type Status = Entry & Readonly<Data['statuses'][string]>;
export type Effect = ResolvedData<EffectData>;
export type Treasure = Entry & Override<ResolvedData<Data['treasures'][string]>, Homes>;
export type Chance = Entry & Readonly<ResolvedData<Data['chances'][string]>>;
export type Enemy = Entry & Readonly<Data['enemies'][string]>;
export type PlayerClass = Entry & Readonly<ResolvedData<Data['classes'][string]>>;
export type Power = NonNullable<Treasure['power']>;
export type Odds = Data['rules']['encounters'][number];
export type Stat = 'attack' | 'defense' | 'move';

export interface Content {
  readonly rules: Override<ResolvedData<Data['rules']>, { maxRounds: number }>;
  readonly board: BoardGraph;
  /** The board as it was written, with its layout hints. */
  readonly boardData: BoardData;
  readonly tiles: BoardGraph['nodes'];
  readonly statuses: readonly Status[];
  readonly treasures: readonly Treasure[];
  /** For each tier from 1, the powers that a hidden card in a Bandolier could have. */
  readonly hiddenPowers: readonly (readonly Power[])[];
  readonly chances: readonly Chance[];
  readonly enemies: readonly Enemy[];
  readonly classes: readonly PlayerClass[];
  readonly modifiers: Readonly<Record<Stat, readonly Modifier<Status>[]>>;
  /** The statuses that end at each moment, and those that hide their bearer. */
  readonly ending: Readonly<Record<Status['endsAt'] | 'hiding', readonly Status[]>>;
}

export function copiesIn(cards: readonly { copies: number }[]): number {
  return sumOf(cards, ({ copies }) => copies);
}

export function compile(data: Data): Content {
  const resolve = resolverFor(schema, data);
  const statuses = compileTable('statuses', data.statuses);
  // Optional fields are named first, so that all the entries of a table have one shape.
  const treasures = compileTable(
    'treasures',
    resolve('treasures', { statuses }),
    ({ power, ...each }) => {
      const category = power === 'lamp' ? data.rules.lampKind : each.category;
      return { power, ...each, ...HOMES[category], category };
    },
  );
  const changing = (stat: Stat): Modifier<Status>[] => modifiersOf(statuses, (each) => each[stat]);
  const endingAt = (moment: Status['endsAt']): Status[] =>
    statuses.filter(({ endsAt }) => endsAt === moment);
  const board = compileBoard(data.board);
  return {
    rules: {
      ...resolve('rules', { statuses }),
      maxRounds: data.rules.roundsPerTile * board.nodes.length,
    },
    board,
    boardData: data.board,
    tiles: board.nodes,
    statuses,
    treasures,
    hiddenPowers: Array.from({ length: TIERS }, (_, place) =>
      treasures.flatMap(({ tier, category, power }) =>
        power && tier === place + 1 && category === 'small' ? [power] : [],
      ),
    ),
    chances: compileTable('chances', resolve('chances', { statuses }), ({ keptAs, ...each }) => ({
      keptAs,
      ...each,
    })),
    enemies: compileTable('enemies', data.enemies),
    classes: compileTable(
      'classes',
      resolve('classes', { treasures }),
      ({ raidsOn, callsOffOn, ...each }) => ({
        raidsOn,
        callsOffOn,
        ...each,
      }),
    ),
    modifiers: { attack: changing('attack'), defense: changing('defense'), move: changing('move') },
    ending: {
      'turn-start': endingAt('turn-start'),
      'turn-end': endingAt('turn-end'),
      'movement-roll': endingAt('movement-roll'),
      'turn-missed': endingAt('turn-missed'),
      hiding: statuses.filter(({ hides }) => hides),
    },
  };
}
