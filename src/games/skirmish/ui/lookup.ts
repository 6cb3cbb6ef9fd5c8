import { required, Squares } from 'turnwright/kit';
import type {
  Aim,
  ClassInfo,
  ObjectiveView,
  SkirmishView,
  TerrainInfo,
  Threat,
  UnitView,
} from '../view.ts';

export const SEAT_NAMES = ['Blue', 'Red'];

export function squaresOf({ width, height }: SkirmishView): Squares {
  return new Squares(width, height);
}

export function unitById(view: SkirmishView, id: number): UnitView {
  return required(
    view.units.find((unit) => unit.id === id),
    `unit ${id}`,
  );
}

export function unitAt(view: SkirmishView, tile: number | undefined): UnitView | undefined {
  return view.units.find((unit) => unit.tile === tile);
}

export function actorOf(view: SkirmishView): UnitView | undefined {
  return view.turn && unitById(view, view.turn.unit);
}

export function classOf(view: SkirmishView, unit: UnitView): ClassInfo {
  return view.glossary.classes[unit.class];
}

export function groundAt(view: SkirmishView, tile: number): TerrainInfo {
  return view.glossary.terrain[view.terrain[tile]];
}

export function fullName(unit: UnitView): string {
  return `${SEAT_NAMES[unit.side]} ${unit.name}`;
}

export function foesOf(view: SkirmishView, side: number): UnitView[] {
  return view.units.filter((unit) => unit.side !== side && unit.hp > 0);
}

/** The beacons, or the flag, which Blue defends. */
export function sitesOf({ objective: { beacons, flag } }: SkirmishView): ObjectiveView['beacons'] {
  return flag < 0 ? beacons : [{ tile: flag, owner: 0 }];
}

/** The attacks that a click on a foe can make, in the order of the unit's primaries. */
export function strikesOf({ turn, glossary }: SkirmishView): Aim[] {
  return (turn?.abilities ?? []).flatMap(({ id, aims }) => {
    const { isCantrip, tone, radius } = glossary.abilities[id];
    return !isCantrip && tone === 'attack' && radius === 0 ? aims : [];
  });
}

/** The threats of those foes of the acting unit that have a turn before its next. */
export function threatsTo(view: SkirmishView): Threat[] {
  const side = actorOf(view)?.side;
  return (view.turn?.estimates.threats ?? []).filter(
    ({ unit, turns }) => turns > 0 && unitById(view, unit).side !== side,
  );
}

export function threatFrom(view: SkirmishView, { id }: UnitView): Threat | undefined {
  return view.turn?.estimates.threats.find(({ unit }) => unit === id);
}
