export type FailureKind =
  'exception' | 'invariant' | 'dead-end' | 'stall' | 'legality' | 'desync' | 'leak' | 'side-effect';

/** A promise of the engine that a game has broken. */
export class BrokenPromise extends Error {
  constructor(
    readonly kind: FailureKind,
    message: string,
  ) {
    super(message);
  }
}

export interface Failure {
  readonly kind: FailureKind;
  readonly message: string;
  /** Which game of the run, from 0. */
  readonly index: number;
  readonly seed: string;
  /** The game up to the last good state, as a save, if it got that far. */
  readonly save: string | undefined;
}
