import { loadGame } from '../games/rules.ts';
import type { Job } from './job.ts';
import { type Batch, type BatchResult, Runner } from './runner.ts';

/** What a soak worker does, in Node or in a browser: it takes one job, then plays batches of it. */
export class SoakService {
  private runner: Runner | undefined;

  async open(job: Job): Promise<void> {
    this.runner = new Runner(await loadGame(job.game), job);
  }

  run(batch: Batch, withOutcomes: boolean): BatchResult {
    const result = (this.runner as Runner).run(batch);
    return withOutcomes ? result : { ...result, outcomes: [] };
  }
}
