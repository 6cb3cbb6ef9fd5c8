// What the shell gives a game's screen.
import type { ReadonlySignal, Signal } from '@preact/signals';
import type { Preview, Snapshot } from '../engine/snapshot.ts';
import type { AnimationClock } from './animation-clock.ts';
import type { PixiStage } from './stage/stage.ts';

export { HUMAN, isAsking, peopleIn } from '../engine/snapshot.ts';
export type { Preview, Snapshot };

/** An event in words. */
export interface LogLine {
  readonly text: string;
  readonly icon?: string;
  /** The seat that it is about, for its colour. */
  readonly seat?: number;
  /** It opens a new turn or phase. */
  readonly isHeading?: boolean;
  /** When the page showed it. The rules have no clock, so the shell adds this. */
  readonly ts?: number;
  /** Smaller print, such as how a number came about. */
  readonly detail?: string;
}

/**
 * Animates a snapshot's events, and has the first `count` of them logged as it comes to them. The
 * board then shows the snapshot's view, and the log the rest.
 */
export type Animator<View, Event> = (
  snapshot: Snapshot<View, Event>,
  logFirst: (count: number) => void,
) => Promise<void>;

/** A match as its screen sees it. */
export interface MatchClient<View = unknown, Event = unknown> {
  /** For each seat, `HUMAN` or a bot's name. */
  readonly players: readonly string[];
  /** The snapshot on show. It lags behind the match while events are being animated. */
  readonly snapshot: ReadonlySignal<Snapshot<View, Event>>;
  readonly isAnimating: ReadonlySignal<boolean>;
  /** A person may give a command now. */
  readonly canAct: ReadonlySignal<boolean>;
  /** Why no command can be given now, for a control's `whyNot`. */
  readonly whyNot: ReadonlySignal<string | undefined>;
  readonly log: ReadonlySignal<readonly (LogLine & { readonly key: number })[]>;
  /** The command that the `hard` bot would give, once it has been asked for. */
  readonly hint: ReadonlySignal<string | undefined>;
  readonly animationClock: AnimationClock;
  /** The board, once it is drawn. */
  readonly stage: Signal<PixiStage | undefined>;
  /** Plays the commands one after another, and tells the player if one is refused. */
  submit(commands: readonly string[]): void;
  /**
   * Has one of the game's drivers play ordinary commands, each once the last has been shown. Any
   * key or press ends it. Resolves with why it stopped.
   */
  drive(order: string): Promise<string>;
  /** Shows or hides the secrets of the person being asked: see `Snapshot.cards`. */
  setCards(cards: 'covered' | 'uncovered'): void;
  /** Undefined if the match has moved on meanwhile. `samples`, of 32 at most, is for odds. */
  preview(commands: readonly string[], samples?: number): Promise<Preview<View, Event> | undefined>;
  /** @internal `StageView` calls it. */
  animateWith(animator: Animator<View, Event> | undefined): void;
}
