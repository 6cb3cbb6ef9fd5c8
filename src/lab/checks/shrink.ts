// Makes a failure's replay short, by leaving out commands for as long as it still fails in the same way.
import { type Command, LEGAL } from '../../engine/flow/verbs.ts';
import { History } from '../../engine/history/history.ts';
import { saveText, setupFrom, writeSave } from '../../engine/history/save.ts';
import type { Match } from '../../engine/match.ts';
import { MatchObserver } from '../../engine/observer.ts';
import { blankMatch, type Setup } from '../../engine/setup.ts';
import { NONE } from '../../engine/state/fields.ts';
import { choose, type Runner } from '../run/runner.ts';
import { type Failure, type Fault, faultOf, type Replay } from './failure.ts';
import { Referee } from './referee.ts';

/** A log that stays longer than this is begun from a position this far before its end. */
const MAX_REPLAY_LENGTH = 60;
/** A game under the referee takes about this many times as long. */
const COST_OF_CHECKS = 10;
/** These would stop the shrinking too, or never show in a short game. */
const UNREPEATABLE: readonly string[] = ['stall', 'hang', 'crash'];

/** Nothing in the state shows these, so the last command is taken to be the one that has them. */
const NOT_IN_THE_STATE: readonly string[] = ['legality', 'desync', 'leak', 'side-effect'];

/** Numbers and names of squares change as commands are left out; the rest of a message should not. */
function signatureOf({ kind, message, field = message }: Fault): string {
  return `${kind} ${field.replace(/\d+/g, '')}`;
}

class Shrinker {
  private readonly match: Match;
  private readonly observer: MatchObserver;
  private readonly referee: Referee | undefined;

  constructor(
    private readonly runner: Runner,
    private readonly setup: Setup,
    private readonly failure: Failure,
    /** How many commands may yet be played. */
    private budget: number,
  ) {
    this.match = blankMatch(runner.game, setup);
    this.observer = new MatchObserver(this.match);
    this.referee = runner.job.check ? new Referee(this.match) : undefined;
  }

  /** Leaves out runs of commands, the longest first. */
  shrink(commands: readonly Command[]): readonly Command[] {
    let best = commands;
    for (let size = Math.ceil(best.length / 2); size >= 1 && this.budget > 0; ) {
      const before = best.length;
      for (
        let end = best.length;
        end > 0 && this.budget > 0;
        end = Math.min(end - size, best.length)
      ) {
        const shorter = this.attempt([
          ...best.slice(0, Math.max(0, end - size)),
          ...best.slice(end),
        ]);
        if (shorter !== undefined && shorter.length < best.length) best = shorter;
      }
      if (best.length === before) size = Math.floor(size / 2);
    }
    return best;
  }

  /** Plays those of the commands that are legal when their turn comes. Returns all that was played, if it fails alike. */
  private attempt(commands: readonly Command[]): Command[] | undefined {
    const { match, observer, referee, runner, setup, failure } = this;
    const bots = runner.playersOf(failure.index).map((name) => runner.game.bots[name]);
    const played: Command[] = [];
    try {
      match.start(setup);
      let isAtEnd = false;
      // Invariants are checked after every command, and the costly checks would add nothing.
      referee?.begin(setup, () => isAtEnd && failure.kind !== 'invariant');
      const play = (command: Command): void => {
        played.push(command);
        this.budget -= referee ? COST_OF_CHECKS : 1;
        runner.pulse?.(failure.index, played.length);
        if (referee === undefined) match.play(command);
        else referee.play(command, bots[match.seat]);
      };
      for (const [place, command] of commands.entries()) {
        while (match.check(command) !== LEGAL && match.forced() !== NONE) play(match.forced());
        isAtEnd = place === commands.length - 1;
        if (match.check(command) === LEGAL) play(command);
      }
      if (match.over) referee?.conclude();
      else play(choose(match, observer, bots[match.seat]));
    } catch (error) {
      if (signatureOf(faultOf(error)) === signatureOf(failure)) return played;
    } finally {
      this.budget -= MAX_REPLAY_LENGTH * (referee ? COST_OF_CHECKS : 1);
    }
    return undefined;
  }
}

/** Plays the commands with a log, for as long as the rules and the state hold up. */
function lastGood(
  runner: Runner,
  { index, kind }: Failure,
  commands: readonly Command[],
): { history: History; next?: string } {
  const setup = runner.prepared.setupFor(index);
  const endsInFault = commands.length > 0 && NOT_IN_THE_STATE.includes(kind);
  let history = new History(runner.game, setup);
  const { match } = history;
  const good = commands.length - Number(endsInFault);
  const start = Math.max(0, good - MAX_REPLAY_LENGTH);
  for (const [place, command] of commands.slice(0, start).entries()) {
    runner.pulse?.(index, place);
    match.play(command);
  }
  if (start > 0) history = new History(runner.game, setupFrom(match, setup));
  for (const command of commands.slice(start)) {
    const next = history.match.write(command);
    if (history.at === good - start) return { history, next };
    try {
      history.play(command, true);
    } catch {
      return { history, next };
    }
    if (history.match.findViolation() === undefined) continue;
    history.truncate(history.at - 1);
    return { history, next };
  }
  return { history };
}

/** `budget` is how many commands may be spent on it. There is no replay if the set-up itself fails. */
export function replayOf(runner: Runner, failure: Failure, budget: number): Replay | undefined {
  const { index, kind, after } = failure;
  const canRepeat = !UNREPEATABLE.includes(kind);
  runner.play(index, canRepeat ? undefined : after);
  try {
    const setup = runner.prepared.setupFor(index);
    const played = [...runner.played];
    const commands = canRepeat
      ? new Shrinker(runner, setup, failure, budget).shrink(played)
      : played;
    const { history, next } = lastGood(runner, failure, commands);
    return {
      save: saveText(writeSave(history, runner.playersOf(index))),
      length: history.at,
      next,
    };
  } catch {
    return undefined;
  }
}
