import { NOBODY, NONE, type Seat, type SeatContext } from 'turnwright';
import { CT_CAP, CT_READY } from 'turnwright/systems';
import { objectiveText } from '../content/wording.ts';
import { hasSmoke } from '../rules/aiming.ts';
import { duskAfter, scaled } from '../rules/deadlines.ts';
import { objectiveOf, pointsOf } from '../rules/objectives.ts';
import { BANK_CAP, type State } from '../rules/state.ts';
import type { ObjectiveView, SkirmishView } from '../view.ts';
import { glossaryOf } from './glossary.ts';
import { turnView } from './turn.ts';
import { unitView } from './units.ts';

function objectiveView(state: State): ObjectiveView {
  const objective = objectiveOf(state);
  const { id, name, icon } = objective;
  return {
    id,
    name,
    icon,
    text: objectiveText(objective, (count) => scaled(state, count)),
    beacons: state.beacons
      .map((beacon) => ({ tile: state.beacon.tile[beacon], owner: state.beacon.owner[beacon] }))
      .filter(({ tile }) => tile !== NONE),
    points: state.sides.map((_, side) => pointsOf(state, side)),
    target: objective.kind === 'beacons' ? scaled(state, objective.target) : 0,
    flag: state.field.flag,
    deadline: objective.kind === 'hold' ? scaled(state, objective.ticks) : 0,
  };
}

/** There is no fog, so every seat sees the same. */
export function view(state: State, _seat: Seat, context: SeatContext<State>): SkirmishView {
  const { board, field, unit, tally, match } = state;
  return {
    glossary: glossaryOf(state.content),
    mapName: state.content.maps[field.map]?.name ?? 'Uncharted Ground',
    width: board.width,
    height: board.height,
    terrain: state.terrain.slice(),
    smoke: [...state.smokeUntil.keys()]
      .filter((tile) => hasSmoke(state, tile))
      .map((tile) => ({ tile, left: state.smokeUntil[tile] - field.tick })),
    spikes: state.units
      .map((owner) => ({ tile: unit.spikesAt[owner], damage: unit.spikesDamage[owner] }))
      .filter(({ tile }) => tile !== NONE),
    units: state.units.map((each) => unitView(state, each)),
    tick: field.tick,
    duskAfter: duskAfter(state),
    limits: { ready: CT_READY, cap: CT_CAP, bank: BANK_CAP },
    objective: objectiveView(state),
    turn: state.turn.unit === NOBODY ? undefined : turnView(() => context.sampleWorld()),
    winner: match.over
      ? state.sides.findIndex((_, side) => match.winners & (1 << side))
      : undefined,
    tally: state.units.map((each) => ({
      unit: each,
      dealt: tally.dealt[each],
      healed: tally.healed[each],
      felled: tally.felled[each],
    })),
  };
}
