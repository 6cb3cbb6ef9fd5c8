import {
  declare,
  EFFECT_CURSOR,
  entity,
  flag,
  grid,
  int,
  MAX_INT,
  member,
  oneOf,
  open,
  type StageName,
  type StateOf,
  seenBy,
  step,
} from 'turnwright';
import { cardSystem, sharedPositionSystem, slotsSystem, statusSystem } from 'turnwright/systems';
import type { Content } from '../content/compile.ts';
import {
  MAX_CONTAINER_SIZE,
  MAX_FOES,
  MAX_HP,
  MAX_TILES,
  MAX_TREASURES,
  TIERS,
} from '../content/schema.ts';
import type { RaceEvent } from '../view.ts';
import { CONTAINERS, containerLookupOf } from './items/container-lookup.ts';

export const MAX_SEATS = 6;
export const D6 = 6;
export const MAX_REDRAWS = 20;
/** Statuses that add to a move can be stacked far beyond any board. */
export const MAX_MOVE_LENGTH = 999;
const count = int(0, MAX_INT);
const turnIndex = int(0, MAX_SEATS);
const die = int(0, D6);

/** `worn-1`, `hands-1` and so on. Overflow comes last, and could hold every Treasure. */
export const SLOT_NAMES: readonly string[] = CONTAINERS.flatMap((container) =>
  Array.from(
    { length: container === 'overflow' ? MAX_TREASURES : MAX_CONTAINER_SIZE },
    (_, index) => `${container}-${index + 1}`,
  ),
);

const container = slotsSystem.container('everyone');
const perSeat = { size: 'seats', systems: [container] } as const;
const perTier = { size: TIERS, systems: [container] } as const;
const single = { size: 1, systems: [container] } as const;

