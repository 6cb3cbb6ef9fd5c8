// Which positions of a game get every check. It follows from the job and the game's number alone.
import { Dice } from '../../engine/dice.ts';
import type { Coverage, PositionKinds } from './position-kinds.ts';

/** The frequency of each kind is estimated from the first so many games of the run. */
const PILOT_GAMES = 20;
/** The nth position of a kind is checked with a chance of this over n. */
const ALWAYS_CHECKED = 2;
/** Chances fall no further after this game, so a long run checks each kind once in about 64 games. */
const LAST_GAME_COUNTED = 128;

/** Counts the kinds in the first games of a run, which every worker and shard plays for itself. */
export class PilotRun {
  /** By the number of games, how often they reached each kind. */
  private readonly totals: number[][] = [[]];

  /** `countKinds` plays a game without checks, and says how often it reached each kind. */
  constructor(private readonly countKinds: (index: number) => readonly number[]) {}

  /** How often the games before this one have reached each kind; past the pilot run, an estimate. */
  countsBefore(index: number): number[] {
    const { totals } = this;
    const games = Math.min(index, PILOT_GAMES);
    while (totals.length <= games) {
      const sums = [...totals[totals.length - 1]];
      for (const [kind, times] of this.countKinds(totals.length - 1).entries())
        sums[kind] = (sums[kind] ?? 0) + times;
      totals.push(sums);
    }
    return totals[games].map((times) =>
      Math.floor((times * Math.min(index, LAST_GAME_COUNTED)) / games),
    );
  }
}

/** Picks the positions of one game that get every check, and counts what it reaches. */
export class CheckSampler {
  private readonly dice: Dice;
  private readonly reached: number[];
  private readonly checked: number[];

  constructor(
    private readonly kinds: PositionKinds,
    /** As `PilotRun.countsBefore` gives it. */
    private readonly countsBefore: readonly number[],
    seed: string,
  ) {
    // Renaming this stream would change which positions a seed has checked.
    this.dice = new Dice().seed(`${seed}/schedule`);
    this.reached = kinds.names.map(() => 0);
    this.checked = kinds.names.map(() => 0);
  }

  /** Call once for each position. Its rarest kind decides. */
  shouldCheck(found: readonly number[]): boolean {
    let fewest = Number.POSITIVE_INFINITY;
    for (const kind of found)
      fewest = Math.min(fewest, (this.countsBefore[kind] ?? 0) + ++this.reached[kind]);
    const isSampled = this.dice.below(fewest) < ALWAYS_CHECKED;
    if (isSampled) for (const kind of found) this.checked[kind]++;
    return isSampled;
  }

  get coverage(): Coverage {
    const { kinds, reached, checked } = this;
    return new Map(
      kinds.names.map((name, kind) => [name, { reached: reached[kind], checked: checked[kind] }]),
    );
  }
}
