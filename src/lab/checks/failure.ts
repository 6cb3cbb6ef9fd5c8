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

/** Thrown by a check that fails, or for a worker that hangs or dies. */
export class FailureError extends Error {
  constructor(
    readonly kind: FailureKind,
    message: string,
    /** The first field in which two states that should be the same differ. */
    readonly field?: string,
  ) {
    super(message);
  }
}

interface FailureCause {
  readonly kind: FailureKind;
  readonly message: string;
  readonly field?: string;
}

/** A short save that reproduces a failure. */
export interface Replay {
  /** It stops at the last valid state. */
  readonly save: string;
  /** How many entries its log has. */
  readonly length: number;
  /** The command that then fails, if it is a command that does. */
  readonly next?: string;
}

export interface Failure extends FailureCause {
  /** Which game of the run, from 0. */
  readonly index: number;
  readonly seed: string;
  /** How many commands had been given, forced passes included. */
  readonly after: number;
  /** Absent until the run is over, and if the set-up itself fails. */
  readonly replay?: Replay;
}

export function causeOf(error: unknown): FailureCause {
  const message = messageOf(error);
  return error instanceof FailureError
    ? { kind: error.kind, message, field: error.field }
    : { kind: 'exception', message };
}

/** The same for failures that differ only in numbers, such as squares. A `field` stands in for the message. */
export function signatureOf({ kind, message, field = message }: FailureCause): string {
  return `${kind} ${field.replace(/\d+/g, '')}`;
}
