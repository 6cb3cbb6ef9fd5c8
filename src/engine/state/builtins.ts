import { MAX_SCRIPTED_ROLLS, MAX_SCRIPTED_VALUE } from '../dice.ts';
import { type Declaration, type Grid, grid } from './declaration.ts';
import { type Field, type Fields, flag, int, MAX_INT, member, NONE, open } from './fields.ts';

export const MAX_SEATS = 16;

/** After their colours. */
const SEAT_NAMES =
  'Blue Red Green Purple Amber Teal Pink Olive Slate Brown Indigo Lime Coral Plum Ochre Grey'.split(
    ' ',
  );

export function seatNamesOf({ seatNames = [] }: Declaration, seats: number): string[] {
  return SEAT_NAMES.slice(0, seats).map((name, seat) => seatNames[seat] ?? name);
}

/** A seat's name as commands and files spell it. */
export function seatIdOf(name: string): string {
  return name.trim().toLowerCase().replace(/\s+/g, '-');
}

export const MATCH_STATUS: Fields = open({
  commands: int(0, MAX_INT),
  revision: int(0, MAX_INT),
  interrupts: int(0, MAX_INT),
  depth: int(0, MAX_INT),
  seat: int(NONE, MAX_SEATS - 1),
  over: flag(),
  winners: int(0, (1 << MAX_SEATS) - 1),
});

/** The step stack, outermost step first. */
export const STACK: Fields = open({ stage: member('stages'), instance: int(0, MAX_INT) });

export const STREAM_WORD: Field = int(-MAX_INT - 1, MAX_INT);

/** Forced rolls are no secret: only a designer or a test sets them. */
export const SCRIPT: Grid = grid(MAX_SCRIPTED_ROLLS, int(0, MAX_SCRIPTED_VALUE), 'everyone');

/** Every stage of every step, as `step.stage`. */
export function stageNames({ steps = {} }: Declaration): string[] {
  return Object.entries(steps).flatMap(([name, { stages }]) =>
    stages.map((stage) => `${name}.${stage}`),
  );
}
