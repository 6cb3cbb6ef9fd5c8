import {
  type Breakdown,
  breakdown,
  type Entity,
  entityWith,
  InputError,
  int,
  isInPool,
  type MapLayer,
  member,
  NOBODY,
  NONE,
  type Shortcut,
  shortcut,
  sumOf,
  type TileMark,
  trailMarks,
  type Workshop,
} from 'turnwright';
import { costMarks, holderOf, putFirst, putLast, UNREACHABLE } from 'turnwright/systems';
import { Point } from './content/enums.ts';
import { BESIDE, HEXES, type Hex } from './content/layout.ts';
import { MAX_AMOUNT } from './content/schema.ts';
import { pathsFromHere } from './paths.ts';
import { refillOffer } from './rules/cards/piles.ts';
import { strengthAgainst } from './rules/combat/fight.ts';
import { enemyOf, isStanding, woundsFrom, woundsToCome } from './rules/combat/foes.ts';
import { here, levelOf, seatOf } from './rules/heroes.ts';
import {
  defendersOf,
  isAmbushed,
  laidHexes,
  moveCost,
  roamerAt,
  tollFor,
} from './rules/map/map.ts';
import { checkCanStand } from './rules/map/movement.ts';
import type { State } from './rules/state.ts';

const HERO = entityWith('hero');

function costsFromHere(state: State, limit: number, tone?: TileMark['tone']): TileMark[] {
  return state.turn.hero === NOBODY ? [] : costMarks(pathsFromHere(state, limit), tone);
}

function threatOn(state: State, hex: Hex): TileMark[] {
  const enemies = state.roamer[hex] === NONE ? defendersOf(state, hex) : [roamerAt(state, hex)];
  const wounds = sumOf(enemies, (enemy) => woundsFrom(state, enemy));
  const ambushes = checkCanStand(state, hex)
    ? []
    : BESIDE[hex].filter((to) => !checkCanStand(state, to) && isAmbushed(state, hex, to));
  return [
    ...(enemies.length > 0 ? [{ tile: hex, tone: 'bad' as const, text: wounds }] : []),
    ...ambushes.map((to): TileMark => ({ tile: hex, to, tone: 'bad' })),
  ];
}

const layers: MapLayer<State>[] = [
  {
    label: 'Step costs',
    note: 'What a step onto each hex costs in this turn.',
    draw: (state) =>
      laidHexes(state).map((tile) =>
        moveCost(state, tile) === UNREACHABLE
          ? { tile, tone: 'bad' }
          : { tile, text: moveCost(state, tile) },
      ),
  },
  {
    label: 'Reach',
    note: 'Where the Move in hand gets the active hero without a fight on the way.',
    draw: (state) => costsFromHere(state, state.points[Point.move], 'good'),
  },
  {
    label: 'Distance map',
    note: 'The Move that each hex would take, by such ways.',
    draw: (state) => costsFromHere(state, UNREACHABLE - 1),
  },
  {
    label: 'Path',
    note: 'The cheapest such way to the picked hex.',
    draw(state, { tile }) {
      const [end] = costsFromHere(state, UNREACHABLE - 1).filter((mark) => mark.tile === tile);
      return end === undefined
        ? []
        : [...trailMarks([here(state), ...state.paths.pathTo(tile)]), end];
    },
  },
  {
    label: 'Threat',
    note: 'The wounds that the enemies on each hex would deal unblocked, and the steps that are ambushed.',
    draw: (state) =>
      state.turn.hero === NOBODY ? [] : laidHexes(state).flatMap((hex) => threatOn(state, hex)),
  },
];

/** Takes a copy of the kind from the first of the piles that has one. */
function takeCopy(
  state: State,
  kind: number,
  piles: readonly Entity[],
  put: (card: Entity) => void,
): void {
  const copies = state.cards.filter((card) => state.card.kind[card] === kind);
  const [card] = piles.flatMap((pile) => copies.filter((copy) => holderOf(state, copy) === pile));
  if (card === undefined) throw new InputError('no copy of that card is to be had');
  put(card);
  for (const supply of state.supplies.keys()) refillOffer(state, supply);
}

