// What the lab reports of a game that says nothing about it.
import { type Measures, usableAmong } from '../engine/measures.ts';
import type { BaseState, Declaration } from '../engine/state/declaration.ts';
import { systemsOf } from '../engine/state/enrolment.ts';
import { type Field, SEATS } from '../engine/state/fields.ts';
import { entries } from '../engine/state/layout.ts';
import { sumOf } from '../engine/util/lists.ts';
import { capitalize } from '../engine/util/words.ts';
import type { WithTurns } from '../systems/turns.ts';
import { tablesIn } from './view/entries.ts';

const MIN_STALL_LIMIT = 10_000;
const COMMANDS_PER_PART = 50;

type Metric = [name: string, of: (state: BaseState) => number];

/** Far more commands than a game with so many tiles and pieces takes. */
function stallLimit(state: BaseState): number {
  const { board, enrolled } = state as {
    board?: { size: number };
    enrolled?: Record<string, unknown[]>;
  };
  const parts = (board?.size ?? 0) + sumOf(Object.values(enrolled ?? {}), ({ length }) => length);
  return Math.max(MIN_STALL_LIMIT, COMMANDS_PER_PART * parts);
}

/** In a game that starts none, the times that the turn has gone round the table. */
function roundsOf({ turn, shape }: BaseState & WithTurns): number {
  return turn.round || Math.ceil(turn.number / shape.seats);
}

/** How each number of the records ends, and the highest and lowest of each that every seat has. */
function metricsOf({ records, grids }: Declaration, hasTurns: boolean): Metric[] {
  const isNumber = ({ kind }: Field): boolean => kind === 'number';
  const ofRecords = entries(records).flatMap(([record, fields]): Metric[] => {
    if (hasTurns && record === 'turn')
      return [['rounds', (state) => roundsOf(state as BaseState & WithTurns)]];
    return entries(fields)
      .filter(([, field]) => isNumber(field))
      .map(([name]) => [
        `${record}${capitalize(name)}`,
        (state) => Reflect.get(state, record)[name],
      ]);
  });
  const ofSeats = entries(grids)
    .filter(([name, { over, cell }]) => over === SEATS && isNumber(cell) && name !== 'sealed')
    .flatMap(([name]): Metric[] => [
      [`most${capitalize(name)}`, (state) => Math.max(...Reflect.get(state, name))],
      [`least${capitalize(name)}`, (state) => Math.min(...Reflect.get(state, name))],
    ]);
  return [...ofRecords, ...ofSeats];
}

/** The game's own metrics are added to the default ones. Its other parts replace theirs. */
export function measuresOf<State extends BaseState>(
  declaration: Declaration,
  own: Partial<Measures<State>>,
): Measures<State> {
  const hasTurns = systemsOf(declaration).some(({ name }) => name === 'turns');
  const held = entries(declaration.pools)
    .filter(([, { components }]) => components?.includes('face'))
    .map(([table]) => table);
  return {
    stallLimit,
    held,
    usable(content) {
      const cards = tablesIn(content)
        .filter(([table]) => held.includes(table))
        .map(([, faces]) => faces);
      return usableAmong(
        cards,
        cards.flat().filter((face) => Reflect.get(face, 'copies') !== 0),
      );
    },
    ...own,
    metrics: { ...Object.fromEntries(metricsOf(declaration, hasTurns)), ...own.metrics },
  };
}
