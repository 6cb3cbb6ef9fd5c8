import { InputError, unknownName } from '../errors.ts';
import type { Flow } from './flow.ts';
import type { Program, VerbCode } from './program.ts';
import { type Command, firstOf, packCommand, type Reason, secondOf, verbOf } from './verbs.ts';

const MAX_COMMAND_LENGTH = 200;

const LATE_ANSWER: Reason = { name: 'lateAnswer', message: 'That moment has passed.' };

/** Such as `move 4,7`. An answer to an interrupt ends in its instance id: `play charm #3`. */
export function writeCommand(program: Program, flow: Flow, command: Command): string {
  const { verb, domains } = program.verbs[verbOf(command)];
  const params = [firstOf(command), secondOf(command)];
  const words = [verb.name, ...domains.map((domain, place) => domain.write(params[place]))];
  return (flow.instance === 0 ? words : [...words, `#${flow.instance}`]).join(' ');
}

function findVerb(program: Program, offered: readonly VerbCode[], name: string): VerbCode {
  // Steps may each have their own verb of one name, such as `pass`: the prompted one is meant.
  const found = [...offered, ...program.verbs].find((verb) => verb.name.toLowerCase() === name);
  if (found !== undefined) return found;
  const names = [...new Set(program.verbs.map(({ verb }) => verb.name))];
  throw new InputError(unknownName('command', name, names));
}

/** The command that the text spells, or why it spells none. It may still be illegal. */
export function readCommand(
  program: Program,
  offered: readonly VerbCode[],
  instance: number,
  text: string,
): Command | Reason {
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
    const { index, domains } = findVerb(program, offered, name);
    if (words.length !== domains.length) {
      throw new InputError(`"${name}" takes ${domains.length} more words, not ${words.length}`);
    }
    const [first = 0, second = 0] = domains.map((domain, place) => domain.read(words[place]));
    return packCommand(index, first, second);
  } catch (error) {
    if (error instanceof InputError) return { name: 'unreadable', message: error.message };
    throw error;
  }
}
