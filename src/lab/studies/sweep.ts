import { InputError } from '../../engine/errors.ts';
import { splitAssignment } from '../../engine/options.ts';
import { readAmount } from '../statistics/expectations.ts';

/** A sweep with no step of its own takes at most this many. */
export const DEFAULT_STEPS = 10;
/** A search between ends that are not whole, with no step of its own, takes this many. */
const FINE_STEPS = 100;
const MAX_VALUES = { sweep: 101, search: 100_000 };

type Mode = 'sweep' | 'search';

export interface Sweep {
  readonly path: string;
  /** The values that may be tried, rising. */
  readonly settings: readonly number[];
}

function defaultStep(low: number, high: number, mode: Mode): number {
  if (!Number.isInteger(low) || !Number.isInteger(high))
    return (high - low) / (mode === 'search' ? FINE_STEPS : DEFAULT_STEPS);
  return mode === 'search' ? 1 : Math.ceil((high - low) / DEFAULT_STEPS);
}

/** Such as `classes.archer.hp=20..40`, perhaps with a step: `:5`. */
export function readSweep(text: string, mode: Mode): Sweep {
  const [path, range] = splitAssignment(text);
  const [, from, to, by] = /^(.+?)\.\.(.+?)(?::(.+))?$/.exec(range) ?? [];
  if (from === undefined)
    throw new InputError('give a range such as 20..40, or 20..40:5 with a step');
  const [low, high] = [from, to].map((end) => readAmount(end, 'mean'));
  const step = by === undefined ? defaultStep(low, high, mode) : readAmount(by, 'mean');
  if (high <= low || step <= 0) throw new InputError('the range must rise, by a step above 0');
  const count = Math.ceil((high - low) / step - 1e-9) + 1;
  const limit = MAX_VALUES[mode];
  if (count > limit)
    throw new InputError(`that is ${count} values, and the limit is ${limit}; give a larger step`);
  return {
    path,
    settings: Array.from({ length: count }, (_, index) =>
      Math.min(high, Number((low + index * step).toPrecision(12))),
    ),
  };
}
