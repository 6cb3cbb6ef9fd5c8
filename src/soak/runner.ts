import type { Command } from '../engine/flow/verbs.ts';
import type { Bot, Game } from '../engine/game.ts';
import { History } from '../engine/history/history.ts';
import { Lookout } from '../engine/lookout.ts';
import { Match } from '../engine/match.ts';
import type { Options } from '../engine/options.ts';
import { type Setup, shapeOf } from '../engine/setup.ts';
import { NONE } from '../engine/state/fields.ts';
import { checkSound } from './checks.ts';
import { BrokenPromise, type Failure, faultOf } from './failure.ts';
import { type Job, type Prepared, prepare, seedOf } from './job.ts';
import { Referee } from './referee.ts';
import { Sheet } from './sheet.ts';

/** One finished game. Its figures are on the runner's sheet until the next is played. */
export interface Outcome {
  readonly index: number;
  readonly seed: string;
  readonly options: Options;
  readonly seating: readonly number[];
  readonly winners: readonly number[];
  readonly hash: string;
  readonly groups: readonly string[];
}

/** Told how many commands a game has had, before each further one. */
export type Pulse = (played: number) => void;

interface Table {
  readonly match: Match;
  readonly lookout: Lookout;
}

/** A bot that finds nothing to play has usually met a dead end, which is the better report. */
export function choose(match: Match, lookout: Lookout, bot: Bot): Command {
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
  readonly sheet: Sheet;
  /** The commands of the last game, with that which failed, if one did. */
  readonly played: Command[] = [];
  pulse: Pulse | undefined;
  private readonly tables = new Map<string, Table>();

  constructor(
    readonly game: Game,
    readonly job: Job,
    private readonly deepCheckEvery?: number,
  ) {
    this.prepared = prepare(game, job);
    this.sheet = new Sheet(this.prepared.tables);
  }

  /** With `most`, it is stopped after that many commands, forced passes included. */
  play(index: number, most = Number.POSITIVE_INFINITY): Outcome | Failure {
    this.played.length = 0;
    try {
      return this.playOut(index, most);
    } catch (error) {
      return { ...faultOf(error), index, seed: seedOf(this.job, index), after: this.played.length };
    }
  }

  /** Who sits in each seat in a game. */
  playersOf(index: number): string[] {
    return this.prepared.seatingOf(index).map((place) => this.prepared.names[place]);
  }

  /** A game that finishes, played again with its log. */
  record(index: number): History {
    this.play(index);
    const history = new History(this.game, this.prepared.setupFor(index));
    for (const command of this.played) history.play(command, true);
    return history;
  }

  private tableFor(setup: Setup): Table {
    const shape = shapeOf(this.game, setup);
    const key = Object.values(shape).join();
    let table = this.tables.get(key);
    if (table === undefined) {
      const match = Match.create(this.game, shape, setup.content);
      match.state.ledger = this.sheet;
      table = { match, lookout: new Lookout(match) };
      this.tables.set(key, table);
    }
    return table;
  }

  private playOut(index: number, most: number): Outcome {
    const { played, game, job, prepared, sheet, pulse } = this;
    const setup = prepared.setupFor(index);
    const { match, lookout } = this.tableFor(setup);
    const seating = prepared.seatingOf(index);
    const bots = seating.map((place) => prepared.bots[place]);
    sheet.clear();
    match.start(setup);
    const referee = job.check ? new Referee(match, setup, this.deepCheckEvery) : undefined;
    const limit = game.measures.stallLimit(match.state);
    const moves = job.moves ?? Number.POSITIVE_INFINITY;
    let commands = 0;
    while (!match.over && commands < moves && played.length < most) {
      if (played.length >= limit)
        throw new BrokenPromise('stall', `no end after ${limit} commands`);
      pulse?.(played.length);
      const bot = bots[match.seat];
      let command = match.forced();
      if (command === NONE) {
        command = choose(match, lookout, bot);
        commands++;
      }
      played.push(command);
      referee?.before(command, bot);
      match.play(command);
      referee?.after(command);
    }
    referee?.conclude();
    sheet.conclude(match, seating, commands);
    const { seed, options } = setup;
    return {
      index,
      seed,
      options,
      seating,
      winners: match.winners,
      hash: match.hash(),
      groups: prepared.groupsOf(index, setup),
    };
  }
}
