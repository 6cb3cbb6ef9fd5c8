// The position at a glance.
import { changedCells } from '../../engine/state/compare.ts';
import type { SectionStyle } from '../../engine/system.ts';
import type { Workshop } from '../../engine/workshop.ts';
import { groupsOf } from './inspection.ts';
import type { CellView, Link, StateReader } from './reader.ts';
import { systemOverlays } from './tools.ts';

const MAX_CHANGES = 60;

/** What one system shows. */
export interface SectionView {
  readonly title: string;
  readonly style: SectionStyle;
  readonly rows: readonly { readonly owner: Link; readonly cell: CellView }[];
}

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
  readonly sections: readonly SectionView[];
  /** The coming turns, in a game that forecasts them. */
  readonly forecast: readonly Link[];
  readonly groups: readonly string[];
}

function changesOf(reader: StateReader): Pick<Overview, 'changes' | 'changesLeftOut'> {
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

function stackOf({ match, groups }: StateReader): Overview['stack'] {
  const [stages, instances] = (groups.get('stack') as number[]).map(
    (place) => match.arena.cells[place],
  );
  return Array.from(stages.subarray(0, match.state.match.depth), (stage, depth) => {
    const { name, step } = match.program.stages[stage];
    return { stage: name, instance: instances[depth], hasLocals: groups.has(step.name) };
  });
}

function sectionsOf(reader: StateReader): SectionView[] {
  return systemOverlays(reader)
    .flatMap(({ sections = [] }) => sections)
    .map((section) => ({
      title: section.title,
      style: section.style,
      rows: section.rows(reader.match.state).flatMap((row) => {
        const cell = reader.cellOf(row);
        return cell ? [{ owner: reader.entityLink(row.entity), cell }] : [];
      }),
    }))
    .filter(({ rows }) => rows.length > 0);
}

export function overviewOf(reader: StateReader, workshop: Workshop | undefined): Overview {
  const { match } = reader;
  const sections = sectionsOf(reader);
  // A forecast is made from the meters, so there is none where they are hidden.
  const hasMeters = sections.some(({ style }) => style.kind === 'meters');
  const coming =
    hasMeters && !match.over ? reader.deduce((copy) => workshop?.forecast?.(copy) ?? []) : [];
  return {
    ...changesOf(reader),
    stack: stackOf(reader),
    sections,
    forecast: coming.map((entity) => reader.entityLink(entity)),
    groups: groupsOf(reader),
  };
}
