// Seats that take turns round the table, in rounds, and may be knocked out of one.
import { CONTINUE } from '../engine/flow/steps.ts';
import { type BaseState, grid, seatsIn, type Values } from '../engine/state/declaration.ts';
import { flag, int, MAX_INT, open, SEATS, type Seat, seat } from '../engine/state/fields.ts';
import type { System } from '../engine/system.ts';

const TURN = open({ seat: seat(), number: int(1, MAX_INT), round: int(0, MAX_INT) });

/** What `turnSystem` adds to the state. */
export interface WithTurns {
  /** Whose turn it is; how many turns this round has had, with this one; and the round, from `startRound`. */
  readonly turn: Values<typeof TURN>;
  /** By seat: 1 for one that sits out the rest of the round. */
  readonly isOut: Int16Array;
}

type State = WithTurns & BaseState;

/** Turns and rounds, for a declaration's `systems`. Seat 0 begins. */
export function turnSystem(): System<WithTurns> {
  return {
    name: 'turns',
    records: { turn: TURN },
    grids: { isOut: grid(SEATS, flag(), 'everyone') },
    setUp({ turn }) {
      turn.seat = 0;
    },
  };
}

/** For a prompt's `seat`. */
export function whoseTurn({ turn }: WithTurns): Seat {
  return turn.seat;
}

/** The next seat round the table that is not out; or `from` itself, if there is no other. */
export function seatAfter({ isOut }: WithTurns, from: Seat): Seat {
  let next = (from + 1) % isOut.length;
  while (isOut[next] && next !== from) next = (next + 1) % isOut.length;
  return next;
}

/** Gives the turn to the next seat that is not out, or to the one that is named. The stage stays as it is. */
export function endTurn(state: State, next = seatAfter(state, state.turn.seat)): typeof CONTINUE {
  state.onChange?.();
  state.turn.seat = next;
  state.turn.number++;
  state.onChange?.();
  return CONTINUE;
}

/** Begins the next round, with everybody back in. Unless a seat is named, they take turns to begin. */
export function startRound(state: State, first = state.turn.round % state.shape.seats): void {
  const { turn, isOut } = state;
  state.onChange?.();
  turn.round++;
  turn.number = 1;
  turn.seat = first;
  isOut.fill(0);
  state.onChange?.();
}

/** The seat gets no more turns in this round. */
export function knockOut(state: State, loser: Seat): void {
  state.isOut[loser] = 1;
  state.onChange?.();
}

/** The seats that are not out. */
export function seatsLeft({ isOut, shape }: State): Seat[] {
  return seatsIn(shape).filter((each) => isOut[each] === 0);
}
