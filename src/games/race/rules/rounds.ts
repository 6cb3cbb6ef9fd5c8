import { CARRY_ON, call, endMatch, type Procedure } from '../../../engine/flow/steps.ts';
import type { State } from './state.ts';

export const race: Procedure<State, 'race'> = {
  /** Cards, enemies and a board can bar the summit in more ways than a check could find (R119). */
  next(state) {
    const { table, players } = state;
    const { maxRounds } = state.content.rules;
    if (table.turns >= maxRounds * players.length) {
      state.report?.({ type: 'RaceDrawn', round: maxRounds });
      return endMatch(state, []);
    }
    call(state.turn);
    state.turn.player = state.turnOrder[table.turns++ % players.length];
    return CARRY_ON;
  },
};
