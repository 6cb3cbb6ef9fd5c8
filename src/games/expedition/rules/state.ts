import {
  declare,
  EFFECT_CURSOR,
  entity,
  type Field,
  flag,
  type Grid,
  grid,
  int,
  MAX_INT,
  member,
  NO_SEAT,
  NONE,
  oneOf,
  open,
  perMember,
  type StateOf,
  seenBy,
  step,
  withSeat,
} from 'turnwright';
import { openCardSystem, Pathfinder, sharedPositionSystem, slotsSystem } from 'turnwright/systems';
import type { Content } from '../content/compile.ts';
import {
  COLOURS,
  DEEDS,
  FACES,
  PHASES,
  POINTS,
  READINESS,
  STANDINGS,
  SUPPLIES,
} from '../content/enums.ts';
import { HEXES, SLOT_NAMES } from '../content/layout.ts';
import {
  MAX_AMOUNT,
  MAX_CRYSTALS,
  MAX_DEFENDERS,
  MAX_DICE,
  MAX_HEROES,
  MAX_LEVELS,
  MAX_REPUTATION,
  MAX_ROUNDS,
} from '../content/schema.ts';
import type { ExpeditionEvent } from '../view.ts';

/** The city's defenders, and the two roamers that can flank a step into it. */
export const MAX_FOES = MAX_DEFENDERS + 2;
/** What a grid's cell can count up to. Points beyond it are lost. */
export const MAX_POINTS = 9999;

const count = int(0, MAX_INT);
const amount = int(0, MAX_AMOUNT);
const container = slotsSystem.container('everyone');
const perSeat = { size: 'seats', systems: [container] } as const;
const perSupply = { size: SUPPLIES.length, systems: [container] } as const;
const single = { size: 1, systems: [container] } as const;

function openGrid(over: number | string, cell: Field): Grid {
  return grid(over, cell, 'everyone');
}

export const declaration = declare({
  steps: {
    expedition: step(['nextTurn']),
    turn: step(
      ['play', 'end', 'levelUp', 'tidy', 'drawUp'],
      open({
        hero: entity(),
        /** Rest is open while there are none (E6). */
        commands: count,
        movePointsSpentThisPhase: count,
        /** Which die of the mana pool was taken. */
        die: { ...int(NONE, MAX_DICE - 1), initial: NONE },
        /** Terrain costs this much less, down to `easedTo`, and at most `pavedTo` unless that is 0. */
        eased: count,
        easedTo: amount,
        pavedTo: amount,
        reward: member('scripts'),
      }),
    ),
    rest: step(['choose'], open({ wounds: amount, others: int(0, 1) })),
    interaction: step(['trade'], open({ site: member('sites') })),
    fight: step(
      ['play'],
      open({
        step: oneOf('none', 'ranged', 'block', 'attack'),
        cause: oneOf('assault', 'ambush', 'challenge', 'explore', 'burn'),
        size: int(0, MAX_FOES),
        cameFrom: member('tiles'),
      }),
    ),
    resolution: step(['resolve', 'done'], open({ script: member('scripts'), ...EFFECT_CURSOR })),
    colourChoice: step(['next', 'choose'], open({ of: oneOf('mana', 'crystal'), left: amount })),
    cardChoice: step(['choose'], open({ to: oneOf('discard', 'remove') })),
    offerChoice: step(['choose'], open({ supply: int(0, SUPPLIES.length - 1) })),
    skillChoice: step(['choose'], open({ first: member('skills'), second: member('skills') })),
    roamerChoice: step(['choose'], open({ range: amount, armour: amount })),
  },
  records: {
    clock: open({
      difficulty: member('difficulties'),
      round: int(0, MAX_ROUNDS),
      /** How many turns of this round have come up, taken or not. */
      turns: count,
    }),
    map: open({ tilesLeft: amount, city: member('tiles') }),
  },
  components: {
    hero: open({
      kind: member('heroes'),
      turnPhase: oneOf(...PHASES),
      fame: count,
      /** It trails fame until the turn has ended. */
      level: int(1, MAX_LEVELS + 1),
      reputation: int(-MAX_REPUTATION, MAX_REPUTATION),
      hasTurnedIn: flag(),
      crystals: perMember('colours', int(0, MAX_CRYSTALS)),
      skills: perMember('skills', oneOf(...READINESS)),
    }),
    tally: open({
      deeds: perMember('deeds', count),
      fameIn: perMember('rounds', count),
      steps: count,
      kills: count,
      wounds: count,
    }),
    foe: open({
      enemy: member('enemies'),
      standing: oneOf(...STANDINGS),
      hex: member('tiles'),
      /** Its place in the garrison, if it defends the city. */
      post: int(0, MAX_DEFENDERS - 1),
      isWalled: flag(),
    }),
    card: seenBy('face', { kind: member('cards') }),
  },
  pools: {
    heroes: {
      size: 'seats',
      components: ['hero', 'tally'],
      systems: [sharedPositionSystem('everyone')],
    },
    foes: { size: MAX_FOES, components: ['foe'] },
    decks: perSeat,
    hands: perSeat,
    discards: perSeat,
    woundPiles: perSeat,
    supplies: perSupply,
    offers: perSupply,
    inPlay: single,
    removed: single,
    cards: { size: 'cards', systems: [openCardSystem()] },
  },
  grids: {
    points: openGrid('points', int(-MAX_REPUTATION, MAX_POINTS)),
    mana: openGrid('faces', int(0, MAX_POINTS)),
    pool: openGrid(MAX_DICE, member('faces')),
    laid: openGrid('slots', member('mapTiles')),
    terrain: openGrid('tiles', member('terrain')),
    site: openGrid('tiles', member('sites')),
    roamer: openGrid('tiles', member('enemies')),
    defender: openGrid('tiles', member('enemies')),
    garrison: openGrid(MAX_DEFENDERS, member('enemies')),
    takenBy: openGrid('tiles', entity()),
    vein: openGrid('tiles', member('colours')),
    /** The heroes who have tried to burn the site. */
    closedTo: openGrid('tiles', int(NO_SEAT, withSeat(NO_SEAT, MAX_HEROES) - 1)),
  },
  dice: ['tiles', 'ground', 'enemies', 'supply', 'mana'],
  seatDice: ['deck', 'skills'],
  tables: {
    tiles: () => HEXES.names,
    slots: () => SLOT_NAMES,
    points: () => POINTS,
    colours: () => COLOURS,
    faces: () => FACES,
    deeds: () => DEEDS,
    rounds: () => Array.from({ length: MAX_ROUNDS }, (_, round) => `round-${round + 1}`),
  },
  caches: () => ({ paths: new Pathfinder(HEXES) }),
});

export type State = StateOf<typeof declaration, Content, ExpeditionEvent>;
