import { type Entity, interrupt, LEGAL, type Verdict } from 'turnwright';
import { isDown, isInvisible, isOnSanctuary, tileOf } from '../players.ts';
import { Refused } from '../refusals.ts';
import type { State } from '../state.ts';

/** Whether a duel could start between the two, wherever they are. */
export function checkDuel(state: State, one: Entity, other: Entity): Verdict {
  if (state.turn.duelsBarred) return Refused.duelsBarred;
  if (isOnSanctuary(state, one) || isOnSanctuary(state, other)) return Refused.sanctuary;
  if (isDown(state, one) || isDown(state, other)) return Refused.down;
  return isInvisible(state, one) || isInvisible(state, other) ? Refused.invisible : LEGAL;
}

export function sharesTile(state: State, one: Entity, other: Entity): boolean {
  return one !== other && tileOf(state, one) === tileOf(state, other);
}

/** Whether the active player and another could duel in Step 3 (R93). */
export function checkChallenge(state: State, other: Entity): Verdict {
  const { player } = state.turn;
  if (!sharesTile(state, player, other)) return Refused.notHere;
  return (
    checkDuel(state, player, other) ?? (state.player.hasDuelled[other] ? Refused.noRematch : LEGAL)
  );
}

export function offerDuel(state: State, attacker: Entity, defender: Entity): void {
  const { duelOffered } = state;
  interrupt(duelOffered);
  duelOffered.attacker = attacker;
  duelOffered.defender = defender;
}

/** A duel of Step 3: the only kind that the house rule lets a player refuse. */
export function offerChallenge(state: State, attacker: Entity, defender: Entity): void {
  offerDuel(state, attacker, defender);
  state.duelOffered.mayRefuse = state.content.rules.duelRefusal;
}
