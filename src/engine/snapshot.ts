// What crosses from the simulation to a screen.

/** The player of a seat that no bot plays. */
export const HUMAN = 'human';

/** How a match has stopped being a fair one. It then stays out of the scores. */
export type Tampering = 'edited' | 'rewound' | 'seen through';

/** What is said of a match as a whole, and changes only in a jump. */
export interface MatchInfo {
  /** For each seat, `human` or a bot's name. */
  readonly players: readonly string[];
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
  readonly seat: number;
  /** The seat whose command led here, or -1 after a jump. */
  readonly mover: number;
  /** The viewer's legal commands; none unless the viewer is being prompted. */
  readonly legal: readonly string[];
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

export type Preview<View = unknown, Event = unknown> =
  | { readonly refused: string }
  | { readonly refused?: undefined; readonly events: readonly Event[]; readonly view: View };

export interface Choice {
  readonly id: string;
  readonly label: string;
  readonly icon?: string;
  /** What it is, and perhaps a further remark. */
  readonly notes?: readonly string[];
}

interface OptionBase {
  readonly label: string;
  readonly default: string;
  /** What a soak run takes instead of `default`, so as to reach all the content. */
  readonly inSoak?: string;
  /** The set-up screen shows it only while another option has this value. */
  readonly onlyWith?: readonly [option: string, value: string];
  /** The set-up screen shows it with the seats, not with the match. */
  readonly isAboutSides?: boolean;
  /** A rule switch: its value is written to this path in the content. */
  readonly sets?: string;
}

export type OptionSpec =
  | (OptionBase & { readonly kind: 'choice'; readonly choices: readonly Choice[] })
  | (OptionBase & { readonly kind: 'number'; readonly min: number; readonly max: number })
  /** A list of up to `max` choices joined by commas, or `random`. */
  | (OptionBase & {
      readonly kind: 'picks';
      readonly isDistinct?: boolean;
      readonly choices: readonly Choice[];
      readonly max: number;
    });

/** One way in which the content differs from the built-in data. */
export interface Difference {
  readonly path: string;
  readonly from: unknown;
  readonly to: unknown;
}
