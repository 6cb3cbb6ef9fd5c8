import { z } from 'zod';
import { assignmentOf, differences } from '../content/differences.ts';
import { assignmentLayer, loggedLayer } from '../content/layers.ts';
import { loadContent, type Revision } from '../content/load.ts';
import { MAX_SCRIPTED_VALUE } from '../dice.ts';
import { InputError, messageOf, quote } from '../errors.ts';
import type { Match } from '../match.ts';
import { MatchObserver } from '../observer.ts';
import { type Setup, shapeOf } from '../setup.ts';
import type { BaseState } from '../state/declaration.ts';
import { NONE } from '../state/fields.ts';
import type { NamedState } from '../state/named.ts';
import { checkValuesHold } from './positions.ts';

/** A designer's change to a running match. It is an entry in the log, so it replays. */
export interface Edit {
  /** What it is for, in words. */
  readonly note?: string;
  /** Content changes, as for `--set`. */
  readonly content?: readonly string[];
  readonly fields?: NamedState;
  readonly rolls?: readonly number[];
}

function isScalar(value: unknown): boolean {
  return value === null || ['string', 'number', 'boolean'].includes(typeof value);
}

function isRun(run: unknown): boolean {
  if (!Array.isArray(run)) return isScalar(run);
  return run.length === 2 && isScalar(run[0]) && Number.isInteger(run[1]) && run[1] >= 1;
}

/** A state has tens of thousands of values, over which zod's unions would take most of a load's time. */
export const namedStateSchema: z.ZodType<NamedState> = z.record(
  z.string(),
  z.custom<NamedState[string]>(
    (value) => (Array.isArray(value) ? value.every(isRun) : isScalar(value)),
    {
      error: ({ input }) => `cannot be ${quote(input)}`,
    },
  ),
);

export const rollsSchema: z.ZodType<number[]> = z.array(z.int().min(1).max(MAX_SCRIPTED_VALUE));

export const editSchema: z.ZodType<Edit> = z.strictObject({
  note: z.string().optional(),
  content: z.array(z.string()).optional(),
  fields: namedStateSchema.optional(),
  rolls: rollsSchema.optional(),
});

/** The ids in every table: what the numbers in the arena mean. */
function membersOf(compiled: unknown): string {
  const tables = Object.values(compiled as object).filter(Array.isArray);
  return JSON.stringify(tables.map((table) => table.map((entry) => entry.id)));
}

/** Whether the match can go on under the content, or needs a restart for it. */
export function canApplyContent({ game, state }: Match, setup: Setup, content: Revision): boolean {
  return (
    membersOf(content.compiled) === membersOf(state.content) &&
    JSON.stringify(shapeOf(game, { ...setup, content })) === JSON.stringify(state.shape)
  );
}

function revise(trial: Match, setup: Setup, assignments: readonly string[]): void {
  const { game, state } = trial;
  const { data, builtIn } = trial.content;
  const content = loadContent(game.content, assignments.map(loggedLayer), data, builtIn);
  if (!canApplyContent(trial, setup, content))
    throw new InputError("this changes a table's members or a size, so it needs a restart");
  // The list is shared with the real match, which must not change unless the edit is accepted.
  trial.revisions = [...trial.revisions];
  trial.revisions[++state.match.revision] = content;
}

/** A copy of the match with all of the edit made but its fields. */
function prepared<State extends BaseState>(
  match: Match<State>,
  setup: Setup,
  edit: Edit,
): Match<State> {
  const trial = match.fork();
  if (edit.content) revise(trial, setup, edit.content);
  if (edit.rolls) trial.state.diceControl.force(edit.rolls);
  return trial;
}

/** A designer's edit as the log keeps it, each content change in JSON. It refuses a value that would not hold. */
export function forLog(match: Match, setup: Setup, typed: Edit): Edit {
  const { data, builtIn } = match.content;
  const layers = typed.content?.map(assignmentLayer);
  const changed = layers && loadContent(match.game.content, layers, data, builtIn).data;
  const edit = changed
    ? { ...typed, content: differences(data, changed).map(assignmentOf) }
    : typed;
  if (edit.fields) checkValuesHold(prepared(match, setup, edit), edit.fields);
  return edit;
}

/** A copy of the match with an edit from its log made. It refuses one that breaks an invariant. */
export function edited<State extends BaseState>(
  match: Match<State>,
  setup: Setup,
  edit: Edit,
): Match<State> {
  const trial = prepared(match, setup, edit);
  trial.applyFields(edit.fields ?? {});
  return trial;
}

/** No list of invariants is complete, so a position is also shown to each seat and tried with each command. */
export function checkPlayable(match: Match): void {
  const [observer, next] = [new MatchObserver(match), match.fork()];
  try {
    for (let seat = NONE; seat < match.state.shape.seats; seat++) observer.view(seat);
    for (const command of match.legal()) {
      // A forced roll may well be meant for another die than this command would throw.
      next.copy(match).state.diceControl.script.fill(0);
      next.play(command);
    }
  } catch (error) {
    throw new InputError(
      `the position is not possible: the rules fail on it (${messageOf(error)})`,
    );
  }
}
