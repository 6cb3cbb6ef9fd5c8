// The rounds, and whose turn comes next.

import { CONTINUE, call, type Entity, endMatch, type Procedure } from 'turnwright';
import { countIn, shuffle } from 'turnwright/systems';
import { Phase } from '../content/enums.ts';
import { rollManaPool } from './cards/mana.ts';
import { draw, moveAll } from './cards/piles.ts';
import { isNight, roundsAhead, turnInRound, turnsPerRound } from './clock.ts';
import { levelOf, readySkills, seatOf } from './heroes.ts';
import type { State } from './state.ts';
import { enterPhase } from './turn/phases.ts';

export function markTurnedIn(state: State, hero: Entity): void {
  state.hero.hasTurnedIn[hero] = 1;
  state.report?.({
    type: 'TurnedIn',
    seat: seatOf(state, hero),
    hasCards: countIn(state, state.hands[seatOf(state, hero)]) > 0,
  });
}

export function openRound(state: State): void {
  const { clock, decks } = state;
  clock.round++;
  clock.turns = 0;
  state.report?.({ type: 'RoundOpened', round: clock.round, isNight: isNight(state) });
  rollManaPool(state);
  for (const [seat, hero] of state.heroes.entries()) {
    moveAll(state, state.hands[seat], decks[seat]);
    moveAll(state, state.discards[seat], decks[seat]);
    shuffle(state, decks[seat], state.dice.deck[seat]);
    draw(state, seat, levelOf(state, hero).handLimit);
    state.hero.hasTurnedIn[hero] = 0;
    readySkills(state, hero, 'round');
  }
}

export const rounds: Procedure<State, 'expedition'> = {
  /** The first seat rotates from round to round. */
  nextTurn(state) {
    const { clock, heroes } = state;
    if (clock.turns >= turnsPerRound(state) * heroes.length) {
      if (roundsAhead(state) === 0) return endMatch(state, []);
      openRound(state);
    }
    const seat = (clock.round - 1 + clock.turns++) % heroes.length;
    const hero = heroes[seat];
    if (state.hero.hasTurnedIn[hero]) return CONTINUE;
    if (countIn(state, state.decks[seat]) + countIn(state, state.hands[seat]) === 0) {
      markTurnedIn(state, hero);
      return CONTINUE;
    }
    call(state.turn);
    state.turn.hero = hero;
    state.report?.({ type: 'TurnStarted', seat, turn: turnInRound(state) });
    enterPhase(state, Phase.movement);
    return CONTINUE;
  },
};
