import type { z } from 'zod';
import { InputError, nearest } from '../errors.ts';
import type { Difference } from '../snapshot.ts';
import { differences } from './differences.ts';
import { parseYaml, readBody, type Source } from './documents.ts';
import { applyLayer, assignmentLayer, depthIn, type Layer } from './layers.ts';
import { inOrder, orderOf } from './order.ts';
import { checkShape, refusal } from './problems.ts';
import type { Problem } from './tables.ts';
import { isTree, type Tree } from './tree.ts';

export interface Appraisal {
  readonly lines: readonly string[];
  /** The same as data, for `--json`. */
  readonly figures: unknown;
}

/** A game's data, and how it is checked and made ready for the rules. */
export interface ContentRules<Content, Data = unknown> {
  readonly data: Tree;
  readonly schema: z.ZodType<Data>;
  /** The game's own checks, on data that has passed the schema. */
  check(data: Data): Problem[];
  /** Tables come out as lists of entries, under the names that `member` fields use. */
  compile(data: Data): Content;
  /** What sound content comes to, where its numbers alone do not show it. `validate` prints it. */
  appraise?(content: Content): Appraisal;
  /** Reads a file in a format of the game's own, such as a map, if that is what it is. */
  readOwn?(source: Source): Layer | undefined;
}

/** One immutable version of a game's content. */
export interface Revision {
  readonly data: Tree;
  readonly compiled: unknown;
  /** The built-in data that it was made from, which for a loaded game may be an earlier version's. */
  readonly builtIn: Tree;
}

/** A slip in an id makes a new, mostly empty entry; say so instead of listing what it lacks. */
function spotSlips(problems: readonly Problem[], base: Tree): Problem[] {
  const slips = new Set<string>();
  return problems.flatMap((problem) => {
    const [table, id] = problem.path.map(String);
    const entries = base[table];
    const isNew = isTree(entries) && problem.path.length > 2 && !Object.hasOwn(entries, id);
    const guess = isNew && /missing$/.test(problem.message) && nearest(id, Object.keys(entries));
    if (!guess) return [problem];
    if (slips.has(id)) return [];
    slips.add(id);
    const message = `did you mean "${guess}"? As a new entry it lacks ${problem.path[2]}`;
    return [{ path: [table, id], message }];
  });
}

/** The layer that wrote most nearly at the path; of equals, the last. */
function blame(layers: readonly Layer[], { path }: Problem): string {
  const depths = layers.map((layer) => depthIn(layer.value, path));
  return layers[depths.lastIndexOf(Math.max(...depths))]?.placeOf(path) ?? '';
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
  const checked = checkShape(rules.schema, data);
  const problems = checked.problems ?? rules.check(checked.data);
  if (checked.problems || problems.length > 0) {
    throw refusal(spotSlips(problems, base), (problem) => blame(layers, problem));
  }
  return { data, compiled: rules.compile(checked.data), builtIn };
}

interface HasContent {
  readonly id: string;
  readonly content?: ContentRules<unknown>;
}

/** The changes in a content file, or in a file of the game's own kind. */
function readLayer(game: HasContent, source: Source): Layer {
  const own = game.content?.readOwn?.(source);
  if (own !== undefined) return own;
  const document = parseYaml(source);
  return { value: readBody(document, 'content', game.id), placeOf: document.placeOf };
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
