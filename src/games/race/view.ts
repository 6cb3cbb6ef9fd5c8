// What a Summit Race screen is sent. Players are given by seat, and tiles by their place in `tiles`.

import type { Term } from '../../systems/stats.ts';

export { mainWay, type Point, TILE_RADIUS, type Trail, tileUnder, trailOf } from './layout.ts';
export type { Term };

export type TileType = 'start' | 'final' | 'empty' | 'chance' | 'treasure' | 'enemy' | 'sanctuary';
export type Container = 'worn' | 'hands' | 'bandolier' | 'backpack' | 'overflow';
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

/** A piece of content, with its rules put into words. */
export interface Described {
  readonly id: string;
  readonly name: string;
  readonly icon: string;
  readonly text: string;
}

export interface Glossary {
  readonly treasures: Readonly<Record<string, Described & { readonly category: string }>>;
  readonly chances: Readonly<Record<string, Described>>;
  readonly enemies: Readonly<Record<string, Described>>;
  readonly classes: Readonly<Record<string, Described>>;
  readonly statuses: Readonly<Record<string, Described>>;
  readonly rules: readonly { readonly name: string; readonly text: string }[];
  readonly maxHp: number;
  readonly movementDie: number;
  readonly title: string;
  readonly tiles: readonly TileView[];
}

export interface TileView {
  readonly id: string;
  readonly type: TileType;
  readonly tier: number;
  readonly neighbors: readonly number[];
  /** Those of its neighbors that begin a shortcut. */
  readonly shortcuts: readonly number[];
  readonly toGoal: number;
  readonly text: string;
  readonly x?: number;
  readonly y?: number;
  readonly label?: string;
}

export interface ItemView {
  /** As commands name it, such as `backpack-1`. */
  readonly slot: string;
  /** Where it is, or where the viewer's unconfirmed arrangement would put it. */
  readonly container: Container;
  readonly tier: number;
  /** Only if the viewer knows the card. */
  readonly id?: string;
  /** Everybody knows it. */
  readonly isPublic: boolean;
  readonly isOffered: boolean;
}

export interface PlayerView {
  readonly seat: number;
  readonly class: string;
  readonly tile: number;
  readonly hp: number;
  readonly isDown: boolean;
  readonly hasPendingTile: boolean;
  readonly attack: number;
  readonly defense: number;
  readonly move: number;
  readonly statuses: readonly { readonly id: string; readonly count: number }[];
  readonly items: readonly ItemView[];
  readonly capacity: Readonly<Record<Exclude<Container, 'overflow'>, number>>;
  readonly kept: readonly string[];
  readonly tally: Readonly<
    Record<'turns' | 'tiles' | 'duelsWon' | 'duelsLost' | 'gained' | 'used', number>
  > & { readonly kills: readonly number[] };
}

/** A side in a fight or duel: a player by seat, or an enemy by id. */
export interface Combatant {
  readonly seat?: number;
  readonly enemy?: string;
  readonly hp: number;
  readonly maxHp: number;
  readonly attack: number;
  readonly defense: number;
}

export interface CombatView {
  readonly sides: readonly Combatant[];
  /** The first side's chance of winning, from what the viewer knows and from what all do. */
  readonly odds: number;
  readonly publicOdds: number;
  /** The next round could down the prompted player. */
  readonly couldFall: boolean;
}

/** A legal command in words. */
export interface Choice {
  readonly command: string;
  readonly label: string;
  readonly icon: string;
  /** Its being offered gives away a hidden card. */
  readonly isSecret: boolean;
  /** For a secret one that is open whatever the card is: how to show it with the card face down. */
  readonly faceDown?: { readonly label: string; readonly icon: string };
  /** Where the way from a fork would bring the mover. It can be clicked too. */
  readonly landing?: number;
  /** What it is played by clicking on, if anything. */
  readonly tile?: number;
  readonly item?: { readonly seat: number; readonly slot: string };
}

export type PromptKind =
  | 'plan'
  | 'window'
  | 'reaction'
  | 'challenge'
  | 'branch'
  | 'combat'
  | 'arrange'
  | 'items'
  | 'other';

export interface PromptView {
  readonly kind: PromptKind;
  /** What is being asked, in words that give nothing away. */
  readonly text: string;
  readonly instance: number;
  /** The prompted viewer's choices, the default first. */
  readonly choices: readonly Choice[];
  /** In an arrangement that is not yet begun, the commands that make the best of the items. */
  readonly bestFit: readonly string[] | undefined;
  /** A window with nothing in it but potions: as the viewer knows it, and as far as all know. */
  readonly isRoutine: boolean;
  readonly isPubliclyRoutine: boolean;
}

export interface RaceView {
  readonly glossary: Glossary;
  /** In turn order. */
  readonly players: readonly PlayerView[];
  /** The seat whose turn it is, or -1. */
  readonly active: number;
  readonly round: number;
  readonly traps: readonly number[];
  readonly ambushes: readonly { readonly tile: number; readonly seat: number }[];
  readonly survivors: readonly { readonly tile: number; readonly enemy: string }[];

  /** The other party to a trade or a looting. */
  readonly counterpart: number;
  readonly combat: CombatView | undefined;
  readonly prompt: PromptView | undefined;
}

export interface Strike extends Combatant {
  readonly attackThrow: Throw;
  /** An enemy that is not the target rolls none. */
  readonly defenseThrow?: Throw;
  readonly hitsTaken: number;
}

export type ItemAction =
  'Used' | 'Equipped' | 'Unequipped' | 'Placed' | 'Triggered' | 'Dropped' | 'PickedUp';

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
  | { type: 'ChooseBranch'; playerId: number; chosenNeighborId: number; ctx: MoveContext }
  | { type: 'Slept'; playerId: number; hp: number; ctx: MoveContext }
  | { type: 'AboutToResolveTile'; playerId: number; tileId: number; reason: ResolveReason }
  | { type: 'ChanceRevealed'; actorId: number; cardId: string; instanceId: number }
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
  | { type: 'EnemyKilled'; playerId: number; enemy: string; lootRoll: number }
  | { type: 'Retreated'; playerId: number }
  | { type: 'Downed'; playerId: number }
  | { type: 'CombatEnded'; playerId: number; outcome: 'won' | 'drawn' }
  | { type: 'OverCapacityCheck'; playerId: number }
  | { type: 'BracketBegan'; playerIds: number[] }
  | { type: 'Won'; playerId: number }
  | { type: 'RaceDrawn'; round: number };
