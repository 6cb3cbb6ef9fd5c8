import type { Entry } from '../../engine/content/tables.ts';
import type { Measures } from '../../engine/measures.ts';
import { type Options, RANDOM } from '../../engine/options.ts';
import { CT_CAP } from '../../systems/ct.ts';
import { GENERATED } from './content/check.ts';
import type { Content, UnitClass } from './content/compile.ts';
import { conclude, tables } from './figures.ts';
import { duskAfter, isDusk } from './rules/deadlines.ts';
import { mapsFor } from './rules/options.ts';
import type { State } from './rules/state.ts';
import { classOf, squadOf } from './rules/units.ts';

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
  const allows = (option: string, { id }: Entry): boolean =>
    options[option] === RANDOM || options[option].split(',').includes(id);
  const classes = content.classes.filter((each) => allows('blue', each) || allows('red', each));
  const objectives = content.objectives.filter((each) => allows('objective', each));
  const maps = objectives.flatMap((objective) => mapsFor(options, content, objective));
  const isAnyGround = options.map === RANDOM || options.map === GENERATED;
  const terrain = content.terrain.filter(
    ({ index }) => isAnyGround || maps[0].cells.includes(index),
  );
  const { bracedStatus, endTurnBraces } = content.rules;
  // An ability or status that no class brings is not the set-up's doing, so it counts as usable.
  const brought = [...broughtBy(content.classes), bracedStatus];
  const strays = [...content.abilities, ...content.statuses].filter(
    (each) => !brought.includes(each),
  );
  const allowed = new Set<Entry>([
    ...[classes, objectives, maps, terrain, strays, broughtBy(classes)].flat(),
    ...(endTurnBraces ? [bracedStatus] : []),
  ]);
  const tables = ['classes', 'abilities', 'statuses', 'terrain', 'maps', 'objectives'] as const;
  const entries = tables.flatMap((table): readonly Entry[] => content[table]);
  return Object.fromEntries(entries.map((entry) => [entry.path, allowed.has(entry)]));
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
