import {
  call,
  declare,
  endMatch,
  type Game,
  int,
  LEGAL,
  open,
  reasons,
  type StateOf,
  step,
  type Verb,
} from 'turnwright';
import { randomBot } from 'turnwright/bots';

const STONES = 12;
const MOST = 3;

const declaration = declare({
  steps: { play: step(['take'], open({ mover: int(0, 1), taken: int(0, 99) })) },
});

type State = StateOf<typeof declaration, unknown, never>;

const Refused = reasons({ tooMany: 'That is too many.' });

const take: Verb<State> = {
  name: 'take',
  params: [int(1, 3)],
  check: ({ play }, count) =>
    count > Math.min(MOST, STONES - play.taken) ? Refused.tooMany : LEGAL,
  apply(state, count) {
    const { play } = state;
    play.taken += count;
    if (play.taken === STONES) return endMatch(state, [play.mover]);
    play.mover = 1 - play.mover;
  },
};

const nim: Game<State, { left: number }> = {
  id: 'nim',
  seats: { min: 2, max: 2, default: 2 },
  declaration,
  steps: { play: { take: { seat: (state) => state.play.mover, verbs: [take] } } },
  bots: { random: randomBot, easy: randomBot, normal: randomBot, hard: randomBot },
  measures: { stallLimit: () => STONES },
  setUp: (state) => call(state.play),
  view: ({ play }) => ({ left: STONES - play.taken }),
};

export default nim;
