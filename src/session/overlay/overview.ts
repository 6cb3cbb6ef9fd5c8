// The position at a glance. It finds the shared systems by the names of their components.
import { changedCells } from '../../engine/state/compare.ts';
import { NONE } from '../../engine/state/fields.ts';
import type { Workshop } from '../../engine/workshop.ts';
import { groupsOf } from './inspection.ts';
import type { CellView, Link, Reader } from './reader.ts';

const MAX_CHANGES = 60;

export interface Overview {
  /** What the last entry of the log changed, each with the thing that it belongs to. */
  readonly changes: readonly { readonly cell: CellView; readonly owner: Link }[];
  readonly changesLeftOut: number;
  /** Outermost first. */
  readonly stack: readonly {
    readonly stage: string;
    readonly instance: number;
    readonly hasLocals: boolean;
  }[];
  readonly meters: readonly { readonly owner: Link; readonly meter: number }[];
  readonly forecast: readonly Link[];
  readonly statuses: readonly { readonly owner: Link; readonly cell: CellView }[];
  readonly containers: readonly { readonly owner: Link; readonly count: number }[];
  readonly pieces: readonly Link[];
  readonly groups: readonly string[];
}

function changesOf(reader: Reader): Pick<Overview, 'changes' | 'changesLeftOut'> {
  const cells = [...changedCells(reader.before, reader.match.arena)].flatMap(
    ({ place, indices }) => {
      const { path, first, cellNames } = reader.layout.columns[place];
      const [group] = path.split('.');
      // The dice have their own audit, and the stack its own list.
      if (['pages', 'dice', 'stack', 'match'].includes(group)) return [];
      const seen = indices.filter((index) => reader.raw(place, index) !== undefined);
      return seen.map((index) => ({ place, index, first, group, isGrid: cellNames !== undefined }));
    },
  );
  // A step in the dark changes dozens of squares, which must not bury the rest.
  const shown = cells.sort((a, b) => Number(a.isGrid) - Number(b.isGrid)).slice(0, MAX_CHANGES);
  return {
    changes: shown.map(({ place, index, first, group }) => {
      const owner = first > 0 ? reader.entityLink(first + index) : { key: group, name: '' };
      const cell = reader.cell(place, index);
      return {
        owner,
        cell: { ...cell, label: cell.path.slice(owner.key.length).replace(/^\./, '') },
      };
    }),
    changesLeftOut: cells.length - shown.length,
  };
}

function stackOf({ match, groups }: Reader): Overview['stack'] {
  const [stages, instances] = (groups.get('stack') as number[]).map(
    (place) => match.arena.cells[place],
  );
  return Array.from(stages.subarray(0, match.state.match.depth), (stage, depth) => {
    const { name, step } = match.program.stages[stage];
    return { stage: name, instance: instances[depth], hasLocals: groups.has(step.name) };
  });
}

export function overviewOf(reader: Reader, workshop: Workshop | undefined): Overview {
  const { match } = reader;
  const valued = (component: string, field: string): [Link, number][] =>
    reader.entities(component).flatMap((entity): [Link, number][] => {
      const value = reader.valueOf(entity, `${component}.${field}`);
      const isIn = component === 'ct' ? reader.valueOf(entity, 'ct.charging') : value;
      return isIn ? [[reader.entityLink(entity), value as number]] : [];
    });
  const meters = valued('ct', 'meter').map(([owner, meter]) => ({ owner, meter }));
  const statuses = reader.entities('statuses').flatMap((entity) => {
    const { index, columns } = reader.columnsOf(entity);
    return columns.flatMap(([place, { path }]) => {
      const [, status] = path.split('.statuses.left.');
      return status && reader.raw(place, index)
        ? [{ owner: reader.entityLink(entity), cell: reader.cell(place, index, status) }]
        : [];
    });
  });
  const coming = meters.length > 0 && !match.over ? workshop?.forecast?.(match.fork()) : [];
  return {
    ...changesOf(reader),
    stack: stackOf(reader),
    meters: meters.sort((a, b) => b.meter - a.meter),
    forecast: (coming ?? []).map((entity) => reader.entityLink(entity)),
    statuses,
    containers: valued('container', 'count').map(([owner, count]) => ({ owner, count })),
    pieces: reader
      .entities('position')
      .filter((entity) => reader.tileOf(entity) !== NONE)
      .map((entity) => reader.entityLink(entity)),
    groups: groupsOf(reader),
  };
}
