import type { Field, Fields } from './fields.ts';

/** The base of every record and step: its fields are accessors over these cells. */
export class RecordCells {
  constructor(readonly $cells: Int32Array) {}
}

type RecordClass = new (cells: Int32Array) => RecordCells;

// One class a declaration, so that every match shows the same object shape to the compiler.
const classes = new WeakMap<Fields, RecordClass>();

function accessor(field: Field, at: number): PropertyDescriptor & ThisType<RecordCells> {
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
        this.$cells[at] = words.indexOf(value);
      },
    };
  }
  return {
    get(): number {
      return this.$cells[at];
    },
    set(value: number): void {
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
      Object.defineProperty(Bound.prototype, name, accessor(field, place * stride));
    }
    classes.set(fields, Bound);
  }
  return new Bound(cells);
}
