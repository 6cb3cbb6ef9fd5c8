// Fifty-two cards. Follow suit; the highest card of the suit that was led takes the trick.
import * as tw from 'turnwright';
import * as sys from 'turnwright/systems';

const RANKS = '2 3 4 5 6 7 8 9 10 J Q K A'.split(' ');
const cards = Object.fromEntries(
  ['clubs', 'diamonds', 'spades', 'hearts'].flatMap((suit) =>
    RANKS.map((rank) => [
      `${suit}-${rank.toLowerCase()}`,
      { name: `${rank} of ${suit}`, suit, rank },
    ]),
  ),
);

const declaration = tw.declare({
  content: { cards },
  seatNames: ['South', 'West', 'North', 'East'],
  systems: [
    sys.turnSystem(),
    sys.scoreSystem(),
    sys.deckSystem('cards', { deck: 'deck', hands: 'hand', trick: 'row', won: 'ownDiscards' }),
  ],
});

function takeTrick(state, faces) {
  const strength = (place) =>
    faces[place].suit === faces[0].suit ? RANKS.indexOf(faces[place].rank) : -1;
  const taker = (state.turn.seat + 1 + tw.maxBy([...faces.keys()], strength)) % faces.length;
  sys.moveAll(state, state.trick, state.won[taker]);
  sys.addPoints(state, taker);
  if (sys.countIn(state, state.hands[0]) === 0) return tw.endMatch(state, sys.leaders(state));
  return sys.endTurn(state, taker);
}

const facesIn = (state, zone) => sys.itemsIn(state, zone).map((card) => sys.faceOf(state, card));

const play = {
  name: 'play',
  params: [sys.cardIn('hands')],
  check(state, card) {
    const led = facesIn(state, state.trick)[0]?.suit;
    const canFollow = facesIn(state, state.hands[state.turn.seat]).some(({ suit }) => suit === led);
    if (canFollow && sys.faceOf(state, card).suit !== led) return `You must follow ${led}.`;
  },
  apply(state, card) {
    sys.moveCard(state, card, state.trick);
    const faces = facesIn(state, state.trick);
    return faces.length < state.shape.seats ? sys.endTurn(state) : takeTrick(state, faces);
  },
};

export default tw.defineGame({
  id: 'tricks',
  seats: 4,
  declaration,
  verbs: [play],
  setUp: (state) => sys.deal(state, state.deck, state.hands, RANKS.length),
});
