import { InputError, unknownName } from '../errors.ts';
import { LEFT_OUT } from '../snapshot.ts';
import type { Domain, Scalar } from '../state/domain.ts';
import { type Entity, NONE } from '../state/fields.ts';
import { type Command, verbOf } from './commands.ts';
import type { Flow } from './flow.ts';
import type { Program } from './program.ts';
import type { ParamCode, VerbCode } from './verb-code.ts';
import type { Reason } from './verbs.ts';

const MAX_COMMAND_LENGTH = 400;

const LATE_ANSWER: Reason = { name: 'lateAnswer', message: 'That moment has passed.' };

/** The start of a command, or all of one. */
export interface Phrase {
  readonly code: VerbCode;
  readonly values: readonly number[];
}

/** A phrase as it was typed: the values that each word may stand for. */
export interface TypedPhrase {
  readonly code: VerbCode;
  readonly meanings: readonly (readonly number[])[];
}

function ownName({ domain }: ParamCode, value: number): Scalar {
  return domain.write(value);
}

function isLeftOut({ min }: ParamCode, value: number): boolean {
  return value === NONE && min > NONE;
}

/** Such as `move 4,7`. An answer to an interrupt ends in its instance id: `play charm #3`. */
export function writeCommand(
  program: Program,
  flow: Flow,
  command: Command,
  nameOf = ownName,
): string {
  const code = program.verbs[verbOf(command)];
  const words = code.unpack(command).map((value, place) => {
    const param = code.params[place];
    return isLeftOut(param, value) ? LEFT_OUT : nameOf(param, value);
  });
  while (words.at(-1) === LEFT_OUT) words.pop();
  return [code.name, ...words, ...(flow.instance === 0 ? [] : [`#${flow.instance}`])].join(' ');
}

function findVerb(program: Program, offered: readonly VerbCode[], name: string): VerbCode {
  // Steps may each have their own verb of one name, such as `pass`: the prompted one is meant.
  const found = [...offered, ...program.verbs].find((verb) => verb.name.toLowerCase() === name);
  if (found !== undefined) return found;
  const names = [...new Set(program.verbs.map(({ verb }) => verb.name))];
  throw new InputError(unknownName('command', name, names));
}

export function wrongLength({ code, values }: Phrase): Reason {
  const message = `"${code.name}" takes ${code.params.length} more words, not ${values.length}`;
  return { name: 'unreadable', message };
}

/** What the text spells, or why it spells nothing. It may still be illegal, or too short. */
export function readPhrase(
  program: Program,
  offered: readonly VerbCode[],
  instance: number,
  text: string,
  readEntities: (word: string, domain: Domain) => Entity[],
): TypedPhrase | Reason {
  try {
    if (text.length > MAX_COMMAND_LENGTH) {
      throw new InputError(`a command has at most ${MAX_COMMAND_LENGTH} characters`);
    }
    const [name, ...words] = text
      .trim()
      .toLowerCase()
      .replace(/\s*,\s*/g, ',')
      .split(/\s+/);
    if (words.at(-1)?.startsWith('#') && words.pop() !== `#${instance}`) return LATE_ANSWER;
    const code = findVerb(program, offered, name);
    if (words.length > code.params.length) return wrongLength({ code, values: words.map(Number) });
    const meanings = words.map((word, place) => {
      const { param, domain } = code.params[place];
      if (word === LEFT_OUT && param.among) return [NONE];
      return param.kind === 'entity' ? readEntities(word, domain) : [domain.read(word)];
    });
    return { code, meanings };
  } catch (error) {
    if (error instanceof InputError) return { name: 'unreadable', message: error.message };
    throw error;
  }
}
