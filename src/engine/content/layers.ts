import { InputError, wholeNumber, withContext } from '../errors.ts';
import { splitAssignment } from '../options.ts';
import { type Document, parseYaml } from './documents.ts';
import { MAX_NESTING } from './limits.ts';
import type { Problem } from './tables.ts';
import { isTree, type Path, type Tree, withValue } from './tree.ts';

/** Content changes from one place: a file, or one `--set`. */
export interface Layer extends Document {
  readonly value: Tree;
  /** The part that it gives whole, so that nothing of what was there is kept. */
  readonly replaces?: Path;
  /** Each of its top-level parts is all there is to that part: what it lacks is removed. */
  readonly isComplete?: boolean;
  /** What an assignment says instead if the field at `path` turns out to hold text. */
  readonly asText?: { readonly path: Path; readonly layer: Layer };
}

const QUOTED = /^(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')$/s;

function splitPath(assignment: string): [path: string[], text: string] {
  const [path, text] = splitAssignment(assignment);
  const keys = path.replace(/\[(\d+)\]/g, '.$1').split('.');
  if (text === '') throw new InputError(`${assignment}: give a value, or null to remove it`);
  if (keys.length > MAX_NESTING || keys.some((key) => key === '' || key === '__proto__')) {
    throw new InputError(`${assignment}: the path is not one like classes.archer.hp`);
  }
  return [keys, text];
}

function layerAt(path: Path, value: unknown, assignment: string): Layer {
  const nested = path.reduceRight((inner, key) => ({ [key]: inner }), value);
  return { value: nested as Tree, placeOf: () => assignment };
}

function yamlValue(text: string): unknown {
  try {
    return parseYaml({ name: text, text }).value;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/**
 * `classes.archer.hp=30`, as a person types it. `null` removes the entry. Numbers, lists and text in
 * quotes are YAML; all else is text just as it stands, since YAML would drop parts of `#1 shot`.
 */
export function assignmentLayer(assignment: string): Layer {
  const [path, text] = splitPath(assignment);
  const value = yamlValue(text);
  const literal = layerAt(path, text, assignment);
  if (value === undefined) return literal;
  const layer = layerAt(path, value, assignment);
  if (value === null) return text === 'null' ? layer : literal;
  if (typeof value === 'string') return QUOTED.test(text) ? layer : literal;
  return { ...layer, asText: { path, layer: literal } };
}

/** An assignment in a match's log, where the value is always YAML. */
export function loggedLayer(assignment: string): Layer {
  const [path, text] = splitPath(assignment);
  return layerAt(path, parseYaml({ name: assignment, text }).value, assignment);
}

function merge(base: unknown, change: unknown, path: string[], layer: Layer): unknown {
  if (!isTree(change)) return change;
  const place = (key: string): string =>
    `${layer.placeOf([...path, key])}: ${[...path, key].join('.')}`;
  if (Array.isArray(base)) {
    const list = [...base];
    for (const [key, value] of Object.entries(change)) {
      const index = withContext(place(key), () => wholeNumber('the index', key, 0, list.length));
      list[index] = merge(list[index], value, [...path, key], layer);
    }
    return list.filter((item) => item !== null);
  }
  const keepsRest = !layer.isComplete || path.length === 0;
  const kept = Object.entries(isTree(base) ? base : {});
  const merged = new Map(kept.filter(([key]) => keepsRest || Object.hasOwn(change, key)));
  for (const [key, value] of Object.entries(change)) {
    if (value !== null) merged.set(key, merge(merged.get(key), value, [...path, key], layer));
    else if (!merged.delete(key)) throw new InputError(`${place(key)}: there is nothing to remove`);
  }
  return Object.fromEntries(merged);
}

/** Named values are merged, `null` removes one, and a list is replaced or changed by index. */
export function applyLayer(data: Tree, layer: Layer): Tree {
  const kept = layer.replaces ? withValue(data, layer.replaces, undefined) : data;
  return merge(kept, layer.value, [], layer) as Tree;
}

/** How many steps of `path` the value has. */
export function depthIn(value: unknown, path: Problem['path']): number {
  const [step, ...rest] = path;
  if (step === undefined || typeof value !== 'object' || value === null) return 0;
  return Object.hasOwn(value, step) ? 1 + depthIn((value as Tree)[step], rest) : 0;
}
