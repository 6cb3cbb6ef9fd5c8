// Traders fill their stalls. A good is worth more for each card of it that stays in a hand.
import {
  among,
  declare,
  defineGame,
  type Entity,
  endMatch,
  grid,
  int,
  listed,
  member,
  type Procedure,
  type Seat,
  type StateOf,
  seat,
  seatsIn,
  step,
  sumOf,
  type Verb,
} from 'turnwright';
import {
  addPoints,
  cardIn,
  countIn,
  deal,
  deckSystem,
  endTurn,
  faceOf,
  hasSeen,
  itemsIn,
  leaders,
  moveCard,
  reshuffle,
  scoreSystem,
  showCard,
  startRound,
  turnSystem,
  whoseTurn,
} from 'turnwright/systems';

// The lab and the overlay can change anything here, as in `--set goods.pearls.price=5`.
const content = {
  rules: { rounds: 3, turns: 4, handSize: 4 },
  goods: {
    tea: { price: 0, copies: 9, icon: 'teapot-leaves', colour: '#5fa35a' },
    pepper: { price: 0, copies: 8, icon: 'chili-pepper', colour: '#d9573f' },
    silk: { price: 1, copies: 7, icon: 'rolled-cloth', colour: '#a070d0' },
    honey: { price: 2, copies: 6, icon: 'honey-jar', colour: '#dba32e' },
    pearls: { price: 3, copies: 5, icon: 'pearl-necklace', colour: '#58aec4' },
  },
};

// All that the game remembers. The kind of each zone says who sees its cards.
const declaration = declare({
  content,
  systems: [
    turnSystem(),
    scoreSystem(),
    deckSystem('goods', { deck: 'deck', hands: 'hand', stalls: 'ownRow' }),
  ],
  grids: { turnsLeft: grid('seats', int(0, 99), 'everyone') },
  steps: { round: step(['deal', 'draw', 'trade', 'passOn', 'payOut']) },
});
type State = StateOf<typeof declaration>;

function rivals(state: State): Seat[] {
  return seatsIn(state.shape).filter((each) => each !== state.turn.seat);
}

function heldCards(state: State): Entity[] {
  return state.hands.flatMap((hand) => itemsIn(state, hand));
}

/** By good, what a card of it fetches: its printed price, and 1 for each in anybody's hand. */
function pricesOf(state: State): number[] {
  const prices = state.content.goods.map(({ price }) => price);
  for (const card of heldCards(state)) prices[faceOf(state, card).index]++;
  return prices;
}

function stallValue(state: State, trader: Seat): number {
  const prices = pricesOf(state);
  return sumOf(itemsIn(state, state.stalls[trader]), (card) => prices[faceOf(state, card).index]);
}

// A verb's parameters are what the player clicks, in order. Each reaches `apply` as a number.
const sell: Verb<State, 'passOn'> = {
  name: 'sell',
  params: [cardIn('hands'), among(seat(), rivals, { ask: 'Whose hand do you peek at?' })],
  apply(state, card, rival) {
    const trader = state.turn.seat;
    moveCard(state, card, state.stalls[trader]);
    const unseen = itemsIn(state, state.hands[rival]).find((each) => !hasSeen(state, each, trader));
    // The engine remembers who has seen a card: the screen shows it, and the bots use it.
    if (unseen !== undefined) showCard(state, unseen, [trader]);
    return 'passOn';
  },
};

/** A parameter's list may depend on the parameters before it. */
function otherGoods(state: State, card: Entity): number[] {
  const { goods } = state.content;
  return goods.filter((good) => good !== faceOf(state, card)).map(({ index }) => index);
}

const haggle: Verb<State, 'passOn'> = {
  name: 'haggle',
  params: [
    cardIn('hands', { ask: 'Which card do you stake?' }),
    among(seat(), rivals, { ask: 'With whom?' }),
    among(member('goods'), otherGoods, { ask: 'Which other good do they hold?' }),
  ],
  // A wrong guess tells something of a hidden hand, so this verb cannot be undone.
  learnsSecrets: true,
  apply(state, stake, rival, good) {
    const hand = itemsIn(state, state.hands[rival]);
    const found = hand.find((card) => faceOf(state, card).index === good);
    if (found === undefined) {
      moveCard(state, stake, state.stalls[rival]);
      state.say?.(`${state.seatNames[rival]} has none, and wins the stake.`);
    } else {
      moveCard(state, stake, state.stalls[state.turn.seat]);
      moveCard(state, found, state.stalls[state.turn.seat]);
    }
    return 'passOn';
  },
};

// A function runs by itself and names the next stage. `{ seat, verbs }` waits for a player.
const round: Procedure<State, 'round'> = {
  deal(state) {
    // The leader begins, and so must sell before knowing much.
    startRound(state, leaders(state)[0]);
    state.turnsLeft.fill(state.content.rules.turns);
    reshuffle(state, state.deck, 'all');
    deal(state, state.deck, state.hands, state.content.rules.handSize);
    return 'draw';
  },
  draw(state) {
    const hand = state.hands[state.turn.seat];
    deal(state, state.deck, hand);
    return countIn(state, hand) > 0 ? 'trade' : 'passOn';
  },
  trade: { seat: whoseTurn, verbs: [sell, haggle] },
  passOn(state) {
    state.turnsLeft[state.turn.seat]--;
    if (state.turnsLeft.every((turns) => turns <= 0)) return 'payOut';
    endTurn(state);
    return 'draw';
  },
  payOut(state) {
    showCard(state, heldCards(state));
    // The log tells what changes. `say` tells why, and is absent when nobody reads, as in the lab.
    state.say?.(
      `The prices: ${listed(pricesOf(state).map((price, good) => `${state.content.goods[good].name} ${price}`))}.`,
    );
    for (const trader of seatsIn(state.shape)) addPoints(state, trader, stallValue(state, trader));
    return state.turn.round < state.content.rules.rounds ? 'deal' : endMatch(state, leaders(state));
  },
};

export default defineGame({
  id: 'my-game',
  seats: { min: 2, max: 4, default: 3 },
  declaration,
  steps: { round },
  looks: {
    turnsLeft: { icon: 'hourglass', isQuiet: true },
    sell: {
      icon: 'shop',
      text: 'Put a card on your stall, and peek at a card of a rival.',
      log: "{seat} sells {1}, and peeks at {2}'s hand.",
    },
    haggle: {
      icon: 'shaking-hands',
      text: 'Stake a card that a rival holds another good. If so, you get both. If not, they get yours.',
      log: '{seat} stakes {1} that {2} holds {3}.',
    },
  },
  help: [
    'Have the most points after {rules.rounds} rounds. In each you get {rules.handSize} cards and {rules.turns} turns. On your turn, draw a card, then sell or haggle.',
    'Sell: put a card on your stall, and peek at one card in the hand of a rival.',
    'Haggle: stake a card, and name a rival and another good. If they hold it, their card and yours go on your stall. If not, yours goes on their stall.',
    'When the round ends, all hands are shown. Each card on your stall earns its printed price, and 1 more for each card of that good in any hand. So what you sell, you make cheaper.',
  ],
});
