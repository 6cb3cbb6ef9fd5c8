import type { Score } from '../engine/snapshot.ts';

/** What a list of matches shows of one, without opening it. */
export interface MatchSummary {
  readonly commands: number;
  readonly isOver: boolean;
  readonly hasHuman: boolean;
  /** Present once a match that counts for the scores is over. */
  readonly score?: Score;
}

export interface ListedMatch extends MatchSummary {
  readonly id: string;
  readonly savedAt: number;
}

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
  /** Newest first. */
  list(): Promise<ListedMatch[]>;
  remove(id: string): Promise<void>;
}

/** A stored match as a save file. It needs no rules, so it can be had when nothing else works. */
export function saveTextOf({ save, commands }: StoredMatch): string {
  if (commands.length === 0) return save;
  const body = save.slice(0, save.lastIndexOf('}')).trimEnd();
  return `${body},\n  "commandsAfter": ${JSON.stringify(commands)}\n}\n`;
}
