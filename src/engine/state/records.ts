import { described, refuse } from '../checks/values.ts';
import { unknownName } from '../errors.ts';
import type { Field, Fields } from './fields.ts';

/** The base of every record and step: its fields are accessors over these cells. */
export class RecordCells {
  constructor(readonly $cells: Int32Array) {}
}

type RecordClass = new (cells: Int32Array) => RecordCells;

// One class a declaration, so that every match shows the same object shape to the compiler.
const classes = new WeakMap<Fields, RecordClass>();

// The messages stand apart, so that the setters are small enough to be inlined.
function refuseNumber(name: string, value: unknown): never {
  refuse(
    `The rules write ${described(value)} to the field ${name}, but it holds a whole number; round it, or look for a value that is missing`,
  );
}

function refuseWord(name: string, value: unknown, words: readonly unknown[]): never {
  refuse(
    `The rules write to the field ${name} an ${unknownName('word', value, words as string[])}`,
  );
}

function accessor(
  name: string,
  field: Field,
  at: number,
): PropertyDescriptor & ThisType<RecordCells> {
  const { words } = field;
  if (field.kind === 'flag') {
    return {
      get(): boolean {
        return this.$cells[at] !== 0;
      },
      set(value: boolean): void {
        this.$cells[at] = value ? 1 : 0;
      },
    };
  }
  if (words !== undefined) {
    return {
      get(): unknown {
        return words[this.$cells[at]];
      },
      set(value: unknown): void {
        const place = words.indexOf(value);
        if (place < 0) refuseWord(name, value, words);
        this.$cells[at] = place;
      },
    };
  }
  return {
    get(): number {
      return this.$cells[at];
    },
    set(value: number): void {
      if ((value | 0) !== value) refuseNumber(name, value);
      this.$cells[at] = value;
    },
  };
}

/** Shows `cells` as named values. Each field has `stride` cells, of which the first is current. */
export function bindRecord(fields: Fields, cells: Int32Array, stride: number): RecordCells {
  let Bound = classes.get(fields);
  if (Bound === undefined) {
    Bound = class extends RecordCells {};
    for (const [place, [name, field]] of Object.entries(fields).entries()) {
      Object.defineProperty(Bound.prototype, name, accessor(name, field, place * stride));
    }
    classes.set(fields, Bound);
  }
  return new Bound(cells);
}
