import type { Game } from '../../engine/game.ts';
import { saveText, writeSave } from '../../engine/history/save.ts';
import type { Failure, Replay } from '../checks/failure.ts';
import { replayOf } from '../checks/shrink.ts';
import type { Job, JobSummary } from './job.ts';
import { type Batch, type GameRow, Study, type Totals } from './study.ts';

const MS_BETWEEN_SIGNS = 200;
/** Reading the clock at every command would slow the quickest games. */
const COMMANDS_BETWEEN_LOOKS = 8;

/** Where a busy worker has got to: a job, one of its games, and how many commands that has had. */
export interface Place {
  readonly side: number;
  readonly index: number;
  readonly played: number;
}

/** A worker's silence is what shows a hang. */
export type Sign = (place: Place) => void;

export interface BatchResult {
  readonly totals: Totals;
  readonly rows: readonly GameRow[];
  readonly ms: number;
}

/** What a soak worker does, in Node or in a browser: it takes one study, then plays batches of it. */
export class SoakService {
  private study!: Study;
  private sign: Sign | undefined;
  private signedAt = 0;
  private isWatched = false;

  constructor(private readonly loadGame: (id: string) => Promise<Game>) {}

  listen(sign: Sign): void {
    this.sign = sign;
  }

  async open(jobs: readonly Job[]): Promise<readonly JobSummary[]> {
    this.study = new Study(await this.loadGame(jobs[0].game), jobs);
    for (const [side, runner] of this.study.runners.entries()) {
      runner.pulse = (index, played) => {
        if (this.isWatched || played % COMMANDS_BETWEEN_LOOKS === 0)
          this.giveSign({ side, index, played });
      };
    }
    return this.study.briefs;
  }

  check(batch: Batch): void {
    this.study.checkSetups(batch);
  }

  /** A batch that `isWatched` gives a sign before every command, so that a hang can be pinned to one. */
  run(batch: Batch, withRows: boolean, isWatched: boolean): BatchResult {
    const began = performance.now();
    const rows: GameRow[] = [];
    this.isWatched = isWatched;
    const totals = this.study.run(batch, withRows ? rows : undefined);
    this.isWatched = false;
    return { totals, rows, ms: performance.now() - began };
  }

  replay(side: number, failure: Failure, budget: number): Replay | undefined {
    return replayOf(this.study.runners[side], failure, budget);
  }

  /** One game of the run, as a save. If it fails, the save ends at its last sound position. */
  save(side: number, index: number): string {
    const runner = this.study.runners[side];
    const result = runner.play(index);
    if ('hash' in result) return saveText(writeSave(runner.record(index), runner.playersOf(index)));
    const replay = replayOf(runner, result, 0);
    if (replay === undefined) throw new Error(`game ${index} has no save: ${result.message}`);
    return replay.save;
  }

  private giveSign(place: Place): void {
    const now = performance.now();
    if (!this.isWatched && now - this.signedAt < MS_BETWEEN_SIGNS) return;
    this.signedAt = now;
    this.sign?.(place);
  }
}
