import type { Match } from '../match.ts';
import { entitiesCalled } from './aliases.ts';
import { type Command, verbOf } from './commands.ts';
import { type Phrase, readPhrase, type TypedPhrase, wrongLength } from './notation.ts';
import { LEGAL, type Reason, Refused, verdictOf } from './verbs.ts';

const UNSEEN: Reason = { name: 'unseen', message: 'You can see no such card.' };

/** The candidates that begin with the phrase, in any of its meanings. */
function candidatesFor(match: Match, { code, meanings }: TypedPhrase): Command[] {
  const { commands, count } = match.candidates();
  return commands
    .slice(0, count)
    .filter((command) => verbOf(command) === code.index)
    .filter((command) =>
      meanings.every((each, place) => each.includes(code.unpack(command)[place])),
    );
}

/** Of several meanings, one that is legal; failing that, one that the verb's check can speak of. */
function likeliestValues(match: Match, typed: TypedPhrase): number[] {
  const { code, meanings } = typed;
  const fitting = meanings.some(({ length }) => length > 1) ? candidatesFor(match, typed) : [];
  const best = fitting.find((command) => match.check(command) === LEGAL) ?? fitting.at(0);
  if (best === undefined) return meanings.map(([first]) => first);
  return code.unpack(best).slice(0, meanings.length);
}

/** Why no legal command begins so, which a screen says of a card before it asks for a target. */
function whyNoneBegins(match: Match, phrase: Phrase): Reason {
  const { code, values } = phrase;
  if (match.over) return Refused.matchOver;
  if (!match.state.flow.stage.verbs.includes(code)) return wrongLength(phrase);
  const fitting = candidatesFor(match, { code, meanings: values.map((value) => [value]) });
  const verdicts = fitting.map((command) => match.check(command));
  if (verdicts.includes(LEGAL)) return wrongLength(phrase);
  return verdicts[0] ?? verdictOf(code.refusalOf(match.state, values)) ?? Refused.nothingToChoose;
}

/** The legal command that the text spells, or why it is refused. */
export function readCommand(match: Match, text: string): Command | Reason {
  const { flow } = match.state;
  const offered = match.over ? [] : flow.stage.verbs;
  const typed = readPhrase(match.program, offered, flow.instance, text, (word, domain) =>
    entitiesCalled(match, word, domain),
  );
  if ('message' in typed) return typed;
  if (typed.meanings.some(({ length }) => length === 0))
    return match.over ? Refused.matchOver : UNSEEN;
  const { code } = typed;
  const values = likeliestValues(match, typed);
  const command = code.pack(...values);
  if (values.length === code.params.length) return match.check(command) ?? command;
  const mayEnd = code.params.slice(values.length).every(({ param }) => param.among);
  return mayEnd && match.check(command) === LEGAL
    ? command
    : whyNoneBegins(match, { code, values });
}
