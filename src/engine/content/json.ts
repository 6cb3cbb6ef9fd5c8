import stringify from 'json-stringify-pretty-compact';

const MAX_LINE_LENGTH = 400;

/** Indented, but with each small object on one line, which makes a report a third of the size. */
export function jsonOf(value: unknown): string {
  return stringify(value, { maxLength: MAX_LINE_LENGTH });
}
