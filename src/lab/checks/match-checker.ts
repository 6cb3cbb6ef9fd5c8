import { playStrictly } from '../../engine/checks/play.ts';
import { Dice } from '../../engine/dice.ts';
import type { Command } from '../../engine/flow/commands.ts';
import { LEGAL } from '../../engine/flow/verbs.ts';
import type { Bot } from '../../engine/game.ts';
import { History } from '../../engine/history/history.ts';
import { findBrokenInvariant } from '../../engine/invariants.ts';
import type { Match } from '../../engine/match.ts';
import type { Setup } from '../../engine/setup.ts';
import { areChangesInRange, firstDifference } from '../../engine/state/compare.ts';
import type { Seat } from '../../engine/state/fields.ts';
import { FailureError } from './failure.ts';
import { checkInvariants, expectSame } from './invariants.ts';
import { LeakCheck, viewersOf } from './leaks.ts';
import { checkLegality, fuzzCommands } from './legality.ts';
import { PositionKinds, playAndClassify } from './position-kinds.ts';
import { checkSave, saveAndReload } from './saving.ts';
import { WriteCheck } from './writes.ts';

/** Says whether a position of these kinds, and the one after it, get every check. */
type ShouldCheck = (kinds: readonly number[]) => boolean;

/** Plays the games of one match with checks, and throws at the first that fails. */
export class MatchChecker {
  readonly kinds: PositionKinds;
  private readonly dice = new Dice();
  private readonly scratch: Match;
  private readonly leaks: LeakCheck;
  private readonly writes: WriteCheck;
  private readonly viewers: readonly Seat[];
  private setup!: Setup;
  private shouldCheck!: ShouldCheck;
  /** The same game as the app plays it: with somebody listening, and saved and reloaded on the way. */
  private twin!: History;
  private wasSampled = false;
  private played = 0;

  constructor(private readonly match: Match) {
    this.kinds = new PositionKinds(match.program);
    this.scratch = match.fork();
    this.leaks = new LeakCheck(match);
    this.writes = new WriteCheck(match);
    this.viewers = viewersOf(match);
  }

  /** Call once the match has been started. */
  begin(setup: Setup, shouldCheck: ShouldCheck): void {
    this.setup = setup;
    this.shouldCheck = shouldCheck;
    // Renaming this stream would change which checks a seed gets.
    this.dice.seed(`${setup.seed}/referee`);
    this.twin = new History(this.match.game, setup);
    this.wasSampled = false;
    this.played = 0;
    checkInvariants(this.match);
    if (firstDifference(this.twin.match.arena, this.match.arena) === undefined) return;
    playStrictly(this.match, (copy) => copy.start(setup));
    expectSame('desync', 'a second set-up differs', this.twin.match, this.match);
  }

  play(command: Command, bot: Bot): void {
    const { match } = this;
    // A bot that is at a dead end may well offer something illegal.
    if (match.check(command) !== LEGAL) checkInvariants(match);
    const { liveBytes, bytes } = match.arena.layout;
    expectSame(
      'side-effect',
      "a bot's choice changed the state",
      match,
      this.twin.match,
      liveBytes,
    );
    const { stores } = match.state.pages;
    const isSampled = this.shouldCheck(this.playLive(command));
    // Only now are the command's effects known. The twin still stands where it was played.
    if (isSampled || this.wasSampled) this.checkAll(command, bot);
    else this.sampleViews();
    this.wasSampled = isSampled;
    this.played++;
    // A stored page changes only when it is stored again.
    this.advanceTwin(command, match.state.pages.stores === stores ? liveBytes : bytes);
  }

  conclude(): void {
    const { match, twin, leaks, dice } = this;
    checkInvariants(match);
    expectSame('desync', 'a reloaded twin differs', twin.match, match);
    for (const seat of this.viewers) leaks.checkView(match, seat, dice.int32());
    if (match.over) leaks.checkShuffled(match, this.setup);
    checkSave(twin);
  }

  private playLive(command: Command): readonly number[] {
    try {
      return playAndClassify(this.match, this.kinds, command);
    } catch (error) {
      // A strict copy may know why.
      playStrictly(this.twin.match, (copy) => copy.play(command));
      throw error;
    }
  }

  /** Checks what the command has changed within so many bytes, and has the twin play it too. */
  private advanceTwin(command: Command, bytes: number): void {
    const { match, twin } = this;
    const { state, arena } = match;
    const isValid =
      areChangesInRange(twin.match.arena, arena, bytes) &&
      (state.flow.findViolation() ?? findBrokenInvariant(match)) === undefined;
    if (!isValid) checkInvariants(match);
    if (twin.match.check(command) !== LEGAL)
      throw new FailureError('desync', 'a reloaded twin refuses the command');
    twin.play(command);
    if (firstDifference(twin.match.arena, arena, bytes) === undefined) return;
    const withListener = this.scratch.copy(twin.match);
    // Seeking plays the command again, with nobody listening.
    twin.seekOn(twin.match, twin.at - 1);
    twin.match.play(command);
    const isCausedByListener = firstDifference(twin.match.arena, arena) === undefined;
    const what = isCausedByListener
      ? 'the game differs when somebody listens'
      : 'a reloaded twin differs';
    expectSame('desync', what, withListener, match);
  }

  /** Every game shows its first position to all, and then one view now and then, less often as it goes on. */
  private sampleViews(): void {
    const { dice, played, viewers } = this;
    if (dice.below(2 * Math.sqrt(played)) > 0) return;
    for (const seat of played === 0 ? viewers : [dice.pick(viewers)])
      this.leaks.checkView(this.twin.match, seat, dice.int32());
  }

  private checkAll(command: Command, bot: Bot): void {
    const { dice, leaks } = this;
    const { match } = this.twin;
    const fuzzed = fuzzCommands(match, dice);
    checkInvariants(match);
    if (this.played === 0) playStrictly(match, (copy) => copy.start(this.setup));
    playStrictly(match, (copy) => copy.play(command));
    checkLegality(match, this.scratch, fuzzed);
    this.writes.check(match, bot);
    for (const seat of this.viewers) {
      leaks.checkView(match, seat, dice.int32());
      // Where a game must fill in its secrets, scrambled ones are not a position that can be played.
      if (match.game.fillHidden === undefined)
        leaks.checkEvents(match, seat, command, dice.int32());
    }
    leaks.checkPrompt(match, { bot, command, fuzzed }, dice.int32());
    this.twin = saveAndReload(this.twin);
  }
}
