// Everybody keeps a card and passes the rest on. Then the first seat spends one on a building.
import * as tw from 'turnwright';
import * as sys from 'turnwright/systems';

const declaration = tw.declare({
  board: new sys.SquareGrid(2, 2),
  content: {
    cards: { fish: { copies: 12 }, bread: { copies: 12 } },
    grounds: { grass: {} },
    buildings: { inn: { cost: 3, icon: 'house' }, shed: { cost: 1 } },
  },
  systems: [
    sys.turnSystem(),
    sys.togetherSystem(),
    sys.deckSystem('cards', { deck: 'deck', hands: 'hand', tableau: 'ownRow', spent: 'discards' }),
  ],
  grids: {
    ground: tw.grid('tiles', tw.member('grounds'), 'everyone'),
    building: tw.grid('tiles', tw.member('buildings'), 'everyone'),
    owner: tw.grid('tiles', tw.seat(), 'everyone'),
  },
  steps: { round: tw.step(['pick', 'passOn', 'build']) },
});

const pick = {
  name: 'pick',
  params: [sys.cardIn('hands')],
  apply: (state, card) => sys.moveCard(state, card, state.tableau[state.match.seat]),
};

const build = {
  name: 'build',
  params: [tw.member('buildings'), tw.tile()],
  apply(state, building, square) {
    sys.moveCard(state, sys.firstIn(state, state.tableau[0]), state.spent);
    state.building[square] = building;
    state.owner[square] = 0;
    sys.endTurn(state);
    sys.endTurn(state);
    return tw.endMatch(state, [0]);
  },
};

function passOn(state) {
  if (sys.countIn(state, state.hands[0]) === 0) return 'build';
  sys.passCards(state, state.hands);
  return 'pick';
}

export default tw.defineGame({
  id: 'draft',
  seats: 3,
  declaration,
  setUp: (state) => sys.deal(state, state.deck, state.hands, 8),
  steps: {
    round: {
      pick: sys.together([pick], 'passOn'),
      passOn,
      build: { seat: sys.whoseTurn, verbs: [build] },
    },
  },
});
