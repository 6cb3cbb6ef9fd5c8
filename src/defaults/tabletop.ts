// What the default view tells a seat, and the default screen draws. It is all plain data.
import type { Seat } from '../engine/state/fields.ts';
import type { Chart, Tile } from '../systems/topology/topology.ts';

/** In a layer, a cell that the viewer cannot see. */
export const UNSEEN = -32768;
/** A name this short, such as "K", fits a card's corner. */
export const MAX_CORNER_LENGTH = 2;

/** How something is shown. */
export interface Look {
  readonly label: string;
  /** The name of one of the game-icons. */
  readonly icon?: string;
  /** Any CSS colour. */
  readonly colour?: string;
  /** What it is or does, for a tooltip, a card and the help. */
  readonly text?: string;
}

/** Something that a command can name. */
export interface Named extends Look {
  /** As the command spells it. */
  readonly word: string;
}

/** One field of the state or of a content entry. */
export interface Stat extends Look {
  readonly key: string;
  readonly kind: 'number' | 'flag' | 'name';
  /** A number, 0 or 1, or the index of a name, with -1 for none. It is absent while it is hidden. */
  readonly value?: number;
  /** What a name stands for, such as a suit, a seat or a tile; or how a number is written, as K is for 13. */
  readonly name?: Look;
  /** It is an `intOrNone`, with -1 for none. */
  readonly isOptional?: boolean;
  /** Present if it is to be drawn as a meter, or as "3 of 5". */
  readonly outOf?: number;
  /** Its changes get no line in the log. */
  readonly isQuiet?: boolean;
  /** It lasts from round to round, and so belongs on the end screen. */
  readonly isTotal?: boolean;
}

/** An entity that the viewer can see: a card, a die, a piece on the board, or a token beside it. */
export interface Piece extends Named {
  /** The label of its pool. */
  readonly group: string;
  /** -1 if it is nobody's. A card in a shared row is its player's. */
  readonly owner: Seat;
  /** -1 while it is off the board, and absent if it is never on one. */
  readonly tile?: Tile;
  /** What its entry in the content says, such as a rank. */
  readonly printed: readonly Stat[];
  readonly stats: readonly Stat[];
  readonly die?: Die;
  /** For a card that is not face up: the seats that have seen it. */
  readonly seenBy?: readonly Seat[];
  /** Its moves get no line in the log. */
  readonly isQuiet?: boolean;
}

/** What a piece that is a die shows. */
export interface Die {
  readonly sides: number;
  readonly isRolled: boolean;
  readonly isKept: boolean;
  /** Absent until it is rolled, and while it is hidden. */
  readonly face?: number;
  /** Present if the face shows something other than its number. */
  readonly look?: Look;
}

/** A deck, a hand or any other container. */
export interface Zone extends Named {
  /** As it is declared, such as `hands`. */
  readonly key: string;
  readonly owner: Seat;
  /** Its cards lie on each other, the first on top. Otherwise they are spread out from the left. */
  readonly isStack: boolean;
  readonly seenBy: 'nobody' | 'owner' | 'everyone';
  /** `null` for a card that the viewer cannot see. */
  readonly cards: readonly (Piece | null)[];
  /** It is not drawn. */
  readonly isHidden?: boolean;
  /** What comes into it gets no line in the log. */
  readonly isQuiet?: boolean;
  /** Its cards are not to be sorted, nor alike ones piled. */
  readonly keepsOrder?: boolean;
}

/** One thing that a verb names. */
export type ParamView = { readonly ask: string } & (
  | { readonly kind: 'piece' | 'tile' | 'seat' }
  | { readonly kind: 'number'; readonly min: number; readonly max: number }
  | { readonly kind: 'name'; readonly names: readonly (Named & EntryInfo)[] }
);

/** A verb of the prompt. A `piece` among its parameters may also be a zone. */
export interface VerbView extends Named {
  readonly params: readonly ParamView[];
  /** The game's own wording of its line in the log. */
  readonly log?: string;
  readonly isQuiet?: boolean;
}

/** What is being asked, of whichever seat. */
export interface PromptView {
  /** The game's own question, if it has one. */
  readonly ask?: string;
  /** Everybody chooses unseen. */
  readonly isTogether: boolean;
  readonly verbs: readonly VerbView[];
}

