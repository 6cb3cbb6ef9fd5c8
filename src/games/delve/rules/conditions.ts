// Statuses and teleports, for the hero and monsters alike.

import { type Entity, markUsed, NOBODY, NONE } from 'turnwright';
import {
  addStatus,
  hasStatus,
  placeOnTile,
  removeStatus,
  timeLeft,
  UNTIMED,
} from 'turnwright/systems';
import type { Status } from '../content/compile.ts';
import { vacantTile } from './dungeon/places.ts';
import { raiseAlarm } from './hero/hero.ts';
import { foeName, isSeen, senseMonster } from './hero/senses.ts';
import { HERO, invalidateSight, type State } from './state.ts';

export function isAsleepOrHeld(state: State, creature: Entity): boolean {
  const { asleep, held } = state.content.status;
  return hasStatus(state, creature, asleep) || hasStatus(state, creature, held);
}

export function cannotAct(state: State, creature: Entity): boolean {
  return isAsleepOrHeld(state, creature) || hasStatus(state, creature, state.content.status.frozen);
}

export function isConfused(state: State): boolean {
  return hasStatus(state, HERO, state.content.status.confused);
}

export function isStuck(state: State): boolean {
  return hasStatus(state, HERO, state.content.status.stuck);
}

/** A freeze cannot be renewed until the hero has acted once. */
export function resists(state: State, bearer: Entity, status: Status): boolean {
  const isFreeze = bearer === HERO && status === state.content.status.frozen;
  return isFreeze && (state.hero.isReeling || hasStatus(state, HERO, status));
}

/** Given twice, a status keeps the longer timer. */
export function applyStatus(state: State, bearer: Entity, status: Status, turns: number): void {
  const { statuses, status: named } = state.content;
  const opposite = statuses.find(({ id }) => id === status.undoes);
  markUsed(state, status);
  if (opposite !== undefined && hasStatus(state, bearer, opposite)) {
    removeStatus(state, bearer, opposite);
    return;
  }
  if (status === named.cancelled)
    for (const pace of [named.hasted, named.slowed]) removeStatus(state, bearer, pace);
  const left = timeLeft(state, bearer, status);
  // The hero has already had this turn, so its end must not count against the timer.
  const duration = bearer === HERO && turns !== UNTIMED ? turns + 1 : turns;
  if (left !== UNTIMED && (duration === UNTIMED || duration > left))
    addStatus(state, bearer, status, duration, NOBODY);
  state.quest.mayHaveTimers = true;
}

function recoveryText(state: State, bearer: Entity, { name, ends }: Status): string {
  if (bearer === HERO) return ends ?? `You are no longer ${name.toLowerCase()}.`;
  return `The ${foeName(state, bearer)} is no longer ${name.toLowerCase()}.`;
}

/** Removes a status that the bearer may have, and tells the hero who can see it. */
export function liftStatus(state: State, bearer: Entity, status: Status): void {
  if (
    state.report &&
    hasStatus(state, bearer, status) &&
    (bearer === HERO || isSeen(state, bearer))
  )
    state.report({ type: 'recovered', text: recoveryText(state, bearer, status) });
  removeStatus(state, bearer, status);
}

export function endStatus(state: State, bearer: Entity, status: Status): void {
  liftStatus(state, bearer, status);
  invalidateSight(state);
  if (bearer === HERO) raiseAlarm(state, 'status');
}

/** Ends whatever keeps the hero from acting. */
export function breakFree(state: State): void {
  const { asleep, held, frozen } = state.content.status;
  for (const hold of [asleep, held, frozen])
    if (hasStatus(state, HERO, hold)) endStatus(state, HERO, hold);
}

/** To a random other tile with no monster or trap. Returns whether there was one. */
export function teleport(state: State, creature: Entity): boolean {
  const tile = vacantTile(state, state.dice.magic);
  if (tile === NONE) return false;
  const { stuck, held } = state.content.status;
  placeOnTile(state, creature, tile);
  invalidateSight(state);
  for (const hold of [stuck, held]) liftStatus(state, creature, hold);
  if (creature !== HERO) senseMonster(state, creature);
  else {
    state.hero.struckFrom = NONE;
    raiseAlarm(state, 'moved');
  }
  return true;
}
