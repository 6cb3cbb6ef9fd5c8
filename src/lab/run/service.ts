import type { Game } from '../../engine/game.ts';
import { saveText, writeSave } from '../../engine/history/save.ts';
import type { Failure, Replay } from '../checks/failure.ts';
import { replayOf } from '../checks/shrink.ts';
import { type Batch, BatchRunner, type GameRow } from './batch-runner.ts';
import type { Job, JobSummary } from './job.ts';
import { isFailure } from './runner.ts';
import type { Totals } from './totals.ts';

const HEARTBEAT_MS = 200;
/** Reading the clock at every command would slow the quickest games. */
const COMMANDS_PER_CLOCK_READ = 8;

/** Where a busy worker has got to: a job, one of its games, and how many commands that has had. */
export interface Progress {
  readonly side: number;
  readonly index: number;
  readonly played: number;
}

/** A worker whose heartbeats stop has hung. */
export type Heartbeat = (progress: Progress) => void;

export interface BatchOptions {
  /** Return a row for each finished game. */
  readonly withRows: boolean;
  /** Send a heartbeat before every command, so that a hang can be pinned to one. */
  readonly beatsEveryCommand?: boolean;
}

export interface BatchResult {
  readonly totals: Totals;
  readonly rows: readonly GameRow[];
  readonly ms: number;
}

/** What a soak worker does, in Node or in a browser: it opens the jobs of a run, then plays batches of them. */
export class SoakService {
  private batchRunner!: BatchRunner;
  private heartbeat: Heartbeat | undefined;
  private lastBeatAt = 0;
  private beatsEveryCommand = false;

  constructor(private readonly loadGame: (id: string) => Promise<Game>) {}

  onHeartbeat(heartbeat: Heartbeat): void {
    this.heartbeat = heartbeat;
  }

  async open(jobs: readonly Job[]): Promise<readonly JobSummary[]> {
    this.batchRunner = new BatchRunner(await this.loadGame(jobs[0].game), jobs);
    for (const [side, runner] of this.batchRunner.runners.entries()) {
      runner.beforeCommand = (index, played) => {
        if (this.beatsEveryCommand || played % COMMANDS_PER_CLOCK_READ === 0)
          this.beat({ side, index, played });
      };
    }
    return this.batchRunner.summaries;
  }

  check(batch: Batch): void {
    this.batchRunner.checkSetups(batch);
  }

  run(batch: Batch, { withRows, beatsEveryCommand = false }: BatchOptions): BatchResult {
    const startedAt = performance.now();
    const rows: GameRow[] = [];
    this.beatsEveryCommand = beatsEveryCommand;
    const totals = this.batchRunner.run(batch, withRows ? rows : undefined);
    this.beatsEveryCommand = false;
    return { totals, rows, ms: performance.now() - startedAt };
  }

  replay(side: number, failure: Failure, budget: number): Replay | undefined {
    return replayOf(this.batchRunner.runners[side], failure, budget);
  }

  /** One game of the run, as a save. If it fails, the save ends at its last valid position. */
  save(side: number, index: number): string {
    const runner = this.batchRunner.runners[side];
    const result = runner.play(index);
    if (!isFailure(result))
      return saveText(writeSave(runner.record(index), runner.playersOf(index)));
    const replay = replayOf(runner, result, 0);
    if (replay === undefined) throw new Error(`game ${index} has no save: ${result.message}`);
    return replay.save;
  }

  private beat(progress: Progress): void {
    const now = performance.now();
    if (!this.beatsEveryCommand && now - this.lastBeatAt < HEARTBEAT_MS) return;
    this.lastBeatAt = now;
    this.heartbeat?.(progress);
  }
}
