import {
  CONTINUE,
  call,
  type Entity,
  finish,
  interrupt,
  markUsed,
  NOBODY,
  type Procedure,
  resultOf,
  type Verb,
} from 'turnwright';
import { firstIn, nextAfter, putLast, topOf, turnFaceUp } from 'turnwright/systems';
import { chanceDeck, chanceOf, isDrawnThisTurn, putUnderDeck } from './cards.ts';
import { couldHold } from './items/inventory.ts';
import { logUse, playVerb } from './items/playing.ts';
import { activeSeat, playerAfter, reportHindrance, seatOf } from './players.ts';
import type { State } from './state.ts';

export function revealedCard(state: State): Entity {
  return firstIn(state, state.revealed[0]);
}

function isAllDrawnThisTurn(state: State, pile: Entity): boolean {
  let card = firstIn(state, pile);
  while (card !== NOBODY && isDrawnThisTurn(state, card)) card = nextAfter(state, card);
  return card === NOBODY;
}

/** Whether every Chance card that could still come up has done so already this turn. */
export function hasDrawnWholeDeck(state: State): boolean {
  const { pile, discards } = chanceDeck(state);
  return isAllDrawnThisTurn(state, pile) && isAllDrawnThisTurn(state, discards);
}

const luckCharm: Verb<State> = playVerb({
  charm: {
    apply(state, card) {
      logUse(state, state.chanceRevealed.reactor, card, {
        cancelled: chanceOf(state, revealedCard(state)).id,
      });
      putUnderDeck(state, card);
      return finish(state.chanceRevealed, 'cancelled');
    },
  },
});

const pass: Verb<State, 'next'> = { name: 'pass', apply: () => 'next' };

/** The drawer first, then the others in turn: whoever might hold a Luck Charm is asked (R64). */
export const chanceRevealed: Procedure<State, 'chanceRevealed'> = {
  next(state) {
    const reaction = state.chanceRevealed;
    while (reaction.asked < state.players.length) {
      reaction.reactor = playerAfter(state, state.turn.player, reaction.asked++);
      if (couldHold(state, reaction.reactor, 'charm')) return 'react';
    }
    return finish(reaction, 'stands');
  },
  react: {
    seat: (state) => seatOf(state, state.chanceRevealed.reactor),
    verbs: [pass, luckCharm],
    pass,
  },
};

export const chanceDraw: Procedure<State, 'chanceDraw'> = {
  reveal(state) {
    const card = topOf(state, chanceDeck(state));
    if (card === NOBODY) {
      reportHindrance(state, state.turn.player, 'noCardLeft');
      return finish(state.chanceDraw);
    }
    putLast(state, state.revealed[0], card);
    turnFaceUp(state, card);
    interrupt(state.chanceRevealed);
    state.report?.({
      type: 'ChanceRevealed',
      actorId: activeSeat(state),
      cardId: chanceOf(state, card).id,
      instanceId: state.flow.instance,
    });
    return 'settle';
  },

  /** The card is put away before it acts, since its effects may end the turn. */
  settle(state) {
    const card = revealedCard(state);
    const chance = chanceOf(state, card);
    const stands = resultOf(state.chanceRevealed) === 'stands';
    const isKept = stands && chance.keptAs !== undefined;
    putLast(state, isKept ? state.kept[activeSeat(state)] : state.chanceDiscards[0], card);
    state.chance.owner[card] = state.turn.player;
    state.chance.drawnOnTurn[card] = state.table.turns;
    state.telemetry?.offer(chance, activeSeat(state));
    if (isKept)
      state.report?.({ type: 'ChanceKept', playerId: activeSeat(state), cardId: chance.id });
    if (stands && !isKept) markUsed(state, chance, activeSeat(state));
    finish(state.chanceDraw);
    if (!stands) return CONTINUE;
    call(state.play);
    state.play.chance = chance.index;
    return CONTINUE;
  },
};
