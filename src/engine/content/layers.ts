import { InputError, wholeNumber, within } from '../errors.ts';
import { splitAssignment } from '../options.ts';
import { DEEPEST_NESTING, type Document, parseYaml } from './documents.ts';
import type { Problem } from './tables.ts';
import { isTree, type Path, type Tree, withValue } from './tree.ts';

/** Content changes from one place: a file, or one `--set`. */
export interface Layer extends Document {
  readonly value: Tree;
  /** The part that it gives whole, so that nothing of what was there is kept. */
  readonly replaces?: Path;
}

/** `classes.archer.hp=30`, with the value in YAML. `null` removes the entry. */
export function assignmentLayer(assignment: string): Layer {
  const [path, text] = splitAssignment(assignment);
  const keys = path.replace(/\[(\d+)\]/g, '.$1').split('.');
  if (text === '') throw new InputError(`${assignment}: give a value, or null to remove it`);
  if (keys.length > DEEPEST_NESTING || keys.some((key) => key === '' || key === '__proto__')) {
    throw new InputError(`${assignment}: the path is not one like classes.archer.hp`);
  }
  const { value } = parseYaml({ name: assignment, text });
  const nested = keys.reduceRight((inner, key) => ({ [key]: inner }), value);
  return { value: nested as Tree, placeOf: () => assignment };
}

function merge(base: unknown, change: unknown, path: string[], layer: Layer): unknown {
  if (!isTree(change)) return change;
  const place = (key: string): string =>
    `${layer.placeOf([...path, key])}: ${[...path, key].join('.')}`;
  if (Array.isArray(base)) {
    const list = [...base];
    for (const [key, value] of Object.entries(change)) {
      const index = within(place(key), () => wholeNumber('the index', key, 0, list.length));
      list[index] = merge(list[index], value, [...path, key], layer);
    }
    return list.filter((item) => item !== null);
  }
  const merged = new Map(Object.entries(isTree(base) ? base : {}));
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
