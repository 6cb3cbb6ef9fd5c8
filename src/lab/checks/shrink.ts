// Makes a failure's replay short, by leaving out commands for as long as it still fails in the same way.

import type { Command } from '../../engine/flow/commands.ts';
import { LEGAL } from '../../engine/flow/verbs.ts';
import { History } from '../../engine/history/history.ts';
import { saveText, setupFrom, writeSave } from '../../engine/history/save.ts';
import type { Match } from '../../engine/match.ts';
import { MatchObserver } from '../../engine/observer.ts';
import { blankMatch, type Setup } from '../../engine/setup.ts';
import { NONE } from '../../engine/state/fields.ts';
import { chooseCommand, type Runner } from '../run/runner.ts';
import { causeOf, type Failure, type Replay, signatureOf } from './failure.ts';
import { MatchChecker } from './match-checker.ts';

/** A log that stays longer than this is begun from a position this far before its end. */
const MAX_REPLAY_LENGTH = 60;
/** A game with checks takes about this many times as long. */
const COST_OF_CHECKS = 10;
/** These would stop the shrinking too, or never show in a short game. */
const UNREPEATABLE: readonly string[] = ['stall', 'hang', 'crash'];

/** Nothing in the state shows these, so the last command is taken to be the one that has them. */
const NOT_IN_THE_STATE: readonly string[] = ['legality', 'desync', 'leak', 'side-effect'];

class Shrinker {
  private readonly match: Match;
  private readonly observer: MatchObserver;
  private readonly checker: MatchChecker | undefined;

  constructor(
    private readonly runner: Runner,
    private readonly setup: Setup,
    private readonly failure: Failure,
    /** How many commands may yet be played. */
    private budget: number,
  ) {
    this.match = blankMatch(runner.game, setup);
    this.observer = new MatchObserver(this.match);
    this.checker = runner.job.check ? new MatchChecker(this.match) : undefined;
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
    const { match, observer, checker, runner, setup, failure } = this;
    const bots = runner.playersOf(failure.index).map((name) => runner.game.bots[name]);
    const played: Command[] = [];
    try {
      match.start(setup);
      let isAtEnd = false;
      // Invariants are checked after every command, and the costly checks would add nothing.
      checker?.begin(setup, () => isAtEnd && failure.kind !== 'invariant');
      const play = (command: Command): void => {
        played.push(command);
        this.budget -= checker ? COST_OF_CHECKS : 1;
        runner.beforeCommand?.(failure.index, played.length);
        if (checker === undefined) match.play(command);
        else checker.play(command, bots[match.seat]);
      };
      for (const [position, command] of commands.entries()) {
        while (match.check(command) !== LEGAL && match.forced() !== NONE) play(match.forced());
        isAtEnd = position === commands.length - 1;
        if (match.check(command) === LEGAL) play(command);
      }
      if (match.over) checker?.conclude();
      else play(chooseCommand(match, observer, bots[match.seat]));
    } catch (error) {
      if (signatureOf(causeOf(error)) === signatureOf(failure)) return played;
    } finally {
      this.budget -= MAX_REPLAY_LENGTH * (checker ? COST_OF_CHECKS : 1);
    }
    return undefined;
  }
}

/** Plays the commands with a log, for as long as the rules run and the state is valid. */
function playToLastValidState(
  runner: Runner,
  { index, kind }: Failure,
  commands: readonly Command[],
): { history: History; next?: string } {
  const setup = runner.prepared.setupFor(index);
  const isLastAtFault = commands.length > 0 && NOT_IN_THE_STATE.includes(kind);
  let history = new History(runner.game, setup);
  const { match } = history;
  const validCount = commands.length - Number(isLastAtFault);
  const start = Math.max(0, validCount - MAX_REPLAY_LENGTH);
  for (const [position, command] of commands.slice(0, start).entries()) {
    runner.beforeCommand?.(index, position);
    match.play(command);
  }
  if (start > 0) history = new History(runner.game, setupFrom(match, setup));
  for (const command of commands.slice(start)) {
    const next = history.match.write(command);
    if (history.at === validCount - start) return { history, next };
    try {
      history.play(command);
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
    const { history, next } = playToLastValidState(runner, failure, commands);
    return {
      save: saveText(writeSave(history, runner.playersOf(index))),
      length: history.at,
      next,
    };
  } catch {
    return undefined;
  }
}
