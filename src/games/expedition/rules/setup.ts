import { byId, call, type Entity, markUsed, type Options } from 'turnwright';
import { placeOnSharedTile, putLast, shuffle } from 'turnwright/systems';
import type { Card } from '../content/compile.ts';
import { centreOf, HOME } from '../content/layout.ts';
import { refillOffer } from './cards/piles.ts';
import { layHome } from './map/tiles.ts';
import { partyOf } from './options.ts';
import { openRound } from './rounds.ts';

import type { State } from './state.ts';

export function setUp(state: State, options: Options): void {
  const { content } = state;
  let created = 0;
  const createCard = (pile: Entity, { index }: Card): void => {
    const card = state.cards[created++];
    state.card.kind[card] = index;
    putLast(state, pile, card);
  };
  state.clock.difficulty = byId(content.difficulties, options.difficulty).index;
  layHome(state);
  for (const [seat, kind] of partyOf(options, content).entries()) {
    state.hero.kind[state.heroes[seat]] = kind.index;
    placeOnSharedTile(state, state.heroes[seat], centreOf(HOME));
    markUsed(state, kind);
    for (const card of kind.deck) createCard(state.decks[seat], card);
    for (let wound = 0; wound < content.rules.mostWounds; wound++)
      createCard(state.woundPiles[seat], content.wound);
  }
  for (const [supply, cards] of content.supplies.entries()) {
    for (const card of cards) createCard(state.supplies[supply], card);
    shuffle(state, state.supplies[supply], state.dice.supply);
    refillOffer(state, supply);
  }
  openRound(state);
  call(state.expedition);
}
