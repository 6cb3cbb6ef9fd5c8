import type { Component } from '../engine/state/declaration.ts';
import { type Entity, flag, int, LARGEST, NOBODY } from '../engine/state/fields.ts';

/** An actor whose meter has reached this may take a turn. */
export const READY = 100;
export const CT_CAP = 160;

export const CT = {
  charging: flag(),
  meter: int(0, CT_CAP),
  /** For how many ticks it has been ready. */
  readyFor: int(0, LARGEST),
  /** Nobody acts twice in a tick, however much CT others hand it. */
  hasActed: flag(),
};

interface Clocked {
  readonly ct: Component<typeof CT>;
  readonly enrolled: { readonly ct: readonly Entity[] };
}

export type SpeedOf<State> = (state: State, actor: Entity) => number;

export function setMeter({ ct }: Clocked, actor: Entity, value: number): void {
  ct.meter[actor] = Math.max(0, Math.min(CT_CAP, value));
  ct.readyFor[actor] = ct.meter[actor] < READY ? 0 : Math.max(1, ct.readyFor[actor]);
}

export function startCharging(state: Clocked, actor: Entity, meter: number): void {
  state.ct.charging[actor] = 1;
  setMeter(state, actor, meter);
}

export function stopCharging(state: Clocked, actor: Entity): void {
  state.ct.charging[actor] = 0;
  state.ct.hasActed[actor] = 0;
  setMeter(state, actor, 0);
}

/** Some ticks pass: in each, every meter gains its actor's speed, up to the cap. */
export function accrue<State extends Clocked>(
  state: State,
  speedOf: SpeedOf<State>,
  ticks = 1,
): void {
  const { charging, meter, readyFor, hasActed } = state.ct;
  for (const actor of state.enrolled.ct) {
    if (!charging[actor]) continue;
    meter[actor] = Math.min(CT_CAP, meter[actor] + ticks * speedOf(state, actor));
    readyFor[actor] = meter[actor] < READY ? 0 : readyFor[actor] + 1;
    hasActed[actor] = 0;
  }
}

/** Jumps to the next tick in which somebody is ready, and returns how many ticks that took. */
export function skipToReady<State extends Clocked>(state: State, speedOf: SpeedOf<State>): number {
  const { charging, meter } = state.ct;
  let ticks = READY;
  for (const actor of state.enrolled.ct) {
    if (!charging[actor]) continue;
    ticks = Math.min(ticks, Math.ceil((READY - meter[actor]) / speedOf(state, actor)));
  }
  ticks = Math.max(1, ticks);
  accrue(state, speedOf, ticks);
  return ticks;
}

/** Highest CT, then ready longest, then fastest, then first in the pool; or `NOBODY`. */
export function nextReady<State extends Clocked>(state: State, speedOf: SpeedOf<State>): Entity {
  const { charging, meter, readyFor, hasActed } = state.ct;
  let next = NOBODY;
  for (const actor of state.enrolled.ct) {
    if (meter[actor] < READY || !charging[actor] || hasActed[actor]) continue;
    const lead =
      next === NOBODY
        ? 1
        : meter[actor] - meter[next] ||
          readyFor[actor] - readyFor[next] ||
          speedOf(state, actor) - speedOf(state, next);
    if (lead > 0) next = actor;
  }
  return next;
}

/** Starts the actor's turn: its meter drops to the threshold, and the overflow is returned. */
export function takeTurn({ ct }: Clocked, actor: Entity): number {
  const overflow = Math.max(0, ct.meter[actor] - READY);
  ct.meter[actor] = READY;
  ct.readyFor[actor] = 0;
  ct.hasActed[actor] = 1;
  return overflow;
}

/** Pays for one action, and leaves the overflow on the meter. */
export function spendTurn(state: Clocked, actor: Entity): void {
  setMeter(state, actor, takeTurn(state, actor));
}
