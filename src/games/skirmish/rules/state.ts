import {
  declare,
  EFFECT_CURSOR,
  entity,
  flag,
  grid,
  int,
  MAX_INT,
  member,
  NONE,
  open,
  type Shape,
  type StateOf,
  step,
} from 'turnwright';
import {
  CT_CAP,
  CT_READY,
  ctSystem,
  Pathfinder,
  positionSystem,
  SquareGrid,
  statusSystem,
  tileNames,
} from 'turnwright/systems';
import type { Content } from '../content/compile.ts';
import { BEACONS, MAX_HP } from '../content/schema.ts';
import type { SkirmishEvent } from '../view.ts';

export const SIDES = 2;
export const BANK_CAP = CT_CAP - CT_READY;
/** Well past the last tick of the longest battle that the content's limits allow. */
const LAST_TICK = 30_000;

export interface Caches {
  readonly board: SquareGrid;
  /** Where the acting unit can walk, valid while `epoch` is the state's. */
  readonly reach: { readonly paths: Pathfinder; epoch: number };
  /** For any other search; nothing in it outlives the function that made it. */
  readonly scratchPaths: Pathfinder;
}

export const declaration = declare({
  steps: {
    battle: step(['muster', 'tick', 'nextTurn', 'afterTurn', 'upkeep']),
    marking: step(['begin', 'choose'], open({ side: int(0, SIDES) })),
    turn: step(
      ['begin', 'act', 'review', 'close'],
      open({
        unit: entity(),
        budget: int(0, CT_CAP),
        remaining: int(0, CT_CAP),
        cantripUsed: flag(),
      }),
    ),
    action: step(
      ['resolve', 'answer'],
      open({
        ability: member('abilities'),
        /** The user's square, which the effects still need if it falls to one of them. */
        from: member('tiles'),
        aim: member('tiles'),
        ...EFFECT_CURSOR,
      }),
    ),
  },
  records: {
    field: open({
      tick: int(0, LAST_TICK),
      turns: int(0, MAX_INT),
      /** `NONE` for a generated map. */
      map: member('maps'),
      objective: member('objectives'),
      flag: member('tiles'),
      flagTaken: flag(),
    }),
  },
  components: {
    unit: open({
      class: member('classes'),
      side: int(0, SIDES - 1),
      hp: int(0, MAX_HP),
      bank: int(0, BANK_CAP),
      isCaptain: flag(),
      /** CT changes that land when this turn closes. */
      pendingCt: int(-MAX_INT, MAX_INT),
      /** The ability being resolved affects it. */
      isCaught: flag(),
      hasStruckBack: flag(),
      spikesAt: member('tiles'),
      spikesDamage: int(0, MAX_HP),
    }),
    tally: open({ dealt: int(0, MAX_INT), healed: int(0, MAX_INT), felled: int(0, MAX_INT) }),
    beacon: open({ tile: member('tiles'), owner: int(NONE, SIDES - 1) }),
    score: open({ points: int(0, MAX_INT) }),
  },
  pools: {
    units: {
      size: 'units',
      components: ['unit', 'tally'],
      systems: [positionSystem('everyone'), ctSystem('everyone'), statusSystem('everyone')],
    },
    beacons: { size: BEACONS, components: ['beacon'] },
    sides: { size: SIDES, components: ['score'] },
  },
  grids: {
    terrain: grid('tiles', member('terrain'), 'everyone'),
    /** Whose spikes lie on each square. */
    spikes: grid('tiles', entity(), 'everyone'),
    /** The first tick on which each square is clear of smoke. */
    smokeUntil: grid('tiles', int(0, LAST_TICK), 'everyone'),
  },
  dice: ['map', 'opening'],
  tables: { tiles: ({ width, height }: Shape): string[] => tileNames(width, height) },
  caches({ width, height }: Shape): Caches {
    const board = new SquareGrid(width, height);
    return {
      board,
      reach: { paths: new Pathfinder(board), epoch: NONE },
      scratchPaths: new Pathfinder(board),
    };
  },
});

export type State = StateOf<typeof declaration, Content, SkirmishEvent>;
