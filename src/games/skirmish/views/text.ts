import { type Entity, NOBODY } from 'turnwright';
import { objectiveOf } from '../rules/objectives.ts';
import type { State } from '../rules/state.ts';
import { classOf, sideOf, squadOf, terrainAt } from '../rules/units.ts';
import { nameOf } from './units.ts';

/** The map in its glyphs, with Blue's units as capital initials and Red's as small ones. */
export function renderText(state: State): string[] {
  const { board } = state;
  const initial = (unit: Entity): string => {
    const [letter] = classOf(state, unit).id;
    return sideOf(state, unit) === 0 ? letter.toUpperCase() : letter;
  };
  const glyphs = Array.from(state.occupant, (unit, tile) =>
    unit === NOBODY ? terrainAt(state, tile).glyph : initial(unit),
  );
  const rows = Array.from({ length: board.height }, (_, y) =>
    glyphs.slice(y * board.width, (y + 1) * board.width).join(' '),
  );
  const squads = ['Blue', 'Red'].map((name, side) => {
    const units = squadOf(state, side).map(
      (unit) => `${nameOf(state, unit)} ${state.unit.hp[unit]} HP`,
    );
    return `${name} (seat ${side}): ${units.join(', ')}`;
  });
  return [`${objectiveOf(state).name}, tick ${state.field.tick}`, ...rows, ...squads];
}
