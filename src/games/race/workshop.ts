import {
  type Breakdown,
  breakdown,
  type Entity,
  type Entry,
  entityWith,
  InputError,
  int,
  isInPool,
  type MapLayer,
  member,
  NONE,
  oneOf,
  type Shortcut,
  shortcut,
  type Tree,
  trailMarks,
  type Workshop,
} from 'turnwright';
import { type Deck, holderOf, putFirst, type Tile, turnFaceDown } from 'turnwright/systems';
import { inIdOrder } from './content/board.ts';
import type { Treasure } from './content/compile.ts';
import { type BoardData, TIERS } from './content/schema.ts';
import { chanceDeck, discardTreasure, enemyDeck, treasureDeck } from './rules/cards.ts';
import { attackBonus, defenseBonus, moveBonus } from './rules/combat/bonuses.ts';
import { stowingPlace } from './rules/items/containers.ts';
import { belongingsOf } from './rules/items/inventory.ts';
import { gainItem } from './rules/items/transfers.ts';
import { movementHistoryOf } from './rules/movement/movement-history.ts';
import type { State } from './rules/state.ts';

const PAINTABLE_TYPES = ['empty', 'chance', 'treasure', 'enemy', 'sanctuary'] as const;
const PLAYER = entityWith('player');

const layers: MapLayer<State>[] = [
  {
    label: 'Edges',
    note: 'Where each tile leads.',
    draw: ({ content }) =>
      content.tiles.flatMap(({ neighbors }, tile) => neighbors.map((to) => ({ tile, to }))),
  },
  {
    label: 'Movement history',
    note: 'The way that the active player would go back.',
    draw: (state) => [
      ...trailMarks(movementHistoryOf(state)),
      ...movementHistoryOf(state).map((tile, text) => ({ tile, text })),
    ],
  },
  {
    label: 'Steps to the goal',
    note: 'The fewest forward steps from each tile.',
    draw: ({ content }) => Array.from(content.board.toGoal, (text, tile) => ({ tile, text })),
  },
  {
    label: 'Distance map',
    note: 'Edges from the picked tile, in either direction.',
    draw: ({ content }, { tile: from }) =>
      from === NONE
        ? []
        : Array.from(content.board.distancesFrom(from), (text, tile) => ({ tile, text })),
  },
  {
    label: 'Reach',
    note: 'Where each face of the movement die leads from the picked tile, bonuses included.',
    draw(state, { entity: picked, tile: from }) {
      const { tiles, rules } = state.content;
      const bonus = isInPool(state.players, picked) ? moveBonus(state, picked) : 0;
      const rings = [from === NONE ? [] : [from]];
      while (rings.length <= rules.movementDie + bonus)
        rings.push([...new Set(rings[rings.length - 1].flatMap((tile) => tiles[tile].neighbors))]);
      return rings.flatMap((ring, steps) =>
        steps > bonus
          ? ring.map((tile) => ({ tile, text: steps - bonus, tone: 'good' as const }))
          : [],
      );
    },
  },
];

/** The copy of an entry that comes first in its pool, of those in the deck or among its discards. */
function spareCard(
  state: State,
  { pile, discards }: Deck,
  pool: readonly Entity[],
  kinds: Int32Array,
  { index, id }: Entry,
): Entity {
  const card = pool.find(
    (each) => kinds[each] === index && [pile, discards].includes(holderOf(state, each)),
  );
  if (card === undefined)
    throw new InputError(`every ${id} is in play; give it more copies under Content`);
  return card;
}

function spareTreasure(state: State, treasure: Treasure): Entity {
  const deck = treasureDeck(state, treasure.tier);
  return spareCard(state, deck, state.treasures, state.treasure.kind, treasure);
}

/** Puts a card on top of its deck. */
function forceNext(state: State, { pile }: Deck, card: Entity): void {
  turnFaceDown(state, card);
  putFirst(state, pile, card);
}

function nodeAt(data: Tree, tile: Tile): BoardData['nodes'][number] {
  return inIdOrder(data.board as BoardData)[tile];
}

