import type { Tree } from '../content/tree.ts';
import { InputError } from '../errors.ts';
import type { Options } from '../options.ts';
import type { NamedState } from '../state/named.ts';

/**
 * Brings what saves and scenarios hold from one version of a game to the next. A scenario may hold
 * only some of the fields, the content and the options.
 */
export interface Migration {
  state?(state: NamedState): NamedState;
  content?(data: Tree): Tree;
  options?(options: Options): Options;
}

interface Versioned {
  readonly id: string;
  readonly migrations?: readonly Migration[];
}

export function stateVersionOf(game: Versioned): number {
  return game.migrations?.length ?? 0;
}

/** All the migrations that a file of this version has not been through, as one. */
export function migrationFrom(game: Versioned, stateVersion: number): Required<Migration> {
  if (stateVersion > stateVersionOf(game)) {
    throw new InputError(
      `state version ${stateVersion} is newer than this ${game.id} reads (${stateVersionOf(game)})`,
    );
  }
  const due = game.migrations?.slice(stateVersion) ?? [];
  return {
    state: (state) => due.reduce((older, next) => next.state?.(older) ?? older, state),
    content: (data) => due.reduce((older, next) => next.content?.(older) ?? older, data),
    options: (options) => due.reduce((older, next) => next.options?.(older) ?? older, options),
  };
}
