// Stake coins on a roll, or beg for one. The most coins after three turns each win.
import * as tw from 'turnwright';
import * as sys from 'turnwright/systems';

const declaration = tw.declare({
  systems: [sys.turnSystem()],
  grids: { coins: tw.grid('seats', tw.int(0, 999), 'everyone') },
  dice: ['luck'],
});

function passOn(state) {
  if (state.turn.number < 3 * state.shape.seats) return sys.endTurn(state);
  const richest = tw.allMaxBy(tw.seatsIn(state.shape), (seat) => state.coins[seat]);
  return tw.endMatch(state, richest);
}

const stake = {
  name: 'stake',
  params: [tw.int(1, 100)],
  check: ({ coins, turn }, amount) =>
    amount > coins[turn.seat] ? 'You lack the coins.' : undefined,
  apply(state, amount) {
    state.coins[state.turn.seat] += state.dice.luck.roll(6, 'the wager') > 3 ? amount : -amount;
    return passOn(state);
  },
};

const gain = (name, amount, check) => ({
  name,
  check,
  apply(state) {
    state.coins[state.turn.seat] += amount;
    return passOn(state);
  },
});

export default tw.defineGame({
  id: 'wager',
  seats: { min: 1, max: 16, default: 2 },
  declaration,
  verbs: [
    stake,
    gain('work', 1),
    gain('beg', 5, ({ coins, turn }) =>
      coins[turn.seat] > 0 ? 'Only the penniless may beg.' : undefined,
    ),
  ],
  setUp: ({ coins }) => void coins.fill(40),
});
