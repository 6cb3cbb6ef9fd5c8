import type { Column, Layout, Span } from './layout.ts';
import { hex, mix } from './mix.ts';

export type Cells = Int16Array | Int32Array;

function cellsIn(buffer: ArrayBufferLike, { offset, length, cellBytes }: Span): Cells {
  return cellBytes === 2
    ? new Int16Array(buffer, offset, length)
    : new Int32Array(buffer, offset, length);
}

/** The one buffer that holds a match, followed by slots for copies of it. */
export class Arena {
  readonly bytes: Uint8Array;
  /** The cells of each of the layout's columns, in the same order. */
  readonly cells: readonly Cells[];
  /** The match in the widest units there are, which are the quickest to compare. */
  readonly blocks: BigInt64Array;
  private readonly blank: Uint8Array;
  private readonly slots: readonly Uint8Array[];
  /** The whole buffer. */
  private readonly words: Int32Array;
  private readonly halfWords: Int16Array;

  constructor(
    readonly layout: Layout,
    slotCount: number,
  ) {
    const buffer = new ArrayBuffer(layout.bytes * (2 + slotCount));
    const image = (place: number): Uint8Array =>
      new Uint8Array(buffer, place * layout.bytes, layout.bytes);
    this.words = new Int32Array(buffer);
    this.halfWords = new Int16Array(buffer);
    this.blocks = new BigInt64Array(buffer, 0, layout.bytes / BigInt64Array.BYTES_PER_ELEMENT);
    this.bytes = image(0);
    this.blank = image(1);
    this.slots = Array.from({ length: slotCount }, (_, slot) => image(2 + slot));
    this.cells = layout.columns.map((column) => cellsIn(buffer, column).fill(column.initial));
    this.blank.set(this.bytes);
  }

  /** The cells as rules get them. */
  view(span: Span): Cells {
    return cellsIn(this.bytes.buffer, span);
  }

  /** The value of the column's cell that begins at this offset. */
  cellAt(offset: number, { cellBytes }: Span): number {
    return cellBytes === 2 ? this.halfWords[offset >> 1] : this.words[offset >> 2];
  }

  clear(): void {
    this.bytes.set(this.blank);
  }

  slot(index: number): Uint8Array {
    return this.slots[index];
  }

  /**
   * A fingerprint of the state by name. Cells at their initial value add nothing and members count
   * by name, so a new field or a reordered table leaves every recorded hash valid.
   */
  hash(): string {
    const { columns } = this.layout;
    let high = 0;
    let low = 0;
    for (let place = 0; place < columns.length; place++) {
      if (this.isBlank(columns[place])) continue;
      const { code, initial, domain, cellCodes } = columns[place];
      const { codes, min } = domain;
      const cells = this.cells[place];
      for (let index = 0; index < cells.length; index++) {
        const value = cells[index];
        if (value === initial) continue;
        const where = mix(code + (cellCodes === undefined ? index : cellCodes[index]));
        const word = mix(where ^ (codes === undefined ? value : codes[value - min]));
        high = (high + word) | 0;
        low = (low + mix(word + where)) | 0;
      }
    }
    return hex(high, low);
  }

  /** A quick look, word by word. Cells that share a word with the span can make it say no. */
  private isBlank({ offset, length, cellBytes }: Span): boolean {
    const { words } = this;
    const toBlank = this.blank.byteOffset >> 2;
    const end = (offset + length * cellBytes + 2) >> 2;
    for (let at = offset >> 2; at < end; at++) if (words[at] !== words[at + toBlank]) return false;
    return true;
  }
}

/** Such as `battle.tick`, `units[2].unit.hp` or `terrain[3,4]`. */
export function cellPath(column: Column, index: number): string {
  const { path, first, length, cellNames } = column;
  if (first > 0) return path.replace(/^((?:pages\.\d+\.)?\w+)/, `$1[${index}]`);
  return length === 1 && !cellNames ? path : `${path}[${cellNames?.write(index) ?? index}]`;
}
