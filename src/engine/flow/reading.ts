import type { Match } from '../match.ts';
import { type Command, verbOf } from './commands.ts';
import { type Phrase, readPhrase, wrongLength } from './notation.ts';
import { LEGAL, type Reason, Refused, verdictOf } from './verbs.ts';

/** Why no legal command begins so, which a screen says of a card before it asks for a target. */
function whyNoneBegins(match: Match, phrase: Phrase): Reason {
  const { code, values } = phrase;
  if (match.over) return Refused.matchOver;
  if (!match.state.flow.stage.verbs.includes(code)) return wrongLength(phrase);
  const { commands, count } = match.candidates();
  const verdicts = commands
    .slice(0, count)
    .filter((command) => verbOf(command) === code.index)
    .filter((command) => values.every((value, place) => code.unpack(command)[place] === value))
    .map((command) => match.check(command));
  if (verdicts.includes(LEGAL)) return wrongLength(phrase);
  return verdicts[0] ?? verdictOf(code.refusalOf(match.state, values)) ?? Refused.nothingToChoose;
}

/** The legal command that the text spells, or why it is refused. */
export function readCommand(match: Match, text: string): Command | Reason {
  const { flow } = match.state;
  const phrase = readPhrase(match.program, match.over ? [] : flow.stage.verbs, flow.instance, text);
  if ('message' in phrase) return phrase;
  const { code, values } = phrase;
  const command = code.pack(...values);
  if (values.length === code.params.length) return match.check(command) ?? command;
  const mayEnd = code.params.slice(values.length).every(({ param }) => param.among);
  return mayEnd && match.check(command) === LEGAL ? command : whyNoneBegins(match, phrase);
}
