// Changes to the content of a running match.
import { assignmentOf, describeChange, differences } from '../../engine/content/differences.ts';
import { loadContent } from '../../engine/content/load.ts';
import { DataError } from '../../engine/content/problems.ts';
import type { Problem } from '../../engine/content/tables.ts';
import type { Tree } from '../../engine/content/tree.ts';
import { canApplyContent, type Edit, edited } from '../../engine/history/edits.ts';
import type { History } from '../../engine/history/history.ts';
import { cellPath } from '../../engine/state/arena.ts';
import { changedCells } from '../../engine/state/compare.ts';
import { valueAt } from '../../engine/state/named.ts';
import type { Workshop } from '../../engine/workshop.ts';
import { rangeOf } from './reader.ts';

export interface ContentVerdict {
  readonly problems: readonly Problem[];
  readonly needsRestart: boolean;
}

/** Whether one holds the other. */
function overlaps(pattern: string, path: string): boolean {
  const wanted = pattern.split('.');
  return path.split('.').every((key, depth) => [undefined, '*', key].includes(wanted[depth]));
}

export function verdictOn(
  { game, match, setup }: History,
  data: Tree,
  { readAtSetUp = [] }: Partial<Workshop> = {},
): ContentVerdict {
  try {
    const fits = canApplyContent(match, setup, loadContent(game.content, [], data));
    const isTooLate = differences(match.content.data, data).some(({ path }) =>
      readAtSetUp.some((pattern) => overlaps(pattern, path)),
    );
    return { problems: [], needsRestart: !fits || isTooLate };
  } catch (error) {
    if (error instanceof DataError) return { problems: error.problems, needsRestart: false };
    throw error;
  }
}

/** The numbers that changes of content have capped, and nothing has touched since, as they were before. */
function uncappedFields(history: History): Record<string, number> {
  const [before, after] = [history.match.fork(), history.match.fork()];
  const capped = new Map<string, { was: number; is: unknown }>();
  const forgetTouched = (): void => {
    for (const [path, { is }] of capped)
      if (valueAt(before.arena, path) !== is) capped.delete(path);
  };
  for (const [at, entry] of history.log.slice(0, history.at).entries()) {
    if (typeof entry === 'string' || entry.content === undefined) continue;
    history.seekOn(before, at);
    history.seekOn(after.copy(before), at + 1, at);
    forgetTouched();
    for (const { place, indices } of changedCells(before.arena, after.arena)) {
      const column = before.arena.layout.columns[place];
      if (column.first === 0 || rangeOf(column.field).kind !== 'number') continue;
      for (const path of indices.map((index) => cellPath(column, index))) {
        const [old, is] = [before, after].map(({ arena }) => valueAt(arena, path) as number);
        const isGiven = entry.fields?.[path] !== undefined;
        const was = capped.get(path)?.was ?? (isGiven ? is : old);
        if (was > is) capped.set(path, { was, is });
        else capped.delete(path);
      }
    }
  }
  before.copy(history.match);
  forgetTouched();
  return Object.fromEntries([...capped].map(([path, { was }]) => [path, was]));
}

/** The edit that puts the data into force. It gives back what a lower limit took, as far as the new one allows. */
export function contentEdit(history: History, data: Tree): Edit | undefined {
  const { match, setup } = history;
  const changes = differences(match.content.data, data);
  if (changes.length === 0) return undefined;
  const content = changes.map(assignmentOf);
  const uncapped = uncappedFields(history);
  const { arena } = edited(match, setup, { content, fields: uncapped });
  const restored = Object.keys(uncapped)
    .map((path) => [path, Number(valueAt(arena, path))] as const)
    .filter(([path, value]) => value > Number(valueAt(match.arena, path)));
  return {
    note: changes.map((change) => `${change.path} ${describeChange(change)}`).join('; '),
    content,
    ...(restored.length > 0 && { fields: Object.fromEntries(restored) }),
  };
}
