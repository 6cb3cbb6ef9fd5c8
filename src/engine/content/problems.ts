import type { z } from 'zod';
import { InputError, quote, unknownName } from '../errors.ts';
import type { Problem } from './tables.ts';

const MAX_PROBLEMS_SHOWN = 10;

const TYPE_NAMES: Record<string, string> = {
  int: 'a whole number',
  number: 'a number',
  string: 'text',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
  object: 'a set of named values',
  record: 'a set of named values',
};

export const EXPECTED_TEXT = `expected ${TYPE_NAMES.string},`;

function unitOf(origin: string): string {
  if (origin === 'string') return ' characters';
  return origin === 'array' ? ' items' : '';
}

/** Words for zod's findings that say what was expected, and the nearest known name. */
function describe(issue: z.core.$ZodRawIssue): string | undefined {
  const found = issue.input === undefined ? 'but it is missing' : `not ${quote(issue.input)}`;
  switch (issue.code) {
    case 'invalid_type':
      return `expected ${TYPE_NAMES[issue.expected] ?? issue.expected}, ${found}`;
    case 'too_small':
      return `expected at least ${issue.minimum}${unitOf(issue.origin)}, ${found}`;
    case 'too_big':
      return `expected at most ${issue.maximum}${unitOf(issue.origin)}, ${found}`;
    case 'invalid_value':
      if (issue.input === undefined) return `expected one of ${issue.values.join(', ')}, ${found}`;
      return unknownName('value', issue.input, issue.values.map(String));
    case 'invalid_key':
      return issue.issues[0]?.message;
    case 'unrecognized_keys':
      return unknownName('field', issue.keys[0], Object.keys((issue.inst as z.ZodObject).shape));
    case 'invalid_union': {
      const { discriminator, options } = issue as { discriminator?: string; options?: string[] };
      if (discriminator === undefined || options === undefined)
        return `cannot be ${quote(issue.input)}`;
      const given = (issue.input as Record<string, unknown>)[discriminator];
      return unknownName(discriminator, given, options);
    }
    default:
      return undefined;
  }
}

export type Checked<Data> = { data: Data; problems?: undefined } | { problems: Problem[] };

export function checkShape<Data>(schema: z.ZodType<Data>, given: unknown): Checked<Data> {
  const result = schema.safeParse(given, { error: describe });
  if (result.success) return { data: result.data };
  const problems = result.error.issues.map((issue) => ({
    path: [...issue.path, ...(issue.code === 'unrecognized_keys' ? [issue.keys[0]] : [])].map(
      String,
    ),
    message: issue.message,
  }));
  return { problems };
}

/** Data that is refused, with each problem at its path, so that a form can show it in place. */
export class DataError extends InputError {
  constructor(
    message: string,
    readonly problems: readonly Problem[],
  ) {
    super(message);
  }
}

/** One line a problem: where it came from, its path, and what is wrong. */
export function dataError(
  problems: readonly Problem[],
  placeOf: (problem: Problem) => string,
): DataError {
  const lines = problems.slice(0, MAX_PROBLEMS_SHOWN).map((problem) => {
    const parts = [placeOf(problem), problem.path.join('.'), problem.message];
    return parts.filter((part) => part !== '').join(': ');
  });
  const more = problems.length - lines.length;
  return new DataError([...lines, ...(more > 0 ? [`and ${more} more`] : [])].join('\n'), problems);
}
