import type { BaseState } from '../../engine/state/declaration.ts';
import type { Seat } from '../../engine/state/fields.ts';
import type { Scratch } from './scratch.ts';

/** How well a seat is doing: higher is better, on any scale. */
export type SeatScore<State extends BaseState> = (state: State, seat: Seat) => number;

const UNDECIDED = 0.5;
/** Scores are spread over this much round `UNDECIDED`, which keeps them between losses and wins. */
export const SCORE_RANGE = 0.4;
/** The most that a win loses by being shared, and a result by being far off. */
const SHARING_COST = 0.15;
const DELAY_COST = 0.2;
/** A result this many commands away has lost half of `DELAY_COST`. */
const HALF_DELAY = 40;
/** What the others' mean score counts against a seat's. Below 1, so that one shared by all still counts. */
const RIVALRY = 0.5;

/** One seat's rewards, added up. Scores stay raw, since their scale is learnt as the search goes. */
export class Tally {
  visits = 0;
  outcomes = 0;
  scored = 0;
  scores = 0;
}

/** Judges playouts for every seat, from 0 for a loss to 1 for a win. */
export class Rewards<State extends BaseState> {
  private readonly seats: number;
  private readonly draw: number;
  /** By seat. */
  private readonly latest: number[];
  private readonly lowest: number[];
  private readonly highest: number[];
  private isScored = false;

  constructor(
    private readonly scratch: Scratch<State>,
    readonly score: SeatScore<State> | undefined,
  ) {
    const { state, game } = scratch.world;
    const { seats } = state.shape;
    this.seats = seats;
    this.draw = seats === 1 || game.measures.isCooperative ? 0 : 1 / seats;
    this.latest = new Array(seats).fill(UNDECIDED);
    this.lowest = new Array(seats).fill(Number.POSITIVE_INFINITY);
    this.highest = new Array(seats).fill(Number.NEGATIVE_INFINITY);
  }

  /** Orders positions for a seat without playing on: a loss, a draw, any score, a win. */
  estimate(seat: Seat): number {
    const { world } = this.scratch;
    if (!world.over) return this.score === undefined ? 0 : this.scoreOf(seat);
    if (world.hasWon(seat)) return Number.POSITIVE_INFINITY;
    const isDraw = world.state.match.winners === 0 && this.draw > 0;
    return isDraw ? -Number.MAX_VALUE : Number.NEGATIVE_INFINITY;
  }

  /** The scores with which a playout begins count as much as its last, since they are free of its noise. */
  begin(): void {
    if (this.score === undefined || this.scratch.world.over) return;
    for (let seat = 0; seat < this.seats; seat++) this.latest[seat] = this.scoreOf(seat);
  }

  /** Judges the playout, which took so many commands. */
  end(commands: number): void {
    const { over } = this.scratch.world;
    this.isScored = !over && this.score !== undefined;
    if (over) this.judgeResult(commands);
    else if (this.isScored) this.judgeScores();
    else this.latest.fill(UNDECIDED);
  }

  /** Adds the seat's reward for the last playout. */
  credit(tally: Tally, seat: Seat): void {
    tally.visits++;
    if (this.isScored) {
      tally.scored++;
      tally.scores += this.latest[seat];
    } else tally.outcomes += this.latest[seat];
  }

  total(tally: Tally, seat: Seat): number {
    const { outcomes, scored } = tally;
    if (scored === 0) return outcomes;
    const lowest = this.lowest[seat];
    const range = this.highest[seat] - lowest;
    const lead = range > 0 ? (tally.scores - scored * lowest) / range - scored / 2 : 0;
    return outcomes + scored * UNDECIDED + SCORE_RANGE * lead;
  }

  private judgeResult(commands: number): void {
    const { world } = this.scratch;
    let winners = 0;
    for (let seat = 0; seat < this.seats; seat++) if (world.hasWon(seat)) winners++;
    const win = 1 - SHARING_COST + SHARING_COST / winners;
    const other = winners === 0 ? this.draw : 0;
    const weight = 1 - (DELAY_COST * commands) / (commands + HALF_DELAY);
    for (let seat = 0; seat < this.seats; seat++)
      this.latest[seat] = UNDECIDED + ((world.hasWon(seat) ? win : other) - UNDECIDED) * weight;
  }

  private judgeScores(): void {
    const { latest, lowest, highest, seats } = this;
    let sum = 0;
    for (let seat = 0; seat < seats; seat++) {
      latest[seat] += this.scoreOf(seat);
      sum += latest[seat];
    }
    for (let seat = 0; seat < seats; seat++) {
      if (seats > 1) latest[seat] -= (RIVALRY * (sum - latest[seat])) / (seats - 1);
      lowest[seat] = Math.min(lowest[seat], latest[seat]);
      highest[seat] = Math.max(highest[seat], latest[seat]);
    }
  }

  private scoreOf(seat: Seat): number {
    this.scratch.chargeScore();
    const score = this.score?.(this.scratch.world.state, seat) as number;
    if (Number.isFinite(score)) return score;
    throw new Error(`The bots' score for seat ${seat} is ${score}, and must be a finite number`);
  }
}
