// Finds a game's jargon in a text.

/** A word of a game's jargon, and the text that explains it. */
export interface GlossaryTerm {
  readonly name: string;
  readonly text: string;
  /** Other forms of the word. Its plural in -s and its capitals need not be given. */
  readonly forms?: readonly string[];
}

export type TermFinder = (text: string) => { text: string; term?: GlossaryTerm }[];

/** The finder splits a text into its terms and what lies between them. The longest term wins. */
export function termFinder(terms: readonly GlossaryTerm[]): TermFinder {
  const byForm = new Map(
    terms
      .flatMap((term) => [term.name, ...(term.forms ?? [])].map((form) => ({ form, term })))
      .flatMap(({ form, term }) => [`${form}s`, form].map((each) => [each.toLowerCase(), term])),
  );
  const choices = [...byForm.keys()]
    .sort((a, b) => b.length - a.length)
    .map((form) => form.replace(/[$()*+./?[\\\]^{|}]/g, '\\$&'));
  const pattern = new RegExp(`(?<![\\p{L}\\d])(${choices.join('|')})(?![\\p{L}\\d])`, 'iu');
  return (text) =>
    (terms.length > 0 ? text.split(pattern) : [text])
      .filter((part) => part !== '')
      .map((part) => ({ text: part, term: byForm.get(part.toLowerCase()) }));
}
