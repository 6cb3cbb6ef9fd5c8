import type { Command } from '../../engine/flow/verbs.ts';
import type { Bot, Game } from '../../engine/game.ts';
import { History } from '../../engine/history/history.ts';
import { Match } from '../../engine/match.ts';
import { MatchObserver } from '../../engine/observer.ts';
import type { Options } from '../../engine/options.ts';
import { type Setup, shapeOf } from '../../engine/setup.ts';
import { NONE } from '../../engine/state/fields.ts';
import { BrokenPromise, type Failure, faultOf } from '../checks/failure.ts';
import { type Coverage, PositionKinds, playAndClassify } from '../checks/kinds.ts';
import { Referee } from '../checks/referee.ts';
import { Schedule, Survey } from '../checks/schedule.ts';
import { checkSound } from '../checks/soundness.ts';
import { GameMetrics } from './game-metrics.ts';
import { type Job, type Prepared, prepare, seedOf } from './job.ts';

/** One finished game. Its figures are on the runner's sheet until the next is played. */
export interface Outcome {
  readonly index: number;
  readonly seed: string;
  readonly options: Options;
  readonly seating: readonly number[];
  readonly winners: readonly number[];
  readonly hash: string;
  readonly groups: readonly string[];
  /** Present if it was checked. */
  readonly coverage?: Coverage;
}

/** Told which game is being played and how many commands it has had, before each further one. */
export type Pulse = (index: number, played: number) => void;

interface Table {
  readonly match: Match;
  readonly observer: MatchObserver;
  /** Present in a checked run. */
  readonly referee: Referee | undefined;
}

/** Plays a command that this bot has chosen, or that was forced on it. */
type Play = (command: Command, bot: Bot) => void;

/** A bot that finds nothing to play has usually met a dead end, which is the better report. */
export function choose(match: Match, observer: MatchObserver, bot: Bot): Command {
  try {
    return observer.choose(bot);
  } catch (error) {
    checkSound(match);
    throw error;
  }
}

/** Plays the games of one job. Arenas are built once for each shape and then reused. */
export class Runner {
  readonly prepared: Prepared;
  readonly sheet: GameMetrics;
  /** The commands of the last game, with that which failed, if one did. */
  readonly played: Command[] = [];
  pulse: Pulse | undefined;
  private readonly tables = new Map<string, Table>();
  private readonly survey = new Survey((index) => this.countKinds(index));

  constructor(
    readonly game: Game,
    readonly job: Job,
  ) {
    this.prepared = prepare(game, job);
    this.sheet = new GameMetrics(this.prepared.tables);
  }

  /** With `most`, it is stopped after that many commands, forced passes included. */
  play(index: number, most = Number.POSITIVE_INFINITY): Outcome | Failure {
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
      match.state.telemetry = this.sheet;
      const referee = this.job.check ? new Referee(match) : undefined;
      table = { match, observer: new MatchObserver(match), referee };
      this.tables.set(key, table);
    }
    return table;
  }

  private start(index: number): Table & { readonly setup: Setup } {
    this.pulse?.(index, 0);
    this.played.length = 0;
    this.sheet.clear();
    const setup = this.prepared.setupFor(index);
    const table = this.tableFor(setup);
    table.match.start(setup);
    return { ...table, setup };
  }

  /** Lets the bots play, and returns how many commands they chose. */
  private runBots({ match, observer }: Table, index: number, most: number, play?: Play): number {
    const { played, game, job, prepared, pulse } = this;
    const bots = prepared.seatingOf(index).map((place) => prepared.bots[place]);
    const limit = game.measures.stallLimit(match.state);
    const moves = job.moves ?? Number.POSITIVE_INFINITY;
    let commands = 0;
    while (!match.over && commands < moves && played.length < most) {
      if (played.length >= limit)
        throw new BrokenPromise('stall', `no end after ${limit} commands`);
      pulse?.(index, played.length);
      const bot = bots[match.seat];
      let command = match.forced();
      if (command === NONE) {
        command = choose(match, observer, bot);
        commands++;
      }
      played.push(command);
      if (play === undefined) match.play(command);
      else play(command, bot);
    }
    return commands;
  }

  /** How often a game reaches each kind of position, until it ends or fails. */
  private countKinds(index: number): number[] {
    let counts: number[] = [];
    if (this.job.unsurveyed?.includes(index)) return counts;
    try {
      const table = this.start(index);
      const kinds = new PositionKinds(table.match.program);
      counts = kinds.names.map(() => 0);
      this.runBots(table, index, Number.POSITIVE_INFINITY, (command) => {
        for (const kind of playAndClassify(table.match, kinds, command)) counts[kind]++;
      });
    } catch {
      // The failure is reported when that game is played in earnest.
    }
    return counts;
  }

  private playOut(index: number, most: number): Outcome {
    const { job, prepared, sheet, survey } = this;
    const before = job.check ? survey.before(index) : [];
    const table = this.start(index);
    const { match, setup, referee } = table;
    const schedule = referee && new Schedule(referee.kinds, before, setup.seed);
    referee?.begin(setup, (kinds) => schedule?.isDue(kinds) === true);
    const commands = this.runBots(table, index, most, referee?.play.bind(referee));
    referee?.conclude();
    const seating = prepared.seatingOf(index);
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
      coverage: schedule?.coverage,
    };
  }
}
