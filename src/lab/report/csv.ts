import Papa from 'papaparse';
import type { GameRow } from '../run/batch-runner.ts';

/** Text that a spreadsheet would take for a formula is escaped. */
export function csvText(rows: readonly GameRow[], { header }: { header: boolean }): string {
  return rows.length === 0
    ? ''
    : `${Papa.unparse([...rows], { header, escapeFormulae: true })}\r\n`;
}
