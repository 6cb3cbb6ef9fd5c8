// What a command cannot carry, or a log could not spell, is refused as the game is loaded.
import type { Domain } from '../state/domain.ts';
import type { Field } from '../state/fields.ts';
import type { Prompt } from './steps.ts';
import { MAX_PARAM, type Verb } from './verbs.ts';

/** Three of them and an instance id fit in a command. Commas are joined to what is beside them. */
const WORD = /^(?![#,])\S{1,60}(?<!,)$/;

function checkWord(name: string, what: string): void {
  if (WORD.test(name)) return;
  throw new Error(
    `${what} "${name}" cannot be typed: it must be one word of at most 60 characters, with no # at its start and no comma at either end`,
  );
}

function checkParam(verb: string, field: Field, { min, max, names }: Domain): void {
  if (max > MAX_PARAM || (field.kind === 'number' && min < 0)) {
    throw new Error(
      `A parameter of "${verb}" runs from ${min} to ${max}, but must lie within 0 to ${MAX_PARAM}; shift it, split it in two, or use oneOf`,
    );
  }
  for (const name of names ?? []) if (name !== null) checkWord(name, 'The parameter');
}

export function checkVerb(
  { name, params = [] }: Verb<never, string>,
  domains: readonly Domain[],
): void {
  checkWord(name, 'The verb');
  if (params.length > 2) throw new Error(`"${name}" may have two parameters, not ${params.length}`);
  for (const [place, field] of params.entries()) checkParam(name, field, domains[place]);
}

export function checkPrompt(stage: string, { verbs, pass }: Prompt<never>): void {
  const names = verbs.map(({ name }) => name.toLowerCase());
  const repeated = names.find((name, place) => names.indexOf(name) < place);
  if (repeated !== undefined)
    throw new Error(`${stage} has two verbs that are typed "${repeated}"`);
  if (pass && (!verbs.includes(pass) || pass.params?.length))
    throw new Error(`The pass of ${stage} must be one of its verbs, with no parameters`);
}
