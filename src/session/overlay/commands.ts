// Every command that could be typed in a position, with the verdict of the one `check`.

import { type Command, verbOf } from '../../engine/flow/commands.ts';
import type { VerbCode } from '../../engine/flow/verb-code.ts';
import { LEGAL } from '../../engine/flow/verbs.ts';
import type { Match } from '../../engine/match.ts';
import { groupBy } from '../../engine/util/lists.ts';

const MAX_EXAMPLES = 40;
const MAX_COMMANDS_TRIED = 1 << 18;
const MAX_COMPLETIONS = 12;

/** The commands of one verb that share a verdict. */
export interface CommandGroup {
  readonly verb: string;
  /** Absent for the legal ones. */
  readonly reason?: string;
  readonly count: number;
  readonly examples: readonly string[];
}

export interface Completion {
  readonly text: string;
  readonly reason?: string;
}

/** Every command of the verb; or where those are too many to go through, its candidates. */
function commandsOf(match: Match, code: VerbCode): Command[] {
  const { commands, count } = match.candidates();
  const listed = commands.slice(0, count).filter((command) => verbOf(command) === code.index);
  const total = code.params.reduce((product, { min, max }) => product * (max - min + 1), 1);
  return total > MAX_COMMANDS_TRIED ? listed : [...new Set([...code.everyCommand(), ...listed])];
}

function offered(match: Match): readonly VerbCode[] {
  return match.over ? [] : match.state.flow.stage.verbs;
}

/** The legal commands first, then the refused ones, then the verbs that this prompt does not take. */
export function commandGroupsIn(match: Match): CommandGroup[] {
  const groups = offered(match).flatMap((code) => {
    const byReason = groupBy(commandsOf(match, code), (command) => match.check(command)?.message);
    return [...byReason].map(([reason, commands]) => ({
      verb: code.verb.name,
      reason,
      count: commands.length,
      examples: commands
        .slice(0, reason ? MAX_EXAMPLES : undefined)
        .map((command) => match.write(command)),
    }));
  });
  const others = match.program.verbs.filter(
    ({ verb }) => !groups.some((ruling) => ruling.verb === verb.name),
  );
  const examples = [...new Set(others.map(({ verb }) => verb.name))];
  const reason = others[0] && match.check(others[0].pack())?.message;
  return [
    ...groups.sort((a, b) => Number(a.reason !== undefined) - Number(b.reason !== undefined)),
    ...(reason ? [{ verb: 'other verbs', reason, count: examples.length, examples }] : []),
  ];
}

/** What the text could become, word by word, the legal ones first; or why it is refused as it is. */
export function complete(match: Match, typed: string): Completion[] {
  const start = typed.trimStart().toLowerCase().replace(/\s+/g, ' ');
  const words = start.split(' ').length;
  const found = new Map<string, Completion>();
  for (const code of offered(match).filter(({ verb }) =>
    verb.name.startsWith(start.split(' ')[0]),
  )) {
    for (const command of commandsOf(match, code)) {
      const whole = match.write(command).replace(/ #\d+$/, '');
      if (!whole.toLowerCase().startsWith(start)) continue;
      const cut = whole.split(' ').slice(0, words).join(' ');
      const text = cut === whole ? whole : `${cut} `;
      const verdict = match.check(command);
      if (verdict === LEGAL || !found.has(text))
        found.set(text, { text, reason: verdict?.message });
    }
  }
  const completions = [...found.values()].sort(
    (a, b) => Number(a.reason !== undefined) - Number(b.reason !== undefined),
  );
  if (completions.length > 0 || start === '') return completions.slice(0, MAX_COMPLETIONS);
  const verdict = match.read(typed);
  return [{ text: typed, reason: typeof verdict === 'number' ? undefined : verdict.message }];
}
