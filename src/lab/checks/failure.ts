import { messageOf } from '../../engine/errors.ts';

export const FAILURE_KINDS = [
  'exception',
  'invariant',
  'dead-end',
  'stall',
  'legality',
  'desync',
  'leak',
  'side-effect',
  'hang',
  'crash',
] as const;
export type FailureKind = (typeof FAILURE_KINDS)[number];

/** A promise of the engine that a game has broken. */
export class BrokenPromise extends Error {
  constructor(
    readonly kind: FailureKind,
    message: string,
    /** The first field in which two states that should be the same differ. */
    readonly field?: string,
  ) {
    super(message);
  }
}

export interface Fault {
  readonly kind: FailureKind;
  readonly message: string;
  readonly field?: string;
}

/** A short way to a failure. */
export interface Replay {
  /** It stops at the last good state. */
  readonly save: string;
  /** How many entries its log has. */
  readonly length: number;
  /** The command that then fails, if it is a command that does. */
  readonly next?: string;
}

export interface Failure extends Fault {
  /** Which game of the run, from 0. */
  readonly index: number;
  readonly seed: string;
  /** How many commands had been given, forced passes included. */
  readonly after: number;
  /** Absent until the run is over, and if the set-up itself fails. */
  readonly replay?: Replay;
}

export function faultOf(error: unknown): Fault {
  const message = messageOf(error);
  return error instanceof BrokenPromise
    ? { kind: error.kind, message, field: error.field }
    : { kind: 'exception', message };
}
