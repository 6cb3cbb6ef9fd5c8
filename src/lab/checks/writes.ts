// Reading a match must not change it. A write that is undone leaves no trace, so each one is trapped.

import { type StrictArena, StrictCopy } from '../../engine/checks/strict-copy.ts';
import type { Bot } from '../../engine/game.ts';
import type { Match } from '../../engine/match.ts';
import { MatchObserver } from '../../engine/observer.ts';
import { FailureError } from './failure.ts';
import { nameOfSeat, viewersOf } from './leaks.ts';

/** Checks positions of one layout on a copy that tracks writes. */
export class WriteCheck {
  private readonly arena: StrictArena;
  private readonly copy: Match;
  private readonly observer: MatchObserver;

  constructor(template: Match) {
    ({ arena: this.arena, match: this.copy } = new StrictCopy(template));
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
    const { written } = arena;
    if (written === undefined) return;
    const field = arena.nameOfCell(written);
    throw new FailureError(
      'side-effect',
      `${what} writes to ${field ?? 'a component'} of the live match`,
      field,
    );
  }
}
