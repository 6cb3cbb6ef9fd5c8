import type { Dice } from '../../engine/dice.ts';
import type { Command } from '../../engine/flow/commands.ts';
import { LEGAL } from '../../engine/flow/verbs.ts';
import type { Match } from '../../engine/match.ts';
import { FailureError } from './failure.ts';
import { expectSame } from './invariants.ts';

const FUZZED_COMMANDS = 24;
/** Each command is played on a copy. Past this much copying, an even spread of them is. */
const MAX_BYTES_COPIED = 64_000_000;

/** Commands with any verb and any parameters in range; most are illegal. */
export function fuzzCommands({ program }: Match, dice: Dice): Command[] {
  const between = (min: number, max: number): number => min + dice.below(max - min + 1);
  return Array.from({ length: FUZZED_COMMANDS }, () => {
    const code = dice.pick(program.verbs);
    return code.pack(...code.params.map(({ lowest, max }) => between(lowest, max)));
  });
}

/** Listed commands apply and round-trip through text; others are refused and change nothing. */
export function checkLegality(match: Match, scratch: Match, fuzzed: readonly Command[]): void {
  const legal = match.legal();
  const failure = (command: Command, how: string): FailureError =>
    new FailureError('legality', `"${match.write(command)}" ${how}`);
  const stride = Math.ceil((legal.length * match.arena.layout.bytes) / MAX_BYTES_COPIED);
  const listed = new Set<Command>();
  for (const [index, command] of legal.entries()) {
    if (listed.has(command)) throw failure(command, 'is listed twice');
    listed.add(command);
    if ((index + match.state.match.commands) % stride !== 0) continue;
    if (match.read(match.write(command)) !== command) throw failure(command, 'does not read back');
    scratch.copy(match).play(command);
  }
  scratch.copy(match);
  for (const command of fuzzed.filter((each) => !listed.has(each))) {
    if (scratch.submit(command) === LEGAL) throw failure(command, 'is accepted but not listed');
  }
  expectSame('legality', 'a refused command changed the state', scratch, match);
}
