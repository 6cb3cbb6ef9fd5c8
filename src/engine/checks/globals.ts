// Catches rules that reach a clock or loose dice in a way that no scan of their source can see, as
// through a library. It is set only while a check runs them, since the rest of the app uses these.
import { refuse } from './values.ts';

export const USE_DICE =
  "would differ when the match is replayed; list a stream in the declaration, dice: ['luck'], and use state.dice.luck (a bot has context.dice)";
export const USE_TURNS =
  'depends on the time, so the match could not be replayed; count turns in the state, and use state.dice for chance';
export const USE_INTEGERS =
  'differs between browsers in its last bits, so a match might not replay; use whole numbers, Math.sqrt or a table in the content';

const INEXACT =
  'log log2 log10 log1p exp expm1 pow cbrt hypot sin cos tan asin acos atan atan2 sinh cosh tanh';

type Native = (...values: unknown[]) => unknown;

interface Trap {
  readonly owner: object;
  readonly key: string;
  readonly own: PropertyDescriptor | undefined;
}

let areRulesRunning = false;

/** A whole power of a whole number is exact. */
function isExact(path: string, values: readonly unknown[]): boolean {
  return path === 'Math.pow' && values.every(Number.isInteger) && Number(values[1]) >= 0;
}

function setTrap(path: string, why: string): Trap[] {
  const [key, ownerName = 'globalThis'] = path.split('.').reverse();
  const owner: Record<string, Native> | undefined = Reflect.get(globalThis, ownerName);
  if (owner?.[key] === undefined) return [];
  const spring = (values: readonly unknown[]): void => {
    if (areRulesRunning && !isExact(path, values)) refuse(`The rules call ${path}, which ${why}`);
  };
  const own = Object.getOwnPropertyDescriptor(owner, key);
  const trapped = new Proxy(owner[key], {
    apply(native, self, values) {
      spring(values);
      return Reflect.apply(native, self, values);
    },
    construct(native, values, target) {
      spring(values);
      return Reflect.construct(native, values, target);
    },
  });
  return Reflect.set(owner, key, trapped) ? [{ owner, key, own }] : [];
}

let users = 0;
let traps: Trap[] = [];

function setTraps(): void {
  if (users++ > 0) return;
  traps = [
    ...['Math.random', 'crypto.getRandomValues', 'crypto.randomUUID'].flatMap((path) =>
      setTrap(path, USE_DICE),
    ),
    ...['Date.now', 'Date', 'performance.now', 'setTimeout', 'setInterval'].flatMap((path) =>
      setTrap(path, USE_TURNS),
    ),
    ...INEXACT.split(' ').flatMap((key) => setTrap(`Math.${key}`, USE_INTEGERS)),
  ];
}

function liftTraps(): void {
  if (--users > 0) return;
  for (const { owner, key, own } of traps) {
    if (own) Object.defineProperty(owner, key, own);
    else Reflect.deleteProperty(owner, key);
  }
}

/** Runs some rules, and refuses any call of theirs to a clock, to `Math.random` or to inexact maths. */
export function deterministically<Result>(runRules: () => Result): Result {
  const were = areRulesRunning;
  setTraps();
  areRulesRunning = true;
  try {
    return runRules();
  } finally {
    areRulesRunning = were;
    liftTraps();
  }
}

/** A library may keep its own reference to `Math.random` as it loads, so it is given the trap. */
export function loadWithTraps<Module>(load: () => Promise<Module>): Promise<Module> {
  setTraps();
  return load().finally(liftTraps);
}
