// Two small, sound games as plain parts, for tests to spoil before they are declared.
import * as tw from 'turnwright';
import * as sys from 'turnwright/systems';

/** Seats mark the squares of a board in turn. */
export function marking() {
  const mark = {
    name: 'mark',
    params: [tw.tile()],
    check: ({ marks }, square) => (marks[square] === tw.NONE ? undefined : 'It is taken.'),
    apply(state, square) {
      state.marks[square] = state.turn.seat;
      state.pot.coins++;
      return state.marks.includes(tw.NONE) ? sys.endTurn(state) : tw.endMatch(state, [0]);
    },
  };
  return {
    declared: {
      board: new sys.SquareGrid(2, 2),
      seatNames: ['White', 'Black'],
      content: { rules: { goal: 3, prizes: [2, 1] } },
      systems: [sys.turnSystem()],
      records: { pot: tw.open({ coins: tw.int(0, 9), mood: tw.oneOf('calm', 'wild') }) },
      components: { unit: tw.open({ hp: tw.int(0, 9) }) },
      pools: {
        units: { size: 2, components: ['unit'], systems: [sys.positionSystem('everyone')] },
      },
      grids: { marks: tw.grid('tiles', tw.seat(), 'everyone') },
      dice: ['luck'],
    },
    defined: {
      id: 'marking',
      seats: { min: 2, max: 3 },
      verbs: [mark],
      looks: { coins: { icon: 'coins', outOf: 'rules.goal' } },
      help: ['Get {rules.goal}.'],
      bots: { first: { choose: (context) => context.randomLegal() } },
      measures: { metrics: { coins: ({ pot }) => pot.coins } },
    },
  };
}

/** Seats are dealt a card, and play it. */
export function dealing() {
  const play = {
    name: 'play',
    params: [sys.cardIn('hands')],
    apply(state, card) {
      sys.moveCard(state, card, state.played);
      return 'settle';
    },
  };
  const round = {
    deal(state) {
      sys.deal(state, state.deck, state.hands);
      return 'ask';
    },
    ask: { seat: sys.whoseTurn, verbs: [play] },
    settle: (state) =>
      sys.countIn(state, state.played) === state.shape.seats
        ? tw.endMatch(state, [])
        : sys.endTurn(state) && 'ask',
  };
  return {
    declared: {
      content: { cards: { low: { rank: 1, copies: 3 }, high: { rank: 2 } } },
      systems: [
        sys.turnSystem(),
        sys.deckSystem('cards', { deck: 'deck', hands: 'hand', played: 'row' }),
      ],
      steps: { round: tw.step(['deal', 'ask', 'settle'], tw.open({ bid: tw.int(0, 3) })) },
    },
    defined: { id: 'dealing', seats: { min: 2, max: 4, default: 3 }, steps: { round } },
  };
}

export function gameOf({ declared, defined }) {
  return tw.defineGame({ declaration: tw.declare(declared), ...defined });
}

/** The sample's game, with the value at each path replaced. */
export function spoilt(sample, changes) {
  const parts = sample();
  for (const [path, value] of Object.entries(changes)) {
    const keys = path.split('.');
    const last = keys.pop();
    const owner = keys.reduce((inner, key) => inner[key], parts);
    if (value === undefined) delete owner[last];
    else owner[last] = value;
  }
  return gameOf(parts);
}
