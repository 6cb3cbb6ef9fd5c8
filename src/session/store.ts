import type { Score } from '../engine/snapshot.ts';

/** How a match that counts for the scores has ended. It can be listed without the game's rules. */
export interface MatchResult {
  /** Of the last position. */
  readonly hash: string;
  readonly players: readonly string[];
  readonly winners: readonly number[];
  /** Its seats win or lose together, as a lone one does. */
  readonly isCooperative: boolean;
  /** The label of what was chosen for the option `difficulty`, in a game that has one. */
  readonly difficulty?: string;
  readonly score?: Score;
}

export interface ListedResult extends MatchResult {
  /** The match's. */
  readonly id: string;
  readonly endedAt?: number;
}

/** What is known of a stored match without opening it. */
export interface MatchSummary {
  readonly commands: number;
  readonly isOver: boolean;
  readonly hasHuman: boolean;
  /** It is stored once, apart from the match, and outlives it. */
  readonly result?: MatchResult;
}

export interface ListedMatch extends Omit<MatchSummary, 'result'> {
  readonly id: string;
  readonly savedAt: number;
  /** Whether it has a result. 0.1.0 did not say. */
  readonly isScored?: boolean;
}

export const NOT_STORED = 'That game is not saved in this browser.';

/** Accepted commands; or the text of a whole save, which replaces all that came before. */
export type MatchChange = { readonly commands: readonly string[] } | { readonly save: string };

/** The last whole save of a match, and the commands after it. */
export interface StoredMatch {
  /** The number of its last change. */
  readonly sequence: number;
  readonly save: string;
  readonly commands: readonly string[];
}

/** Keeps each match as numbered changes. A write that has resolved outlives the process. */
export interface MatchStore {
  read(id: string): Promise<StoredMatch | undefined>;
  /**
   * Stores a change with its summary, both or neither. It is false unless the match's last change is
   * number `sequence - 1`; but a match that is not there starts with a save, at any number.
   */
  append(
    id: string,
    sequence: number,
    change: MatchChange,
    summary: MatchSummary,
  ): Promise<boolean>;
  /** Puts one save in place of the changes so far, if `sequence` is still the last. It takes no number. */
  compact(id: string, sequence: number, save: string): Promise<void>;
  /** Gives a match the result that it was stored without, if `sequence` is still its last change. */
  score(id: string, sequence: number, result: MatchResult | undefined): Promise<void>;
  /** Newest first. */
  list(): Promise<ListedMatch[]>;
  results(): Promise<ListedResult[]>;
  /** Resolves with what puts the match back as it was, unless it has been stored again by then. */
  remove(id: string): Promise<() => Promise<void>>;
}

/** A stored match as a save file. It needs no rules, so it can be had when nothing else works. */
export function saveTextOf({ save, commands }: StoredMatch): string {
  if (commands.length === 0) return save;
  const body = save.slice(0, save.lastIndexOf('}')).trimEnd();
  return `${body},\n  "commandsAfter": ${JSON.stringify(commands)}\n}\n`;
}
