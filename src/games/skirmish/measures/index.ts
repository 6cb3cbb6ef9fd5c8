import {
  type Entry,
  type Measures,
  type Options,
  pickableForSeats,
  RANDOM,
  usableAmong,
} from 'turnwright';
import { CT_CAP } from 'turnwright/systems';
import { GENERATED } from '../content/check.ts';
import type { Content, UnitClass } from '../content/compile.ts';
import { duskAfter, isDusk } from '../rules/deadlines.ts';
import { mapsFor } from '../rules/setup/options.ts';
import type { State } from '../rules/state.ts';
import { classOf, squadOf } from '../rules/units.ts';
import { conclude, tables } from './tables.ts';

/** Every battle ends within the largest HP after dusk, and every paid action costs at least 1. */
function stallLimit(state: State): number {
  const ticks = duskAfter(state) + Math.max(...state.content.classes.map(({ hp }) => hp));
  const turns = state.content.rules.turnsPerTick === 1 ? ticks : ticks * state.units.length;
  return turns * (CT_CAP + 2);
}

/** The abilities that these classes bring, and the statuses that those give. */
function broughtBy(classes: readonly UnitClass[]): Entry[] {
  const abilities = classes.flatMap((each) => each.abilities);
  const effects = abilities.flatMap((each) => each.effects);
  return [
    ...abilities,
    ...effects.flatMap((each) => (each.kind === 'status' ? [each.status] : [])),
  ];
}

function usable(content: Content, options: Options): Record<string, boolean> {
  const { abilities, statuses, rules } = content;
  const classes = [options.blue, options.red].flatMap((squad) =>
    pickableForSeats(squad, content.classes, 1),
  );
  const objectives = content.objectives.filter(
    ({ id }) => options.objective === RANDOM || options.objective === id,
  );
  const maps = objectives.flatMap((objective) => mapsFor(options, content, objective));
  const isAnyGround = options.map === RANDOM || options.map === GENERATED;
  const terrain = content.terrain.filter(
    ({ index }) => isAnyGround || maps[0].cells.includes(index),
  );
  // An ability or status that no class brings is not the set-up's doing, so it counts as usable.
  const brought = [...broughtBy(content.classes), rules.bracedStatus];
  const unreferenced = [...abilities, ...statuses].filter((each) => !brought.includes(each));
  const braced = rules.endTurnBraces ? [rules.bracedStatus] : [];
  return usableAmong(
    [content.classes, abilities, statuses, content.terrain, content.maps, content.objectives],
    [classes, broughtBy(classes), braced, unreferenced, terrain, maps, objectives].flat(),
  );
}

export const measures: Measures<State> = {
  stallLimit,
  metrics: { ticks: (state) => state.field.tick, turns: (state) => state.field.turns },
  outcomes: { dusk: isDusk },
  picks: {
    table: 'classes',
    of: (state, side) => squadOf(state, side).map((unit) => classOf(state, unit)),
  },
  held: ['abilities'],
  tables,
  conclude,
  usable,
};
