// Reads the source of a game's rules for whatever would keep a match from replaying. Libraries are
// left to the engine's checks, since most hold a clock somewhere that the rules never reach.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { parseSync } from 'vite';
import { USE_DICE, USE_INTEGERS, USE_TURNS } from '../engine/checks/globals.ts';
import { placeAt } from './places.ts';

/** A node of the syntax tree, of whichever type. */
interface Node {
  readonly type: string;
  readonly start: number;
  readonly [key: string]: unknown;
}

interface Visit {
  readonly node: Node;
  readonly parent: Visit | undefined;
  /** Under which the parent holds it. */
  readonly key: string;
}

const TIMERS = 'setTimeout setInterval setImmediate requestAnimationFrame queueMicrotask';
const CLOCKS = `Date Temporal performance process.hrtime process.uptime perf_hooks timers ${TIMERS}`;
const REFUSED = new Map([
  ...['Math.random', 'crypto'].map((name) => [name, USE_DICE] as const),
  ...CLOCKS.split(' ').map((name) => [name, USE_TURNS] as const),
]);
const GLOBAL = /^(globalThis|window|self|global)\./;
const CODE = /\.[cm]?[jt]sx?$/;
const ENDINGS = ['', '.ts', '.tsx', '.js', '.mjs', '/index.ts', '/index.js'];
const TYPES = /^(type(Annotation|Arguments|Parameters)|returnType|implements|superTypeArguments)$/;
const BINDINGS = ['id', 'params', 'param', 'local'];
const NOT_VARIABLES = ['key', 'property', 'label', 'imported', 'exported'];

function isTypeOnly({ type, importKind, exportKind, declare }: Node): boolean {
  return (
    /^TS(Interface|TypeAlias)/.test(type) ||
    (importKind ?? exportKind) === 'type' ||
    declare === true
  );
}

/** Every node that is left once the types are taken out. */
function* walk(visit: Visit): Generator<Visit> {
  yield visit;
  for (const [key, value] of Object.entries(visit.node)) {
    if (TYPES.test(key)) continue;
    for (const node of [value].flat() as (Node | null)[])
      if (node?.type && !isTypeOnly(node)) yield* walk({ node, parent: visit, key });
  }
}

function isBinding({ key, parent }: Visit): boolean {
  if (BINDINGS.includes(key)) return true;
  const isInPattern = /Pattern$|^(Property|RestElement)$/.test(parent?.node.type ?? '');
  return parent !== undefined && isInPattern && key !== 'right' && isBinding(parent);
}

/** The word after the dot, or before the colon. */
function keyOf(owner: Node): unknown {
  const key = (owner.property ?? owner.key) as Node | undefined;
  return owner.computed ? key?.value : (key?.name ?? key?.value);
}

/** A fraction or a division that is there to be seen. */
function isFractional(node: Node): boolean {
  return [...walk({ node, parent: undefined, key: '' })].some(
    ({ node: { value, operator } }) =>
      (typeof value === 'number' && !Number.isInteger(value)) || operator === '/',
  );
}

/** One file of the rules. */
class Module {
  readonly visits: readonly Visit[];
  /** The file's own variables, each with the global that it stands for, if any. */
  private readonly variables = new Map<unknown, string | undefined>();

  constructor(file: string, text: string) {
    const node = parseSync(file, text).program as unknown as Node;
    this.visits = [...walk({ node, parent: undefined, key: '' })];
    const bindings = this.visits.filter((visit) => this.isVariable(visit) && isBinding(visit));
    for (const { node: each } of bindings) this.variables.set(each.name, undefined);
    for (const { node: each, parent } of bindings) {
      const path = parent?.node.init ? this.pathOf(parent.node.init as Node) : undefined;
      if (path && /^(Math|globalThis)$/.test(path)) this.variables.set(each.name, path);
    }
  }

  /** What the node uses that it must not, and why. */
  mistakeAt(visit: Visit): string | undefined {
    const { node } = visit;
    const { operator, left, right } = node;
    if (
      /^\*\*=?$/.test(String(operator)) &&
      [left, right].some((side) => isFractional(side as Node))
    )
      return `** with a fraction ${USE_INTEGERS}`;
    const name = this.globalAt(visit)?.replace(GLOBAL, '') ?? '';
    return REFUSED.has(name) ? `${name} ${REFUSED.get(name)}` : undefined;
  }

  private globalAt(visit: Visit): string | undefined {
    const { node, parent } = visit;
    if (visit.key === 'source') return String(node.value).replace(/^node:|\/promises$/g, '');
    if (node.type === 'MemberExpression' || this.isVariable(visit)) return this.pathOf(node);
    const whole = parent?.node.type === 'ObjectPattern' ? parent.parent?.node.init : undefined;
    return whole ? `${this.pathOf(whole as Node)}.${keyOf(node)}` : undefined;
  }

  private isVariable({ node, key, parent }: Visit): boolean {
    return (
      node.type === 'Identifier' && (!NOT_VARIABLES.includes(key) || parent?.node.computed === true)
    );
  }

  /** Such as `Math.random`, where it begins at a global. */
  private pathOf(node: Node): string | undefined {
    if (/^(TS\w+|Parenthesized)Expression$/.test(node.type))
      return this.pathOf(node.expression as Node);
    if (node.type === 'Identifier')
      return this.variables.has(node.name) ? this.variables.get(node.name) : String(node.name);
    const owner = node.type === 'MemberExpression' ? this.pathOf(node.object as Node) : undefined;
    return owner && `${owner}.${keyOf(node)}`;
  }
}

function fileAt(path: string): string | undefined {
  const tried = [...ENDINGS.map((ending) => path + ending), path.replace(/\.js$/, '.ts')];
  return tried.find((each) => CODE.test(each) && existsSync(each) && statSync(each).isFile());
}

/**
 * Each use of a clock or of loose dice in the rules, and in the files that they import by a relative
 * path, as `file:line: what and why`.
 */
export function findNondeterminism(rules: string): string[] {
  const files = new Set([resolve(rules)]);
  const found = new Set<string>();
  for (const file of files) {
    const text = readFileSync(file, 'utf8');
    const module = new Module(file, text);
    for (const visit of module.visits) {
      const { start, value } = visit.node;
      const isRelative = visit.key === 'source' && String(value).startsWith('.');
      const imported = isRelative && fileAt(resolve(dirname(file), String(value)));
      if (imported) files.add(imported);
      const mistake = module.mistakeAt(visit);
      if (mistake !== undefined) found.add(`${placeAt(file, text, start)}: ${mistake}`);
    }
  }
  return [...found];
}