function sparePiles(state: State, seat: number): Entity[] {
  return [
    ...state.supplies,
    ...state.offers,
    state.woundPiles[seat],
    state.discards[seat],
    state.decks[seat],
  ];
}

const shortcuts: Shortcut<State>[] = [
  shortcut('Give a card', { card: member('cards'), to: HERO }, (state: State, { card, to }) => {
    const seat = seatOf(state, to);
    takeCopy(state, card, sparePiles(state, seat), (copy) =>
      putLast(state, state.hands[seat], copy),
    );
  }),
  shortcut(
    'Force the next card',
    { card: member('cards'), for: HERO },
    (state: State, { card, for: hero }) => {
      const seat = seatOf(state, hero);
      takeCopy(state, card, sparePiles(state, seat).reverse(), (copy) =>
        putFirst(state, state.decks[seat], copy),
      );
    },
  ),
  shortcut(
    'Add points',
    { kind: member('points'), amount: int(1, MAX_AMOUNT) },
    (state: State, { kind, amount }) => {
      state.points[kind] += amount;
    },
  ),
  shortcut(
    'Spawn a roamer',
    { enemy: member('enemies'), on: member('tiles') },
    (state: State, { enemy, on }) => {
      const refusal =
        checkCanStand(state, on)?.message ??
        (state.site[on] === NONE ? undefined : 'A site is there.');
      if (refusal !== undefined) throw new InputError(refusal);
      state.roamer[on] = enemy;
    },
  ),
  shortcut('Remove a roamer', { on: member('tiles') }, (state: State, { on }) => {
    if (state.fight.step !== 'none') throw new InputError('finish the fight first');
    state.roamer[on] = NONE;
  }),
  shortcut(
    'Paint terrain',
    { terrain: member('terrain'), on: member('tiles') },
    (state: State, { terrain, on }) => {
      if (state.terrain[on] === NONE) throw new InputError('no tile has been laid there');
      state.terrain[on] = terrain;
    },
  ),
];

function fightBreakdowns(state: State, hero: Entity): Breakdown[] {
  const { handLimit } = levelOf(state, hero);
  const foes = state.foes.filter((foe) => isStanding(state, foe));
  return [
    breakdown(
      `Wounds for the hand, besides venom (${handLimit}, the hand limit, knock out)`,
      (trace) => woundsToCome(state, trace),
    ),
    ...foes.map((foe) => {
      const enemy = enemyOf(state, foe);
      return breakdown(`Points against ${enemy.name} (armour ${enemy.armour})`, (trace) =>
        strengthAgainst(state, foe, trace),
      );
    }),
  ];
}

function breakdowns(state: State, hero: Entity): Breakdown[] {
  if (!isInPool(state.heroes, hero) || state.turn.hero === NOBODY) return [];
  if (state.fight.size > 0 && hero === state.turn.hero) return fightBreakdowns(state, hero);
  const from = state.position.tile[hero];
  return BESIDE[from]
    .filter((to) => !checkCanStand(state, to))
    .map((to) => {
      const toll = isAmbushed(state, from, to)
        ? ` (and a toll of ${tollFor(state, from, to)})`
        : '';
      return breakdown(`A step to ${HEXES.names[to]}${toll}`, (trace) =>
        moveCost(state, to, trace),
      );
    });
}

export const workshop: Workshop<State> = {
  layers,
  shortcuts,
  readAtSetUp: ['rules.home', 'heroes.*.cards', 'cards.*.copies'],
  eventNames: {
    CardTurned: 'Card played sideways',
    PhaseEntered: 'Phase began',
    RoundOpened: 'Round began',
    TurnedIn: 'Turned in for the round',
  },
  actor: (state) => state.turn.hero,
  breakdowns,
};
