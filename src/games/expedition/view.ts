// What a seat is told of an expedition. This file holds types only.
import type {
  CardType,
  DeedName,
  FaceName,
  PlayTiming,
  PointName,
  TurnPhase,
} from './content/enums.ts';

export type { ExpeditionEvent } from './events.ts';
export type { FaceName, PointName, TurnPhase };

export interface Described {
  readonly id: string;
  readonly name: string;
  readonly icon: string;
  readonly text: string;
}

interface OptionInfo {
  readonly lead: string;
  readonly text: string;
}

/** One half of a card's face. */
export interface SideInfo {
  readonly options: readonly OptionInfo[];
  readonly mana: readonly FaceName[];
}

export interface CardInfo extends Described {
  readonly type: CardType;
  readonly colour: FaceName | undefined;
  readonly playTiming: PlayTiming;
  /** Its timing in words. */
  readonly when: string;
  readonly basic: SideInfo;
  readonly powered: SideInfo;
}

export interface EnemyInfo extends Described {
  readonly armour: number;
  readonly attack: number;
  readonly fame: number;
  readonly traits: readonly string[];
}

export interface HexCoordinates {
  readonly q: number;
  readonly r: number;
}

/** Such as NE, or ENE for a hex that lies between two of those ways. */
export function bearing(from: HexCoordinates, to: HexCoordinates): string {
  const down = to.r - from.r;
  const across = 2 * (to.q - from.q) + down;
  const side = ['W', '', 'E'][Math.sign(across) + 1];
  const isShallow = down !== 0 && Math.abs(across) >= 3 * Math.abs(down);
  return `${isShallow ? side : ''}${['N', '', 'S'][Math.sign(down) + 1]}${side}`;
}

export interface Glossary {
  readonly cards: Readonly<Record<string, CardInfo>>;
  readonly enemies: Readonly<Record<string, EnemyInfo>>;
  readonly sites: Readonly<Record<string, Described>>;
  readonly terrain: Readonly<Record<string, Described>>;
  readonly skills: Readonly<Record<string, Described>>;
  readonly heroes: Readonly<Record<string, Described>>;
  /** Where each hex lies, and the hexes of each slot, the centre first. */
  readonly places: readonly HexCoordinates[];
  readonly slots: readonly (readonly number[])[];
  readonly rounds: readonly ('day' | 'night')[];
  readonly wound: string;
  /** What each level brings, from level 2 on. */
  readonly levels: readonly string[];
  readonly help: Readonly<Record<'turns' | 'fights', readonly Omit<Described, 'id'>[]>>;
  readonly terms: readonly {
    readonly name: string;
    readonly text: string;
    readonly forms?: readonly string[];
  }[];
}

export interface HexView {
  readonly hex: number;
  readonly terrain: string;
  /** Absent if it cannot be crossed. */
  readonly cost?: number;
  /** By how much cards have changed the cost in this turn. */
  readonly eased: number;
  readonly site?: string;
  readonly vein?: FaceName;
  readonly takenBy?: number;
  readonly isRazed: boolean;
  readonly roamer?: string;
  readonly defenders: readonly string[];
  /** Why nobody can stand on it, if that is so. */
  readonly whyNot?: string;
}

interface ScoreTerm {
  readonly label: string;
  readonly amount: number;
}

export interface HeroView {
  readonly seat: number;
  readonly kind: string;
  readonly hex: number;
  readonly turnPhase: TurnPhase;
  readonly hasTurnedIn: boolean;
  readonly fame: number;
  readonly level: number;
  /** The fame at which this level began, and at which the next does. */
  readonly levelFrom: number;
  readonly levelTo?: number;
  readonly armour: number;
  readonly handLimit: number;
  readonly reputation: number;
  readonly crystals: readonly FaceName[];
  readonly skills: readonly { readonly id: string; readonly isReady: boolean }[];
  readonly hand: readonly string[];
  readonly deck: number;
  readonly discards: readonly string[];
  readonly wounds: number;
  /** Both are given once the game is over. */
  readonly score: readonly ScoreTerm[];
  readonly total: number;
}

