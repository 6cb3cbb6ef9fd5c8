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
  /** Pairs of a word's index and the bits that changed in it, so that a frame can be undone as it is done. */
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

class Recording implements TrackedChanges {
  private readonly frames: Frame[] = [];
  /** The arena at the last frame. Absent until a command or the set-up begins. */
  private latest: Int32Array | undefined;
  private revisions: Revision[] = [];

  constructor(
    private readonly match: Match,
    private readonly scratch: () => Match,
    private readonly presenter: Presenter,
    private readonly recorded: RecordedEvents,
  ) {}

  note(command?: Command): void {
    if (this.latest === undefined && command === undefined) return;
    const words = wordsOf(this.match);
    this.latest ??= words.slice();
    this.revisions = this.match.revisions;
    const { latest, recorded, frames } = this;
    const writes: number[] = [];
    for (let index = 0; index < words.length; index++) {
      if (words[index] === latest[index]) continue;
      writes.push(index, words[index] ^ latest[index]);
      latest[index] = words[index];
    }
    frames.push({
      writes,
      reports: recorded.reports.length,
      rolls: recorded.rolls.length,
      command,
    });
  }

  eventsFor(viewer: Viewer): GameEvent[] {
    if (this.latest === undefined) return reportedTo(this.recorded.reports, viewer);
    const copy = this.scratch();
    copy.revisions = this.revisions;
    const words = wordsOf(copy);
    const toggle = ({ writes }: Frame): void => {
      for (let at = 0; at < writes.length; at += 2) words[writes[at]] ^= writes[at + 1];
    };
    words.set(this.latest);
    for (const frame of this.frames) toggle(frame);
    const { reports, rolls } = this.recorded;
    const moments: Moment[] = [];
    for (const [place, frame] of this.frames.entries()) {
      const last = this.frames[place - 1];
      toggle(frame);
      copy.refresh();
      const { command = NONE } = frame;
      moments.push({
        view:
          last && frame.writes.length === 0
            ? moments[place - 1].view
            : this.presenter.view(copy, viewer),
        reported: reportedTo(reports.slice(last?.reports, frame.reports), viewer),
        rolls: rolls.slice(last?.rolls, frame.rolls),
        isSetUp: copy.state.match.commands === 0,
        command: command === NONE ? undefined : { text: copy.write(command), seat: copy.seat },
      });
    }
    return eventsOf(moments, viewer, this.presenter.prepare(copy).survey);
  }
}

export function trackChanges(match: Match, presenter: Presenter): ChangeTracker {
  let copy: Match | undefined;
  const scratch = (): Match => {
    copy ??= match.fork();
    return copy;
  };
  return (recorded) => new Recording(match, scratch, presenter, recorded);
}
