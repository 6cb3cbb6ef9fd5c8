import { flag, type Migration } from 'turnwright';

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
