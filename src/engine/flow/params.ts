import { callable } from '../checks/values.ts';
import type { Entry } from '../content/tables.ts';
import type { Declaration } from '../state/declaration.ts';
import type { Field } from '../state/fields.ts';

/** Method syntax lets the engine hold any game's parameters as one type. */
type Lister<State> = {
  list(state: State, first: number, second: number, third: number): readonly number[];
}['list'];

/** What may be said of a parameter that is chosen from a list. */
export interface ParamOptions {
  /** The question on the screen, such as "Whose hand?". */
  readonly ask?: string;
  /** Why any other value is refused. */
  readonly whyNot?: string;
  /** While the list is empty, the command goes without it, and the rules get `NONE`. */
  readonly isOptional?: boolean;
}

/** One thing that a command names: any field, or one made by `among`. */
export interface Param<State> extends Field, ParamOptions {
  readonly among?: Lister<State>;
  /** Is told of the value as a command is played. */
  onPlay?(state: State, value: number): void;
  /** @internal The content entry that a value stands for, such as a card's face. */
  entryOf?(state: State, value: number): Entry;
  /** @internal What it needs and the declaration lacks. */
  findMistake?(declaration: Declaration): string | undefined;
}

/**
 * A parameter that is chosen from a list, which may depend on the parameters before it. The verb
 * then needs no `candidates`, and its `check` meets no other value. To let a player go without it,
 * put `NONE` in the list.
 */
export function among<State>(
  field: Field,
  list: Lister<State>,
  options?: ParamOptions,
): Param<State> {
  callable('(state) => [0, 1]')(list, 'The second argument of among');
  return { ...field, ...options, among: list };
}
