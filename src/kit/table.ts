// What a game's screen gives the shell.
import type { ComponentChildren } from 'preact';
import type { LogLine, MatchClient, Snapshot } from './client.ts';
import type { GlossaryTerm } from './terms.ts';

/** A position in a few words, for the list of saved games. */
export interface Caption {
  /** What is being played: the map, the objective, the classes. */
  readonly setting: string;
  /** How it stands, or how it ended. */
  readonly standing: string;
}

/**
 * Everything that a game's `ui/` gives the shell. As in `Game`, its functions are methods, so that
 * the shell can hold any game's screen as a plain `GameScreen`.
 */
export interface GameScreen<View = unknown, Event = unknown> {
  /** In place of the rules' own. */
  readonly seatNames?: readonly string[];
  /** What a seat is called once the match has begun, if not by `seatNames`. */
  nameOf?(seat: number, view: View): string;
  /** For a game that has no undo, or that needs the default keys, U and H, for itself. They count by case. */
  readonly aidKeys?: { readonly undo?: string; readonly hint: string };
  /** It lists scores, so the overlay asks before it marks a game that counts. */
  readonly keepsScores?: boolean;
  Screen(props: { client: MatchClient<View, Event> }): ComponentChildren;
  Help(props: { view: View }): ComponentChildren;
  /** The body of the end screen. */
  Summary(props: { snapshot: Snapshot<View, Event> }): ComponentChildren;
  /** A picture of a position, for set-up and saved games. Without it, the home page's is shown. */
  Thumbnail?(props: { view: View }): ComponentChildren;
  caption?(view: View): Caption;
  /** The game's jargon, which then explains itself in the log and in any `Explained` text. */
  terms?(view: View): readonly GlossaryTerm[];
  /** Whose turn it is, and what is being asked. `isAsking` tells whether a person here must answer. */
  prompt(snapshot: Snapshot<View, Event>): string;
  narrate(event: Event, view: View): LogLine | undefined;
  /** A command in words, for hints and screen readers. */
  describe(command: string, view: View): string;
}
