// Whatever the hero knows is open, or guarded by a secret below. Views, refusals, bots and drivers
// read only that; the rest is the truth, which only the rules that change the state may read.

import {
  declare,
  EFFECT_CURSOR,
  type Entity,
  entity,
  flag,
  grid,
  int,
  isInPool,
  MAX_INT,
  member,
  NONE,
  oneOf,
  open,
  type Secret,
  type StateOf,
  seenBy,
  step,
} from 'turnwright';
import {
  behaviourSystem,
  ctSystem,
  DIRECTIONS,
  EightWayGrid,
  Flood,
  positionSystem,
  Shadowcaster,
  slotsSystem,
  statusSystem,
  tileNames,
} from 'turnwright/systems';
import type { Content } from '../content/compile.ts';
import {
  DEEPEST,
  MAX_BONUS,
  MAX_ITEMS_PER_LEVEL,
  MAX_ROOMS,
  MAX_STRENGTH,
  MAX_TRAPS,
} from '../content/schema.ts';
import { type DelveEvent, GROUNDS, LETTERS } from '../view.ts';

export const WIDTH = 80;
export const HEIGHT = 22;
export { LETTERS };
/** `state.heroes[0]`, as a constant because the hottest rules read it. `setUp` checks that it is. */
export const HERO: Entity = 1;

/** Longer than any one status lasts, so only a hold that is renewed without end meets it. */
export const MAX_LOST_TURNS = 1001;

/** The containers that the hero carries. An equipped item keeps its letter. */
export const SLOTS = ['pack', 'weapon', 'armour', 'ring', 'light'] as const;
export type Slot = (typeof SLOTS)[number];

/** How the hero is aware of a monster. */
export const Sense = { none: 0, sensed: 1, seen: 2 } as const;

/** What stops a rest or a journey. */
const ALARMS = [
  'hurt',
  'attacked',
  'hunger',
  'light',
  'item',
  'stairs',
  'trap',
  'door',
  'status',
  'moved',
] as const;
export type Alarm = (typeof ALARMS)[number];

const TILES = tileNames(WIDTH, HEIGHT);
const board = new EightWayGrid(WIDTH, HEIGHT);
const count = int(0, MAX_INT);
const creature = [positionSystem('perceived'), ctSystem('nobody'), statusSystem('perceived')];
const container = slotsSystem.container('shown');

