import type { SeatContext } from '../../../engine/game.ts';
import type { Match } from '../../../engine/match.ts';
import { type Entity, NOBODY, NONE, type Seat } from '../../../engine/state/fields.ts';
import { CT_CAP, READY } from '../../../systems/ct.ts';
import { hasStatus, timeLeft } from '../../../systems/statuses.ts';
import { objectiveText } from '../content/wording.ts';
import { hasSmoke } from '../rules/board/aiming.ts';
import { duskAfter, scaled } from '../rules/deadlines.ts';
import { objectiveOf, pointsOf } from '../rules/objectives.ts';
import { BANK_CAP, type State } from '../rules/state.ts';
import { wait } from '../rules/turn.ts';
import { classOf, isStanding, sideOf, speedOf, squadOf, tileOf } from '../rules/units.ts';
import type { ObjectiveView, SkirmishView, UnitView } from '../view.ts';
import { turnView } from './choices.ts';
import { glossaryOf } from './glossary.ts';
import { threatenedBy } from './threat.ts';

const MIN_TURNS_FORECAST = 16;
const MAX_TURNS_FORECAST = 80;

/** Lets the real clock run on a copy, with everybody Waiting, until each unit has had a turn. */
export function forecast(world: Match<State>): SkirmishView['order'] {
  const { state } = world;
  const order: SkirmishView['order'][number][] = [];
  const isAwaited = (unit: Entity): boolean =>
    isStanding(state, unit) && !order.some((turn, index) => index > 0 && turn.unit === unit);
  while (state.turn.unit !== NOBODY && order.length < MAX_TURNS_FORECAST) {
    order.push({ unit: state.turn.unit, tick: state.field.tick, budget: state.turn.budget });
    if (order.length >= MIN_TURNS_FORECAST && !state.units.some(isAwaited)) break;
    world.play(world.command(wait));
  }
  return order;
}

export function nameOf(state: State, unit: Entity): string {
  const unitClass = classOf(state, unit);
  const kin = squadOf(state, sideOf(state, unit)).filter(
    (each) => classOf(state, each) === unitClass,
  );
  return kin.length === 1 ? unitClass.name : `${unitClass.name} ${kin.indexOf(unit) + 1}`;
}

function unitView(state: State, unit: Entity, order: SkirmishView['order']): UnitView {
  const bank = state.unit.bank[unit];
  const budget = order.find((turn) => turn.unit === unit)?.budget ?? READY + bank;
  return {
    id: unit,
    side: sideOf(state, unit),
    class: classOf(state, unit).id,
    name: nameOf(state, unit),
    tile: tileOf(state, unit),
    hp: state.unit.hp[unit],
    speed: speedOf(state, unit),
    ct: state.ct.meter[unit],
    bank,
    isCaptain: state.unit.isCaptain[unit] === 1,
    statuses: state.content.statuses
      .filter((status) => hasStatus(state, unit, status))
      .map((status) => ({ id: status.id, left: timeLeft(state, unit, status) })),
    threatens: isStanding(state, unit) ? threatenedBy(state, unit, budget) : [],
  };
}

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
  const { board, field, unit, tally } = state;
  const world = context.sampleWorld();
  const turn = state.turn.unit === NOBODY ? undefined : turnView(world);
  const order = forecast(world);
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
    units: state.units.map((each) => unitView(state, each, order)),
    tick: field.tick,
    duskAfter: duskAfter(state),
    limits: { ready: READY, cap: CT_CAP, bank: BANK_CAP },
    objective: objectiveView(state),
    turn,
    order,
    tally: state.units.map((each) => ({
      unit: each,
      dealt: tally.dealt[each],
      healed: tally.healed[each],
      felled: tally.felled[each],
    })),
  };
}
