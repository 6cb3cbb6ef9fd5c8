// What each part of a declaration is on the table: a zone, a piece, a layer of the board or a figure.
import { stageNames } from '../../engine/state/builtins.ts';
import { type Entity, SEATS, TILES } from '../../engine/state/fields.ts';
import { type Column, entries, type PoolRange } from '../../engine/state/layout.ts';
import type { GivenLook } from '../looks.ts';
import type { Look } from '../tabletop.ts';
import type { FieldLooks, ShownField } from './fields.ts';

/** What systems keep for themselves, or is drawn in a way of its own. */
const NOT_STATS =
  /^(position|container|contained|card|face(?=\.playedBy)|die|ct|fog|statuses\.(?!left\.)\w+)\./;
const NOT_SHOWN = ['occupant', 'headcount', 'sealed', 'turn.seat', 'turn.number', 'turn.round'];
/** A grid that is not over the board or the seats is a list of figures, up to this length. */
const MAX_CELLS_LISTED = 24;
const SYSTEM_LOOKS: Readonly<Record<string, GivenLook>> = {
  points: { icon: 'laurels-trophy', isTotal: true },
  isOut: { icon: 'cancel', text: 'Gets no more turns in this round.' },
  isLit: { isLight: true },
  isExplored: { isHidden: true },
  hasChosen: { icon: 'check-mark', text: 'Has chosen, unseen.', isQuiet: true },
};

/** One pool, as it is shown. */
export interface ShownPool {
  readonly range: PoolRange;
  readonly look: GivenLook & Look;
  /** It has one entity for each seat. */
  readonly isBySeat: boolean;
  /** The field that says what each is, such as its class or its face. */
  readonly kind: ShownField | undefined;
  /** The field that says whose each is. */
  readonly owner: ShownField | undefined;
  readonly stats: readonly ShownField[];
  /** The columns of its systems, by their keys, such as `position.tile`. */
  readonly columns: ReadonlyMap<string, Column>;
  /** For a die, the faces that show something other than their number. */
  readonly faces: Readonly<Record<number, Look>>;
}

/** One cell that belongs to no seat and no piece. */
export interface ShownCell {
  readonly field: ShownField;
  readonly index: number;
  /** For a step's local, the step's stages. It is shown only while one of them is running. */
  readonly stages: readonly number[] | undefined;
}

export interface Survey {
  readonly pools: readonly ShownPool[];
  readonly cells: readonly ShownCell[];
  /** Each has one cell a seat. */
  readonly seatFields: readonly ShownField[];
  readonly layers: readonly ShownField[];
  /** The game hides more than its cards' faces, so a command's parameters or a roll may be a secret too. */
  readonly hasPrivateFields: boolean;
}

export function entitiesIn({ range }: ShownPool): Entity[] {
  return Array.from({ length: range.size }, (_, index) => range.first + index);
}

function surveyPool(looks: FieldLooks, range: PoolRange): ShownPool {
  const { layout, resolver } = looks;
  const own = layout.columns.filter(({ path }) => path.startsWith(`${range.name}.`));
  const columns = new Map(own.map((column) => [column.path.slice(range.name.length + 1), column]));
  const fields = [...columns].flatMap(([key, column]) => {
    if (NOT_STATS.test(key)) return [];
    // A field that is repeated for each member of a table, as a status is, takes that member's look.
    const { per } = column.field;
    const members = per ? looks.valuesOf({ ...column.field, kind: 'member', table: per }, per) : [];
    return (
      looks.shown(
        column,
        members?.find(({ word }) => key.endsWith(`.${word}`)),
      ) ?? []
    );
  });
  const isBySeat = layout.declaration.pools?.[range.name].size === SEATS;
  const isSeatsOwn = isBySeat && !columns.has('position.tile');
  const owner = fields.find(({ column }) => column.field.table === SEATS);
  const names = fields.filter(
    (each) =>
      each.values &&
      each !== owner &&
      each.column.field.table !== TILES &&
      each.key !== 'behaviour.mood',
  );
  const kind = isSeatsOwn
    ? undefined
    : (names.find(({ column }) => column.field.table) ?? names[0]);
  const facePath = `${range.name}.die.face`;
  return {
    range,
    look: resolver.find(range.name),
    isBySeat,
    kind,
    owner,
    stats: fields.filter((each) => each !== kind && (isSeatsOwn || each !== owner)),
    columns,
    faces: Object.fromEntries(
      (columns.has('die.face') ? resolver.numbersOf(facePath) : []).map((face) => [
        face,
        resolver.find(`${facePath}.${face}`),
      ]),
    ),
  };
}

function cellsOf(looks: FieldLooks, field: ShownField): ShownCell[] {
  const { declaration } = looks.layout;
  const { column, key, look } = field;
  const [group] = key.split('.');
  if (key.includes('.')) {
    const all = stageNames(declaration);
    const own = [...all.keys()].filter((stage) => all[stage].startsWith(`${group}.`));
    return [{ field, index: 0, stages: own.length > 0 ? own : undefined }];
  }
  if (column.length > MAX_CELLS_LISTED) return [];
  const over = declaration.grids?.[key].over;
  const names =
    typeof over === 'string'
      ? looks.valuesOf({ ...column.field, kind: 'member', table: over }, over)
      : undefined;
  return Array.from({ length: column.length }, (_, index) => {
    const { label, icon = look.icon } = names?.[index] ?? { label: `${index + 1}` };
    const named = { ...look, icon, label: `${look.label} ${label}` };
    return { field: { ...field, key: `${key}.${index}`, look: named }, index, stages: undefined };
  });
}

export function survey(looks: FieldLooks): Survey {
  const { columns, declaration, pools, systems } = looks.layout;
  const groups = [declaration.steps, declaration.records, declaration.grids].flatMap((group) =>
    entries<unknown>(group).map(([name]) => name),
  );
  const hasTurns = systems.some(({ name }) => name === 'turns');
  const isKeptBySystem = (path: string): boolean =>
    NOT_SHOWN.includes(path) && (hasTurns || !path.startsWith('turn.'));
  const loose = columns.filter(
    ({ path }) => groups.includes(path.split('.')[0]) && !isKeptBySystem(path),
  );
  const fields = loose.flatMap((column) => looks.shown(column, SYSTEM_LOOKS[column.path]) ?? []);
  const isOver =
    (table: string) =>
    ({ key }: ShownField): boolean =>
      declaration.grids?.[key]?.over === table;
  const shownPools = pools.map((range) => surveyPool(looks, range));
  const seatPools = shownPools.filter(
    (pool) => pool.isBySeat && !pool.look.isHidden && !pool.columns.has('position.tile'),
  );
  const layers = looks.chart ? fields.filter(isOver(TILES)) : [];
  const bySeat = fields.filter(isOver(SEATS));
  const ofPools = shownPools.flatMap((pool) =>
    [...pool.columns].filter(([key]) => key !== 'face.entry'),
  );
  return {
    pools: shownPools,
    cells: fields
      .filter((each) => !layers.includes(each) && !bySeat.includes(each))
      .flatMap((each) => cellsOf(looks, each)),
    seatFields: [...bySeat, ...seatPools.flatMap(({ stats }) => stats)],
    layers,
    hasPrivateFields: [...loose, ...ofPools.map(([, column]) => column)].some(
      ({ field }) => field.seenBy !== 'everyone',
    ),
  };
}
