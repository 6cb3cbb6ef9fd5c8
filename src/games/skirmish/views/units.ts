import type { Entity } from 'turnwright';
import { hasStatus, timeLeft } from 'turnwright/systems';
import type { State } from '../rules/state.ts';
import { classOf, sideOf, speedOf, squadOf, tileOf } from '../rules/units.ts';
import type { UnitView } from '../view.ts';

export function nameOf(state: State, unit: Entity): string {
  const unitClass = classOf(state, unit);
  const sameClass = squadOf(state, sideOf(state, unit)).filter(
    (each) => classOf(state, each) === unitClass,
  );
  return sameClass.length === 1
    ? unitClass.name
    : `${unitClass.name} ${sameClass.indexOf(unit) + 1}`;
}

export function unitView(state: State, unit: Entity): UnitView {
  return {
    id: unit,
    side: sideOf(state, unit),
    class: classOf(state, unit).id,
    name: nameOf(state, unit),
    tile: tileOf(state, unit),
    hp: state.unit.hp[unit],
    speed: speedOf(state, unit),
    ct: state.ct.meter[unit],
    bank: state.unit.bank[unit],
    isCaptain: state.unit.isCaptain[unit] === 1,
    statuses: state.content.statuses
      .filter((status) => hasStatus(state, unit, status))
      .map((status) => ({ id: status.id, left: timeLeft(state, unit, status) })),
  };
}
