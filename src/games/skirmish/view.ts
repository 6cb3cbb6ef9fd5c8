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

/** The content in force. */
export interface Glossary {
  readonly classes: Readonly<Record<string, ClassInfo>>;
  readonly abilities: Readonly<Record<string, AbilityInfo>>;
  readonly statuses: Readonly<Record<string, Described & { readonly harmful: boolean }>>;
  readonly terrain: readonly TerrainInfo[];
  readonly rules: readonly { readonly name: string; readonly text: string }[];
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
  /** The squares that it could strike on its next turn. */
  readonly threatens: readonly number[];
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

export interface TurnView {
  readonly unit: number;
  readonly budget: number;
  readonly remaining: number;
  readonly moves: readonly number[];
  readonly abilities: readonly AbilityView[];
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
  /** The coming turns, this one first, if everybody Waits. */
  readonly order: readonly {
    readonly unit: number;
    readonly tick: number;
    readonly budget: number;
  }[];
  readonly tally: readonly {
    readonly unit: number;
    readonly dealt: number;
    readonly healed: number;
    readonly felled: number;
  }[];
}

/** One part of a sum of damage. */
export interface DamageTerm {
  readonly label: string;
  readonly amount: number;
}

export type Harm = 'spikes' | 'collision' | 'status' | 'dusk';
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
  | { type: 'moved'; unit: number; from: number; path: number[]; gait: MoveKind; cost: number }
  | { type: 'used'; unit: number; ability: string; tile: number; cost: number }
  | { type: 'struckBack'; unit: number; ability: string; tile: number }
  | { type: 'hit'; unit: number; by: number; amount: number; hp: number; terms: DamageTerm[] }
  | { type: 'harmed'; unit: number; cause: Harm; status?: string; amount: number; hp: number }
  | { type: 'healed'; unit: number; amount: number; hp: number }
  | { type: 'failed'; unit: number; what: 'heal' | 'push' | 'status'; because: string }
  | { type: 'gained'; unit: number; status: string }
  | { type: 'lost'; unit: number; status: string }
  | { type: 'ctQueued'; unit: number; amount: number }
  | { type: 'laid'; unit: number; what: 'spikes' | 'smoke'; tile: number }
  | { type: 'fell'; unit: number }
  | { type: 'waited'; unit: number; ct: number; bank: number; lost: number }
  | { type: 'endedTurn'; unit: number; lost: number }
  | { type: 'claimed'; unit: number; tile: number }
  | { type: 'duskFell'; tick: number }
  | {
      type: 'decided';
      winner: number;
      by: 'rout' | 'captain' | 'beacons' | 'flag' | 'held' | 'draw';
    };
