// A seat is told the same, whatever is in the fields that it cannot see.
import { messageOf } from '../../engine/errors.ts';
import { eventsFor, recordEvents } from '../../engine/events.ts';
import { type Command, LEGAL } from '../../engine/flow/verbs.ts';
import type { Bot } from '../../engine/game.ts';
import type { Match } from '../../engine/match.ts';
import { MatchObserver } from '../../engine/observer.ts';
import type { Setup } from '../../engine/setup.ts';
import { NONE, type Seat } from '../../engine/state/fields.ts';
import type { HiddenCells } from '../../engine/state/secrets.ts';
import { mapTypedArrays, pathOfDifference } from '../../engine/util/plain-data.ts';
import { BrokenPromise } from './failure.ts';
import { scramble } from './scramble.ts';

/** So many deals of two cards come out alike once in millions of tries. */
const DEALS_COMPARED = 24;

/** What is about to be tried in a position. */
export interface Probe {
  readonly bot: Bot;
  readonly command: Command;
  readonly strays: readonly Command[];
}

/** What reaches a seat, by name; undefined if the match has told it a secret by right. */
type Observe = (match: Match, observer: MatchObserver) => Record<string, unknown> | undefined;

export function nameOfSeat(seat: Seat): string {
  return seat === NONE ? 'a spectator' : `seat ${seat}`;
}

/** A card that has gone to a place which rules out some faces has told the table that much by right. */
function withoutNarrowed(group: HiddenCells, before: Match, after: Match): HiddenCells {
  const { column, cells, indices, secret } = group;
  const allows = secret?.allows;
  if (allows === undefined) return group;
  const faces = [...new Set(indices.map((index) => cells[index]))];
  const isNarrowed = (at: number): boolean =>
    faces.some((face) => allows(before.state, at, face) && !allows(after.state, at, face));
  return { ...group, indices: indices.filter((index) => !isNarrowed(column.first + index)) };
}

function checkPlain(view: unknown, { arena }: Match, seat: Seat): void {
  mapTypedArrays(view, (numbers) => {
    if (numbers.buffer !== arena.bytes.buffer) return numbers;
    const field = arena.layout.columnAt(numbers.byteOffset)?.path;
    throw new BrokenPromise(
      'leak',
      `the view of ${nameOfSeat(seat)} holds ${field ?? 'a component'} itself, which lies in one buffer with every secret; give a slice()`,
      field,
    );
  });
}

/** Checks positions of one layout on scratch copies. */
export class LeakCheck {
  private readonly truth: Match;
  private readonly fake: Match;
  private readonly lookouts: { readonly truth: MatchObserver; readonly fake: MatchObserver };

  constructor(like: Match) {
    this.truth = like.fork();
    this.fake = like.fork();
    this.lookouts = { truth: new MatchObserver(this.truth), fake: new MatchObserver(this.fake) };
  }

  checkView(match: Match, seat: Seat, salt: number): void {
    this.compare(match, seat, salt, (copy, observer) => {
      const view = observer.uncopiedView(seat);
      if (copy === this.truth) checkPlain(view, copy, seat);
      return { view };
    });
  }

  /** For the prompted seat: all else that it is told, and what a bot makes of it. */
  checkPrompt(match: Match, { bot, command, strays }: Probe, salt: number): void {
    const text = match.write(command);
    this.compare(match, match.seat, salt, (copy, observer) => ({
      'legal list': copy.legal().join(),
      refusal: strays.map((stray) => copy.check(stray)?.message).join(),
      preview: observer.preview(copy.seat, [text]),
      'bot choice': observer.choose(bot),
    }));
  }

  /** The events of a command may tell what it rolls or turns up, and nothing that stays hidden. */
  checkEvents(match: Match, seat: Seat, command: Command, salt: number): void {
    const { fake } = this;
    const { visibility } = fake.copy(match);
    const stillHidden = visibility.trackHidden(seat, visibility.hiddenFrom(seat));
    recordEvents(fake.state, () => fake.play(command), stillHidden);
    const hidden = stillHidden().map((group) => withoutNarrowed(group, match, fake));
    const observe: Observe = (copy) => {
      if (copy.check(command) !== LEGAL) return undefined;
      const hasLearnt = copy === fake ? visibility.watchForReveal(seat, hidden) : undefined;
      const events = eventsFor(
        recordEvents(copy.state, () => copy.play(command), hasLearnt),
        seat,
      );
      return hasLearnt?.() ? undefined : { event: events, 'next seat': copy.seat };
    };
    this.compare(match, seat, salt, observe, hidden);
  }

  /** A pile that no seed and no move has changed is known by heart, however it is declared. */
  checkShuffled(match: Match, setup: Setup): void {
    const { fake } = this;
    let piles = match.visibility
      .hiddenFrom(NONE)
      .filter(({ secret }) => secret?.pile && !secret.places)
      .filter(({ cells, indices }) => indices.some((index) => cells[index] !== cells[indices[0]]));
    for (let deal = 0; deal < DEALS_COMPARED && piles.length > 0; deal++) {
      fake.start({ ...setup, position: undefined, rolls: undefined, seed: `${deal}` });
      piles = piles.filter(({ column, cells }) => {
        const dealt = fake.arena.cells[match.arena.layout.columns.indexOf(column)];
        return pathOfDifference(cells, dealt) === undefined;
      });
    }
    if (piles.length === 0) return;
    const { path } = piles[0].column;
    throw new BrokenPromise(
      'leak',
      `${path} is hidden, but is the same in every game; shuffle its values, or hide the cards' places with hiddenFace`,
      path,
    );
  }

  private compare(
    match: Match,
    seat: Seat,
    salt: number,
    observe: Observe,
    hidden = this.fake.copy(match).visibility.hiddenFrom(seat),
  ): void {
    const { truth, fake, lookouts } = this;
    const told = observe(truth.copy(match), lookouts.truth);
    /** What differs with so many of the secrets changed: the seed, and then the hidden columns in order. */
    const leakWith = (count: number): string | undefined => {
      fake.copy(match);
      if (count > 0) {
        fake.seed = `${salt}`;
        scramble(fake, hidden.slice(0, count - 1), salt);
      }
      try {
        const faked = observe(fake, lookouts.fake);
        return told && faked && pathOfDifference(told, faked)?.slice(1);
      } catch (error) {
        return `error "${messageOf(error)}"`;
      }
    };
    let [safe, leaking] = [0, hidden.length + 1];
    if (leakWith(leaking) === undefined) return;
    const who = nameOfSeat(seat);
    const unsteady = leakWith(safe);
    if (unsteady !== undefined)
      throw new BrokenPromise(
        'desync',
        `the ${unsteady} for ${who} differs from one call to the next`,
      );
    while (leaking - safe > 1) {
      const middle = (safe + leaking) >> 1;
      if (leakWith(middle) === undefined) safe = middle;
      else leaking = middle;
    }
    const field = hidden[safe - 1]?.column.path ?? 'seed';
    throw new BrokenPromise(
      'leak',
      `the ${leakWith(leaking)} for ${who} gives away ${field}`,
      field,
    );
  }
}
