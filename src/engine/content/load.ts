import { z } from 'zod';
import { InputError, nearestName } from '../errors.ts';
import { type Difference, differences } from './differences.ts';
import { parseYaml, readBody, readShape, type Source } from './documents.ts';
import { applyLayer, assignmentLayer, depthIn, type Layer } from './layers.ts';
import { inOrder, orderOf } from './order.ts';
import { type Checked, checkShape, dataError, EXPECTED_TEXT } from './problems.ts';
import { checkReferences } from './references.ts';
import type { Problem } from './tables.ts';
import { isTree, type Tree } from './tree.ts';

/** What `validate` prints after the changes. */
export interface Analysis {
  readonly lines: readonly string[];
  /** The same as data, for `--json`. */
  readonly figures: unknown;
}

/** A game's data, and how it is checked and made ready for the rules. */
export interface ContentRules<Content, Data = unknown> {
  readonly data: Tree;
  readonly schema: z.ZodType<Data>;
  /** The game's own checks, on data that has passed the schema. A reference may still name nothing. */
  check?(data: Data): Problem[];
  /** Only for data with no problem. Tables come out as lists, under the names that `member` fields use. */
  compile(data: Data): Content;
  /** Checks that need the compiled content. */
  checkCompiled?(content: Content): Problem[];
  /** What follows from valid content that its numbers alone do not show. */
  analyse?(content: Content): Analysis;
  /** Reads a file in a format of the game's own, such as a map, if that is what it is. */
  readCustomFormat?(source: Source): Layer | undefined;
}

/** One immutable version of a game's content. */
export interface Revision {
  readonly data: Tree;
  readonly compiled: unknown;
  /** The built-in data that it was made from, which for a loaded game may be an earlier version's. */
  readonly builtIn: Tree;
}

/** A typo in an id makes a new, mostly empty entry; say so instead of listing what it lacks. */
function collapseTypos(problems: readonly Problem[], base: Tree): Problem[] {
  const reported = new Set<string>();
  return problems.flatMap((problem) => {
    const [table, id] = problem.path.map(String);
    const entries = base[table];
    const isNew = isTree(entries) && problem.path.length > 2 && !Object.hasOwn(entries, id);
    const guess =
      isNew && /missing$/.test(problem.message) && nearestName(id, Object.keys(entries));
    if (!guess) return [problem];
    if (reported.has(id)) return [];
    reported.add(id);
    const message = `did you mean "${guess}"? As a new entry it lacks ${problem.path[2]}`;
    return [{ path: [table, id], message }];
  });
}

/** The layer that wrote most nearly at the path; of equals, the last. */
function blame(layers: readonly Layer[], { path }: Problem): string {
  const depths = layers.map((layer) => depthIn(layer.value, path));
  return layers[depths.lastIndexOf(Math.max(...depths))]?.placeOf(path) ?? '';
}

function clarify(problems: readonly Problem[], base: Tree, layers: readonly Layer[]): Problem[] {
  const isCutDown =
    layers.some(({ isComplete }) => isComplete) &&
    problems.some(({ message }) => /missing$/.test(message));
  const advice = { path: ['complete'], message: 'delete this line if the file holds only changes' };
  return [...(isCutDown ? [advice] : []), ...collapseTypos(problems, base)];
}

/** Only the schema can tell that the `007` in `name=007` is no number. */
function readAsText(layer: Layer, problems: readonly Problem[]): Layer {
  const { asText } = layer;
  const isText = ({ path, message }: Problem): boolean =>
    message.startsWith(EXPECTED_TEXT) && path.join('.') === asText?.path.join('.');
  return asText && problems.some(isText) ? asText.layer : layer;
}

function checkAndCompile(rules: ContentRules<unknown>, given: Tree): Checked<unknown> {
  const parsed = checkShape(rules.schema, given);
  if (parsed.problems) return parsed;
  const inData = [
    ...checkReferences(rules.schema, parsed.data),
    ...(rules.check?.(parsed.data) ?? []),
  ];
  if (inData.length > 0) return { problems: inData };
  const compiled = rules.compile(parsed.data);
  const problems = rules.checkCompiled?.(compiled) ?? [];
  return problems.length > 0 ? { problems } : { data: compiled };
}

/** Lays changes over the data, checks the result and compiles it. */
export function loadContent(
  rules: ContentRules<unknown> | undefined,
  layers: readonly Layer[],
  base: Tree = rules?.data ?? {},
  builtIn: Tree = rules?.data ?? {},
): Revision {
  if (rules === undefined) {
    if (layers.some(({ value }) => Object.keys(value).length > 0))
      throw new InputError('this game has no content to change');
    return { data: {}, compiled: {}, builtIn };
  }
  const data = inOrder(layers.reduce(applyLayer, base), orderOf(base));
  const result = checkAndCompile(rules, data);
  if (!result.problems) return { data, compiled: result.data, builtIn };
  const reread = layers.map((layer) => readAsText(layer, result.problems));
  if (reread.some((layer, place) => layer !== layers[place]))
    return loadContent(rules, reread, base, builtIn);
  throw dataError(clarify(result.problems, base, layers), (problem) => blame(layers, problem));
}

interface HasContent {
  readonly id: string;
  readonly content?: ContentRules<unknown>;
}

/** What a content file may have beside its format, version and game. */
export const contentHeader = z.object({
  complete: z.boolean().optional().describe('Whatever a part of this file lacks is removed'),
});

/**
 * For `readCustomFormat`, which is shown files of every kind and game. If `isOwn` knows the values of this
 * YAML or JSON file, it gives them without the header, which it checks as a content file's.
 */
export function parseCustomFile(
  source: Source,
  gameId: string,
  isOwn: (values: Tree) => boolean,
): Layer | undefined {
  const document = parseYaml(source);
  if (!isTree(document.value) || !isOwn(document.value)) return undefined;
  return { value: readBody(document, 'content', gameId), placeOf: document.placeOf };
}

/** The changes in a content file, or in a file of the game's own kind. */
function readLayer(game: HasContent, source: Source): Layer {
  const custom = game.content?.readCustomFormat?.(source);
  if (custom !== undefined) return custom;
  const document = parseYaml(source);
  const { complete, ...value } = readBody(document, 'content', game.id);
  const header = readShape(document, contentHeader, { complete });
  return { value, isComplete: header.complete, placeOf: document.placeOf };
}

/** Files in order, and then single changes, so that those have the last word. */
export function readLayers(
  game: HasContent,
  files: readonly Source[],
  sets: readonly string[],
): Layer[] {
  return [...files.map((file) => readLayer(game, file)), ...sets.map(assignmentLayer)];
}

export function changesIn({ builtIn, data }: Revision): Difference[] {
  return differences(builtIn, data);
}
