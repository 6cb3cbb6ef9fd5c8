import type { Command } from 'commander';
import { InputError, quote } from '../engine/errors.ts';
import { collect } from './io.ts';

/** Commander keeps only the last value of a flag that takes one, so a second, other value is refused. */
export function refuseRepeatedFlags(command: Command): void {
  for (const option of command.options) {
    if (option.parseArg === collect || option.variadic) continue;
    let earlier: string | undefined;
    command.on(`option:${option.name()}`, (value: string | undefined) => {
      if (earlier !== undefined && earlier !== value)
        throw new InputError(
          `${option.long} is given twice, as ${quote(earlier)} and ${quote(value)}, but takes one value`,
        );
      earlier = value;
    });
  }
  for (const child of command.commands) refuseRepeatedFlags(child);
}
