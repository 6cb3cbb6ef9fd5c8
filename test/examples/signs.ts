// Everybody shows a sign at once, and scores a point for each that it beats.
import type { Procedure, StateOf, Verb } from 'turnwright';
import { declare, defineGame, endMatch, grid, oneOf, step } from 'turnwright';
import {
  addPoints,
  leaders,
  scoreSystem,
  startRound,
  together,
  togetherSystem,
  turnSystem,
} from 'turnwright/systems';

const ROUNDS = 3;
/** Each beats the one before it. */
const sign = oneOf('rock', 'paper', 'scissors');

const declaration = declare({
  systems: [turnSystem(), scoreSystem(), togetherSystem()],
  grids: { signs: grid('seats', sign, 'everyone') },
  steps: { bout: step(['begin', 'choose', 'settle']) },
});
type State = StateOf<typeof declaration>;

const show: Verb<State> = {
  name: 'show',
  params: [sign],
  apply({ signs, match }, chosen) {
    signs[match.seat] = chosen;
  },
};

const bout: Procedure<State, 'bout'> = {
  begin(state) {
    startRound(state);
    return 'choose';
  },
  choose: together([show], 'settle'),
  settle(state) {
    for (const [seat, own] of state.signs.entries())
      addPoints(state, seat, state.signs.filter((other) => own === (other + 1) % 3).length);
    return state.turn.round === ROUNDS ? endMatch(state, leaders(state)) : 'begin';
  },
};

export default defineGame({
  id: 'signs',
  seats: { min: 2, max: 6 },
  declaration,
  steps: { bout },
  looks: { signs: { label: 'Sign', isQuiet: true } },
});
