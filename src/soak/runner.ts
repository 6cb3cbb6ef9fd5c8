import { messageOf } from '../engine/errors.ts';
import type { Command } from '../engine/flow/verbs.ts';
import type { Bot, Game } from '../engine/game.ts';
import { History } from '../engine/history/history.ts';
import { saveText, writeSave } from '../engine/history/save.ts';
import { Lookout } from '../engine/lookout.ts';
import { Match } from '../engine/match.ts';
import { type Setup, shapeOf } from '../engine/setup.ts';
import { NONE } from '../engine/state/fields.ts';
import { checkSound } from './checks.ts';
import { BrokenPromise, type Failure } from './failure.ts';
import { type Job, type Prepared, prepare, seedOf } from './job.ts';
import { Referee } from './referee.ts';
import { countFailure, countOutcome, emptyTally, type Outcome, type Tally } from './tally.ts';

/** Every `stride`th game from `first`, `count` of them. */
export interface Batch {
  readonly first: number;
  readonly stride: number;
  readonly count: number;
}

export interface BatchResult {
  readonly tally: Tally;
  readonly outcomes: Outcome[];
}

interface Table {
  readonly match: Match;
  readonly lookout: Lookout;
}

/** A bot that finds nothing to play has usually met a dead end, which is the better report. */
function choose(match: Match, lookout: Lookout, bot: Bot): Command {
  try {
    return lookout.choose(bot);
  } catch (error) {
    checkSound(match);
    throw error;
  }
}

/** Plays the games of one job. Arenas are built once for each shape and then reused. */
export class Runner {
  readonly prepared: Prepared;
  private readonly tables = new Map<string, Table>();
  /** The commands of the game in progress, kept in case it fails. */
  private readonly played: Command[] = [];

  constructor(
    private readonly game: Game,
    private readonly job: Job,
    private readonly deepCheckEvery?: number,
  ) {
    this.prepared = prepare(game, job);
  }

  run({ first, stride, count }: Batch): BatchResult {
    const result: BatchResult = { tally: emptyTally(), outcomes: [] };
    for (let done = 0; done < count; done++) {
      const index = first + done * stride;
      const setup = this.prepared.setupFor(seedOf(this.job, index));
      try {
        result.outcomes.push(this.play(index, setup, result.tally));
      } catch (error) {
        countFailure(result.tally, this.describe(error, index, setup));
      }
    }
    return result;
  }

  private tableFor(setup: Setup): Table {
    const shape = shapeOf(this.game, setup);
    const key = Object.values(shape).join();
    let table = this.tables.get(key);
    if (table === undefined) {
      const match = Match.create(this.game, shape, setup.content);
      table = { match, lookout: new Lookout(match) };
      this.tables.set(key, table);
    }
    return table;
  }

  /** Seats rotate from game to game, so that no bot keeps a favoured one. */
  private seatingOf(index: number): number[] {
    const { bots } = this.prepared;
    return bots.map((_, seat) => (seat + index) % bots.length);
  }

  private play(index: number, setup: Setup, tally: Tally): Outcome {
    const { played, game } = this;
    played.length = 0;
    const { match, lookout } = this.tableFor(setup);
    const { state } = match;
    const seating = this.seatingOf(index);
    const bots = seating.map((place) => this.prepared.bots[place]);
    state.used = tally.used;
    match.start(setup);
    const referee = this.job.check ? new Referee(match, setup, this.deepCheckEvery) : undefined;
    const limit = game.measures.stallLimit(state);
    let commands = 0;
    while (!match.over) {
      if (played.length >= limit)
        throw new BrokenPromise('stall', `no end after ${limit} commands`);
      const bot = bots[match.seat];
      let command = match.forced();
      if (command === NONE) {
        command = choose(match, lookout, bot);
        commands++;
      }
      referee?.before(command, bot);
      played.push(command);
      match.play(command);
      referee?.after(command);
    }
    referee?.conclude();
    const { seed, options } = setup;
    const metrics = game.measures.metrics?.(state) ?? {};
    const outcome = {
      index,
      seed,
      options,
      seating,
      winners: match.winners,
      commands,
      hash: match.hash(),
      metrics,
    };
    countOutcome(
      tally,
      outcome,
      seating.map((_, seat) => game.measures.picks?.(state, seat) ?? []),
    );
    return outcome;
  }

  private describe(error: unknown, index: number, setup: Setup): Failure {
    const kind = error instanceof BrokenPromise ? error.kind : 'exception';
    const message = `after ${this.played.length} commands: ${messageOf(error)}`;
    return { kind, message, index, seed: setup.seed, save: this.record(index, setup) };
  }

  /** Plays the failed game again with a log, for as long as the rules and the state hold up. */
  private record(index: number, setup: Setup): string | undefined {
    const players = this.seatingOf(index).map((place) => this.prepared.names[place]);
    let history: History | undefined;
    try {
      history = new History(this.game, setup);
      for (const command of this.played) {
        history.play(command);
        if (history.match.flaw() === undefined) continue;
        history.truncate(history.at - 1);
        break;
      }
    } catch {
      // This is the failure itself, met again; the history has stopped just short of it.
    }
    return history && saveText(writeSave(history, players));
  }
}
