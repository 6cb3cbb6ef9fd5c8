// Step 3: duels and trades with those on the same tile.

import { call, type Entity, int, LEGAL, type Verb, type Verdict } from 'turnwright';
import { checkChallenge, offerChallenge, sharesTile } from './combat/challenges.ts';
import { ownsAnything } from './items/inventory.ts';
import { isDown, isOnSanctuary, playerAfter, tileOf } from './players.ts';
import { Refused } from './refusals.ts';
import { MAX_SEATS, type State } from './state.ts';

const NOTHING_TO_TRADE = { ...Refused.emptySlot, message: 'Neither of you has an item to trade.' };

/** A verb of Step 3, aimed at another seat on the same tile. */
function meetingVerb(
  name: string,
  check: (state: State, other: Entity) => Verdict,
  apply: (state: State, other: Entity) => void,
): Verb<State> {
  return {
    name,
    params: [int(0, MAX_SEATS - 1)],
    candidates(state, list) {
      const { player } = state.turn;
      if (state.headcount[tileOf(state, player)] === 1) return;
      for (let seat = 0; seat < state.players.length; seat++)
        if (sharesTile(state, player, state.players[seat])) list.offer(seat);
    },
    check(state, seat) {
      if (
        seat >= state.players.length ||
        !sharesTile(state, state.turn.player, state.players[seat])
      )
        return Refused.notHere;
      return state.turn.phase === 'moveOrSleep'
        ? Refused.tooLate
        : check(state, state.players[seat]);
    },
    apply(state, seat) {
      state.turn.phase = 'preDuel';
      apply(state, state.players[seat]);
    },
  };
}

export const challenge: Verb<State> = meetingVerb(
  'duel',
  (state, other) =>
    checkChallenge(state, other) ?? (state.player.wasChallenged[other] ? Refused.noRematch : LEGAL),
  (state, other) => {
    state.player.wasChallenged[other] = 1;
    offerChallenge(state, state.turn.player, other);
  },
);

export const openTrade: Verb<State> = meetingVerb(
  'trade',
  (state, other) => {
    const { player } = state.turn;
    if (isOnSanctuary(state, player)) return Refused.sanctuary;
    if (isDown(state, player) || isDown(state, other)) return Refused.down;
    if (state.player.hasDeclinedTrade[other]) return Refused.tradeDeclined;
    return ownsAnything(state, player) || ownsAnything(state, other) ? LEGAL : NOTHING_TO_TRADE;
  },
  (state, partner) => {
    call(state.trade);
    state.trade.partner = partner;
  },
);

export function challenger(state: State): Entity {
  return playerAfter(state, state.turn.player, state.turn.asked);
}

/** After a challenge the player chooses afresh, since much may have changed. */
export const challengeActive: Verb<State, 'challenge'> = {
  name: 'duel',
  apply(state) {
    state.turn.intent = 'none';
    offerChallenge(state, challenger(state), state.turn.player);
    return 'challenge';
  },
};
