import type { Tree } from '../content/tree.ts';
import { InputError } from '../errors.ts';
import type { Options } from '../options.ts';
import type { Declaration } from '../state/declaration.ts';
import type { NamedState } from '../state/named.ts';

/**
 * Brings what saves and scenarios hold from one version of a game to the next. A scenario may hold
 * only some of the fields, the content and the options.
 */
export interface Migration {
  state?(state: NamedState): NamedState;
  content?(data: Tree): Tree;
  options?(options: Options): Options;
  /**
   * What was declared before `state` was needed. With it, an older save is checked against its hash;
   * without it, only against its log.
   */
  olderDeclaration?(newer: Declaration): Declaration;
}

/** Several migrations as one. */
interface Migrations extends Required<Omit<Migration, 'olderDeclaration'>> {
  /** An edit or an expectation, with its fields migrated. */
  fieldsIn<Holder extends { readonly fields?: NamedState }>(holder: Holder): Holder;
  /** What the file's state was declared as, if that is known. */
  readonly declaration: Declaration | undefined;
}

interface Versioned {
  readonly id: string;
  readonly declaration: Declaration;
  readonly migrations?: readonly Migration[];
}

export function stateVersionOf(game: Versioned): number {
  return game.migrations?.length ?? 0;
}

/** All the migrations that a file of this version has not been through, as one. */
export function migrationFrom(game: Versioned, stateVersion: number): Migrations {
  if (stateVersion > stateVersionOf(game)) {
    throw new InputError(
      `state version ${stateVersion} is newer than this ${game.id} reads (${stateVersionOf(game)})`,
    );
  }
  const due = game.migrations?.slice(stateVersion) ?? [];
  const state = (fields: NamedState): NamedState =>
    due.reduce((older, next) => next.state?.(older) ?? older, fields);
  return {
    state,
    fieldsIn: (holder) => (holder.fields ? { ...holder, fields: state(holder.fields) } : holder),
    declaration: due.every((each) => each.olderDeclaration || !each.state)
      ? due.reduceRight((newer, each) => each.olderDeclaration?.(newer) ?? newer, game.declaration)
      : undefined,
    content: (data) => due.reduce((older, next) => next.content?.(older) ?? older, data),
    options: (options) => due.reduce((older, next) => next.options?.(older) ?? older, options),
  };
}
