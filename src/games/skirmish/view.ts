// What a Skirmish screen is told. Tiles are numbered row by row, and a unit is named by its `id`.

export type Look = 'grass' | 'road' | 'brush' | 'water' | 'hill' | 'wall' | 'chasm';

/** A piece of content, with its rules put into words. */
export interface Described {
  readonly id: string;
  readonly name: string;
  readonly icon: string;
  readonly text: string;
}

export interface AbilityInfo extends Described {
  readonly cost: number;
  readonly isCantrip: boolean;
  /** Such as `2–5`; empty for an ability centred on its user. */
  readonly range: string;
  readonly radius: number;
  readonly tone: 'attack' | 'aid' | 'ground';
}

export interface ClassInfo extends Described {
  readonly hp: number;
  readonly speed: number;
  readonly armour: number;
  readonly abilities: readonly string[];
}

export interface TerrainInfo {
  readonly name: string;
  readonly look: Look;
  readonly text: string;
}

export interface Rule {
  readonly name: string;
  readonly text: string;
  /** Other forms of its name. */
  readonly forms?: readonly string[];
}

/** The content in force. */
export interface Glossary {
  readonly classes: Readonly<Record<string, ClassInfo>>;
  readonly abilities: Readonly<Record<string, AbilityInfo>>;
  readonly statuses: Readonly<Record<string, Described & { readonly harmful: boolean }>>;
  readonly terrain: readonly TerrainInfo[];
  readonly turnRules: readonly Rule[];
  readonly fightingRules: readonly Rule[];
  /** The rules and statuses whose names a newcomer would not know. */
  readonly terms: readonly Rule[];
  readonly waitText: string;
  readonly endTurnText: string;
}

export interface UnitView {
  readonly id: number;
  readonly side: number;
  readonly class: string;
  /** Its class, with a number if the side has several of them. */
  readonly name: string;
  /** -1 once it has fallen. */
  readonly tile: number;
  readonly hp: number;
  readonly speed: number;
  readonly ct: number;
  readonly bank: number;
  readonly isCaptain: boolean;
  /** `left` is in ticks, or -1 until its next turn. */
  readonly statuses: readonly { readonly id: string; readonly left: number }[];
}

/** One way to bring an ability to bear on a square. */
export interface Aim {
  readonly tile: number;
  /** A move first, if one is needed, and then the ability. */
  readonly commands: readonly string[];
}

export interface AbilityView {
  readonly id: string;
  readonly aims: readonly Aim[];
  /** The squares in range and sight from where the unit stands. */
  readonly range: readonly number[];
  /** Why it has no aims. */
  readonly whyNot: string | undefined;
}

/** The two commands that close a turn. */
export type ClosingCommand = 'wait' | 'end';

export interface ComingTurn {
  readonly unit: number;
  readonly tick: number;
  readonly budget: number;
}

/** What closing the turn now is certain to do. */
export interface CloseView {
  readonly bank: number;
  /** The status that the unit gains by it. */
  readonly gains: string | undefined;
  readonly claims: boolean;
  /** The unit falls before anybody has another turn. */
  readonly falls: boolean;
  /** Given if the battle ends; -1 for a draw. */
  readonly winner: number | undefined;
  readonly next: ComingTurn | undefined;
}

/** What lies between a close and the same unit's next turn. */
export interface Outlook {
  /** Its next turn, counting the one after the close as 1. Absent if none is in sight. */
  readonly again: { readonly turns: number; readonly budget: number } | undefined;
  /** The foes that could strike it before then. */
  readonly strikers: readonly number[];
}

export interface Threat {
  readonly unit: number;
  /** How many turns it has before the acting unit's next. */
  readonly turns: number;
  /** The squares that it could strike in those turns; if it has none, in its next. */
  readonly tiles: readonly number[];
}

/** All of these take the turns to come as they would if everybody Waited and did nothing else. */
export interface Estimates {
  /** The turns after this one. */
  readonly order: readonly ComingTurn[];
  readonly threats: readonly Threat[];
  readonly after: Readonly<Record<ClosingCommand, Outlook>>;
}

