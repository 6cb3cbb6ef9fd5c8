// The figure that a change to the content bears on most directly. Tuning follows it, and a comparison tests it first.

import type { Entry } from '../../engine/content/tables.ts';
import type { Game } from '../../engine/game.ts';
import { groupBy } from '../../engine/util/lists.ts';
import type { JobSummary } from '../run/job.ts';
import { hasMixedBots } from '../run/rotation.ts';
import { heldAmong, pickableEntries } from '../run/table-specs.ts';

/** Every entry that a value leads to, such as a class's abilities and the statuses that they give. */
function entriesReachedFrom(start: Entry): Entry[] {
  const seen = new Set<object>([start]);
  for (const holder of seen) {
    for (const value of Object.values(holder))
      if (typeof value === 'object' && value !== null && !ArrayBuffer.isView(value))
        seen.add(value);
  }
  return [...seen].filter((each): each is Entry => 'serial' in each && 'path' in each);
}

/** By an entry's path; under '', for any other change. Where no figure stands out there is none. */
export function primaryFigures(
  game: Game,
  content: unknown,
  bots: readonly string[],
  paths: readonly string[],
): Record<string, string> {
  const isCooperative = bots.length === 1 || game.measures.isCooperative === true;
  const picks = pickableEntries(game, content);
  const links = picks.flatMap((pick) =>
    entriesReachedFrom(pick).map(({ path }) => ({ path, owner: pick.path })),
  );
  const owned = [...groupBy(links, ({ path }) => path).values()].filter(
    (owners) => owners.length === 1,
  );
  const held = heldAmong(game, paths);
  // Later ones override earlier ones.
  return Object.fromEntries([
    // Between equal bots that play against each other, no change can favour the first.
    ...(isCooperative || hasMixedBots(bots) ? [['', 'bots.0']] : []),
    ...(isCooperative ? [] : held.map((path) => [path, `won.${path}`])),
    ...owned.map(([{ path, owner }]) => [path, `wins.${owner}`]),
    ...picks.map(({ path }) => [path, `wins.${path}`]),
  ]);
}

/** For a change at a path such as `abilities.shoot.cost`. */
export function primaryFigureFor({ primary }: JobSummary, path: string): string | undefined {
  const entry = path.split('.', 2).join('.');
  return Object.hasOwn(primary, entry) ? primary[entry] : primary[''];
}
