// What a hero has: fame, reputation, level, skills and crystals.
import { capped, type Entity, indexInPool, type Seat } from 'turnwright';
import type { Hero, Level, Site, Skill } from '../content/compile.ts';
import { COLOURS, Readiness } from '../content/enums.ts';
import type { Hex } from '../content/layout.ts';
import type { State } from './state.ts';

export function seatOf(state: State, hero: Entity): Seat {
  return indexInPool(state.heroes, hero);
}

export function activeSeat(state: State): Seat {
  return indexInPool(state.heroes, state.turn.hero);
}

export function heroKindOf(state: State, hero: Entity): Hero {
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

/** `site` is the one that was attacked; without it, a roamer was defeated. */
export function changeReputation(state: State, change: number, site?: Site): void {
  const { reputation } = state.hero;
  const { hero } = state.turn;
  const max = state.content.rules.mostReputation;
  const before = reputation[hero];
  reputation[hero] = Math.max(-max, Math.min(max, before + change));
  if (reputation[hero] !== before)
    state.report?.({
      type: 'ReputationChanged',
      seat: activeSeat(state),
      amount: reputation[hero] - before,
      site: site?.id,
    });
}

export function skillsOf(state: State, hero: Entity): Skill[] {
  return state.content.skills.filter(
    ({ index }) => state.hero.skills[index][hero] !== Readiness.lacking,
  );
}

export function readySkills(state: State, hero: Entity, oncePer: 'turn' | 'round'): void {
  for (const skill of state.content.skills) {
    const readiness = state.hero.skills[skill.index];
    if (skill.oncePer === oncePer && readiness[hero] === Readiness.spent)
      readiness[hero] = Readiness.ready;
  }
}

export function crystalsOf(state: State, colour: number): number {
  return state.hero.crystals[colour][state.turn.hero];
}

export function spaceForCrystals(state: State, colour: number): number {
  return Math.max(0, state.content.rules.mostCrystals - crystalsOf(state, colour));
}

/** How many more crystals the hero could carry, of all colours together. */
export function totalCrystalSpace(state: State): number {
  let space = 0;
  for (let colour = 0; colour < COLOURS.length; colour++) space += spaceForCrystals(state, colour);
  return space;
}

/** Those that do not fit are lost. */
export function gainCrystals(state: State, colour: number, wanted: number, mine?: Site): void {
  const amount = Math.min(wanted, spaceForCrystals(state, colour));
  if (amount === 0) return;
  state.hero.crystals[colour][state.turn.hero] += amount;
  state.report?.({
    type: 'CrystalsGained',
    seat: activeSeat(state),
    colour: COLOURS[colour],
    amount,
    site: mine?.id,
  });
}