export const declaration = declare({
  steps: {
    race: step(['next']),
    turn: step(
      [
        'turnStart',
        'begin',
        'plan',
        'challenge',
        'askChallenge',
        'sleep',
        'roll',
        'arrive',
        'wrapUp',
        'lastPlays',
        'capacity',
        'endTurn',
      ],
      {
        ...open({
          player: entity(),
          phase: oneOf('turnStart', 'manage', 'preDuel', 'moveOrSleep', 'resolveTile', 'capacity'),
          isSkipped: flag(),
          /** How many of the others have had their chance to challenge. */
          asked: turnIndex,
          duelsBarred: flag(),
          /** The player has come to a new tile, which has not been dealt with yet. */
          hasLanded: flag(),
          /** The Trap on that tile was placed after they had landed, so it spares them. */
          hasLaidTrap: flag(),
          hasNewItems: flag(),
          /** How many items the open arrangement would move. */
          drafted: int(0, MAX_TREASURES),
          historyLength: int(0, MAX_TILES),
        }),
        /** What the player has chosen to do in Step 4, unless a challenge comes first. */
        ...seenBy('activePlayer', {
          intent: oneOf('none', 'move', 'sleep', 'dust', 'ahead', 'back'),
        }),
      },
    ),
    // A retreat from an Ambush is a move inside a move.
    move: step(
      ['advance', 'branch'],
      open({
        target: entity(),
        left: int(0, MAX_MOVE_LENGTH),
        direction: oneOf('forward', 'backward'),
        source: oneOf('turnMove', 'retreat', 'defeat', 'cardSelf', 'massEffect'),
        chosen: member('tiles'),
        hasMoved: flag(),
      }),
      { nesting: 3 },
    ),
    aboutToResolveTile: step(
      ['announce', 'window', 'resolve', 'review'],
      open({
        reason: oneOf('movement', 'pendingTile', 'blink', 'lamp', 'sleep', 'card'),
        mayStep: flag(),
        /** Chance cards drawn since the turn had been through the whole deck. */
        redraws: int(0, MAX_REDRAWS),
      }),
    ),
    trapFound: step(['decide'], open({ finder: entity() })),
    ambushed: step(['decide', 'done']),
    chanceRevealed: step(['next', 'react'], open({ asked: turnIndex, reactor: entity() }), {
      results: ['cancelled', 'stands'],
    }),
    chanceDraw: step(['reveal', 'settle']),
    // A potion may be drunk in a duel that a Chance card has started.
    play: step(
      ['resolve', 'done'],
      open({ chance: member('chances'), treasure: member('treasures'), ...EFFECT_CURSOR }),
      { nesting: 2 },
    ),
    quake: step(
      ['next', 'done'],
      open({ moved: turnIndex, direction: oneOf('backward', 'forward') }),
    ),
    theft: step(['choose']),
    arrangement: step(['arrange']),
    trade: step(['draft', 'answer'], open({ partner: entity() })),
    fight: step(
      ['begin', 'round', 'afterDice', 'damage', 'spoils', 'end'],
      open({ target: int(0, MAX_FOES - 1), hasWon: flag() }),
    ),
    duelOffered: step(
      ['ask', 'answer', 'fight', 'done'],
      open({ attacker: entity(), defender: entity(), mayRefuse: flag() }),
    ),
    duel: step(
      [
        'begin',
        'round',
        'decide',
        'roll',
        'offerReroll',
        'reroll',
        'lastChance',
        'afterDice',
        'damage',
        'loot',
        'spoils',
        'end',
      ],
      open({
        first: entity(),
        second: entity(),
        asked: entity(),
        winner: entity(),
        isBracket: flag(),
        endsTurn: flag(),
      }),
      { results: ['first', 'second', 'neither'] },
    ),
    bracket: step(
      ['pair', 'judge'],
      open({ size: turnIndex, next: turnIndex, through: turnIndex }),
    ),
    overCapacityCheck: step(['check', 'shed', 'nextPicker', 'pick'], open({ picker: entity() })),
  },
  records: { table: open({ turns: count, groups: count, draws: count }) },
  components: {
    player: open({
      class: member('classes'),
      hp: int(0, MAX_HP),
      isDown: flag(),
      hasPendingTile: flag(),
      hasCalledOff: flag(),
      /** This turn, with the active player. */
      hasDuelled: flag(),
      wasChallenged: flag(),
      hasDeclinedTrade: flag(),
      hasPassedPickup: flag(),
      hasRerolled: flag(),
      attackDie: die,
      defenseDie: die,
      hpOnArrival: int(0, MAX_HP),
    }),
    tally: open({
      turns: count,
      tiles: count,
      kills1: count,
      kills2: count,
      kills3: count,
      duelsWon: count,
      duelsLost: count,
      gained: count,
      used: count,
    }),
    card: open({
      tier: int(0, TIERS),
      /** Where it lies, if it is on the board. */
      spot: member('tiles'),
    }),
    treasure: {
      ...seenBy('treasureFace', { kind: member('treasures') }),
      /** Its place in the arrangement or trade being drafted. */
      ...open({ draft: oneOf('none', ...CONTAINERS), isOffered: flag() }),
      /** Who laid it, while it is a Trap on the board. */
      ...open({ layer: entity() }),
    },
    chance: {
      ...seenBy('face', { kind: member('chances') }),
      ...open({ owner: entity(), drawnOnTurn: count }),
    },
    enemy: {
      ...seenBy('face', { kind: member('enemies') }),
      ...open({ hp: int(0, MAX_HP), attackDie: die, defenseDie: die }),
    },
  },
  pools: {
    players: {
      size: 'seats',
      components: ['player', 'tally'],
      systems: [sharedPositionSystem('everyone'), statusSystem('everyone')],
    },
    treasures: { size: 'treasures', components: ['treasure'], systems: [cardSystem()] },
    chances: { size: 'chances', components: ['chance'], systems: [cardSystem()] },
    enemies: { size: 'enemies', components: ['enemy'], systems: [cardSystem()] },
    worn: perSeat,
    hands: perSeat,
    bandolier: perSeat,
    backpack: perSeat,
    overflow: perSeat,
    kept: perSeat,
    treasureDecks: perTier,
    treasureDiscards: perTier,
    enemyDecks: perTier,
    enemyDiscards: perTier,
    chanceDecks: single,
    chanceDiscards: single,
    revealed: single,
    dropPool: single,
    foes: single,
    /** Traps, Ambushes, and enemies that have outlived a fight. */
    onBoard: single,
  },
  grids: {
    turnOrder: grid(MAX_SEATS, entity(), 'everyone'),
    contenders: grid(MAX_SEATS, entity(), 'everyone'),
    movementHistory: grid('tiles', member('tiles'), 'everyone'),
    trapAt: grid('tiles', entity(), 'everyone'),
    ambushAt: grid('tiles', entity(), 'everyone'),
  },
  dice: ['order', 'chance', 'treasure1', 'treasure2', 'treasure3', 'enemy1', 'enemy2', 'enemy3'],
  seatDice: ['movement', 'rolls'],
  tables: { slots: () => SLOT_NAMES },
  caches: (_, pools) => ({ containerLookup: containerLookupOf(pools) }),
});

export type State = StateOf<typeof declaration, Content, RaceEvent>;

/** Something for each of some stages. A name that is not declared above does not compile. */
export type ByStage<Value> = Readonly<Partial<Record<StageName<State>, Value>>>;
