import type { Dice } from '../../engine/dice.ts';
import { type Command, LEGAL, packCommand } from '../../engine/flow/verbs.ts';
import type { Match } from '../../engine/match.ts';
import { BrokenPromise } from './failure.ts';
import { expectSame } from './soundness.ts';

const STRAY_COMMANDS = 24;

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
