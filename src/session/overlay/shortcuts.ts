import { assignmentOf, differences } from '../../engine/content/differences.ts';
import { InputError, withContext } from '../../engine/errors.ts';
import type { Edit } from '../../engine/history/edits.ts';
import { repair } from '../../engine/invariants.ts';
import type { Match } from '../../engine/match.ts';
import type { BaseState } from '../../engine/state/declaration.ts';
import type { Scalar } from '../../engine/state/domain.ts';
import { type Entity, NOBODY, NONE } from '../../engine/state/fields.ts';
import { writeChanges } from '../../engine/state/named.ts';
import type { Shortcut } from '../../engine/workshop.ts';
import { type Link, type Range, rangeOf, type StateReader } from './reader.ts';

export interface ShortcutForm {
  readonly label: string;
  readonly params: readonly {
    readonly name: string;
    readonly range: Range;
    readonly default: Scalar;
    /** For an entity, those that it can be. */
    readonly among?: readonly Link[];
  }[];
}

export function formOf(reader: StateReader, { label, params }: Shortcut<BaseState>): ShortcutForm {
  const isOffBoard = (entity: Entity): boolean => (reader.tileOf(entity) ?? NONE) === NONE;
  const listed = Object.entries(params).map(([name, { field, among, mayBeVacant }]) => ({
    name,
    range: rangeOf(field),
    default: reader.layout.domainOf(field).write(field.initial),
    among:
      field.kind === 'entity'
        ? reader
            .entities(among)
            .filter((each) => mayBeVacant || !reader.isVacant(each))
            .toSorted((a, b) => Number(isOffBoard(a)) - Number(isOffBoard(b)))
            .map((each) => reader.entityLink(each))
        : undefined,
  }));
  return { label, params: listed };
}

/** Runs the shortcut on a copy, and returns what it changed there. */
export function editOf(
  match: Match,
  { label, params, run }: Shortcut<BaseState>,
  typed: Readonly<Record<string, Scalar>>,
): Edit {
  const given = Object.entries(params).map(([name, { field }]) => {
    const value = withContext(name, () =>
      match.arena.layout.domainOf(field).read(typed[name] ?? null),
    );
    const isMissing =
      (field.kind === 'entity' && value === NOBODY) || (field.kind === 'member' && value === NONE);
    if (isMissing) throw new InputError(`choose "${name}" first`);
    return [name, value];
  });
  const copy = match.fork();
  const data = structuredClone(match.content.data);
  run(copy.state, Object.fromEntries(given), data);
  // An edit's values must hold, so they are taken once the game has repaired them.
  repair(copy);
  const content = differences(match.content.data, data).map(assignmentOf);
  const fields = writeChanges(match.arena, copy.arena);
  if (content.length + Object.keys(fields).length === 0)
    throw new InputError('that would change nothing');
  return {
    note: `${label}: ${Object.keys(params)
      .map((name) => typed[name])
      .join(', ')}`,
    ...(content.length > 0 && { content }),
    fields,
  };
}
