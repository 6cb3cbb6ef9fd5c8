// What crosses from the simulation to a screen.
import type { Difference } from './content/differences.ts';

/** The player of a seat that no bot plays. */
export const HUMAN = 'human';

/** In a command, the word for a parameter that is left out. At the end it is dropped. */
export const LEFT_OUT = '-';

/** The seats that people play. */
export function peopleIn(players: readonly string[]): number[] {
  return [...players.keys()].filter((seat) => players[seat] === HUMAN);
}

/** How a match has stopped being a fair one. It then stays out of the scores. */
export type Tampering = 'edited' | 'rewound' | 'seen through';

/** What is said of a match as a whole, and changes only in a jump. */
export interface MatchInfo {
  /** For each seat, `human` or a bot's name. */
  readonly players: readonly string[];
  /** By seat, as the rules call them. */
  readonly seatNames: readonly string[];
  /** The seats win or lose together. */
  readonly isCooperative: boolean;
  readonly changes: readonly Difference[];
  /** Which version of the content is in force. */
  readonly revision: number;
  readonly tampering: readonly Tampering[];
}

/** How a match has ended, in a game that lists scores. */
export interface Score {
  readonly score: number;
  readonly fate: string;
  readonly isWin: boolean;
}

/** What one seat may know of a match after a command. */
export interface Snapshot<View = unknown, Event = unknown> {
  /** Rises with every change. A command or question made for an older snapshot is dropped. */
  readonly id: number;
  readonly view: View;
  /** The seat whose view this is, or -1 for a spectator. */
  readonly viewer: number;
  /** The seat being prompted, or -1 once the match is over. */
  readonly currentSeat: number;
  /** The seat whose command led here, or -1 after a jump. */
  readonly mover: number;
  /** The viewer's legal commands; none unless the viewer is being prompted. */
  readonly legal: readonly string[];
  /** The viewer is being prompted, and can see something that a spectator cannot. Never, for a lone person. */
  readonly hasSecrets: boolean;
  /**
   * In hot-seat, while a person with secrets is being asked. Until they uncover their cards, this is
   * the spectator's snapshot, and they can only give the commands that its view offers.
   */
  readonly cards?: 'covered' | 'uncovered';
  /** What the last command did; after a jump, what the last few did. */
  readonly events: readonly Event[];
  /** The state was reached by loading, undoing or seeking: there is nothing to animate. */
  readonly jumped: boolean;
  /** Present after a jump. */
  readonly info?: MatchInfo;
  readonly canUndo: boolean;
  /** How many entries of the log lie behind this state, and how many it has. */
  readonly at: number;
  readonly length: number;
  /** Present once the match is over. */
  readonly ending?: { readonly winners: readonly number[]; readonly hash: string };
}

/** Whether a person at this screen is being asked, with their cards covered or not. */
export function isAsking({ legal, cards }: Snapshot): boolean {
  return legal.length > 0 || cards !== undefined;
}

/** What some commands would do, as played on a sampled copy; or why one is refused. */
export type Preview<View = unknown, Event = unknown> =
  | { readonly refused: string }
  | {
      readonly refused?: undefined;
      readonly events: readonly Event[];
      readonly view: View;
      /** Present if a number of samples was asked for. */
      readonly samples?: Samples<Event>;
    };

/** What some commands did on one sampled copy. */
export interface Sample<Event = unknown> {
  readonly events: readonly Event[];
  /** Present if they ended the match. */
  readonly winners?: readonly number[];
}

/** What some commands did on several copies, each with its own dice and its own guess at what is hidden. */
export interface Samples<Event = unknown> {
  /** There is only one if nothing is hidden and nothing is left to chance. */
  readonly outcomes: readonly Sample<Event>[];
  /** Even their first event may hang on a secret that they reveal or test, or on a draw that is no roll of a die. */
  readonly hasSecrets: boolean;
}
