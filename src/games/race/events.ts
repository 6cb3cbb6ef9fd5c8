// What the rules report. Players are given by seat, and tiles by their place in the order of ids.

import type { Term } from 'turnwright/systems';
import type { Combatant, Container } from './view.ts';

export type { Term };

export type ResolveReason = 'movement' | 'pendingTile' | 'blink' | 'lamp' | 'sleep' | 'card';
export type MoveSource =
  | 'turnMove'
  | 'sleep'
  | 'retreat'
  | 'defeat'
  | 'cardSelf'
  | 'cardOther'
  | 'massEffect'
  | 'uiBranch'
  | 'lamp'
  | 'blink';

export interface MoveContext {
  /** Who caused the move, and who moves. */
  readonly actorUid: number;
  readonly targetUid: number;
  readonly moveStyle: 'step' | 'teleport' | 'mass';
  readonly direction: 'forward' | 'backward' | 'none';
  /** An Ambush fires on any tile that is entered, and not only on the last. */
  readonly allowPassOverTriggers: boolean;
  readonly allowDuels: boolean;
  readonly allowLamp: boolean;
  /** The same for all the moves of one Earthquake, and 0 for any other move. */
  readonly simGroupId: number;
  readonly source: MoveSource;
}

export interface MovementResult {
  readonly path: readonly { from: number; to: number; onStepEnterFired: boolean }[];
  readonly stoppedOn: number;
  /** The last two are pauses: the rest of the steps are still to be taken (R11). */
  readonly reason: 'stepsConsumed' | 'blocked' | 'final' | 'cancelled' | 'branch' | 'ambush';
  /** The tile waits for Step 1 of the mover's next turn. */
  readonly pendingTile: boolean;
  readonly simGroupId: number;
  /** Only the active player has a history. */
  readonly historyAfter?: readonly number[];
}

/** One die, with all that was added to it. */
export interface Throw {
  readonly die: number;
  readonly modifiers: readonly Term[];
  readonly total: number;
}

export interface Strike extends Combatant {
  readonly attackThrow: Throw;
  /** An enemy that is not the target rolls none. */
  readonly defenseThrow?: Throw;
  readonly hitsTaken: number;
}

export type ItemAction =
  'Used' | 'Equipped' | 'Unequipped' | 'Placed' | 'Triggered' | 'Dropped' | 'PickedUp';

/** Why a card, a draw or a move came to nothing. */
export type Hindrance =
  | 'noItem'
  | 'nobodyInRange'
  | 'sameTile'
  | 'noDuel'
  | 'noCardLeft'
  | 'noEnemy'
  | 'sanctuary'
  | 'start';

export type RaceEvent =
  | { type: 'OrderRolled'; playerId: number; roll: number }
  | { type: 'TurnStarted'; playerId: number; round: number }
  | { type: 'TurnMissed'; playerId: number }
  | { type: 'AboutToChooseSleepOrMove'; playerId: number }
  | { type: 'AboutToRollMovement'; playerId: number }
  | { type: 'MovementRolled'; playerId: number; roll: number; modifiers: Term[]; result: number }
  | {
      type: 'Moved';
      playerId: number;
      path: { from: number; to: number }[];
      reason: 'forward' | 'backward' | 'teleport';
      source: MoveSource;
      simGroupId: number;
      ctx: MoveContext;
      result: MovementResult;
    }
  | {
      type: 'RequireBranchChoice';
      playerUid: number;
      playerId: number;
      currentTileId: number;
      neighborIds: readonly number[];
      remainingSteps: number;
      ctx: MoveContext;
    }
  | {
      type: 'ChooseBranch';
      playerId: number;
      currentTileId: number;
      chosenNeighborId: number;
      ctx: MoveContext;
    }
  | { type: 'Slept'; playerId: number; hp: number; ctx: MoveContext }
  | { type: 'AboutToResolveTile'; playerId: number; tileId: number; reason: ResolveReason }
  | { type: 'ChanceRevealed'; actorId: number; cardId: string; instanceId: number }
  | { type: 'ChanceKept'; playerId: number; cardId: string }
  | { type: 'ChainEnded'; playerId: number }
  | { type: 'ItemDrawn'; playerId: number; itemId?: string; tier: number; instanceId: number }
  | {
      type: 'ItemLogged';
      /** The number of commands played so far, since the rules have no clock. */
      ts: number;
      actorUid: number;
      itemId: string;
      itemName: string;
      actionType: ItemAction;
      payload: {
        tile?: number;
        prevented?: number;
        healed?: number;
        movement?: number;
        cancelled?: string;
      };
      message: string;
    }
  | { type: 'ItemLost'; playerId: number; to: number; tier: number; itemId?: string }
  | { type: 'ItemStowed'; playerId: number; container: Container; tier: number; itemId?: string }
  | { type: 'TradeProposed'; playerId: number; partnerId: number }
  | { type: 'TradeAccepted'; playerId: number }
  | { type: 'InstinctFollowed'; playerId: number; cardId: string }
  | { type: 'AmbushSprung'; playerId: number; tileId: number }
  | { type: 'Hindered'; playerId: number; by: Hindrance }
  | { type: 'StatusEnded'; playerId: number; status: string }
  | { type: 'EnemiesRemain'; playerId: number; tileId: number; enemies: string[] }
  | { type: 'StatusGained'; playerId: number; status: string }
  | { type: 'AmbushLaid'; playerId: number; tileId: number }
  | {
      type: 'DuelOffered';
      attackerId: number;
      defenderId: number;
      tileId: number;
      instanceId: number;
    }
  | { type: 'Declined'; playerId: number; what: 'duel' | 'trade' | 'ambush' }
  | {
      type: 'ClassRolled';
      playerId: number;
      what: 'raid' | 'callOff' | 'tieBreak';
      roll: number;
      succeeded: boolean;
    }
  | { type: 'CombatBegan'; playerId: number; sides: Combatant[] }
  | { type: 'DiceRolled'; playerId: number; isReroll: boolean; sides: Strike[] }
  | {
      type: 'DamageWouldBeApplied';
      targetId: number;
      amount: number;
      source: 'fight' | 'duel' | 'chance';
    }
  | { type: 'HpChanged'; playerId: number; amount: number; hp: number }
  | {
      type: 'EnemyKilled';
      playerId: number;
      enemy: string;
      lootRoll: number;
      lootTiers: readonly number[];
    }
  | { type: 'Retreated'; playerId: number }
  | { type: 'Downed'; playerId: number }
  | { type: 'CombatEnded'; playerId: number; combat: 'fight' | 'duel'; outcome: 'won' | 'drawn' }
  | { type: 'OverCapacityCheck'; playerId: number }
  | { type: 'BracketBegan'; playerIds: number[] }
  | { type: 'Won'; playerId: number }
  | { type: 'RaceDrawn'; round: number };
