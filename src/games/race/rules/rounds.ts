// The round of turns, and the two ways in which the race ends.
import { CONTINUE, call, type Entity, endMatch, type Procedure } from 'turnwright';
import type { Effect } from '../content/compile.ts';
import { chanceOf, isDrawnThisTurn } from './cards.ts';
import { nodeUnder, seatOf, turnsOwed } from './players.ts';
import type { State } from './state.ts';

function costsTurn(effect: Effect): boolean {
  return effect.kind === 'status' && effect.status.endsAt === 'turn-missed';
}

/** Whether missed turns are feeding on each other, so that nobody might ever play again (R118). */
export function isDeadlocked(state: State): boolean {
  const isDueToDraw = (player: Entity): boolean =>
    state.player.hasPendingTile[player] === 1 && nodeUnder(state, player).type === 'chance';
  return (
    state.players.every((player) => turnsOwed(state, player) > 0) &&
    state.players.some(isDueToDraw) &&
    state.chances.some(
      (card) => isDrawnThisTurn(state, card) && chanceOf(state, card).effects.some(costsTurn),
    )
  );
}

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
    return CONTINUE;
  },
};

export function declareWinner(state: State, player: Entity): typeof CONTINUE {
  state.report?.({ type: 'Won', playerId: seatOf(state, player) });
  return endMatch(state, [seatOf(state, player)]);
}
