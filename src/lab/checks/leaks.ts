// A seat receives the same, whatever is in the fields that it cannot see.

import { KEEP_IT_IN_STATE, MAKE_IT_OPEN } from '../../engine/checks/play.ts';
import { messageOf } from '../../engine/errors.ts';
import { eventsFor, recordEvents } from '../../engine/events.ts';
import { type Command, verbOf } from '../../engine/flow/commands.ts';
import { LEGAL } from '../../engine/flow/verbs.ts';
import type { Bot } from '../../engine/game.ts';
import type { Match } from '../../engine/match.ts';
import { MatchObserver } from '../../engine/observer.ts';
import type { Setup } from '../../engine/setup.ts';
import { changedCells } from '../../engine/state/compare.ts';
import { seatsIn } from '../../engine/state/declaration.ts';
import { NONE, type Seat } from '../../engine/state/fields.ts';
import { ownerOfCell } from '../../engine/state/layout.ts';
import type { HiddenCells } from '../../engine/state/secrets.ts';
import { mapTypedArrays, pathOfDifference } from '../../engine/util/plain-data.ts';
import { FailureError } from './failure.ts';
import { scramble } from './scramble.ts';

/** So many deals of two cards come out alike once in millions of tries. */
const DEALS_COMPARED = 24;

/** What is about to be tried in a position. */
export interface Probe {
  readonly bot: Bot;
  readonly command: Command;
  readonly fuzzed: readonly Command[];
}

/** What reaches a seat, by name; undefined if the rules have revealed a secret to it. */
type Observe = (match: Match, observer: MatchObserver) => Record<string, unknown> | undefined;

/** A spectator, and then every seat. */
export function viewersOf({ state }: Match): Seat[] {
  return [NONE, ...seatsIn(state.shape)];
}

export function nameOfSeat(seat: Seat): string {
  return seat === NONE ? 'a spectator' : `seat ${seat}`;
}

/** A card that has gone to a place which rules out some faces has revealed that much to everybody. */
function withoutNarrowed(group: HiddenCells, before: Match, after: Match): HiddenCells {
  const { column, cells, indices, secret } = group;
  const allows = secret?.allows;
  if (allows === undefined) return group;
  const faces = [...new Set(indices.map((index) => cells[index]))];
  const isNarrowed = (at: number): boolean =>
    faces.some((face) => allows(before.state, at, face) && !allows(after.state, at, face));
  return { ...group, indices: indices.filter((index) => !isNarrowed(ownerOfCell(column, index))) };
}

function checkNoArenaArrays(view: unknown, { arena }: Match, seat: Seat): void {
  mapTypedArrays(view, (numbers) => {
    if (numbers.buffer !== arena.bytes.buffer) return numbers;
    const field = arena.layout.columnAt(numbers.byteOffset)?.path;
    throw new FailureError(
      'leak',
      `the view of ${nameOfSeat(seat)} holds ${field ?? 'a component'} itself, which lies in one buffer with every secret; give a slice()`,
      field,
    );
  });
}

/** Whether the rules have left different things on the table for the seat to see, beyond who is asked. */
function haveOpenlyDiverged(one: Match, other: Match, seat: Seat): boolean {
  const { columns, declaration } = one.arena.layout;
  const flow = ['match', 'stack', ...Object.keys(declaration.steps ?? {})];
  const masks = [one, other].map(({ visibility }) => visibility.maskFor(seat));
  return [...changedCells(one.arena, other.arena)].some(
    ({ place, indices }) =>
      !flow.includes(columns[place].path.split('.')[0]) &&
      indices.some((index) => masks.some((isHidden) => !isHidden(place, index))),
  );
}

/** Checks positions of one layout on scratch copies. */
export class LeakCheck {
  private readonly original: Match;
  private readonly scrambled: Match;
  private readonly observers: {
    readonly original: MatchObserver;
    readonly scrambled: MatchObserver;
  };

  constructor(template: Match) {
    this.original = template.fork();
    this.scrambled = template.fork();
    this.observers = {
      original: new MatchObserver(this.original),
      scrambled: new MatchObserver(this.scrambled),
    };
  }

  checkView(match: Match, seat: Seat, salt: number): void {
    this.compare(match, seat, salt, (copy, observer) => {
      const view = observer.uncopiedView(seat);
      if (copy === this.original) checkNoArenaArrays(view, copy, seat);
      return { view };
    });
  }