/** Something that the prompted seat can do, or the reason why it cannot. */
export interface Choice {
  readonly label: string;
  readonly commands: readonly string[];
  readonly refusal?: string;
  /** To be agreed to first. */
  readonly warning?: string;
  /** What it would come to, where the label does not say. */
  readonly note?: string;
  /** The plays that would lift its refusal. */
  readonly payment?: Payment;
  readonly icon?: string;
  /** The card, skill, colour or hex that it is about. */
  readonly subject?: string;
  readonly hex?: number;
}

/** One way to play a card, with the commands that fetch its mana. */
export interface CardPlay extends Choice {
  readonly kind: 'basic' | 'powered' | 'sideways' | 'discard';
  readonly mana: readonly FaceName[];
  /** Where that mana would come from, in words. */
  readonly source?: string;
}

export interface HandCard {
  readonly id: string;
  readonly ways: readonly CardPlay[];
  /** Why none of its printed effects can be played, if that is so. */
  readonly whyNot?: string;
}

/** The way to a hex, or to where a tile can be revealed. */
export interface Route extends Choice {
  readonly hex?: number;
  readonly slot?: number;
  readonly path: readonly number[];
  /** The Move that it takes, once its payment has eased the ground. */
  readonly cost: number;
  /** The fight that its last step forces. */
  readonly fight?: { readonly cause: DeedName; readonly enemies: readonly string[] };
  /** The same way, with the ambush bought off. */
  readonly toll?: Choice;
}

/** Plays that have been seen to pay for a choice, on a copy of the match. */
export interface Payment {
  /** Of its cards in the hand. */
  readonly places: readonly number[];
  readonly plays: readonly string[];
  /** They take the place of the choice's own, and end with what is left to do of those. */
  readonly commands: readonly string[];
}

export interface FoeView {
  readonly enemy: string;
  readonly standing: 'fighting' | 'blocked' | 'defeated';
  readonly isWalled: boolean;
  /** The points that this step asks for, and those in hand that count. */
  readonly needs: number;
  readonly has: number;
  readonly choice: Choice;
}

/** What the damage step would do if nothing more were blocked or defeated. */
export interface Damage {
  /** All of them, with those that venom puts in the discards. */
  readonly wounds: number;
  readonly venom: number;
  readonly knocksOut: boolean;
}

export interface FightView {
  readonly cause: DeedName;
  readonly step: 'ranged' | 'block' | 'attack';
  readonly foes: readonly FoeView[];
  /** Absent once it has been taken, and while another question is open. */
  readonly damage?: Damage;
}

export type PromptKind =
  | 'movement'
  | 'action'
  | 'fight'
  | 'interaction'
  | 'rest'
  | 'tidy'
  | 'mana'
  | 'crystal'
  | 'discard'
  | 'remove'
  | 'offer'
  | 'skill'
  | 'roamer';

/** What the prompted seat is being asked. Only that seat gets the means to answer. */
export interface PromptView {
  readonly kind: PromptKind;
  readonly question: string;
  readonly isLevelUp: boolean;
  /** The one that closes the prompt comes first. */
  readonly buttons: readonly Choice[];
  /** Things to pick from: wares, offered cards, skills, colours or roamers. */
  readonly picks: readonly Choice[];
  readonly skills: readonly Choice[];
  /** For each die of the pool, the ways to take it. */
  readonly dice: readonly (readonly Choice[])[];
  readonly crystals: readonly Choice[];
  readonly hand: readonly HandCard[];
  readonly routes: readonly Route[];
  /** Why no step can be taken, where the question does not tell. */
  readonly whyNoStep?: string;
}

export interface ExpeditionView {
  readonly glossary: Glossary;
  readonly difficulty: string;
  readonly round: number;
  readonly turn: number;
  readonly turns: number;
  readonly isNight: boolean;
  /** The seat whose turn it is, or -1 once the game is over. */
  readonly active: number;
  readonly heroes: readonly HeroView[];
  readonly hexes: readonly HexView[];
  /** The empty slots that touch the map, while there are tiles to lay. */
  readonly frontier: readonly number[];
  readonly tilesLeft: number;
  /** Its hex, or -1 until it is found. */
  readonly city: number;
  readonly revealCost: number;
  readonly pool: readonly { readonly face: FaceName; readonly isTaken: boolean }[];
  readonly mana: readonly FaceName[];
  readonly points: Readonly<Record<PointName, number>>;
  readonly moveSpent: number;
  readonly inPlay: readonly string[];
  readonly offers: readonly string[];
  readonly fight?: FightView;
  readonly prompt?: PromptView;
}