const shortcuts: Shortcut<State>[] = [
  shortcut(
    'Give an item',
    { item: member('treasures'), to: PLAYER },
    (state: State, { item, to }) => {
      const card = spareTreasure(state, state.content.treasures[item]);
      gainItem(state, to, card, stowingPlace(state, to, card));
    },
  ),
  shortcut(
    'Remove an item',
    { item: member('treasures'), from: PLAYER },
    (state: State, { item, from }) => {
      const card = belongingsOf(state, from).find((each) => state.treasure.kind[each] === item);
      if (card === undefined) throw new InputError('that player does not have one');
      discardTreasure(state, card);
    },
  ),
  shortcut('Force the next Chance card', { card: member('chances') }, (state: State, { card }) => {
    const chance = state.content.chances[card];
    const deck = chanceDeck(state);
    forceNext(state, deck, spareCard(state, deck, state.chances, state.chance.kind, chance));
  }),
  shortcut('Force the next Treasure', { card: member('treasures') }, (state: State, { card }) => {
    const treasure = state.content.treasures[card];
    forceNext(state, treasureDeck(state, treasure.tier), spareTreasure(state, treasure));
  }),
  shortcut('Force the next enemy', { card: member('enemies') }, (state: State, { card }) => {
    const enemy = state.content.enemies[card];
    const deck = enemyDeck(state, enemy.tier);
    forceNext(state, deck, spareCard(state, deck, state.enemies, state.enemy.kind, enemy));
  }),
  shortcut(
    'Paint a tile',
    { type: oneOf(...PAINTABLE_TYPES), tier: int(1, TIERS), on: member('tiles') },
    (_: State, { type, tier, on }, data) => {
      const node = nodeAt(data, on);
      node.type = PAINTABLE_TYPES[type];
      node.tier = node.type === 'treasure' || node.type === 'enemy' ? tier : undefined;
    },
  ),
  shortcut(
    'Add or cut an edge',
    { from: member('tiles'), to: member('tiles') },
    (_: State, { from, to }, data) => {
      const node = nodeAt(data, from);
      const { id } = nodeAt(data, to);
      node.neighbors = node.neighbors.includes(id)
        ? node.neighbors.filter((each) => each !== id)
        : [...node.neighbors, id];
    },
  ),
];

function breakdowns(state: State, player: Entity): Breakdown[] {
  if (!isInPool(state.players, player)) return [];
  return [
    ...(['fight', 'duel'] as const).flatMap((combat) => [
      breakdown(`Attack bonus in a ${combat}`, (trace) =>
        attackBonus(state, player, combat, trace),
      ),
      breakdown(`Defense bonus in a ${combat}`, (trace) =>
        defenseBonus(state, player, combat, trace),
      ),
    ]),
    breakdown('Movement bonus', (trace) => moveBonus(state, player, trace)),
  ];
}

export const workshop: Workshop<State> = {
  layers,
  shortcuts,
  readAtSetUp: [
    'classes.*.startsWith',
    'treasures.*.copies',
    'chances.*.copies',
    'enemies.*.copies',
  ],
  eventNames: {
    AboutToChooseSleepOrMove: 'Before sleeping or moving',
    AboutToResolveTile: 'Tile reached',
    AboutToRollMovement: 'Before a movement roll',
    BracketBegan: 'Final duels began',
    ChainEnded: 'Chance cards went in circles',
    ChanceRevealed: 'Chance card drawn',
    ChooseBranch: 'Way chosen at a fork',
    ClassRolled: 'Class ability rolled',
    DamageWouldBeApplied: 'Damage coming',
    Declined: 'Offer declined',
    DiceRolled: 'Combat dice rolled',
    HpChanged: 'HP changed',
    ItemLogged: 'Item used or moved',
    OrderRolled: 'Turn order rolled',
    OverCapacityCheck: 'Too much to carry',
    RequireBranchChoice: 'Fork reached',
  },
  actor: (state) => state.turn.player,
  breakdowns,
};
