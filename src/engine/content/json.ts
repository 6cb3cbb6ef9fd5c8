import stringify from 'json-stringify-pretty-compact';

const LONGEST_LINE = 400;

/** Indented, but with each small object on one line, which makes a report a third of the size. */
export function jsonOf(value: unknown): string {
  return stringify(value, { maxLength: LONGEST_LINE });
}
