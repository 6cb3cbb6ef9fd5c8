import { NO_SEAT, type Seat, sumOf } from 'turnwright';
import { itemsIn, type Term } from 'turnwright/systems';
import type { Card } from '../content/compile.ts';
import { faceOf } from './cards/piles.ts';
import { roundsAhead, turnsPerRound } from './clock.ts';
import { siteAt } from './map/map.ts';
import type { State } from './state.ts';

/** Cards in play belong to whoever had the last turn. */
function isLastToPlay({ clock, heroes }: State, seat: Seat): boolean {
  return (clock.round + clock.turns - 2) % heroes.length === seat;
}

/** They give away the order of the deck, so this is for a finished game. */
export function cardsOwned(state: State, seat: Seat): Card[] {
  const piles = [state.decks[seat], state.hands[seat], state.discards[seat]];
  if (isLastToPlay(state, seat)) piles.push(state.inPlay[0]);
  const cards: Card[] = [];
  for (const pile of piles)
    for (const card of itemsIn(state, pile)) cards.push(faceOf(state, card));
  return cards;
}

function turnSlotsAhead(state: State, seat: Seat): number {
  const { clock, heroes } = state;
  const order = (seat + heroes.length - ((clock.round - 1) % heroes.length)) % heroes.length;
  const past = Math.ceil((clock.turns - order) / heroes.length);
  return (roundsAhead(state) + 1) * turnsPerRound(state) - past;
}

export function scoreTerms(state: State, seat: Seat): Term[] {
  const { score } = state.content.rules;
  const hero = state.heroes[seat];
  const cards = cardsOwned(state, seat);
  let sites = 0;
  for (let hex = 0; hex < state.takenBy.length; hex++)
    if (state.takenBy[hex] === hero) sites += siteAt(state, hex)?.score ?? 0;
  const crystals = sumOf(state.hero.crystals, (colour) => colour[hero]);
  const hasWon = state.match.winners !== NO_SEAT;
  return [
    { label: 'Fame', amount: state.hero.fame[hero] },
    { label: 'Sites', amount: sites },
    { label: 'Cards', amount: sumOf(cards, ({ type, isWound }) => (isWound ? 0 : score[type])) },
    { label: 'Crystals', amount: Math.floor(crystals / score.crystalsPerPoint) },
    { label: 'Wounds', amount: sumOf(cards, ({ isWound }) => (isWound ? score.wound : 0)) },
    {
      label: 'Victory',
      amount: hasWon ? score.win + score.turnAhead * turnSlotsAhead(state, seat) : 0,
    },
  ];
}

export function scoreOf(state: State, seat: Seat): number {
  return sumOf(scoreTerms(state, seat), ({ amount }) => amount);
}
