// A toy race with all that strains a step stack: nested interrupts, secret cards and unwinding.

import {
  CONTINUE,
  call,
  declare,
  type Entity,
  endMatch,
  finish,
  flag,
  type Game,
  int,
  interrupt,
  LEGAL,
  oneOf,
  open,
  type Procedure,
  reasons,
  resultOf,
  type Seat,
  type StateOf,
  seenBy,
  step,
  unwind,
  type Verb,
} from 'turnwright';
import { randomBot } from 'turnwright/bots';

const GOAL = 12;
const AMBUSH_TILES = [2, 7];
const RETREAT = 2;
const CARDS = ['blank', 'ambush', 'smoke'] as const;

const declaration = declare({
  steps: {
    race: step(['next']),
    turn: step(['choose', 'rest', 'end'], open({ seat: int(0, 1) })),
    walk: step(['stride'], open({ left: int(0, 4) })),
    ambush: step(['offer', 'sprung', 'answered']),
    escape: step(['offer'], {}, { results: ['cancelled', 'caught'] }),
    duel: step(['choose']),
  },
  records: { road: open({ turns: int(0, 999) }) },
  components: {
    runner: open({ tile: int(0, GOAL), rests: int(0, 999), wounds: int(0, 999) }),
    card: { ...seenBy('holder', { kind: oneOf(...CARDS) }), ...open({ isPlayed: flag() }) },
  },
  pools: {
    runners: { size: 'seats', components: ['runner'] },
    // One for each seat, and one that stays face down.
    cards: { size: CARDS.length, components: ['card'] },
  },
  dice: ['deal'],
  seatDice: ['moves'],
});

type Told = { type: string; seat: Seat; card?: string };
type State = StateOf<typeof declaration, unknown, Told>;

const Refused = reasons({ notHeld: 'You do not hold that card.' });

const mover = (state: State): Entity => state.runners[state.turn.seat];

function playCard<Stage extends string>(
  kind: (typeof CARDS)[number],
  then: Verb<State, Stage>['apply'],
): Verb<State, Stage> {
  return {
    name: kind,
    check({ card, cards, match }) {
      const held = cards[match.seat];
      return CARDS[card.kind[held]] === kind && !card.isPlayed[held] ? LEGAL : Refused.notHeld;
    },
    apply(state) {
      state.card.isPlayed[state.cards[state.match.seat]] = 1;
      state.report?.({ type: 'played', seat: state.match.seat, card: kind });
      return then(state, 0, 0);
    },
  };
}

const roll: Verb<State, 'rest'> = {
  name: 'roll',
  apply(state) {
    call(state.walk, { left: state.dice.moves[state.turn.seat].roll(4, 'movement') });
    return 'rest';
  },
};

const dawdle: Verb<State> = {
  name: 'dawdle',
  check: ({ road }) => (road.turns < 50 ? LEGAL : Refused.notHeld),
  apply: (state) => void state.road.turns++,
};

const turn: Procedure<State, 'turn'> = {
  choose: { seat: (state) => state.turn.seat, verbs: [roll, dawdle] },
  rest(state) {
    state.runner.rests[mover(state)]++;
    return 'end';
  },
  end: (state) => finish(state.turn),
};

const walk: Procedure<State, 'walk'> = {
  stride(state) {
    if (state.walk.left === 0) return finish(state.walk);
    state.walk.left--;
    const tile = ++state.runner.tile[mover(state)];
    if (tile === GOAL) return endMatch(state, [state.turn.seat]);
    if (AMBUSH_TILES.includes(tile)) interrupt(state.ambush);
    return CONTINUE;
  },
};

const letPass: Verb<State> = { name: 'pass', apply: (state) => finish(state.ambush) };

const ambush: Procedure<State, 'ambush'> = {
  offer: {
    seat: (state) => 1 - state.turn.seat,
    verbs: [playCard('ambush', () => 'sprung'), letPass],
    pass: letPass,
  },
  sprung(state) {
    interrupt(state.escape);
    return 'answered';
  },
  answered(state) {
    if (resultOf(state.escape) === 'cancelled') return finish(state.ambush);
    finish(state.ambush);
    call(state.duel);
    return CONTINUE;
  },
};

const giveIn: Verb<State> = { name: 'pass', apply: (state) => finish(state.escape, 'caught') };

const getAway: Procedure<State, 'escape'> = {
  offer: {
    seat: (state) => state.turn.seat,
    verbs: [playCard<never>('smoke', (state) => finish(state.escape, 'cancelled')), giveIn],
    pass: giveIn,
  },
};

const fight: Verb<State> = {
  name: 'fight',
  apply(state) {
    state.runner.wounds[mover(state)]++;
    return finish(state.duel);
  },
};

const retreat: Verb<State> = {
  name: 'retreat',
  apply(state) {
    state.runner.tile[mover(state)] -= RETREAT;
    return unwind(state.turn, 'end');
  },
};

const race: Procedure<State, 'race'> = {
  next(state) {
    call(state.turn, { seat: state.road.turns++ % 2 });
    return CONTINUE;
  },
};

export const highway: Game<State> = {
  id: 'highway',
  seats: { min: 2, max: 2, default: 2 },
  declaration,
  secrets: {
    holder: {
      seenBy: ({ card, cards }, at, seat) => card.isPlayed[at] === 1 || cards[seat] === at,
      pile: () => 0,
    },
  },
  steps: {
    race,
    turn,
    walk,
    ambush,
    escape: getAway,
    duel: { choose: { seat: (state) => state.turn.seat, verbs: [fight, retreat] } },
  },
  bots: { random: randomBot, normal: randomBot },
  measures: { stallLimit: () => 200 },
  setUp(state) {
    for (const [seat, kind] of state.dice.deal.shuffle([0, 1, 2]).entries()) {
      state.card.kind[state.cards[seat]] = kind;
      state.report?.(
        { type: 'dealt', seat },
        { seat, event: { type: 'dealt', seat, card: CARDS[kind] } },
      );
    }
    call(state.race);
  },
  view: ({ runner, runners, card, cards }, seat) => ({
    tiles: runners.map((each) => runner.tile[each]),
    hand: CARDS[card.kind[cards[seat]]],
  }),
};