export const declaration = declare({
  steps: {
    turn: step(['act', 'acted', 'world', 'upkeep'], open({ lostTurns: int(0, MAX_LOST_TURNS) })),
    reading: step(
      ['begin', 'pickItem', 'pickMonster'],
      open({ scroll: entity(), wasKnown: flag() }),
    ),
    /** One of `kind`, `trap` and `monster` is the source of the effects. */
    resolving: step(['resolve', 'done'], {
      kind: member('items'),
      trap: member('traps'),
      monster: entity(),
      target: entity(),
      chosen: entity(),
      ...EFFECT_CURSOR,
    }),
  },
  records: {
    hero: open({
      level: count,
      xp: count,
      strength: int(0, MAX_STRENGTH),
      maxStrength: int(0, MAX_STRENGTH),
      gold: count,
      /** In hundredths. */
      stomach: count,
      hasAmulet: flag(),
      /** Quiet turns toward the next point of HP. */
      mending: count,
      isRunning: flag(),
      /** Haste has an action left in this turn. */
      hasSpareAction: flag(),
      /** An overloaded step takes the next turn too. */
      owesTurn: flag(),
      /** Has lost a turn, and not acted since. */
      isReeling: flag(),
      cameFrom: member('tiles'),
      /** The turn of the last step or blow. */
      stirredAt: count,
      struckFrom: member('tiles'),
      struckAt: count,
      /** The last alarm, and the number of the command that raised it. */
      alarm: oneOf(...ALARMS),
      alarmAt: int(NONE, MAX_INT),
    }),
    quest: {
      ...open({
        depth: int(0, DEEPEST),
        deepest: int(0, DEEPEST),
        turns: count,
        kills: count,
        fate: oneOf('alive', 'escaped', 'starved', 'killed'),
        killer: member('monsters'),
        killerTrap: member('traps'),
        killerItem: member('items'),
      }),
      /** A scroll of Scare Monster may be lying on this level. */
      mayHaveWards: flag(),
      /** Somebody on this level may have a timed status. */
      mayHaveTimers: flag(),
    },
  },
  components: {
    body: seenBy('perceived', { hp: count, maxHp: count }),
    monster: {
      ...open({ sense: int(Sense.none, Sense.seen) }),
      ...seenBy('perceived', { species: member('monsters'), hasStolen: flag() }),
      gold: count,
    },
    trap: {
      ...open({ isKnown: flag(), isSpent: flag() }),
      ...seenBy('knownTrap', { kind: member('traps'), tile: member('tiles') }),
    },
    /** The sides are those of the floor, inside the walls. */
    room: {
      left: int(0, WIDTH),
      top: int(0, HEIGHT),
      right: int(0, WIDTH),
      bottom: int(0, HEIGHT),
      isLit: flag(),
    },
    level: { isMade: flag(), isRestocked: flag(), wanderers: count, calmTurns: count },
    item: {
      ...open({ isFound: flag(), isSensed: flag(), isAppraised: flag(), isVisited: flag() }),
      ...seenBy('placed', { tile: member('tiles') }),
      ...seenBy('found', { look: member('looks'), count }),
      ...seenBy('named', { kind: member('items') }),
      ...seenBy('appraised', { bonus: int(-MAX_BONUS, MAX_BONUS), isCursed: flag() }),
      /** A wand's charges, a light's fuel, a pile's gold or a ward's turns. */
      ...seenBy('counted', { charge: count, isWarding: flag() }),
      carrier: entity(),
    },
  },
  pools: {
    heroes: { size: 1, components: ['body'], systems: creature },
    monsters: {
      size: 'monsters',
      components: ['monster', 'body'],
      systems: [...creature, behaviourSystem('perceived')],
    },
    traps: { size: MAX_TRAPS, components: ['trap'] },
    rooms: { size: MAX_ROOMS, components: ['room'] },
    slots: { size: SLOTS.length, systems: [container] },
    /** For each level, the items that the hero has seen lying there; and then all the others. */
    floors: { size: DEEPEST, components: ['level'], systems: [container] },
    hoards: { size: DEEPEST, systems: [container] },
    items: { size: 'items', components: ['item'], systems: [slotsSystem.item('found')] },
  },
  grids: {
    ground: grid('tiles', oneOf(...GROUNDS)),
    known: grid('tiles', oneOf(...GROUNDS), 'everyone'),
    inView: grid('tiles', flag(), 'everyone'),
    lettered: grid('letters', entity(), 'everyone'),
    lookOf: grid('items', member('looks')),
    /** The kind that each look has turned out to be. */
    kindOf: grid('looks', member('items'), 'everyone'),
    /** The items dealt to each level, which is built when the hero first comes to it. */
    dealt: grid(DEEPEST * MAX_ITEMS_PER_LEVEL, member('items')),
  },
  pages: { count: DEEPEST, of: ['monsters', 'traps', 'rooms', 'ground', 'known'] },
  // Nothing draws on `dungeon` itself: each level branches from it, whatever the hero has done.
  dice: ['dungeon', 'deal', 'combat', 'magic', 'monsters', 'fortune'],
  tables: { tiles: () => TILES, letters: () => LETTERS, directions: () => DIRECTIONS },
  caches: () => ({
    board,
    flood: new Flood(board),
    shadowcaster: new Shadowcaster(board),
    /** Sight is updated before every prompt, so this never outlasts a command and needs no saving. */
    sight: { isStale: false },
  }),
});

export type State = StateOf<typeof declaration, Content, DelveEvent>;

/** Call after anything but a monster's step that may change what the hero can see or sense. */
export function invalidateSight({ sight }: State): void {
  sight.isStale = true;
}

export function isNamed(state: State, item: Entity): boolean {
  return (
    state.item.isFound[item] === 1 &&
    (state.item.look[item] === NONE || state.kindOf[state.item.look[item]] !== NONE)
  );
}

export const secrets: Readonly<Record<string, Secret<State>>> = {
  perceived: { seenBy: ({ monster }, at) => at === HERO || monster.sense[at] !== Sense.none },
  knownTrap: { seenBy: ({ trap }, at) => trap.isKnown[at] === 1 },
  shown: { seenBy: ({ hoards }, at) => !isInPool(hoards, at) },
  placed: { seenBy: (state, at) => state.item.isFound[at] === 1 || state.item.isSensed[at] === 1 },
  found: { seenBy: (state, at) => state.item.isFound[at] === 1 },
  named: { seenBy: isNamed },
  appraised: {
    seenBy: (state, at) => state.item.isFound[at] === 1 && state.item.isAppraised[at] === 1,
  },
  counted: {
    seenBy: (state, at) => isNamed(state, at) && state.item.kind[at] !== state.content.gold.index,
  },
};
