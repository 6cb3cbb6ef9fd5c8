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
  shortcut,
  type TileMark,
  trailMarks,
  type Workshop,
} from 'turnwright';
import {
  CT_READY,
  costMarks,
  inSight,
  placeOnTile,
  type Tile,
  UNREACHABLE,
} from 'turnwright/systems';
import { blocksSight } from './rules/aiming.ts';
import { damageOf } from './rules/combat.ts';
import { findReach, GROUND_WALKER, tieBrokenPaths } from './rules/paths.ts';
import { SIDES, type State } from './rules/state.ts';
import {
  areFoes,
  classOf,
  isStanding,
  removeFromPlay,
  speedOf,
  terrainAt,
  tileOf,
} from './rules/units.ts';
import { forecast } from './views/forecast.ts';
import { threatenedBy } from './views/threat.ts';
import { nameOf } from './views/units.ts';

function budgetOf(state: State, unit: Entity): number {
  return unit === state.turn.unit ? state.turn.remaining : CT_READY + state.unit.bank[unit];
}

/** The picked unit, or else the acting one; `NOBODY` unless it stands. */
function focusedUnit(state: State, picked: Entity): Entity {
  const unit = isInPool(state.units, picked) ? picked : state.turn.unit;
  return isStanding(state, unit) ? unit : NOBODY;
}

function squares(state: State): Tile[] {
  return [...state.terrain.keys()];
}

const layers: MapLayer<State>[] = [
  {
    label: 'Step costs',
    note: 'What a step onto each square costs; a second number is for a climb.',
    draw: (state) =>
      squares(state).map((tile) => {
        const { passable, stepCost, climbCost } = terrainAt(state, tile);
        if (!passable) return { tile, tone: 'bad' };
        return { tile, text: climbCost === stepCost ? stepCost : `${stepCost}/${climbCost}` };
      }),
  },
  {
    label: 'Reach',
    note: 'Where the picked unit can walk with its budget, and for how much.',
    draw(state, { entity: picked }) {
      const unit = focusedUnit(state, picked);
      return unit === NOBODY
        ? []
        : costMarks(findReach(state, unit, budgetOf(state, unit), state.scratchPaths), 'good');
    },
  },
  {
    label: 'Path',
    note: "The acting unit's cheapest way to the picked square.",
    draw(state, { tile }) {
      const unit = focusedUnit(state, NOBODY);
      if (unit === NOBODY || tile === NONE) return [];
      const paths = findReach(state, unit, UNREACHABLE, state.scratchPaths);
      if (paths.cost[tile] === UNREACHABLE) return [{ tile, tone: 'bad' }];
      return [
        ...trailMarks([tileOf(state, unit), ...tieBrokenPaths(state, tile, paths).pathTo(tile)]),
        { tile, text: paths.cost[tile] },
      ];
    },
  },
  {
    label: 'Distance map',
    note: 'The cost of the ground alone, from the picked square.',
    draw: (state, { tile }) =>
      tile === NONE
        ? []
        : costMarks(state.scratchPaths.clear().from(tile).search(GROUND_WALKER, state)),
  },
  {
    label: 'Sight',
    note: 'The squares in sight of the picked one.',
    draw: (state, { tile: from }) =>
      squares(state)
        .filter((tile) => from !== NONE && inSight(state.board, from, tile, blocksSight, state))
        .map((tile) => ({ tile, tone: 'note' })),
  },
  {
    label: 'Threat',
    note: "How many of the picked unit's foes could strike each square on their next turn, with nobody in the way.",
    draw(state, { entity: picked }) {
      const unit = focusedUnit(state, picked);
      const foes = state.units.filter(
        (each) => unit !== NOBODY && isStanding(state, each) && areFoes(state, unit, each),
      );
      const threats = foes.map((foe) => {
        const budget = budgetOf(state, foe);
        return new Set(threatenedBy(state, foe, { turns: 1, total: budget, budget, shoves: 0 }));
      });
      return squares(state)
        .map(
          (tile): TileMark => ({
            tile,
            tone: 'bad',
            text: threats.filter((each) => each.has(tile)).length,
          }),
        )
        .filter(({ text }) => text !== 0);
    },
  },
];

/** A squad's size is fixed at set-up, so a new unit takes the place of one there or of a fallen one. */
const spawn = shortcut(
  'Spawn or replace a unit',
  { class: member('classes'), side: int(0, SIDES - 1), on: member('tiles') },
  (state: State, { class: unitClass, side, on }) => {
    const occupant = state.occupant[on];
    const unit =
      occupant === NOBODY ? state.units.find((each) => !isStanding(state, each)) : occupant;
    if (unit === undefined) {
      throw new InputError(
        'every unit is standing: remove one, pick its square, or set up larger squads',
      );
    }
    state.unit.class[unit] = unitClass;
    state.unit.side[unit] = side;
    state.unit.hp[unit] = classOf(state, unit).hp;
    placeOnTile(state, unit, on);
  },
);

function breakdowns(state: State, unit: Entity): Breakdown[] {
  if (!isInPool(state.units, unit) || !isStanding(state, unit)) return [];
  const { primaries } = classOf(state, unit);
  const from = tileOf(state, unit);
  const foes = state.units.filter((foe) => isStanding(state, foe) && areFoes(state, unit, foe));
  const attacks = primaries
    .filter(({ power }) => power > 0)
    .flatMap((ability) =>
      foes.map((foe) =>
        breakdown(`${ability.name} on ${nameOf(state, foe)}, from here`, (trace) =>
          damageOf(state, { attacker: unit, from, ability, power: ability.power }, foe, trace),
        ),
      ),
    );
  return [breakdown('Speed', (trace) => speedOf(state, unit, trace)), ...attacks];
}

export const workshop: Workshop<State> = {
  layers,
  shortcuts: [
    shortcut(
      'Paint terrain',
      { terrain: member('terrain'), on: member('tiles') },
      (state: State, { terrain, on }) => {
        state.terrain[on] = terrain;
      },
    ),
    spawn,
    shortcut('Remove a unit', { who: entityWith('unit') }, (state: State, { who }) => {
      state.unit.hp[who] = 0;
      removeFromPlay(state, who);
    }),
  ],
  readAtSetUp: ['rules.startingCt', 'maps', 'generator'],
  eventNames: {
    claimed: 'Beacon or flag claimed',
    ctQueued: 'Next turn sped or slowed',
    decided: 'Battle decided',
    endedTurn: 'Turn ended',
    failed: 'Effect failed',
    fell: 'Unit fell',
    gained: 'Status gained',
    harmed: 'Other damage',
    laid: 'Spikes or smoke laid',
    lost: 'Status lost',
    marked: 'Captain chosen',
    used: 'Ability used',
  },
  actor: (state) => state.turn.unit,
  breakdowns,
  forecast(copy) {
    const actor = copy.state.turn.unit;
    return actor === NOBODY ? [] : [actor, ...forecast(copy).map(({ unit }) => unit)];
  },
};
