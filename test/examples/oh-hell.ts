// Bid how many tricks you will take, and then take exactly that many.
import * as tw from 'turnwright';
import * as sys from 'turnwright/systems';

const declaration = tw.declare({
  content: { rules: { handSizes: [5, 4, 3], bonus: 10 }, cards: sys.playingCards() },
  systems: [
    sys.turnSystem(),
    sys.scoreSystem(),
    sys.deckSystem('cards', {
      deck: 'deck',
      trumps: 'row',
      trick: 'row',
      hands: 'hand',
      won: 'ownDeck',
    }),
  ],
  grids: {
    bid: tw.grid('seats', tw.intOrNone(13), 'everyone'),
    tricks: tw.grid('seats', tw.int(0, 13), 'everyone'),
  },
  steps: { round: tw.step(['deal', 'bidding', 'playing', 'takeTrick', 'score']) },
});
type State = tw.StateOf<typeof declaration>;

function handSize({ content, turn }: State): number {
  return content.rules.handSizes[turn.round - 1];
}

function suitsIn(state: State, zone: tw.Entity): string[] {
  return sys.itemsIn(state, zone).map((card) => sys.faceOf(state, card).suit);
}

const bid: tw.Verb<State, 'playing'> = {
  name: 'bid',
  params: [tw.int(0, 13)],
  check(state, tricks) {
    const size = handSize(state);
    const made = state.bid.filter((each) => each !== tw.NONE);
    if (tricks > size) return `There are only ${size} tricks.`;
    if (made.length === state.shape.seats - 1 && tw.sumOf(made, Number) + tricks === size)
      return `The last bid may not bring the total to ${size}.`;
  },
  apply(state, tricks) {
    state.bid[state.turn.seat] = tricks;
    sys.endTurn(state);
    if (!state.bid.includes(tw.NONE)) return 'playing';
  },
};

const play: tw.Verb<State, 'takeTrick'> = {
  name: 'play',
  params: [sys.cardIn('hands')],
  check(state, card) {
    const [led] = suitsIn(state, state.trick);
    const canFollow = suitsIn(state, state.hands[state.turn.seat]).includes(led);
    if (canFollow && sys.faceOf(state, card).suit !== led) return `You must follow ${led}.`;
  },
  apply(state, card) {
    sys.moveCard(state, card, state.trick);
    return sys.countIn(state, state.trick) < state.shape.seats ? sys.endTurn(state) : 'takeTrick';
  },
};

function strength(state: State, card: tw.Entity): number {
  const { suit, rank } = sys.faceOf(state, card);
  if (suit === suitsIn(state, state.trumps)[0]) return 100 + rank;
  return suit === suitsIn(state, state.trick)[0] ? rank : 0;
}

const round: tw.Procedure<State, 'round'> = {
  deal(state) {
    sys.startRound(state);
    state.bid.fill(tw.NONE);
    state.tricks.fill(0);
    sys.reshuffle(state, state.deck, 'all');
    sys.deal(state, state.deck, state.hands, handSize(state));
    sys.deal(state, state.deck, state.trumps);
    return 'bidding';
  },
  bidding: { seat: sys.whoseTurn, verbs: [bid] },
  playing: { seat: sys.whoseTurn, verbs: [play] },
  takeTrick(state) {
    const [best] = tw.allMaxBy(sys.itemsIn(state, state.trick), (card) => strength(state, card));
    const taker = sys.playedBy(state, best);
    sys.moveAll(state, state.trick, state.won[taker]);
    state.tricks[taker]++;
    if (sys.countIn(state, state.hands[taker]) === 0) return 'score';
    sys.endTurn(state, taker);
    return 'playing';
  },
  score(state) {
    const { bonus, handSizes } = state.content.rules;
    for (const [seat, tricks] of state.tricks.entries())
      if (tricks === state.bid[seat]) sys.addPoints(state, seat, bonus + tricks);
    return state.turn.round < handSizes.length ? 'deal' : tw.endMatch(state, sys.leaders(state));
  },
};

export default tw.defineGame({
  id: 'oh-hell',
  seats: { min: 3, max: 5, default: 4 },
  declaration,
  steps: { round },
  looks: {
    'round.bidding': { text: 'How many tricks will you take?' },
    tricks: { outOf: 'bid' },
    won: { isQuiet: true },
  },
  help: [
    'The rounds have {rules.handSizes} tricks. Bid how many you will take: exactly that many earn {rules.bonus} points, and 1 for each.',
    'Follow suit if you can. The highest trump takes the trick, or else the highest card of the suit that was led.',
  ],
});
