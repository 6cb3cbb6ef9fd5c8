// Which positions of a game get every check. It follows from the job and the game's number alone.
import { Dice } from '../../engine/dice.ts';
import type { Coverage, PositionKinds } from './kinds.ts';

/** How common each kind is, is judged by this many games from the start of the run. */
const SURVEYED_GAMES = 20;
/** The nth position of a kind is checked with a chance of this over n. */
const ALWAYS_CHECKED = 2;
/** Chances fall no further after this game, so a long run checks each kind once in about 64 games. */
const LAST_GAME_COUNTED = 128;

/** Counts the kinds in the first games of a run, which every worker and shard plays for itself. */
export class Survey {
  /** By the number of games, how often they reached each kind. */
  private readonly totals: number[][] = [[]];

  /** `count` plays a game without checks, and says how often it reached each kind. */
  constructor(private readonly count: (index: number) => readonly number[]) {}

  /** How often the games before this one have reached each kind; past the survey, an estimate. */
  before(index: number): number[] {
    const { totals } = this;
    const games = Math.min(index, SURVEYED_GAMES);
    while (totals.length <= games) {
      const sums = [...totals[totals.length - 1]];
      for (const [kind, times] of this.count(totals.length - 1).entries())
        sums[kind] = (sums[kind] ?? 0) + times;
      totals.push(sums);
    }
    return totals[games].map((times) =>
      Math.floor((times * Math.min(index, LAST_GAME_COUNTED)) / games),
    );
  }
}

/** Follows one game, and counts what it reaches. */
export class Schedule {
  private readonly dice: Dice;
  private readonly reached: number[];
  private readonly checked: number[];

  constructor(
    private readonly kinds: PositionKinds,
    /** As `Survey.before` gives it. */
    private readonly before: readonly number[],
    seed: string,
  ) {
    this.dice = new Dice().seed(`${seed}/schedule`);
    this.reached = kinds.names.map(() => 0);
    this.checked = kinds.names.map(() => 0);
  }

  /** Call once for each position. Its rarest kind decides. */
  isDue(found: readonly number[]): boolean {
    let fewest = Number.POSITIVE_INFINITY;
    for (const kind of found)
      fewest = Math.min(fewest, (this.before[kind] ?? 0) + ++this.reached[kind]);
    const isDue = this.dice.below(fewest) < ALWAYS_CHECKED;
    if (isDue) for (const kind of found) this.checked[kind]++;
    return isDue;
  }

  get coverage(): Coverage {
    const { kinds, reached, checked } = this;
    return new Map(
      kinds.names.map((name, kind) => [name, { reached: reached[kind], checked: checked[kind] }]),
    );
  }
}
