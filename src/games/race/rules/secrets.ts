// What is hidden, and from whom.
import { type Entity, isInPool, NOBODY, type Secret } from 'turnwright';
import { hiddenFace, holderOf } from 'turnwright/systems';
import { activeSeat } from './players.ts';
import type { State } from './state.ts';

/** A card's back shows its tier. */
function tierOf(state: State, card: Entity): number {
  return state.card.tier[card];
}

export const secrets: Record<string, Secret<State>> = {
  face: hiddenFace(tierOf),
  // Everybody sees which container a card is in, so a sampled card must suit it.
  treasureFace: hiddenFace(tierOf, (state, card, kind) => {
    const holder = holderOf(state, card);
    const { store } = state.content.treasures[kind];
    if (isInPool(state.bandolier, holder)) return store === 'bandolier';
    return store === 'backpack' || !isInPool(state.backpack, holder);
  }),
  // There is an intent to hide only while the others are being asked.
  activePlayer: {
    seenBy: (state, _, seat) =>
      state.turn.player === NOBODY ||
      seat === activeSeat(state) ||
      state.match.seat === activeSeat(state),
  },
};
