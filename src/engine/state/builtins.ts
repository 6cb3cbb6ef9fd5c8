import { HIGHEST_SCRIPTED_ROLL, MOST_SCRIPTED_ROLLS } from '../dice.ts';
import { type Declaration, type Grid, grid } from './declaration.ts';
import { type Field, type Fields, flag, int, LARGEST, member, NONE, open } from './fields.ts';

export const MOST_SEATS = 16;

export const PROGRESS: Fields = open({
  commands: int(0, LARGEST),
  revision: int(0, LARGEST),
  interrupts: int(0, LARGEST),
  depth: int(0, LARGEST),
  seat: int(NONE, MOST_SEATS - 1),
  over: flag(),
  winners: int(0, (1 << MOST_SEATS) - 1),
});

/** The step stack, outermost step first. */
export const STACK: Fields = open({ stage: member('stages'), instance: int(0, LARGEST) });

export const STREAM_WORD: Field = int(-LARGEST - 1, LARGEST);

/** Forced rolls are no secret: only a designer or a test sets them. */
export const SCRIPT: Grid = grid(MOST_SCRIPTED_ROLLS, int(0, HIGHEST_SCRIPTED_ROLL), 'everyone');

/** Every stage of every step, as `step.stage`. */
export function stageNames(declaration: Declaration): string[] {
  return Object.entries(declaration.steps).flatMap(([name, { stages }]) =>
    stages.map((stage) => `${name}.${stage}`),
  );
}
