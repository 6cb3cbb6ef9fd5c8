// A fight or a duel as it stands, with its odds.

import { type Entity, NOBODY, type Seat } from 'turnwright';
import { countIn } from 'turnwright/systems';
import { asFighter, foesAsFighters } from '../odds/fighters.ts';
import { canHit, duelOdds, type Fighter, fightOdds } from '../odds/solver.ts';
import { duelSides, opponentOf } from '../rules/combat/duel.ts';
import { fightSides } from '../rules/combat/fight.ts';
import { promptedPlayer } from '../rules/players.ts';
import type { State } from '../rules/state.ts';
import type { CombatView } from '../view.ts';

/** It is 0 only if a win is impossible, and 100 only if nobody can land a hit on the fighter. */
function percentOf(odds: number, fighter: Fighter, opponents: readonly Fighter[]): number {
  if (odds === 0) return 0;
  if (!opponents.some((opponent) => canHit(opponent, fighter))) return 100;
  return Math.max(1, Math.min(99, Math.round(100 * odds)));
}

export function duelPercent(state: State, player: Entity, other: Entity, viewer: Seat): number {
  const [one, opponent] = [player, other].map((each) => asFighter(state, each, 'duel', viewer));
  return percentOf(duelOdds(one, opponent), one, [opponent]);
}

function isDuelOn({ duel }: State): boolean {
  return duel.first !== NOBODY && duel.winner === NOBODY && !duel.endsTurn;
}

export function isDuelling(state: State, player: Entity): boolean {
  return isDuelOn(state) && (player === state.duel.first || player === state.duel.second);
}

function couldFall(fighter: Fighter, opponents: readonly Fighter[]): boolean {
  return opponents.filter((opponent) => canHit(opponent, fighter)).length >= fighter.hp;
}

/** The dice are on the table, but their damage has yet to land. */
const PENDING_DICE = ['fight.afterDice', 'duel.afterDice', 'duel.reroll'];

export function combatView(state: State, viewer: Seat): CombatView | undefined {
  if (state.match.over) return undefined;
  const player = promptedPlayer(state);
  // Without any Wardstone, so that one is never spent unasked.
  const hp = state.player.hp[player];
  const hasPendingDice = PENDING_DICE.includes(state.flow.stage.name);
  if (countIn(state, state.foes[0]) > 0) {
    const [fighter, foes] = [asFighter(state, player, 'fight', viewer), foesAsFighters(state)];
    return {
      sides: fightSides(state),
      hasPendingDice,
      couldFall: couldFall({ ...fighter, hp }, foes),
      estimate: { winPercent: percentOf(fightOdds(fighter, foes), fighter, foes) },
    };
  }
  if (!isDuelling(state, player)) return undefined;
  const other = opponentOf(state, player);
  const [fighter, opponent] = [player, other].map((each) => asFighter(state, each, 'duel', viewer));
  return {
    sides: duelSides(state),
    hasPendingDice,
    couldFall: couldFall({ ...fighter, hp }, [opponent]),
    estimate: { winPercent: duelPercent(state, player, other, viewer) },
  };
}
