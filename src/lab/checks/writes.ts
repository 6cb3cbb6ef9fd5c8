// Reading a match must not change it. A write that is undone leaves no trace, so each one is trapped.
import type { Bot } from '../../engine/game.ts';
import type { Match } from '../../engine/match.ts';
import { MatchObserver } from '../../engine/observer.ts';
import { Arena, type Cells, cellPath } from '../../engine/state/arena.ts';
import type { Span } from '../../engine/state/layout.ts';
import { FailureError } from './failure.ts';
import { nameOfSeat, viewersOf } from './leaks.ts';

const WRITING_METHODS: readonly PropertyKey[] = ['set', 'fill', 'copyWithin', 'sort', 'reverse'];

/** An arena that records the first write through any of the arrays that rules get. */
class WriteTrackingArena extends Arena {
  /** The offset of the cell, in bytes. */
  written: number | undefined = undefined;

  override view(span: Span): Cells {
    return this.track(super.view(span));
  }

  private track(cells: Cells): Cells {
    const recordWrite = (index: number): void => {
      this.written ??= cells.byteOffset + index * cells.BYTES_PER_ELEMENT;
    };
    return new Proxy(cells, {
      get: (_, key) => {
        const member = Reflect.get(cells, key);
        if (typeof member !== 'function' || key === 'constructor') return member;
        return (...args: unknown[]): unknown => {
          if (WRITING_METHODS.includes(key)) recordWrite(0);
          const result = member.apply(cells, args);
          return key === 'subarray' ? this.track(result) : result;
        };
      },
      set: (_, key, value) => {
        recordWrite(Number(key));
        return Reflect.set(cells, key, value);
      },
    });
  }
}

/** Checks positions of one layout on a copy that tracks writes. */
export class WriteCheck {
  private readonly arena: WriteTrackingArena;
  private readonly copy: Match;
  private readonly observer: MatchObserver;

  constructor(template: Match) {
    this.arena = new WriteTrackingArena(template.arena.layout, 0);
    this.copy = template.forkInto(this.arena);
    this.observer = new MatchObserver(this.copy);
  }

  check(match: Match, bot: Bot): void {
    const { copy, observer } = this;
    copy.copy(match);
    this.expectNoWrite('listing the legal commands', () => copy.legal());
    for (const seat of viewersOf(match))
      this.expectNoWrite(`the view of ${nameOfSeat(seat)}`, () => observer.uncopiedView(seat));
    this.expectNoWrite("a bot's choice", () => observer.choose(bot));
  }

  private expectNoWrite(what: string, read: () => unknown): void {
    const { arena } = this;
    arena.written = undefined;
    read();
    const { written, layout } = arena;
    if (written === undefined) return;
    const column = layout.columnAt(written);
    const field = column && cellPath(column, (written - column.offset) / column.cellBytes);
    throw new FailureError(
      'side-effect',
      `${what} writes to ${field ?? 'a component'} of the live match`,
      field,
    );
  }
}
