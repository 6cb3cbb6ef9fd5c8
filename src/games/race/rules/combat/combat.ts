// What fights and duels share.
import { type Entity, NOBODY } from 'turnwright';
import type { Odds } from '../../content/compile.ts';
import type { Combatant, Strike } from '../../view.ts';
import { drawTreasure } from '../items/transfers.ts';
import { moveBy } from '../movement/moving.ts';
import { classOf, diceOf, seatOf } from '../players.ts';
import { D6, type State } from '../state.ts';
import { attackBonus, type CombatKind, defenseBonus, markGearUsed, throwOf } from './bonuses.ts';

const PERCENT = 100;

/** An Attack must be strictly above the Defense; a tie does nothing. */
export function attackHits(attack: number, defense: number): boolean {
  return attack > defense;
}

export function rollCombatDice(state: State, player: Entity, combat: CombatKind): void {
  const dice = diceOf(state, player);
  state.player.attackDie[player] = dice.roll(D6, 'Attack');
  state.player.defenseDie[player] = dice.roll(D6, 'Defense');
  markGearUsed(state, player, combat);
}

export function attackTotal(state: State, player: Entity, combat: CombatKind): number {
  return state.player.attackDie[player] + attackBonus(state, player, combat);
}

export function defenseTotal(state: State, player: Entity, combat: CombatKind): number {
  return state.player.defenseDie[player] + defenseBonus(state, player, combat);
}

export function combatantOf(state: State, player: Entity, combat: CombatKind): Combatant {
  return {
    seat: seatOf(state, player),
    hp: state.player.hp[player],
    maxHp: state.content.rules.maxHp,
    attack: attackBonus(state, player, combat),
    defense: defenseBonus(state, player, combat),
  };
}

export function strikeOf(
  state: State,
  player: Entity,
  combat: CombatKind,
  hitsTaken: number,
): Strike {
  const { attackDie, defenseDie } = state.player;
  return {
    ...combatantOf(state, player, combat),
    attackThrow: throwOf(attackDie[player], (trace) => attackBonus(state, player, combat, trace)),
    defenseThrow: throwOf(defenseDie[player], (trace) =>
      defenseBonus(state, player, combat, trace),
    ),
    hitsTaken,
  };
}

/** A d100 against whole percentages, in their listed order. A sure thing takes no roll. */
export function rollPercentile(
  state: State,
  odds: Odds,
  purpose: string,
): { roll: number; tiers: readonly number[] } {
  const roll =
    odds.length === 1 ? PERCENT : diceOf(state, state.turn.player).roll(PERCENT, purpose);
  let reached = 0;
  for (const { percent, tiers } of odds) {
    reached += percent;
    if (roll <= reached) return { roll, tiers };
  }
  return { roll, tiers: [] };
}

/** A d6 for a class's ability. A player whose class lacks it fails without a roll. */
export function rollForClass(state: State, player: Entity, what: 'raid' | 'callOff'): boolean {
  const { raidsOn, callsOffOn } = classOf(state, player);
  const needed = what === 'raid' ? raidsOn : callsOffOn;
  if (needed === undefined) return false;
  const roll = diceOf(state, player).roll(D6, what);
  const succeeded = roll >= needed;
  state.report?.({ type: 'ClassRolled', playerId: seatOf(state, player), what, roll, succeeded });
  return succeeded;
}

export function raid(state: State, winner: Entity, tier: number): void {
  if (winner !== NOBODY && rollForClass(state, winner, 'raid')) drawTreasure(state, winner, tier);
}

export function retreat(state: State, player: Entity): void {
  state.report?.({ type: 'Retreated', playerId: seatOf(state, player) });
  moveBy(state, player, -state.content.rules.retreatTiles, 'retreat');
}
