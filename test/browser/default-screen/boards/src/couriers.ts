// A graph whose places are shared: each seat has two couriers, and wins by getting one to the harbour.
import { declare, defineGame, endMatch, entity, open, seat, tile } from 'turnwright';
import {
  endTurn,
  Graph,
  placeOnSharedTile,
  sharedPositionSystem,
  turnSystem,
} from 'turnwright/systems';

const board = new Graph({
  inn: { at: [0, 1], to: ['mill', 'ford'] },
  mill: { at: [1, 0.2], to: ['darkForest', 'market'] },
  ford: { at: [1, 1.8], to: ['market', 'abbey'] },
  market: { at: [2, 1], to: ['castle'] },
  darkForest: { at: [2.4, -0.2], to: ['castle'] },
  abbey: { at: [2.5, 2.2], to: ['castle'] },
  castle: { at: [3.2, 1], to: ['harbour'] },
  harbour: { at: [4, 1.8] },
});

const declaration = declare({
  board,
  systems: [turnSystem()],
  components: { courier: open({ owner: seat() }) },
  pools: {
    couriers: { size: 4, components: ['courier'], systems: [sharedPositionSystem('everyone')] },
  },
});

const ride = {
  name: 'ride',
  params: [entity(), tile()],
  check({ courier, position, turn }, rider, to) {
    if (courier.owner[rider] !== turn.seat) return 'That courier is not yours.';
    return board.neighbours(position.tile[rider]).includes(to) ? undefined : 'No road leads there.';
  },
  apply(state, rider, to) {
    placeOnSharedTile(state, rider, to);
    return to === board.at('harbour') ? endMatch(state, [state.turn.seat]) : endTurn(state);
  },
};

export default defineGame({
  id: 'couriers',
  seats: 2,
  declaration,
  verbs: [ride],
  looks: {
    castle: { icon: 'castle', colour: '#8a8f9c', text: 'Every road leads here.' },
    harbour: { icon: 'anchor', colour: '#4c86a8' },
    mill: { icon: 'windmill' },
  },
  setUp(state) {
    for (const [place, rider] of state.couriers.entries()) {
      state.courier.owner[rider] = place % 2;
      placeOnSharedTile(state, rider, board.at('inn'));
    }
  },
});
