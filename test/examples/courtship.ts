// Sixteen cards. Hold one, draw one, play one; the last seat in, or the highest card, wins the round.
import type { Entity, Procedure, Seat, StateOf, Verb } from 'turnwright';
import * as tw from 'turnwright';
import * as sys from 'turnwright/systems';

const cards = {
  sentry: { rank: 1, copies: 5, aims: true, text: 'Name a card: a rival who holds it is out.' },
  spy: { rank: 2, copies: 2, aims: true, text: "Look at a rival's card." },
  duellist: { rank: 3, copies: 2, aims: true, text: 'Compare cards: the lower is out.' },
  chaperone: { rank: 4, copies: 2, text: 'You are safe until your next turn.' },
  herald: { rank: 5, copies: 2, aims: true, text: 'Anyone discards their card and draws.' },
  regent: { rank: 6, aims: true, text: 'Swap cards with a rival.' },
  duchess: { rank: 7, text: 'Must be played if you hold the Herald or the Regent.' },
  heir: { rank: 8, text: 'If you discard it, you are out.' },
};

const declaration = tw.declare({
  content: { cards, rules: { goal: 3 } },
  systems: [
    sys.turnSystem(),
    sys.scoreSystem(),
    sys.deckSystem('cards', { deck: 'deck', aside: 'deck', hands: 'hand', played: 'ownRow' }),
  ],
  grids: { isSafe: tw.grid('seats', tw.flag(), 'everyone') },
  steps: { round: tw.step(['deal', 'draw', 'play', 'settle']) },
});
type State = StateOf<typeof declaration>;

const held = (state: State, who: Seat): Entity => sys.firstIn(state, state.hands[who]);
const rankOf = (state: State, who: Seat): number => sys.faceOf(state, held(state, who)).rank;

function targets(state: State, card: Entity): Seat[] {
  const { id, aims } = sys.faceOf(state, card);
  const isOpen = (who: Seat) => (who === state.turn.seat ? id === 'herald' : !state.isSafe[who]);
  return aims ? sys.seatsLeft(state).filter(isOpen) : [];
}

function guesses(state: State, card: Entity, target: Seat): number[] {
  if (sys.faceOf(state, card).id !== 'sentry' || target === tw.NONE) return [];
  return state.content.cards.filter(({ id }) => id !== 'sentry').map(({ index }) => index);
}

function lose(state: State, loser: Seat): void {
  sys.moveAll(state, state.hands[loser], state.played[loser]);
  sys.knockOut(state, loser);
}

function aim(state: State, card: Entity, me: Seat, them: Seat, guess: number): void {
  const [{ id }, theirs] = [sys.faceOf(state, card), held(state, them)];
  if (id === 'sentry' && sys.faceOf(state, theirs).index === guess) lose(state, them);
  if (id === 'spy' || id === 'duellist') sys.showCard(state, theirs, [me]);
  if (id === 'regent') sys.passCards(state, [state.hands[me], state.hands[them]]);
  if (id === 'duellist') {
    sys.showCard(state, held(state, me), [them]);
    const lead = rankOf(state, me) - rankOf(state, them);
    if (lead !== 0) lose(state, lead > 0 ? them : me);
  }
  if (id === 'herald' && sys.faceOf(state, theirs).id === 'heir') lose(state, them);
  else if (id === 'herald') {
    sys.moveCard(state, theirs, state.played[them]);
    sys.deal(
      state,
      sys.countIn(state, state.deck) > 0 ? state.deck : state.aside,
      state.hands[them],
    );
  }
}

const play: Verb<State, 'settle'> = {
  name: 'play',
  params: [
    sys.cardIn('hands'),
    tw.among(tw.seat(), targets, { isOptional: true }),
    tw.among(tw.member('cards'), guesses, { isOptional: true, ask: 'Which card do they hold?' }),
  ],
  check(state, card) {
    const hand = sys
      .itemsIn(state, state.hands[state.turn.seat])
      .map((each) => sys.faceOf(state, each).id);
    const isBound =
      hand.includes('duchess') && ['herald', 'regent'].includes(sys.faceOf(state, card).id);
    if (isBound) return 'You must play the Duchess.';
  },
  apply(state, card, target, guess) {
    const me = state.turn.seat;
    sys.moveCard(state, card, state.played[me]);
    if (sys.faceOf(state, card).id === 'chaperone') state.isSafe[me] = 1;
    if (sys.faceOf(state, card).id === 'heir') lose(state, me);
    if (target !== tw.NONE) aim(state, card, me, target, guess);
    return 'settle';
  },
};

const round: Procedure<State, 'round'> = {
  deal(state) {
    sys.startRound(state);
    state.isSafe.fill(0);
    sys.reshuffle(state, state.deck, 'all');
    sys.deal(state, state.deck, [state.aside, ...state.hands]);
    return 'draw';
  },
  draw(state) {
    state.isSafe[state.turn.seat] = 0;
    sys.deal(state, state.deck, state.hands[state.turn.seat]);
    return 'play';
  },
  play: { seat: sys.whoseTurn, verbs: [play] },
  settle(state) {
    const left = sys.seatsLeft(state);
    if (left.length > 1 && sys.countIn(state, state.deck) > 0) return sys.endTurn(state) && 'draw';
    for (const who of left) sys.showCard(state, held(state, who));
    for (const who of tw.allMaxBy(left, (each) => rankOf(state, each))) sys.addPoints(state, who);
    const isOver = Math.max(...state.points) >= state.content.rules.goal;
    return isOver ? tw.endMatch(state, sys.leaders(state)) : 'deal';
  },
};

const seats = { min: 2, max: 4, default: 3 };
export default tw.defineGame({ id: 'courtship', seats, declaration, steps: { round } });
