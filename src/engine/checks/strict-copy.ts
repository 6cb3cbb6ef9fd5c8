// A typed array turns 2.5 into 2 and 'x' into 0 without a word. A strict copy of a match refuses them.
// Its proxies make every function that meets them slower from then on, so only checks use one.
import { RulesError, unknownName } from '../errors.ts';
import type { Match } from '../match.ts';
import { Arena, type Cells, cellPath } from '../state/arena.ts';
import type { Span } from '../state/layout.ts';
import { described, refuse } from './values.ts';

const WRITING_METHODS: readonly PropertyKey[] = ['set', 'fill', 'copyWithin', 'sort', 'reverse'];

/** An arena that sees every write through the arrays that rules get. */
export class StrictArena extends Arena {
  /** The offset of the first cell that was written, in bytes. */
  written: number | undefined = undefined;

  override view(span: Span): Cells {
    return this.watch(super.view(span));
  }

  /** Such as `units[2].unit.hp`. */
  nameOfCell(offset: number): string | undefined {
    const column = this.layout.columnAt(offset);
    return column && cellPath(column, (offset - column.offset) / column.cellBytes);
  }

  private checkWrite(cells: Cells, key: string | symbol, value: unknown): void {
    const index = Number(key);
    const offset = cells.byteOffset + index * cells.BYTES_PER_ELEMENT;
    if (cells[index] === undefined) {
      const path = this.layout.columnAt(cells.byteOffset + cells.byteLength - 1)?.path;
      refuse(`The rules write to ${path} at [${String(key)}], where it has no cell`);
    }
    this.written ??= offset;
    const limit = 1 << (8 * cells.BYTES_PER_ELEMENT - 1);
    const isWhole = Number.isInteger(value) || typeof value === 'boolean';
    if (isWhole && (limit < 0 || (Number(value) >= -limit && Number(value) < limit))) return;
    const advice = isWhole
      ? 'which is outside its range; hold the value to that, or declare a wider one'
      : typeof value === 'string'
        ? "but a cell holds a whole number; write the word's place in its list"
        : 'but a cell holds a whole number; round it, or look for a value that is missing';
    refuse(
      `The rules write ${described(value)} to ${this.nameOfCell(offset) ?? 'a component'}, ${advice}`,
    );
  }

  private watch(cells: Cells): Cells {
    return new Proxy(cells, {
      get: (_, key) => {
        const member = Reflect.get(cells, key);
        if (typeof member !== 'function' || key === 'constructor') return member;
        return (...args: unknown[]): unknown => {
          if (key === 'fill' && cells.length > 0) this.checkWrite(cells, '0', args[0]);
          if (WRITING_METHODS.includes(key)) this.written ??= cells.byteOffset;
          const result = member.apply(cells, args);
          return key === 'subarray' ? this.watch(result) : result;
        };
      },
      set: (_, key, value) => {
        this.checkWrite(cells, key, value);
        return Reflect.set(cells, key, value);
      },
    });
  }
}

/** A copy of a match on which rules cannot write what no cell holds, nor use what is not declared. */
export class StrictCopy {
  readonly arena: StrictArena;
  readonly match: Match;
  /** What is wrong with the last name that was read and is not there. */
  private missing: string | undefined;

  constructor(template: Match) {
    this.arena = new StrictArena(template.arena.layout, 0);
    this.match = template.forkInto(this.arena);
    const { steps, records, components } = template.arena.layout.declaration;
    const { state } = this.match;
    for (const part of ['dice', ...Object.keys({ ...steps, ...records, ...components })])
      this.watchNames(Reflect.get(state, part), `state.${part}`);
    this.watchNames(state, 'state');
  }

  /** Runs rules on the copy. If they trip over a name that is not declared, it says which. */
  run(work: (match: Match) => void): void {
    this.missing = undefined;
    try {
      work(this.match);
    } catch (error) {
      const isCaused = error instanceof TypeError || /NaN|undefined/.test(String(error));
      if (!isCaused || this.missing === undefined) throw error;
      // Its trace has the author's line.
      throw Object.assign(new RulesError(this.missing), { stack: (error as Error).stack });
    }
  }

  /** A name that the part lacks is looked for in its prototype, so only those pay for the proxy. */
  private watchNames(part: object, path: string): void {
    const base: object = Object.getPrototypeOf(part);
    const inherited = base === Object.prototype ? [] : Object.getOwnPropertyNames(base);
    const names = [...Object.keys(part), ...inherited].filter(
      (key) => !/^\$|^constructor$/.test(key),
    );
    const mistake = (key: string): string => {
      const unknown = unknownName(path === 'state.dice' ? 'stream' : 'name', key, names);
      return `The rules use ${path}.${key}, which neither the declaration nor its systems have: ${unknown}`;
    };
    const watched = new Proxy(base, {
      get: (_, key, self) => {
        if (typeof key === 'string' && !(key in base)) this.missing = mistake(key);
        return Reflect.get(base, key, self);
      },
      set: (_, key, value, self) =>
        key in base ? Reflect.set(base, key, value, self) : refuse(mistake(String(key))),
    });
    Object.setPrototypeOf(part, watched);
  }
}
