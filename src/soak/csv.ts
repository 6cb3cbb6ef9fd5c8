import Papa from 'papaparse';
import type { Outcome } from './tally.ts';

/** One row a game. Text that a spreadsheet would take for a formula is escaped. */
export function csvRows(
  outcomes: readonly Outcome[],
  bots: readonly string[],
  header: boolean,
): string {
  const rows = outcomes.map(
    ({ index, seed, options, seating, winners, commands, hash, metrics }) => ({
      game: index,
      seed,
      ...Object.fromEntries(seating.map((place, seat) => [`seat ${seat}`, bots[place]])),
      winners: winners.join(' '),
      commands,
      ...metrics,
      ...Object.fromEntries(
        Object.entries(options).map(([name, value]) => [`option ${name}`, value]),
      ),
      // A bare hash such as 12e4… would be read as a number.
      hash: `#${hash}`,
    }),
  );
  return rows.length === 0 ? '' : `${Papa.unparse(rows, { header, escapeFormulae: true })}\r\n`;
}
