// What is refused in procedures, prompts and verbs, such as what a command cannot carry or a log spell.
import { isTree } from '../content/tree.ts';
import { MAX_VERBS } from '../flow/commands.ts';
import type { Param } from '../flow/params.ts';
import type { Prompt } from '../flow/steps.ts';
import type { ParamCode } from '../flow/verb-code.ts';
import type { Verb } from '../flow/verbs.ts';
import type { Declaration } from '../state/declaration.ts';
import { fieldWith } from './fields.ts';
import {
  anything,
  type Check,
  callable,
  known,
  listOf,
  mustBe,
  optional,
  refuse,
  shaped,
  text,
  yesOrNo,
} from './values.ts';

const MAX_PARAMS = 4;
/** A command is a whole number that a double holds exactly. */
const MAX_COMMANDS = Math.floor(Number.MAX_SAFE_INTEGER / MAX_VERBS);
/** So many are tried at every prompt, if a verb does not narrow them down. */
const MAX_UNLISTED = 1 << 24;

/** Five of them and an instance id fit in a command. Commas are joined to what is beside them. */
const WORD = /^(?![#,])\S{1,60}(?<!,)$/;
const A_VERB = "a verb, such as { name: 'pass', apply: endTurn }";
const A_STAGE =
  'a function that returns the next stage, or a prompt such as { seat: whoseTurn, verbs: [play] }';

function checkWord(word: string, what: string): void {
  if (WORD.test(word)) return;
  refuse(
    `${what} "${word}" cannot be typed: it must be one word of at most 60 characters, with no # at its start and no comma at either end`,
  );
}

const param = fieldWith({
  among: optional(callable('(state) => [0, 1]')),
  ask: optional(text),
  whyNot: optional(text),
  isOptional: optional(yesOrNo),
  onPlay: optional(callable('(state, value) => …')),
  entryOf: optional(callable('(state, value) => …')),
  findMistake: optional(callable('(declaration) => …')),
});

const verbKeys = shaped(A_VERB, {
  name: anything,
  params: optional(listOf(param, '[tile()]')),
  learnsSecrets: optional(yesOrNo),
  candidates: optional(callable('(state, list) => list.offer(0)')),
  check: optional(callable("(state) => (state.pot.coins > 0 ? undefined : 'It is empty.')")),
  apply: callable('(state) => endTurn(state)'),
});

function verb(value: unknown, place: string): void {
  if (!isTree(value)) mustBe(A_VERB, value, place);
  if (typeof value.name !== 'string') {
    verbKeys(value, place);
    mustBe("one word, such as 'play'", value.name, `${place}.name`);
  }
  checkWord(value.name, 'The verb');
  verbKeys(value, `verbs.${value.name}`);
}

export const verbs: Check = listOf(verb, '[play, pass]', 1);

const promptKeys = shaped(A_STAGE, {
  seat: callable('whoseTurn'),
  verbs,
  pass: anything,
  intercept: optional(callable('(match, command) => …')),
  findMistake: optional(callable('(declaration) => …')),
});

function checkPrompt(stage: string, prompt: Prompt<never>, declaration: Declaration): void {
  promptKeys(prompt, `steps.${stage}`);
  const { verbs: own, pass } = prompt;
  const names = own.map(({ name }) => name.toLowerCase());
  const repeated = names.find((name, place) => names.indexOf(name) < place);
  if (repeated !== undefined)
    refuse(`${stage} has two verbs that are typed "${repeated}"; rename one`);
  if (pass !== undefined && (!own.includes(pass) || pass.params?.length))
    refuse(`The pass of ${stage} must be one of its verbs, with no parameters`);
  const params = own.flatMap((each): readonly Param<never>[] => each.params ?? []);
  for (const part of [prompt, ...params]) {
    const mistake = part.findMistake?.(declaration);
    if (mistake !== undefined) refuse(`At ${stage}, ${mistake}`);
  }
}

/** The procedures must say what each declared stage does, and nothing else. */
export function checkSteps(declaration: Declaration, procedures: unknown): void {
  const { steps = {} } = declaration;
  if (!isTree(procedures)) mustBe('an object with a procedure for each step', procedures, 'steps');
  for (const key of Object.keys(procedures))
    known('step', key, Object.keys(steps), 'Beside those of the declaration, steps');
  for (const [key, { stages }] of Object.entries(steps)) {
    const procedure = procedures[key];
    if (!isTree(procedure))
      mustBe(
        `an object that says what each stage does: ${stages.join(', ')}`,
        procedure,
        `steps.${key}`,
      );
    for (const stage of Object.keys(procedure)) known('stage', stage, stages, `steps.${key}`);
    for (const stage of stages) {
      const body = procedure[stage];
      if (typeof body === 'function') callable('')(body, `steps.${key}.${stage}`);
      else checkPrompt(`${key}.${stage}`, body as Prompt<never>, declaration);
    }
  }
}

/** A large board's names are gone through once. */
const typable = new WeakSet<object>();

function combinations(params: readonly ParamCode[]): number {
  return params.reduce((product, { lowest, max }) => product * (max - lowest + 1), 1);
}

/** What shows only once the parameters have their ranges. */
export function checkParams(
  { name, candidates }: Verb<never, string>,
  params: readonly ParamCode[],
): void {
  if (params.length > MAX_PARAMS)
    refuse(`"${name}" may have ${MAX_PARAMS} parameters, not ${params.length}`);
  for (const { domain } of params)
    if (domain.names && !typable.has(domain.names)) {
      for (const word of domain.names) if (word !== null) checkWord(word, 'The parameter');
      typable.add(domain.names);
    }
  if (combinations(params) > MAX_COMMANDS)
    refuse(
      `The parameters of "${name}" have too many values together; ask for some at a second prompt`,
    );
  const unlisted = params.filter((each) => !each.param.among);
  if (candidates && unlisted.length < params.length)
    refuse(`"${name}" has both candidates and a parameter made by among; keep one of them`);
  if (!candidates && combinations(unlisted) > MAX_UNLISTED)
    refuse(
      `"${name}" has too many commands to try them all; narrow its parameters down with among`,
    );
}
