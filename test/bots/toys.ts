// The smallest games in which a search can go wrong in one way each.
import { declare, defineGame, endMatch, flag, grid, int, open, step } from 'turnwright';
import { endTurn, together, togetherSystem, turnSystem } from 'turnwright/systems';

/** `verbs` maps each name to its `apply`, or to the rest of the verb. */
export function toy({ seats = 1, fields = {}, grids, verbs, ...rest }) {
  const records = { table: fields };
  return defineGame({
    id: 'toy',
    seats,
    declaration: declare({ systems: [turnSystem()], records, grids, dice: ['luck'] }),
    verbs: Object.entries(verbs).map(([name, verb]) =>
      typeof verb === 'function' ? { name, apply: verb } : { name, ...verb },
    ),
    ...rest,
  });
}

export const passOn = (state) => endTurn(state);

export const endsWith =
  (...winners) =>
  (state) =>
    endMatch(state, winners);

/** Three dice are thrown three times, and any may be held or let go between throws. */
export const holding = toy({
  fields: open({ throws: int(0, 3) }),
  grids: { faces: grid(3, int(0, 6), 'everyone'), isHeld: grid(3, flag(), 'everyone') },
  verbs: {
    toggle: {
      params: [int(0, 2)],
      apply({ isHeld }, die) {
        isHeld[die] ^= 1;
      },
    },
    throw(state) {
      const { faces, isHeld, table, dice } = state;
      for (const die of faces.keys()) if (!isHeld[die]) faces[die] = dice.luck.roll(6, 'a die');
      if (++table.throws === 3)
        return endMatch(state, faces[0] + faces[1] + faces[2] > 13 ? [0] : []);
    },
  },
});

/** Steps cost nothing, and to dig wins at one end of the corridor and loses anywhere else. */
export const corridor = toy({
  fields: open({ at: int(-9, 9) }),
  verbs: {
    step: {
      params: [int(0, 1)],
      apply({ table }, way) {
        table.at = Math.max(-9, Math.min(9, table.at + 2 * way - 1));
      },
    },
    dig: (state) => endMatch(state, state.table.at === 9 ? [0] : []),
  },
});

/** It has 400 commands, and random play never ends it. */
export function endless(onCommand) {
  const apply = (state) => {
    onCommand();
    state.table.count++;
    return endTurn(state);
  };
  const fields = open({ count: int(0, 1e9) });
  return toy({ seats: 2, fields, verbs: { name: { params: [int(0, 399)], apply } } });
}

/** Both seats choose one of three signs unseen, and `winnersOf` the two says who has won. */
export function signs(winnersOf) {
  const show = {
    name: 'show',
    params: [int(0, 2)],
    apply({ shown, match }, sign) {
      shown[match.seat] = sign;
    },
  };
  return defineGame({
    id: 'signs',
    seats: 2,
    declaration: declare({
      systems: [togetherSystem()],
      grids: { shown: grid('seats', int(0, 2), 'everyone') },
      dice: ['luck'],
      steps: { bout: step(['choose', 'settle']) },
    }),
    steps: {
      bout: {
        choose: together([show], 'settle'),
        settle: (state) => endMatch(state, winnersOf(...state.shown, state.dice.luck)),
      },
    },
  });
}
