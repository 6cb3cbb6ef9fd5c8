import type { Difficulty } from '../content/compile.ts';
import type { State } from './state.ts';

export function difficultyOf(state: State): Difficulty {
  return state.content.difficulties[state.clock.difficulty];
}

export function isNight({ content, clock }: State): boolean {
  return content.rules.rounds[clock.round - 1] === 'night';
}

export function turnsPerRound(state: State): number {
  return state.content.rules.turnsPerRound + difficultyOf(state).turns;
}

/** Which of their turns in this round the heroes are on, from 1. */
export function turnInRound({ clock, heroes }: State): number {
  return Math.ceil(clock.turns / heroes.length);
}

/** The turns that the active hero has left in this round, after this one. */
export function turnsAhead(state: State): number {
  return Math.max(0, turnsPerRound(state) - turnInRound(state));
}

export function roundsAhead({ content, clock }: State): number {
  return Math.max(0, content.rules.rounds.length - clock.round);
}
