import {
  type Breakdown,
  breakdown,
  type Entity,
  entityWith,
  InputError,
  int,
  isInPool,
  type MapLayer,
  type Match,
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
import { Passability, type Tile } from 'turnwright/systems';
import { DEEPEST } from './content/schema.ts';
import { heroRollNeeded, meanAttack, monsterRollNeeded } from './rules/combat.ts';
import { Ground, OPAQUE, WALKING } from './rules/dungeon/ground.ts';
import { arrive } from './rules/dungeon/levels.ts';
import { tilesOfRoom } from './rules/dungeon/places.ts';
import { gainXp, heroTile } from './rules/hero/hero.ts';
import { revealTile } from './rules/hero/senses.ts';
import { armourClassOf, damageBonus, lightRadius, toHitOf, xpFor } from './rules/hero/stats.ts';
import { learnKind, trueKind } from './rules/items/identity.ts';
import { destroy, itemsOfLevel, lay } from './rules/items/items.ts';
import { rollItem } from './rules/items/loot.ts';
import { hasFreeLetter, stow } from './rules/items/pack.ts';
import { behaviourRules } from './rules/monsters/behaviour.ts';
import { despawn, isPresent, presentMonsters, spawn } from './rules/monsters/monsters.ts';
import { speedOf } from './rules/monsters/species.ts';
import { HERO, type State } from './rules/state.ts';
import { GROUNDS } from './view.ts';

const FORECAST_LENGTH = 12;
const MAX_LEVEL = 30;
const LANDMARKS: readonly number[] = [Ground.secret, Ground.up, Ground.down];

function walkable({ ground }: State): Tile[] {
  return [...ground.keys()].filter((tile) => WALKING[ground[tile]] !== Passability.blocked);
}

function wholeLevel(state: State): TileMark[] {
  const { ground, known, trap, item, content } = state;
  return [
    ...walkable(state)
      .filter((tile) => known[tile] === Ground.unseen)
      .map((tile): TileMark => ({ tile, tone: 'plain' })),
    ...[...ground.keys()]
      .filter((tile) => LANDMARKS.includes(ground[tile]))
      .map((tile): TileMark => ({ tile, tone: 'note', text: GROUNDS[ground[tile]] })),
    ...state.traps
      .filter((each) => trap.tile[each] !== NONE)
      .map(
        (each): TileMark => ({
          tile: trap.tile[each],
          tone: 'bad',
          text: content.traps[trap.kind[each]].name,
        }),
      ),
    ...itemsOfLevel(state)
      .filter((each) => item.tile[each] !== NONE)
      .map(
        (each): TileMark => ({
          tile: item.tile[each],
          tone: 'good',
          text: trueKind(state, each).name,
        }),
      ),
  ];
}

const layers: MapLayer<State>[] = [
  {
    label: 'Whole level',
    note: 'Unseen ground, secret doors, stairs, traps and items, as they truly are.',
    draw: wholeLevel,
  },
  {
    label: 'Sight',
    note: 'What the hero sees now; or, with a monster picked, where it would notice the hero.',
    draw(state, { entity: picked }) {
      const sees = (tile: Tile): boolean =>
        isInPool(state.monsters, picked)
          ? behaviourRules.sees(state, picked, tile)
          : state.inView[tile] === 1;
      return walkable(state)
        .filter(sees)
        .map((tile) => ({ tile, tone: 'good' }));
    },
  },
  {
    label: 'Light',
    note: "Lit rooms, and what the hero's own light reaches.",
    draw(state) {
      const { seen, count } = state.shadowcaster.cast(
        heroTile(state),
        lightRadius(state),
        state.ground,
        OPAQUE,
      );
      const lit = state.rooms
        .filter((room) => state.room.isLit[room])
        .flatMap((room) => tilesOfRoom(state, room));
      return [...new Set([...lit, ...seen.subarray(0, count)])].map((tile) => ({
        tile,
        tone: 'note',
      }));
    },
  },
  {
    label: 'Distance map',
    note: 'Steps from the picked tile.',
    draw(state, { tile: from }) {
      if (WALKING[state.ground[from]] === Passability.blocked) return [];
      const flood = state.flood.from(from);
      flood.find(state.ground, WALKING);
      return walkable(state)
        .filter((tile) => flood.hasReached(tile))
        .map((tile) => ({ tile, text: flood.pathTo(tile).length }));
    },
  },
  {
    label: 'Path',
    note: 'The shortest way from the hero to the picked tile.',
    draw(state, { tile }) {
      const flood = state.flood.from(heroTile(state)).toward(tile);
      return flood.find(state.ground, WALKING) === NONE
        ? []
        : trailMarks([heroTile(state), ...flood.pathTo(tile)]);
    },
  },
  {
    label: 'Threat',
    note: 'The HP that a turn on each tile would cost on average, if no monster moved.',
    draw(state) {
      const monsters = presentMonsters(state);
      return walkable(state).flatMap((tile): TileMark[] => {
        const near = monsters.filter((monster) =>
          behaviourRules.canStrike(state, state.position.tile[monster], tile),
        );
        const damage = sumOf(near, (monster) => meanAttack(state, monster));
        return near.length > 0 ? [{ tile, tone: 'bad', text: damage.toFixed(1) }] : [];
      });
    },
  },
];

function checkFloor(state: State, tile: Tile): void {
  if (WALKING[state.ground[tile]] === Passability.blocked)
    throw new InputError('that tile is solid');
}

const shortcuts: Shortcut<State>[] = [
  shortcut(
    'Spawn a monster',
    { species: member('monsters'), on: member('tiles') },
    (state: State, { species, on }) => {
      checkFloor(state, on);
      if (state.occupant[on] !== NOBODY) throw new InputError('somebody is there already');
      if (spawn(state, state.content.monsters[species], on, state.dice.monsters) === NOBODY)
        throw new InputError('the level holds all the monsters that it can');
    },
  ),
  shortcut('Remove a monster', { who: entityWith('monster') }, (state: State, { who }) => {
    if (isInPool(state.monsters, who) && isPresent(state, who)) despawn(state, who);
  }),
  shortcut('Give an item', { item: member('items') }, (state: State, { item: index }) => {
    const kind = state.content.items[index];
    if (kind === state.content.gold) throw new InputError('gold is the field hero.gold');
    if (!hasFreeLetter(state)) throw new InputError('the pack is full');
    learnKind(state, stow(state, rollItem(state, kind, state.dice.fortune)));
  }),
  shortcut(
    'Lay an item',
    { item: member('items'), on: member('tiles') },
    (state: State, { item: index, on }) => {
      checkFloor(state, on);
      lay(state, rollItem(state, state.content.items[index], state.dice.fortune), on);
    },
  ),
  shortcut('Remove an item', { which: entityWith('item') }, (state: State, { which }) =>
    destroy(state, which),
  ),
  shortcut('Go to a depth', { depth: int(1, DEEPEST) }, (state: State, { depth }) => {
    const { amuletDepth } = state.content.rules;
    if (depth > amuletDepth) throw new InputError(`the dungeon ends at depth ${amuletDepth}`);
    arrive(state, depth, depth < state.quest.depth ? 'up' : 'down');
  }),
  shortcut('Raise the hero to a level', { level: int(2, MAX_LEVEL) }, (state: State, { level }) =>
    gainXp(state, Math.max(0, xpFor(state.content, level) - state.hero.xp)),
  ),
  shortcut('Map the level', {}, (state: State) => {
    for (const tile of state.ground.keys()) revealTile(state, tile);
  }),
];

function breakdowns(state: State, creature: Entity): Breakdown[] {
  if (isInPool(state.monsters, creature)) {
    return [
      breakdown('The d20 that the hero needs to hit it', (trace) =>
        heroRollNeeded(state, creature, trace),
      ),
      breakdown('The d20 that it needs to hit the hero', (trace) =>
        monsterRollNeeded(state, creature, trace),
      ),
    ];
  }
  if (creature !== HERO) return [];
  return [
    breakdown('To hit', (trace) => toHitOf(state, trace)),
    breakdown('Damage bonus', (trace) => damageBonus(state, trace)),
    breakdown('Armor class', (trace) => armourClassOf(state, trace)),
  ];
}

function forecast({ state }: Match<State>): Entity[] {
  state.scheduler.reset(state, speedOf);
  const coming = Array.from({ length: FORECAST_LENGTH }, () =>
    state.scheduler.next(state, speedOf),
  );
  return [HERO, ...coming];
}

export const workshop: Workshop<State> = {
  layers,
  shortcuts,
  readAtSetUp: [
    'rules.hero.hp',
    'rules.hero.strength',
    'rules.hero.kit',
    'rules.lightKits',
    'rules.hunger.start',
    'ranges',
    'deal.itemsPerLevel',
    'deal.newestGearFactor',
  ],
  eventNames: {
    affected: 'Item or trap took effect',
    arrived: 'New depth',
    blow: 'Blow struck',
    breathed: 'Monster breathed',
    ended: 'Game over',
    foundTrap: 'Trap found',
    handled: 'Item handled',
    levelled: 'Level gained or lost',
    noticed: 'Door, hunger or other news',
    recovered: 'Status ended',
    slain: 'Monster slain',
    zapped: 'Wand zapped',
  },
  actor: () => HERO,
  breakdowns,
  forecast,
};
