// A hero's standing: fame, reputation, level and crystals.
import { capped, type Entity, type Seat } from '../../../engine/state/fields.ts';
import type { Hero, Level } from '../content/compile.ts';
import type { Hex } from '../content/layout.ts';
import { COLOURS } from '../content/terms.ts';
import type { State } from './state.ts';

export function seatOf(state: State, hero: Entity): Seat {
  return hero - state.heroes[0];
}

export function activeSeat(state: State): Seat {
  return state.turn.hero - state.heroes[0];
}

export function kindOf(state: State, hero: Entity): Hero {
  return state.content.heroes[state.hero.kind[hero]];
}

/** Where the hero whose turn it is stands. */
export function here(state: State): Hex {
  return state.position.tile[state.turn.hero];
}

export function levelOf(state: State, hero: Entity): Level {
  return state.content.levels[state.hero.level[hero] - 1];
}

/** Undefined at the top. */
export function nextLevel(state: State, hero: Entity): Level | undefined {
  const { levels } = state.content;
  return state.hero.level[hero] < levels.length ? levels[state.hero.level[hero]] : undefined;
}

export function gainFame(state: State, amount: number): void {
  const { hero } = state.turn;
  const gained = capped(state.hero.fame[hero] + amount) - state.hero.fame[hero];
  state.hero.fame[hero] += gained;
  state.tally.fameIn[state.clock.round - 1][hero] += gained;
}

export function changeReputation(state: State, change: number): void {
  const { reputation } = state.hero;
  const { hero } = state.turn;
  const most = state.content.rules.mostReputation;
  const before = reputation[hero];
  reputation[hero] = Math.max(-most, Math.min(most, before + change));
  if (reputation[hero] !== before)
    state.report?.({
      type: 'ReputationChanged',
      seat: activeSeat(state),
      amount: reputation[hero] - before,
    });
}

export function crystalsOf(state: State, colour: number): number {
  return state.hero.crystals[colour][state.turn.hero];
}

export function roomForCrystals(state: State, colour: number): number {
  return Math.max(0, state.content.rules.mostCrystals - crystalsOf(state, colour));
}

/** How many more crystals the hero could carry, of all colours together. */
export function roomInPouch(state: State): number {
  let room = 0;
  for (let colour = 0; colour < COLOURS.length; colour++) room += roomForCrystals(state, colour);
  return room;
}

/** Those that do not fit are lost. */
export function gainCrystals(state: State, colour: number, wanted: number): void {
  const amount = Math.min(wanted, roomForCrystals(state, colour));
  if (amount === 0) return;
  state.hero.crystals[colour][state.turn.hero] += amount;
  state.report?.({
    type: 'CrystalsGained',
    seat: activeSeat(state),
    colour: COLOURS[colour],
    amount,
  });
}
