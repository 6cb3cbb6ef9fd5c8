import { CONTINUE, call, type Entity, type Procedure, resultOf } from 'turnwright';
import { seatOf } from '../players.ts';
import { declareWinner } from '../rounds.ts';
import type { State } from '../state.ts';

/** Several players, in turn order, have reached the Final through one effect. */
export function startBracket(state: State, players: readonly Entity[]): void {
  state.contenders.set(players);
  for (const player of players)
    state.player.hpOnArrival[player] = Math.max(1, state.player.hp[player]);
  state.report?.({
    type: 'BracketBegan',
    playerIds: players.map((player) => seatOf(state, player)),
  });
  call(state.bracket, { size: players.length });
}

/** A knockout between neighbours in turn order; an odd last player gets a bye (R112). */
export const bracket: Procedure<State, 'bracket'> = {
  pair(state) {
    const { bracket, contenders } = state;
    if (bracket.size === 1) return declareWinner(state, contenders[0]);
    if (bracket.next + 1 >= bracket.size) {
      if (bracket.next < bracket.size) contenders[bracket.through++] = contenders[bracket.next];
      Object.assign(bracket, { size: bracket.through, next: 0, through: 0 });
      return CONTINUE;
    }
    const [first, second] = contenders.subarray(bracket.next);
    for (const player of [first, second]) {
      state.player.hp[player] = state.player.hpOnArrival[player];
      state.player.isDown[player] = 0;
    }
    call(state.duel, { first, second, isBracket: true });
    return 'judge';
  },

  /** A double knockout is played again. */
  judge(state) {
    const { bracket, contenders } = state;
    const result = resultOf(state.duel);
    if (result === 'neither') return 'pair';
    contenders[bracket.through++] =
      contenders[result === 'first' ? bracket.next : bracket.next + 1];
    bracket.next += 2;
    return 'pair';
  },
};
