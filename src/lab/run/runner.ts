import type { Command } from '../../engine/flow/commands.ts';
import type { Bot, Game } from '../../engine/game.ts';
import { History } from '../../engine/history/history.ts';
import { Match } from '../../engine/match.ts';
import { MatchObserver } from '../../engine/observer.ts';
import type { Options } from '../../engine/options.ts';
import { type Setup, shapeOf } from '../../engine/setup.ts';
import { NONE } from '../../engine/state/fields.ts';
import { causeOf, type Failure, FailureError } from '../checks/failure.ts';
import { checkInvariants } from '../checks/invariants.ts';
import { MatchChecker } from '../checks/match-checker.ts';
import { type Coverage, PositionKinds, playAndClassify } from '../checks/position-kinds.ts';
import { CheckSampler, PilotRun } from '../checks/sampling.ts';
import { GameMetrics } from './game-metrics.ts';
import { type Job, seedOf } from './job.ts';
import { type PreparedJob, prepareJob } from './prepare.ts';

/** One finished game. Its figures are in the runner's `metrics` until the next is played. */
export interface GameResult {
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

export function isFailure(result: GameResult | Failure): result is Failure {
  return 'kind' in result;
}

/** Called before each command, with the game and how many commands it has had. */
type CommandListener = (index: number, played: number) => void;

interface CachedMatch {
  readonly match: Match;
  readonly observer: MatchObserver;
  /** Present in a checked run. */
  readonly checker: MatchChecker | undefined;
}

/** Plays a command that this bot has chosen, or that was forced on it. */
type PlayCommand = (command: Command, bot: Bot) => void;

/** A bot that finds nothing to play has usually met a dead end, which is the better report. */
export function chooseCommand(match: Match, observer: MatchObserver, bot: Bot): Command {
  try {
    return observer.choose(bot);
  } catch (error) {
    checkInvariants(match);
    throw error;
  }
}

/** Plays the games of one job. Arenas are built once for each shape and then reused. */
export class Runner {
  readonly prepared: PreparedJob;
  readonly metrics: GameMetrics;
  /** The commands of the last game, with that which failed, if one did. */
  readonly played: Command[] = [];
  beforeCommand: CommandListener | undefined;
  private readonly matches = new Map<string, CachedMatch>();
  private readonly pilot = new PilotRun((index) => this.countKinds(index));

  constructor(
    readonly game: Game,
    readonly job: Job,
  ) {
    this.prepared = prepareJob(game, job);
    this.metrics = new GameMetrics(this.prepared.tables);
  }

  /** With `maxCommands`, it is stopped after that many commands, forced passes included. */
  play(index: number, maxCommands = Number.POSITIVE_INFINITY): GameResult | Failure {
    try {
      return this.playOut(index, maxCommands);
    } catch (error) {
      return { ...causeOf(error), index, seed: seedOf(this.job, index), after: this.played.length };
    }
  }

  /** Who sits in each seat in a game. */
  playersOf(index: number): string[] {
    return this.prepared.seatingOf(index).map((botIndex) => this.prepared.names[botIndex]);
  }

  /** A game that finishes, played again with its log. */
  record(index: number): History {
    this.play(index);
    const history = new History(this.game, this.prepared.setupFor(index));
    for (const command of this.played) history.play(command);
    return history;
  }

  private matchFor(setup: Setup): CachedMatch {
    const shape = shapeOf(this.game, setup);
    const key = Object.values(shape).join();
    let cached = this.matches.get(key);
    if (cached === undefined) {
      const match = Match.create(this.game, shape, setup.content);
      match.state.telemetry = this.metrics;
      const checker = this.job.check ? new MatchChecker(match) : undefined;
      cached = { match, observer: new MatchObserver(match), checker };
      this.matches.set(key, cached);
    }
    return cached;
  }

  private start(index: number): CachedMatch & { readonly setup: Setup } {
    this.beforeCommand?.(index, 0);
    this.played.length = 0;
    this.metrics.clear();
    const setup = this.prepared.setupFor(index);
    const cached = this.matchFor(setup);
    cached.match.start(setup);
    return { ...cached, setup };
  }

  /** Lets the bots play, and returns how many commands they chose. */
  private runBots(
    { match, observer }: CachedMatch,
    index: number,
    maxCommands: number,
    play?: PlayCommand,
  ): number {
    const { played, game, job, prepared, beforeCommand } = this;
    const bots = prepared.seatingOf(index).map((botIndex) => prepared.bots[botIndex]);
    const limit = game.measures.stallLimit(match.state);
    const moves = job.moves ?? Number.POSITIVE_INFINITY;
    let commands = 0;
    while (!match.over && commands < moves && played.length < maxCommands) {
      if (played.length >= limit)
        throw new FailureError(
          'stall',
          `no end after ${limit} commands; see that the rules come to endMatch, or raise measures.stallLimit`,
        );
      beforeCommand?.(index, played.length);
      const bot = bots[match.seat];
      let command = match.forced();
      if (command === NONE) {
        command = chooseCommand(match, observer, bot);
        prepared.countChoice?.(match, command, this.metrics);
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
    if (this.job.excludedFromPilot?.includes(index)) return counts;
    try {
      const cached = this.start(index);
      const kinds = new PositionKinds(cached.match.program);
      counts = kinds.names.map(() => 0);
      this.runBots(cached, index, Number.POSITIVE_INFINITY, (command) => {
        for (const kind of playAndClassify(cached.match, kinds, command)) counts[kind]++;
      });
    } catch {
      // The failure is reported when that game is played for the run itself.
    }
    return counts;
  }

  private playOut(index: number, maxCommands: number): GameResult {
    const { job, prepared, metrics, pilot } = this;
    const countsBefore = job.check ? pilot.countsBefore(index) : [];
    const cached = this.start(index);
    const { match, setup, checker } = cached;
    const sampler = checker && new CheckSampler(checker.kinds, countsBefore, setup.seed);
    checker?.begin(setup, (kinds) => sampler?.shouldCheck(kinds) === true);
    const commands = this.runBots(cached, index, maxCommands, checker?.play.bind(checker));
    checker?.conclude();
    const seating = prepared.seatingOf(index);
    metrics.conclude(match, seating, commands);
    const { seed, options } = setup;
    return {
      index,
      seed,
      options,
      seating,
      winners: match.winners,
      hash: match.hash(),
      groups: prepared.groupsOf(index, setup),
      coverage: sampler?.coverage,
    };
  }
}
