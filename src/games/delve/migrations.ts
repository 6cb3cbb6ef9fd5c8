import type { Migration } from '../../engine/history/migrations.ts';
import { flag } from '../../engine/state/fields.ts';

export const migrations: readonly Migration[] = [
  // A cache leaves the state.
  {
    state: ({ 'quest.needsLook': _, ...state }) => state,
    olderDeclaration: ({ records, ...declaration }) => ({
      ...declaration,
      records: { ...records, quest: { ...records?.quest, needsLook: flag() } },
    }),
  },
];
