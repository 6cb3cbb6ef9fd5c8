// What a command cannot carry, or a log could not spell, is refused as the game is loaded.
import { MAX_VERBS } from './commands.ts';
import type { Prompt } from './steps.ts';
import type { ParamCode } from './verb-code.ts';
import type { Verb } from './verbs.ts';

const MAX_PARAMS = 4;
/** A command is a whole number that a double holds exactly. */
const MAX_COMMANDS = Math.floor(Number.MAX_SAFE_INTEGER / MAX_VERBS);
/** So many are tried at every prompt, if a verb does not narrow them down. */
const MAX_UNLISTED = 1 << 24;

/** Five of them and an instance id fit in a command. Commas are joined to what is beside them. */
const WORD = /^(?![#,])\S{1,60}(?<!,)$/;

function checkWord(name: string, what: string): void {
  if (WORD.test(name)) return;
  throw new Error(
    `${what} "${name}" cannot be typed: it must be one word of at most 60 characters, with no # at its start and no comma at either end`,
  );
}

function combinations(params: readonly ParamCode[]): number {
  return params.reduce((product, { lowest, max }) => product * (max - lowest + 1), 1);
}

export function checkVerb(
  { name, candidates }: Verb<never, string>,
  params: readonly ParamCode[],
): void {
  checkWord(name, 'The verb');
  if (params.length > MAX_PARAMS)
    throw new Error(`"${name}" may have ${MAX_PARAMS} parameters, not ${params.length}`);
  for (const { domain } of params)
    for (const word of domain.names ?? []) if (word !== null) checkWord(word, 'The parameter');
  if (combinations(params) > MAX_COMMANDS)
    throw new Error(
      `The parameters of "${name}" have too many values together; ask for some at a second prompt`,
    );
  const unlisted = params.filter(({ param }) => !param.among);
  if (candidates && unlisted.length < params.length)
    throw new Error(
      `"${name}" has both candidates and a parameter made by among; keep one of them`,
    );
  if (!candidates && combinations(unlisted) > MAX_UNLISTED)
    throw new Error(
      `"${name}" has too many commands to try them all; narrow its parameters down with among`,
    );
}

export function checkPrompt(stage: string, { verbs, pass }: Prompt<never>): void {
  const names = verbs.map(({ name }) => name.toLowerCase());
  const repeated = names.find((name, place) => names.indexOf(name) < place);
  if (repeated !== undefined)
    throw new Error(`${stage} has two verbs that are typed "${repeated}"`);
  if (pass && (!verbs.includes(pass) || pass.params?.length))
    throw new Error(`The pass of ${stage} must be one of its verbs, with no parameters`);
}