  /** For the prompted seat: all else that it receives, and what a bot makes of it. */
  checkPrompt(match: Match, { bot, command, fuzzed }: Probe, salt: number): void {
    const text = match.write(command);
    this.compare(match, match.seat, salt, (copy, observer) => ({
      'legal list': copy.legal().join(),
      refusal: fuzzed.map((each) => copy.check(each)?.message).join(),
      preview: observer.preview(copy.seat, [text]),
      'bot choice': observer.choose(bot),
    }));
  }

  /** The events of a command may show what it rolls or turns up, and nothing that stays hidden. */
  checkEvents(match: Match, seat: Seat, command: Command, salt: number): void {
    const { scrambled } = this;
    if (match.program.verbs[verbOf(command)].verb.learnsSecrets) return;
    const { visibility } = scrambled.copy(match);
    const before = visibility.hiddenFrom(seat);
    const stillHidden = visibility.trackHidden(seat, before);
    recordEvents(scrambled.state, () => scrambled.play(command), stillHidden);
    const hidden = stillHidden().map((group) => withoutNarrowed(group, match, scrambled));
    // What is turned up may have been compared with what is not, as the loser's card is in a duel.
    const turnsUp = stillHidden().some((group, place) => group.secret && group !== before[place]);
    const observe: Observe = (copy) => {
      if (copy.check(command) !== LEGAL) return undefined;
      const wasRevealed = copy === scrambled ? visibility.watchForReveal(seat, hidden) : undefined;
      const events = eventsFor(
        recordEvents(copy.state, () => copy.play(command), wasRevealed),
        seat,
      );
      const hasLearnt =
        wasRevealed &&
        (wasRevealed() || (turnsUp && haveOpenlyDiverged(this.original, copy, seat)));
      return hasLearnt ? undefined : { event: events, 'next seat': copy.seat };
    };
    const advice = `; if "${match.nameOf(command)}" is meant to tell that, as a guess is, give it learnsSecrets: true`;
    this.compare(match, seat, salt, observe, { hidden, advice });
  }

  /** A pile that no seed and no move has changed is known to all, however it is declared. */
  checkShuffled(match: Match, setup: Setup): void {
    const { scrambled } = this;
    let piles = match.visibility
      .hiddenFrom(NONE)
      .filter(({ secret }) => secret?.pile && !secret.places)
      .filter(({ cells, indices }) => indices.some((index) => cells[index] !== cells[indices[0]]));
    for (let deal = 0; deal < DEALS_COMPARED && piles.length > 0; deal++) {
      scrambled.start({ ...setup, position: undefined, rolls: undefined, seed: `${deal}` });
      piles = piles.filter(({ column, cells }) => {
        const dealt = scrambled.arena.cells[match.arena.layout.columns.indexOf(column)];
        return pathOfDifference(cells, dealt) === undefined;
      });
    }
    if (piles.length === 0) return;
    const { path } = piles[0].column;
    throw new FailureError(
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
    { hidden = this.scrambled.copy(match).visibility.hiddenFrom(seat), advice = '' } = {},
  ): void {
    const { original, scrambled, observers } = this;
    const expected = observe(original.copy(match), observers.original);
    /** What differs with so many of the secrets changed: the seed, and then the hidden columns in order. */
    const differenceWith = (count: number): string | undefined => {
      scrambled.copy(match);
      if (count > 0) {
        scrambled.seed = `${salt}`;
        scramble(scrambled, hidden.slice(0, count - 1), salt);
      }
      try {
        const actual = observe(scrambled, observers.scrambled);
        return expected && actual && pathOfDifference(expected, actual)?.slice(1);
      } catch (error) {
        return `error "${messageOf(error)}"`;
      }
    };
    let [safe, leaking] = [0, hidden.length + 1];
    if (differenceWith(leaking) === undefined) return;
    const who = nameOfSeat(seat);
    const unstable = differenceWith(safe);
    if (unstable !== undefined)
      throw new FailureError(
        'desync',
        `the ${unstable} for ${who} differs from one call to the next; ${KEEP_IT_IN_STATE}`,
      );
    while (leaking - safe > 1) {
      const middle = (safe + leaking) >> 1;
      if (differenceWith(middle) === undefined) safe = middle;
      else leaking = middle;
    }
    const field = hidden[safe - 1]?.column.path ?? 'seed';
    const isUnmarked =
      hidden[safe - 1]?.column.field.seenBy === 'nobody' && !field.startsWith('dice.');
    throw new FailureError(
      'leak',
      `the ${differenceWith(leaking)} for ${who} gives away ${field}${advice || (isUnmarked ? `; if all may see it, ${MAKE_IT_OPEN}` : '')}`,
      field,
    );
  }
}
