// While the rules run, only the words of the arena that change are kept. A viewer's events are made
// when they are asked for, by going through those moments again on a copy.
import type { Revision } from '../../engine/content/load.ts';
import {
  type ChangeTracker,
  type RecordedEvents,
  reportedTo,
  type TrackedChanges,
  type Viewer,
} from '../../engine/events.ts';
import type { Command } from '../../engine/flow/commands.ts';
import type { Match } from '../../engine/match.ts';
import type { GameEvent } from '../../engine/state/declaration.ts';
import { NONE } from '../../engine/state/fields.ts';
import type { Presenter } from '../view/presenter.ts';
import { eventsOf, type Moment } from './story.ts';

interface Frame {
  /** Pairs of a word's index and the bits that changed in it. */
  readonly writes: readonly number[];
  /** How many had been made by now. */
  readonly reports: number;
  readonly rolls: number;
  /** The command that is about to be applied. */
  readonly command: Command | undefined;
}

function wordsOf({ arena: { bytes } }: Match): Int32Array {
  return new Int32Array(
    bytes.buffer,
    bytes.byteOffset,
    bytes.length / Int32Array.BYTES_PER_ELEMENT,
  );
}

/** A new base is cheaper to keep than changes to more than this share of the old one. */
const MAX_DRIFT = 1 / 16;

/** Brings `known` up to `words`, and lists what that changed. */
function catchUp(known: Int32Array, words: Int32Array): number[] {
  const writes: number[] = [];
  for (let index = 0; index < words.length; index++) {
    if (words[index] === known[index]) continue;
    writes.push(index, words[index] ^ known[index]);
    known[index] = words[index];
  }
  return writes;
}

/** What the recordings of one match share, so that none needs its own copy of a large arena. */
class Tracker {
  readonly words: Int32Array;
  /** The arena at the last frame. */
  readonly latest: Int32Array;
  /** An earlier arena, which is replaced and never changed. */
  private base: Int32Array;
  private copy: Match | undefined;

  constructor(
    readonly match: Match,
    readonly presenter: Presenter,
  ) {
    this.words = wordsOf(match);
    this.latest = this.words.slice();
    this.base = this.words.slice();
  }

  get scratch(): Match {
    this.copy ??= this.match.fork();
    return this.copy;
  }

  /** The arena as it stands, as a base and the changes to that. */
  begin(): [base: Int32Array, writes: number[]] {
    const { words, latest } = this;
    latest.set(this.base);
    const writes = catchUp(latest, words);
    if (writes.length <= words.length * MAX_DRIFT) return [this.base, writes];
    this.base = words.slice();
    return [this.base, []];
  }
}

class Recording implements TrackedChanges {
  private readonly frames: Frame[] = [];
  /** What the first frame changes. Absent until a command or the set-up begins. */
  private base: Int32Array | undefined;
  private revisions: Revision[] = [];

  constructor(
    private readonly tracker: Tracker,
    private readonly recorded: RecordedEvents,
  ) {}

  note(command?: Command): void {
    if (this.base === undefined && command === undefined) return;
    const { tracker, recorded, frames } = this;
    const [base, writes] = this.base
      ? [this.base, catchUp(tracker.latest, tracker.words)]
      : tracker.begin();
    this.base = base;
    this.revisions = tracker.match.revisions;
    frames.push({
      writes,
      reports: recorded.reports.length,
      rolls: recorded.rolls.length,
      command,
    });
  }

  eventsFor(viewer: Viewer): GameEvent[] {
    if (this.base === undefined) return reportedTo(this.recorded.reports, viewer);
    const { scratch: copy, presenter } = this.tracker;
    copy.revisions = this.revisions;
    const words = wordsOf(copy);
    words.set(this.base);
    const { reports, rolls } = this.recorded;
    const moments: Moment[] = [];
    for (const [place, frame] of this.frames.entries()) {
      const last = this.frames[place - 1];
      const { writes } = frame;
      for (let at = 0; at < writes.length; at += 2) words[writes[at]] ^= writes[at + 1];
      copy.refresh();
      const { command = NONE } = frame;
      moments.push({
        view:
          last && frame.writes.length === 0
            ? moments[place - 1].view
            : presenter.view(copy, viewer),
        reported: reportedTo(reports.slice(last?.reports, frame.reports), viewer),
        rolls: rolls.slice(last?.rolls, frame.rolls),
        isSetUp: copy.state.match.commands === 0,
        command: command === NONE ? undefined : { text: copy.write(command), seat: copy.seat },
      });
    }
    return eventsOf(moments, viewer, presenter.prepare(copy).survey);
  }
}

export function trackChanges(match: Match, presenter: Presenter): ChangeTracker {
  // Most matches are a bot's copies, to which nobody listens.
  let tracker: Tracker | undefined;
  return (recorded) => {
    tracker ??= new Tracker(match, presenter);
    return new Recording(tracker, recorded);
  };
}
