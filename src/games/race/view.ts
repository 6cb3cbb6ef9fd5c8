// What a Summit Race screen is sent. Players are given by seat, and tiles by their place in `tiles`.

export type * from './events.ts';
export {
  mainWay,
  type Point,
  TILE_RADIUS,
  TILE_REACH,
  type Trail,
  tileUnder,
  trailOf,
  wayKind,
} from './layout.ts';

export type TileType = 'start' | 'final' | 'empty' | 'chance' | 'treasure' | 'enemy' | 'sanctuary';

const TILE_KINDS: Readonly<Record<TileType, string>> = {
  start: 'Start',
  final: 'Summit',
  empty: 'Open trail',
  chance: 'Chance',
  treasure: 'Treasure',
  enemy: 'Enemy',
  sanctuary: 'Sanctuary',
};

/** Such as `Enemy II`. */
export function tileKind({ type, tier }: Pick<TileView, 'type' | 'tier'>): string {
  return `${TILE_KINDS[type]} ${'I'.repeat(tier)}`.trim();
}

export type Container = 'worn' | 'hands' | 'bandolier' | 'backpack' | 'overflow';

/** A piece of content, with its rules put into words. */
export interface Described {
  readonly id: string;
  readonly name: string;
  readonly icon: string;
  readonly text: string;
}

export interface Glossary {
  readonly treasures: Readonly<Record<string, Described & { readonly category: string }>>;
  readonly chances: Readonly<Record<string, Described & { readonly keptAs?: string }>>;
  readonly enemies: Readonly<Record<string, Described>>;
  readonly classes: Readonly<Record<string, Described>>;
  readonly statuses: Readonly<Record<string, Described>>;
  readonly rules: readonly { readonly name: string; readonly text: string }[];
  readonly terms: readonly { name: string; text: string; forms?: readonly string[] }[];
  /** Why a card that is clicked has nothing to do. */
  readonly refusals: Readonly<Record<'wrongTime' | 'notManaging' | 'wrongContainer', string>>;
  readonly maxHp: number;
  readonly retreatTiles: number;
  readonly defeatTiles: number;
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
  readonly isOffered: boolean;
}

export interface PlayerView {
  readonly seat: number;
  readonly class: string;
  readonly tile: number;
  readonly hp: number;
  readonly isDown: boolean;
  readonly hasPendingTile: boolean;
  /** What `attack` and `defense` are for: a fight, unless the player is in a duel. */
  readonly combat: 'fight' | 'duel';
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

/** What holds if nobody retreats or drinks, and nobody has a card that the viewer has not seen. */
export interface CombatEstimate {
  /** The prompted player's chance of winning. */
  readonly winPercent: number;
}

export interface CombatView {
  readonly sides: readonly Combatant[];
  /** Neither `sides` nor `estimate` counts the dice just thrown. */
  readonly hasPendingDice: boolean;
  /** The next round could down the prompted player. */
  readonly couldFall: boolean;
  readonly estimate: CombatEstimate;
}

/** A command in words. */
export interface Choice {
  readonly command: string;
  readonly verb: string;
  readonly label: string;
  readonly icon: string;
  /** Why it is refused. */
  readonly whyNot?: string;
  readonly detail?: string;
  /** What it puts at stake. */
  readonly warning?: string;
  /** The tile on which its move ends, unless an Ambush cuts it short. */
  readonly landing?: number;
  /** The HP that it restores. */
  readonly healing?: number;
  /** Of the duel that it starts. */
  readonly estimate?: CombatEstimate;
  /** The card that it moves or plays. */
  readonly item?: { readonly seat: number; readonly slot: string };
}

export interface Arranging {
  /** The commands that make the best of the new items, and close the arrangement. */
  readonly bestFit: readonly string[];
  readonly bestFitText: string;
  /** The commands that undo the draft. There are none until it is begun. */
  readonly putBack: readonly string[];
}

export type PromptKind =
  | 'plan'
  | 'window'
  | 'reaction'
  | 'challenge'
  | 'branch'
  | 'combat'
  | 'arrange'
  | 'shed'
  | 'trade'
  | 'items'
  | 'other';

export interface PromptView {
  readonly kind: PromptKind;
  readonly seat: number;
  /** What is being asked, in words that give nothing away. */
  readonly text: string;
  readonly instance: number;
  /** The default is the first that is not refused. A spectator gets those that give nothing away. */
  readonly choices: readonly Choice[];
  /** As far as the viewer knows, there is no reason not to take the default. */
  readonly isRoutine: boolean;
  /** Of the trade that is being drafted or answered. */
  readonly terms: string | undefined;
  /** The seats that have yet to answer a reaction, in order. */
  readonly reactors: readonly number[];
  readonly arranging: Arranging | undefined;
}

export interface RaceView {
  readonly glossary: Glossary;
  /** In turn order. */
  readonly players: readonly PlayerView[];
  /** The seat whose turn it is, or -1. */
  readonly active: number;
  /** The seat that has won, or -1. */
  readonly winner: number;
  readonly round: number;
  readonly traps: readonly number[];
  readonly ambushes: readonly { readonly tile: number; readonly seat: number }[];
  readonly survivors: readonly { readonly tile: number; readonly enemy: string }[];

  /** The other party to a trade or a looting. */
  readonly counterpart: number;
  readonly combat: CombatView | undefined;
  readonly prompt: PromptView | undefined;
}