/** All that changes in the course of a match, as one viewer sees it. */
export interface Tabletop {
  /** The round is 0 in a game that has none. */
  readonly turn?: { readonly seat: Seat; readonly round: number; readonly number: number };
  /** Those that belong to no seat. Points have the key `points`, and being out `isOut`. */
  readonly stats: readonly Stat[];
  readonly seatStats: readonly (readonly Stat[])[];
  readonly zones: readonly Zone[];
  /** Those that are in no zone. */
  readonly pieces: readonly Piece[];
  /** For each of the legend's layers, a value for each tile, or `UNSEEN`. */
  readonly layers: readonly Int16Array[];
}

/** How one value of a layer is drawn. */
export interface CellLook extends Look {
  /** It is drawn as a wall. */
  readonly isSolid?: boolean;
}

/** A grid over the tiles. */
export interface LayerInfo extends CellLook {
  readonly key: string;
  /** A cell holds a seat or -1; the index of a name or -1; a number; or 0 or 1. */
  readonly kind: 'seat' | 'name' | 'number' | 'flag';
  /** By value: every name, and those numbers that the game has given a look. */
  readonly values: Readonly<Record<number, CellLook>>;
  /** A flag that marks the tiles in sight. The others are dimmed. */
  readonly isLight?: boolean;
  readonly isQuiet?: boolean;
}

/** The board, apart from what is on it. */
export interface BoardInfo {
  readonly chart: Chart;
  /** By tile, as commands spell it. */
  readonly words: readonly string[];
  /** By tile, as people read it, such as `b2`. */
  readonly labels: readonly string[];
  /** By tile, on a graph, whose places have names. */
  readonly places?: readonly Look[];
  readonly layers: readonly LayerInfo[];
}

/** An entry of the content, for the help. */
export interface EntryInfo extends Look {
  readonly printed: readonly Stat[];
  /** Present for cards. */
  readonly copies?: number;
}

/** What changes only with the content. */
export interface Legend {
  readonly seats: readonly Named[];
  readonly isCooperative: boolean;
  /** The rules, a paragraph each. */
  readonly help: readonly string[];
  readonly verbs: readonly Named[];
  readonly tables: readonly { readonly label: string; readonly entries: readonly EntryInfo[] }[];
  readonly board?: BoardInfo;
}

/** The view of a game that is made by `defineGame`. Whatever its own `view` returns lies beside these. */
export interface DefaultView {
  readonly legend: Legend;
  readonly tabletop: Tabletop;
  /** Absent once the match is over. */
  readonly prompt?: PromptView;
}

/** A place in a zone: the index of the zone in the tabletop, and of the card in the zone. */
export interface CardPlace {
  readonly zone: number;
  readonly index: number;
}

/** `from` counts in the zones as they were, and `to` in the zones as they are. */
export interface CardMove {
  readonly from: CardPlace;
  readonly to: CardPlace;
}

/** What happened, and the part of the tabletop that it changed. `applyEvent` puts that in. */
export type TabletopChange =
  /** A command, with the words of the parameters that the viewer may know. */
  | { readonly type: 'played'; readonly verb: string; readonly words: readonly string[] }
  /** A line from the rules' `state.say`. */
  | { readonly type: 'said' }
  /** `passCards`, whose line stands for so many of the `cards` events that follow. */
  | { readonly type: 'passed'; readonly moves: number }
  | { readonly type: 'turn' | 'round'; readonly turn: Tabletop['turn'] }
  /** Rolls that no die on the table shows. */
  | {
      readonly type: 'rolled';
      readonly rolls: readonly { readonly sides: number; readonly value: number }[];
    }
  /** Cards have moved, or with no moves have been turned over. The zones are those that changed. */
  | { readonly type: 'cards'; readonly moves: readonly CardMove[]; readonly zones: readonly Zone[] }
  /** Pieces have come, gone, moved, been rolled or changed. These are all of them. */
  | { readonly type: 'pieces'; readonly pieces: readonly Piece[] }
  /** All the stats of one seat, or with the owner -1 those of the table. */
  | { readonly type: 'stats'; readonly owner: Seat; readonly stats: readonly Stat[] }
  | {
      readonly type: 'tiles';
      readonly layer: number;
      readonly tiles: readonly Tile[];
      readonly values: readonly number[];
    };

/** An event of a game that is made by `defineGame`. Those that its rules report come among these. */
export type TabletopEvent = TabletopChange & {
  /** Its line in the log, if it has one. */
  readonly text?: string;
  /** The seat that the line is about. */
  readonly seat?: Seat;
  readonly icon?: string;
};
