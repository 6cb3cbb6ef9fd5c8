// One thing in full, and the search for things.
import { type Entity, NOBODY, NONE, TILES } from '../../engine/state/fields.ts';
import type { Breakdown, Workshop } from '../../engine/workshop.ts';
import type { CellView, Link, StateReader } from './reader.ts';
import { systemOverlays } from './tools.ts';

const MAX_FOUND = 40;
const MAX_GRID_CELLS = 200;

export interface Inspection extends Link {
  /** Where it is on the board, or `NONE`. */
  readonly tile: number;
  readonly sections: readonly { readonly name: string; readonly cells: readonly CellView[] }[];
  /** For a container, what it holds from the top down; undefined for what the seat cannot make out. */
  readonly contents?: readonly (Link | undefined)[];
  /** What is on a tile, or the tile under an entity and what else is there. */
  readonly nearby: readonly Link[];
  readonly breakdowns: readonly Breakdown[];
}

/** Undefined for what holds nothing, and for a container whose very size is hidden. */
function contentsOf(reader: StateReader, entity: Entity): Inspection['contents'] {
  const [held] = systemOverlays(reader).flatMap(
    (system) => system.contents?.(reader.match.state, entity) ?? [],
  );
  if (held === undefined || reader.cellOf({ entity, field: held.count }) === undefined)
    return undefined;
  return held.items.map((item) => reader.cellOf(item) && reader.entityLink(item.entity));
}

function inspectEntity(
  reader: StateReader,
  entity: Entity,
  workshop: Workshop | undefined,
): Inspection {
  const { index, columns } = reader.columnsOf(entity);
  const { components } = reader.poolOf(entity);
  const tile = reader.tileOf(entity) ?? NONE;
  const sections = components.map((name) => ({
    name,
    cells: columns.flatMap(([place, { path }]) => {
      const [, component, ...field] = path.split('.');
      return component === name ? [reader.cell(place, index, field.join(' '))] : [];
    }),
  }));
  const isFullyVisible = sections.every(({ cells }) =>
    cells.every(({ value }) => value !== undefined),
  );
  return {
    ...reader.entityLink(entity),
    tile,
    sections,
    contents: contentsOf(reader, entity),
    nearby:
      tile === NONE
        ? []
        : [
            reader.tileLink(tile),
            ...reader
              .entitiesOn(tile)
              .filter((other) => other !== entity)
              .map((other) => reader.entityLink(other)),
          ],
    breakdowns:
      workshop && isFullyVisible && !reader.isVacant(entity)
        ? reader.deduce(({ state }) => workshop.breakdowns(state, entity))
        : [],
  };
}

function inspectTile(reader: StateReader, tile: number): Inspection {
  const cells = Object.entries(reader.layout.declaration.grids ?? {})
    .filter(([, { over }]) => over === TILES)
    .map(([name]) => reader.cell((reader.groups.get(name) as number[])[0], tile, name));
  return {
    ...reader.tileLink(tile),
    tile,
    sections: [{ name: 'grids', cells }],
    nearby: reader.entitiesOn(tile).map((entity) => reader.entityLink(entity)),
    breakdowns: [],
  };
}

/** A record, a step's locals, or a grid. Of a long grid, only the first cells that hold something. */
function inspectGroup(reader: StateReader, key: string, places: readonly number[]): Inspection {
  const cells = places.flatMap((place) => {
    const { length, field } = reader.layout.columns[place];
    return Array.from({ length }, (_, index) => index)
      .filter((index) => length <= MAX_GRID_CELLS || reader.raw(place, index) !== field.initial)
      .slice(0, MAX_GRID_CELLS)
      .map((index) => {
        const cell = reader.cell(place, index);
        return { ...cell, label: cell.path.replace(`${key}.`, '') };
      });
  });
  return {
    key,
    name: '',
    tile: NONE,
    sections: [{ name: key, cells }],
    nearby: [],
    breakdowns: [],
  };
}

export function inspect(
  reader: StateReader,
  key: string,
  workshop: Workshop | undefined,
): Inspection | undefined {
  const { entity, tile } = reader.locate(key);
  if (entity !== NOBODY) return inspectEntity(reader, entity, workshop);
  if (tile !== NONE) return inspectTile(reader, tile);
  const places = reader.groups.get(key);
  return places && inspectGroup(reader, key, places);
}

/** Every record, step with locals, and grid. */
export function groupsOf({ groups, layout }: StateReader): string[] {
  return [...groups.keys()].filter(
    (key) => key !== 'stack' && !layout.pools.some(({ name }) => name === key),
  );
}

/** Things whose key, name or fields have every word of the query. */
export function search(reader: StateReader, query: string): Link[] {
  const words = query.toLowerCase().split(/\s+/);
  const fits = (...texts: string[]): boolean =>
    words.every((word) => texts.some((text) => text.toLowerCase().includes(word)));
  const fieldsOf = (key: string): string[] =>
    (reader.groups.get(key) ?? []).map((place) => reader.layout.columns[place].path);
  const { tile } = reader.locate(`${TILES}[${query.replaceAll(' ', '')}]`);
  const entities = reader.entities().map((entity) => ({ entity, link: reader.entityLink(entity) }));
  const named = entities.filter(({ link }) => fits(link.key, link.name));
  // Vacant places in a pool come last, since they are seldom what is meant.
  const byUse = named.sort(
    (a, b) => Number(reader.isVacant(a.entity)) - Number(reader.isVacant(b.entity)),
  );
  const byField = entities.filter(
    ({ entity, link }) =>
      fits(link.name, ...fieldsOf(reader.poolOf(entity).name)) && !reader.isVacant(entity),
  );
  return [
    ...(tile === NONE ? [] : [reader.tileLink(tile)]),
    ...groupsOf(reader)
      .filter((key) => fits(...fieldsOf(key)))
      .map((key) => ({ key, name: '' })),
    ...[...new Set([...byUse, ...byField])].map(({ link }) => link),
  ].slice(0, MAX_FOUND);
}
