// The promises that every game keeps, each as a check on one position.
import type { Dice } from '../engine/dice.ts';
import { eventsFor, listen } from '../engine/events.ts';
import { type Command, LEGAL, packCommand } from '../engine/flow/verbs.ts';
import type { Bot } from '../engine/game.ts';
import { Lookout } from '../engine/lookout.ts';
import type { Match } from '../engine/match.ts';
import { firstDifference } from '../engine/state/compare.ts';
import { NONE, type Seat } from '../engine/state/fields.ts';
import { BrokenPromise, type FailureKind } from './failure.ts';
import { scramble } from './scramble.ts';

const STRAY_COMMANDS = 24;

export function expectSame(kind: FailureKind, what: string, one: Match, other: Match): void {
  const difference = firstDifference(one.arena, other.arena);
  if (difference !== undefined)
    throw new BrokenPromise(kind, `${what}: ${difference}`, /^(\S+) is /.exec(difference)?.[1]);
}

export function checkSound(match: Match): void {
  const flaw = match.flaw();
  if (flaw === undefined) return;
  throw new BrokenPromise(flaw.includes('no legal command') ? 'dead-end' : 'invariant', flaw);
}

/** Commands with any verb and any parameters in range; most are illegal. */
export function strayCommands({ program }: Match, dice: Dice): Command[] {
  const between = (min: number, max: number): number => min + dice.below(max - min + 1);
  return Array.from({ length: STRAY_COMMANDS }, () => {
    const { index, firstMin, firstMax, secondMin, secondMax } = dice.pick(program.verbs);
    return packCommand(index, between(firstMin, firstMax), between(secondMin, secondMax));
  });
}

/** Listed commands apply and survive text and back; others are refused and change nothing. */
export function checkLegality(match: Match, spare: Match, strays: readonly Command[]): void {
  const legal = match.legal();
  const broken = (command: Command, how: string): BrokenPromise =>
    new BrokenPromise('legality', `"${match.write(command)}" ${how}`);
  for (const [place, command] of legal.entries()) {
    if (legal.indexOf(command) !== place) throw broken(command, 'is listed twice');
    if (match.read(match.write(command)) !== command) throw broken(command, 'does not read back');
    spare.copy(match).play(command);
  }
  spare.copy(match);
  for (const command of strays.filter((stray) => !legal.includes(stray))) {
    if (spare.submit(command) === LEGAL) throw broken(command, 'is accepted but not listed');
  }
  expectSame('legality', 'a refused command changed the state', spare, match);
}

/** Parts that are one object, such as a glossary, are not gone through. */
function isSameData(one: unknown, other: unknown): boolean {
  if (Object.is(one, other)) return true;
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return false;
  if (one instanceof Int16Array)
    return one.every((cell, index) => cell === (other as Int16Array)[index]);
  const [ours, theirs] = [one, other] as Record<string, unknown>[];
  const keys = Object.keys(ours);
  return (
    keys.length === Object.keys(theirs).length &&
    keys.every((key) => isSameData(ours[key], theirs[key]))
  );
}

/** A position, with what is about to be tried in it. */
export interface Probe {
  readonly bot: Bot;
  readonly command: Command;
  readonly strays: readonly Command[];
}

/** Everything that reaches a seat at this position, by name. */
function perceive(
  match: Match,
  lookout: Lookout,
  seat: Seat,
  probe: Probe,
): Record<string, unknown> {
  const view = lookout.view(seat);
  if (seat !== match.seat) return { view };
  return {
    view,
    'legal list': match.legal().join(),
    refusals: probe.strays.map((command) => match.check(command)?.name).join(),
    preview: lookout.preview(seat, [match.write(probe.command)]),
    'bot choice': String(lookout.choose(probe.bot)),
  };
}

/** What the seat is told of the next command, unless it may thereby learn something by right. */
function hear(match: Match, seat: Seat, command: Command): string | undefined {
  if (match.check(command) !== LEGAL) return undefined;
  const hasLearnt = match.veil.watch(seat);
  const journal = listen(match.state, () => match.play(command));
  return hasLearnt() ? undefined : JSON.stringify([eventsFor(journal, seat), match.seat]);
}

/** Checks positions of one match against scratch copies. */
export class SecretsCheck {
  private readonly truth: Match;
  private readonly fake: Match;
  private readonly lookouts: readonly [Lookout, Lookout];

  constructor(match: Match) {
    this.truth = match.fork();
    this.fake = match.fork();
    this.lookouts = [new Lookout(this.truth), new Lookout(this.fake)];
  }

  /** Secrets hold, and looking is free. */
  check(match: Match, seat: Seat, probe: Probe, dice: Dice): void {
    const { truth, fake, lookouts } = this;
    const who = seat === NONE ? 'a spectator' : `seat ${seat}`;
    truth.copy(match);
    scramble(fake.copy(match), seat, dice);
    const real = perceive(truth, lookouts[0], seat, probe);
    expectSame('side-effect', `looking for ${who} changed the state`, truth, match);
    const faked = perceive(fake, lookouts[1], seat, probe);
    const leaked = Object.keys(real).find((name) => !isSameData(real[name], faked[name]));
    if (leaked)
      throw new BrokenPromise('leak', `the ${leaked} of ${who} depends on what it cannot see`);
    // Where a game must suppose its secrets, scrambled ones are not a position that can be played.
    if (match.game.suppose !== undefined) return;
    const [heard, misheard] = [truth, fake].map((each) => hear(each, seat, probe.command));
    if (heard !== undefined && misheard !== undefined && heard !== misheard) {
      throw new BrokenPromise('leak', `the events for ${who} depend on what it cannot see`);
    }
  }
}
