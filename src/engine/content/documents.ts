import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { isMap, isScalar, isSeq } from 'yaml';
import type { z } from 'zod';
import { InputError, messageOf, quote } from '../errors.ts';
import { MAX_FILE_BYTES, MAX_NESTING, tooDeep, tooLarge } from './limits.ts';
import { checkShape, dataError } from './problems.ts';
import type { Problem } from './tables.ts';
import { isTree, type Tree } from './tree.ts';
import { parseOneDocument } from './yaml.ts';
import { startOf } from './yaml-nodes.ts';

const FORMAT_VERSION = 1;

export type Format = 'save' | 'content' | 'scenario' | 'report' | 'comparison' | 'tuning';

/** A user's file, as text. */
export interface Source {
  readonly name: string;
  readonly text: string;
}

/** A parsed file, which can say where each of its values stands. */
export interface Document {
  readonly value: unknown;
  /** Such as `buff.yaml:7`. */
  placeOf(path: Problem['path']): string;
  /** A value at the top just as it was typed: `007`, which YAML reads as 7. */
  spellingOf?(key: string): string | undefined;
}

export function checkFileSize(name: string, bytes: number): void {
  if (bytes > MAX_FILE_BYTES) throw tooLarge(`${name}: the file`, MAX_FILE_BYTES);
}

export function decodeSource(name: string, bytes: Uint8Array): Source {
  try {
    const decoder = new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true });
    return { name, text: decoder.decode(bytes) };
  } catch {
    throw new InputError(`${name}: the file is not UTF-8 text; save it with that encoding`);
  }
}

function checkNesting(name: string, value: unknown, depth = 0): void {
  if (typeof value !== 'object' || value === null) return;
  if (depth === MAX_NESTING) throw tooDeep(name);
  if (Object.hasOwn(value, '__proto__')) throw new InputError(`${name}: "__proto__" is not a name`);
  for (const child of Object.values(value)) checkNesting(name, child, depth + 1);
}

function whyNotJson(text: string, parserMessage: string): string {
  const start = text.trimStart();
  if (start === '') return 'the file is empty, or was cut short';
  if (start[0] !== '{')
    return `the file is not JSON: it begins with ${quote(start.split(/[\r\n]/, 1)[0])}, not with {`;
  const offset = /at position (\d+)/.exec(parserMessage)?.[1];
  const line = offset && ` from line ${text.slice(0, Number(offset)).split('\n').length}`;
  return `the file is cut short, or is not JSON${line ?? ` (${parserMessage.replace(/\s+/g, ' ')})`}`;
}

/** For saves, which are large and which nobody types. */
export function parseJson({ name, text }: Source): Document {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw new InputError(`${name}: ${whyNotJson(text, messageOf(error))}`);
  }
  checkNesting(name, value);
  return { value, placeOf: () => name };
}

/** The offset of the deepest part of `path` that the document has. */
function offsetOf(node: unknown, path: Problem['path'], fallback: number): number {
  if (path.length === 0) return fallback;
  const [step, ...rest] = path;
  const pair = isMap(node) && node.items.find(({ key }) => String(key) === String(step));
  const item = isSeq(node) && node.items[Number(step)];
  if (pair) return offsetOf(pair.value, rest, startOf(pair.key) ?? fallback);
  return item ? offsetOf(item, rest, startOf(item) ?? fallback) : fallback;
}

/** Reads YAML, and so JSON too. */
export function parseYaml({ name, text }: Source): Document {
  const { document, placeAt } = parseOneDocument(name, text);
  const value: unknown = document.toJS();
  checkNesting(name, value);
  return {
    value,
    placeOf: (path) => placeAt(offsetOf(document.contents, path, 0)),
    spellingOf(key) {
      const node = document.get(key, true);
      return isScalar(node) ? node.source : undefined;
    },
  };
}

export function headerFor<Kind extends Format>(
  format: Kind,
  game: string,
): { format: `turnwright-${Kind}`; version: number; game: string } {
  return { format: `turnwright-${format}`, version: FORMAT_VERSION, game };
}

/**
 * Checks `format`, `version` and `game`, and returns the rest. Files that people type may leave
 * them out, and then count as version 1.
 */
export function readBody(document: Document, format: Format, game?: string): Tree {
  const refuse = (key: string, message: string): never => {
    throw new InputError(`${document.placeOf([key])}: ${message}`);
  };
  if (document.value === null) refuse('', 'the file is empty');
  if (!isTree(document.value)) {
    return refuse('', `expected a ${format} file with named values, not ${quote(document.value)}`);
  }
  const { format: given, version = 1, game: givenGame, $schema: _, ...body } = document.value;
  if ((given !== undefined || format === 'save') && given !== `turnwright-${format}`) {
    refuse('format', `expected the format turnwright-${format}, not ${quote(given)}`);
  }
  if (typeof version === 'number' && version > FORMAT_VERSION) {
    refuse('version', `version ${version} is newer than this Turnwright reads (${FORMAT_VERSION})`);
  }
  if (version !== FORMAT_VERSION)
    refuse('version', `expected the number ${FORMAT_VERSION} as version, not ${quote(version)}`);
  if (game !== undefined && givenGame !== undefined && String(givenGame).toLowerCase() !== game) {
    refuse('game', `the file is for the game ${quote(givenGame)}, not ${game}`);
  }
  return body;
}

/** The game that a save or scenario is for, so that its rules can be fetched. */
export function gameOf(document: Document, format: Format): string {
  readBody(document, format);
  const { game } = document.value as Tree;
  if (typeof game === 'string') return game;
  throw new InputError(`${document.placeOf(['game'])}: the file does not say which game it is for`);
}

export function readShape<Data>(document: Document, schema: z.ZodType<Data>, body: Tree): Data {
  const checked = checkShape(schema, body);
  if (checked.problems) throw dataError(checked.problems, ({ path }) => document.placeOf(path));
  return checked.data;
}
