// YAML as people type and paste it, and its faults in their words.
import stripJsonComments from 'strip-json-comments';
import { Document, type ErrorCode, LineCounter, parseAllDocuments, type YAMLError } from 'yaml';
import { InputError } from '../errors.ts';
import { MAX_YAML_LENGTH, tooDeep, tooLarge } from './limits.ts';
import { resolveNodes, startOf } from './yaml-nodes.ts';

const FENCED = /^(\s*)(```+|~~~+)[ \w]*\n(.*\n)\2\s*$/s;
/** Text in quotes, which is left alone; or no-break spaces where only a plain space has a meaning. */
const PASTED_SPACES =
  /(?<=^|[\s:,[{])("(?:[^"\\\n]|\\.)*"|'[^'\n]*')|(?<=^|[ \t:,[{"']|^[ \u00a0]{0,200}-)\u00a0+|(?<!\u00a0)\u00a0+(?=$|[ \]}])/gm;

const QUOTE_IT = 'if it is text, put it in quotes';
const MISALIGNED = 'the names do not line up, or one lacks its ": "';
const CAUSES: Partial<Record<ErrorCode, string>> = {
  BAD_DQ_ESCAPE: 'between double quotes, a backslash must be written \\\\',
  BAD_INDENT: 'the line is not indented like its neighbours, or a bracket before it is not closed',
  BAD_SCALAR_START: `a value cannot begin with this character; ${QUOTE_IT}`,
  BLOCK_AS_IMPLICIT_KEY: `${MISALIGNED}, or a value has ": " in it and needs quotes`,
  BLOCK_IN_FLOW: 'a comma or a closing bracket is missing',
  KEY_OVER_1024_CHARS: MISALIGNED,
  MISSING_CHAR: 'a closing quote or bracket, a comma, a ": " or a "- " is missing',
  MULTILINE_IMPLICIT_KEY: MISALIGNED,
  NON_STRING_KEY: 'a name must be text, without brackets',
  TAB_AS_INDENT: 'the line is indented with a tab; use spaces',
  TAG_RESOLVE_FAILED: `a value cannot begin with !; ${QUOTE_IT}`,
};
/** Lines that are in another language, and which put the parser off some way from the cause. */
const FOREIGN_LINES: readonly (readonly [RegExp, string])[] = [
  [/\0/, 'the file is not text; save it as UTF-8'],
  [/^ *(?:```|~~~\w)/m, 'this is a Markdown fence; keep only what lies between the two fences'],
  [/^<{7} /m, 'this is the mark of a merge conflict'],
  [/(?:^|[ \t])\/[/*]/m, 'a comment begins with #, or with // in a file named *.json'],
];

/** Undoes what editors, web pages and chats do to a file. Every line keeps its number. */
function cleaned(name: string, text: string): string {
  const bare = text
    .replace(/\r\n?/g, '\n')
    .replace(FENCED, '$1\n$3')
    .replace(PASTED_SPACES, (spaces, quoted) => quoted ?? ' '.repeat(spaces.length));
  return /\.jsonc?$/i.test(name) ? stripJsonComments(bare) : bare;
}

function causeOf({ code, pos }: YAMLError, text: string): [offset: number, cause: string] {
  for (const [pattern, cause] of FOREIGN_LINES) {
    const offset = text.search(pattern);
    if (offset >= 0) return [offset, cause];
  }
  const found = JSON.stringify(/^.{0,20}/.exec(text.slice(pos[0]))?.[0]);
  return [pos[0], CAUSES[code] ?? `${found} cannot stand here; ${QUOTE_IT}`];
}

export interface ParsedYaml {
  readonly document: Document;
  /** Such as `buff.yaml:7`. */
  placeAt(offset?: number): string;
}

/** The file's one document, with its aliases resolved. */
export function parseOneDocument(name: string, given: string): ParsedYaml {
  if (given.length > MAX_YAML_LENGTH) throw tooLarge(`${name}: the file`, MAX_YAML_LENGTH);
  const text = cleaned(name, given);
  const lineCounter = new LineCounter();
  const placeAt = (offset = 0): string => `${name}:${lineCounter.linePos(offset).line}`;
  const documents = parseAllDocuments(text, {
    lineCounter,
    logLevel: 'error',
    merge: true,
    prettyErrors: false,
    resolveKnownTags: false,
    stringKeys: true,
    uniqueKeys: false,
  });
  const [error] = documents.flatMap(({ errors, warnings }) => [
    ...errors,
    // The library would drop the `!bang` of `!bang now`, and go on.
    ...warnings.filter(({ code }) => code === 'TAG_RESOLVE_FAILED'),
  ]);
  if (error?.code === 'RESOURCE_EXHAUSTION') throw tooDeep(name);
  if (error) {
    const [offset, cause] = causeOf(error, text);
    throw new InputError(`${placeAt(offset)}: ${cause}`);
  }
  // A rule of dashes at the end of a file opens a document with nothing in it.
  const [document = new Document(), second] = documents.filter(
    ({ contents }) => contents && contents.range[0] < contents.range[1],
  );
  if (second !== undefined) {
    throw new InputError(
      `${placeAt(second.range[0])}: "---" begins a second document; join the two, or give each a file of its own`,
    );
  }
  resolveNodes(document.contents, (node) => placeAt(startOf(node)));
  return { document, placeAt };
}
