// Looking at a match leaves it alone. A write that is undone leaves no trace, so each one is trapped.
import type { Bot } from '../../engine/game.ts';
import type { Match } from '../../engine/match.ts';
import { MatchObserver } from '../../engine/observer.ts';
import { Arena, type Cells, cellPath } from '../../engine/state/arena.ts';
import { NONE } from '../../engine/state/fields.ts';
import type { Span } from '../../engine/state/layout.ts';
import { BrokenPromise } from './failure.ts';
import { nameOfSeat } from './leaks.ts';

const WRITING_METHODS: readonly PropertyKey[] = ['set', 'fill', 'copyWithin', 'sort', 'reverse'];

/** An arena that notes the first write through any of the arrays that rules get. */
class WatchedArena extends Arena {
  /** The offset of the cell, in bytes. */
  written: number | undefined = undefined;

  override view(span: Span): Cells {
    return this.watch(super.view(span));
  }

  private watch(cells: Cells): Cells {
    const note = (index: number): void => {
      this.written ??= cells.byteOffset + index * cells.BYTES_PER_ELEMENT;
    };
    return new Proxy(cells, {
      get: (_, key) => {
        const member = Reflect.get(cells, key);
        if (typeof member !== 'function' || key === 'constructor') return member;
        return (...given: unknown[]): unknown => {
          if (WRITING_METHODS.includes(key)) note(0);
          const result = member.apply(cells, given);
          return key === 'subarray' ? this.watch(result) : result;
        };
      },
      set: (_, key, value) => {
        note(Number(key));
        return Reflect.set(cells, key, value);
      },
    });
  }
}

/** Checks positions of one layout on a watched copy. */
export class WriteCheck {
  private readonly arena: WatchedArena;
  private readonly copy: Match;
  private readonly observer: MatchObserver;

  constructor(like: Match) {
    this.arena = new WatchedArena(like.arena.layout, 0);
    this.copy = like.forkInto(this.arena);
    this.observer = new MatchObserver(this.copy);
  }

  check(match: Match, bot: Bot): void {
    const { copy, observer } = this;
    copy.copy(match);
    this.expectNoWrite('listing the legal commands', () => copy.legal());
    for (let seat = NONE; seat < match.state.shape.seats; seat++)
      this.expectNoWrite(`the view of ${nameOfSeat(seat)}`, () => observer.uncopiedView(seat));
    this.expectNoWrite("a bot's choice", () => observer.choose(bot));
  }

  private expectNoWrite(what: string, look: () => unknown): void {
    const { arena } = this;
    arena.written = undefined;
    look();
    const { written, layout } = arena;
    if (written === undefined) return;
    const column = layout.columnAt(written);
    const field = column && cellPath(column, (written - column.offset) / column.cellBytes);
    throw new BrokenPromise(
      'side-effect',
      `${what} writes to ${field ?? 'a component'} of the live match`,
      field,
    );
  }
}