export interface TurnView {
  readonly unit: number;
  readonly budget: number;
  readonly remaining: number;
  readonly moves: readonly number[];
  readonly abilities: readonly AbilityView[];
  readonly closes: Readonly<Record<ClosingCommand, CloseView>>;
  readonly estimates: Estimates;
}

export interface ObjectiveView extends Described {
  readonly beacons: readonly { readonly tile: number; readonly owner: number }[];
  readonly points: readonly number[];
  /** The beacon points that win, or 0. */
  readonly target: number;
  /** -1 without a flag. */
  readonly flag: number;
  /** The tick that the defenders must outlast, or 0. */
  readonly deadline: number;
}

export interface SkirmishView {
  readonly glossary: Glossary;
  readonly mapName: string;
  readonly width: number;
  readonly height: number;
  /** Indices into the glossary's terrain. */
  readonly terrain: Int16Array;
  readonly smoke: readonly { readonly tile: number; readonly left: number }[];
  readonly spikes: readonly { readonly tile: number; readonly damage: number }[];
  readonly units: readonly UnitView[];
  readonly tick: number;
  readonly duskAfter: number;
  readonly limits: { readonly ready: number; readonly cap: number; readonly bank: number };
  readonly objective: ObjectiveView;
  /** Absent while captains are being marked, and after the battle. */
  readonly turn: TurnView | undefined;
  /** Given once the battle is over; -1 for a draw. */
  readonly winner: number | undefined;
  readonly tally: readonly {
    readonly unit: number;
    readonly dealt: number;
    readonly healed: number;
    readonly felled: number;
  }[];
}

/** One part of a sum of damage or of cost. */
export interface SumTerm {
  readonly label: string;
  readonly amount: number;
}

export type Harm = 'spikes' | 'collision' | 'status' | 'dusk';
export type StatusEnd = 'time' | 'hit' | 'turn' | 'ground' | 'cleanse';
export type MoveKind = 'walk' | 'step' | 'push' | 'pull';

export type SkirmishEvent =
  | { type: 'marked'; unit: number }
  | {
      type: 'turnBegan';
      unit: number;
      tick: number;
      budget: number;
      overflow: number;
      lost: number;
    }
  | {
      type: 'moved';
      unit: number;
      from: number;
      path: number[];
      gait: MoveKind;
      cost: number;
      /** What makes up the cost of a walk. */
      terms?: SumTerm[];
    }
  | { type: 'used'; unit: number; ability: string; tile: number; cost: number }
  | { type: 'struckBack'; unit: number; ability: string; tile: number }
  | { type: 'hit'; unit: number; by: number; amount: number; hp: number; terms: SumTerm[] }
  | { type: 'harmed'; unit: number; cause: Harm; status?: string; amount: number; hp: number }
  | { type: 'healed'; unit: number; amount: number; hp: number }
  | { type: 'failed'; unit: number; what: 'heal' | 'push' | 'status'; because: string }
  | { type: 'gained'; unit: number; status: string }
  | { type: 'lost'; unit: number; status: string; cause: StatusEnd }
  | { type: 'ctQueued'; unit: number; amount: number }
  | { type: 'laid'; unit: number; what: 'spikes' | 'smoke'; tile: number }
  | { type: 'cleared'; what: 'spikes' | 'smoke'; tile: number }
  | { type: 'fell'; unit: number }
  | { type: 'waited'; unit: number; ct: number; bank: number; lost: number }
  | { type: 'endedTurn'; unit: number; lost: number }
  | { type: 'claimed'; unit: number; tile: number }
  | { type: 'duskFell'; tick: number; damage: number }
  | {
      type: 'decided';
      winner: number;
      by: 'rout' | 'captain' | 'beacons' | 'flag' | 'held' | 'draw';
    };

export type EventOf<Type> = Extract<SkirmishEvent, { type: Type }>;
