import {
  isTree,
  type Layer,
  nearestName,
  type Problem,
  parseCustomFile,
  type Source,
  type Tree,
  unknownName,
} from 'turnwright';
import { Pathfinder, STEP_BY_STEP, type Tile, Topology, UNREACHABLE } from 'turnwright/systems';
import type { TileType } from '../view.ts';
import { type BoardData, NODE_FIELDS } from './schema.ts';

type NodeData = BoardData['nodes'][number];

/** Tiles are numbered in the order of their ids, so the lowest id is also the lowest tile. */
export interface BoardNode {
  readonly id: string;
  readonly type: TileType;
  /** 0 on a tile that has none. */
  readonly tier: number;
  readonly neighbors: readonly Tile[];
  readonly preds: readonly Tile[];
}

export interface BoardGraph {
  readonly title: string;
  readonly nodes: readonly BoardNode[];
  readonly start: Tile;
  readonly final: Tile;
  /** The fewest forward steps from each tile to the Final. */
  readonly toGoal: Int32Array;
  /** For each tile, the ways out of it that are shortcuts. */
  readonly shortcuts: readonly (readonly Tile[])[];
  /** The fewest edges from a tile to every other, whatever their direction (R10). */
  distancesFrom(tile: Tile): Int16Array;
}

const MAX_TILES_NAMED = 8;

function listOf(ids: readonly number[], separator = ', '): string {
  return (
    ids.slice(0, MAX_TILES_NAMED).join(separator) +
    (ids.length > MAX_TILES_NAMED ? `${separator}…` : '')
  );
}

export function inIdOrder({ nodes }: BoardData): NodeData[] {
  return nodes.toSorted((a, b) => a.id - b.id);
}

/** Adds `preds`. Every id that the board refers to must exist. */
function buildReverseAdjacency(board: BoardData): BoardNode[] {
  const sorted = inIdOrder(board);
  const tileOf = new Map(sorted.map(({ id }, tile) => [id, tile]));
  const nodes = sorted.map(({ id, type, tier = 0, neighbors }) => ({
    id: String(id),
    type,
    tier,
    neighbors: neighbors.map((next) => tileOf.get(next) as Tile).sort((a, b) => a - b),
    preds: [] as Tile[],
  }));
  for (const [tile, { neighbors }] of nodes.entries())
    for (const next of neighbors) nodes[next].preds.push(tile);
  return nodes;
}

function distancesOver(
  nodes: readonly BoardNode[],
  edgesOf: (node: BoardNode) => readonly Tile[],
): (from: Tile) => Int32Array {
  const paths = new Pathfinder(new Topology(nodes.length, (tile) => edgesOf(nodes[tile])));
  return (from) =>
    paths
      .clear()
      .from(from)
      .search(STEP_BY_STEP, () => true).cost;
}

/** The ways from a fork that the board marks, or else those that beat the way with the lowest id. */
function shortcutsOf(
  ways: readonly Tile[],
  written: readonly NodeData[],
  toGoal: Int32Array,
): Tile[] {
  const marked = ways.filter((way) => written[way].shortcut);
  return marked.length > 0 && marked.length < ways.length
    ? marked
    : ways.filter((way) => toGoal[way] < toGoal[ways[0]]);
}

export function compileBoard(board: BoardData): BoardGraph {
  const nodes = buildReverseAdjacency(board);
  const final = nodes.findIndex(({ type }) => type === 'final');
  const search = distancesOver(nodes, ({ neighbors, preds }) => [...neighbors, ...preds]);
  const searched = nodes.map((): Int16Array | undefined => undefined);
  const toGoal = distancesOver(nodes, ({ preds }) => preds)(final);
  const written = inIdOrder(board);
  return {
    title: board.title ?? board.id,
    nodes,
    start: 0,
    final,
    toGoal,
    shortcuts: nodes.map(({ neighbors }) => shortcutsOf(neighbors, written, toGoal)),
    distancesFrom(tile) {
      searched[tile] ??= new Int16Array(search(tile));
      return searched[tile];
    },
  };
}

function nodeFault(
  { id, type, tier, neighbors }: NodeData,
  ids: ReadonlySet<number>,
): string | undefined {
  const isTiered = type === 'treasure' || type === 'enemy';
  const missing = neighbors.find((next) => !ids.has(next));
  if (isTiered !== (tier !== undefined))
    return `is ${type}, so it ${isTiered ? 'needs a' : 'cannot have a'} tier`;
  if ((id === 0) !== (type === 'start'))
    return id === 0 ? 'must be the start' : 'cannot be the start: that is tile 0';
  if (missing !== undefined) return `leads to ${missing}, which does not exist`;
  if (neighbors.includes(id)) return 'leads to itself';
  if (new Set(neighbors).size < neighbors.length) return 'lists a neighbour twice';
  if (type === 'final')
    return neighbors.length > 0 ? 'is the final, so it cannot lead on' : undefined;
  return neighbors.length === 0 ? 'is a dead end' : undefined;
}

/** The tiles of one cycle, in order. A topological sort leaves just those in and after cycles. */
function findCycle(nodes: readonly BoardNode[]): Tile[] {
  const waiting = nodes.map(({ preds }) => preds.length);
  const sorted = [...nodes.keys()].filter((tile) => waiting[tile] === 0);
  for (const tile of sorted)
    for (const next of nodes[tile].neighbors) if (--waiting[next] === 0) sorted.push(next);
  const trail = new Set<Tile>();
  let tile = waiting.findIndex((count) => count > 0);
  if (tile < 0) return [];
  for (; !trail.has(tile); tile = nodes[tile].preds.find((pred) => waiting[pred] > 0) as Tile)
    trail.add(tile);
  return [...[...trail].slice([...trail].indexOf(tile)), tile].reverse();
}

/** Every load check that the schema cannot make. No problems means that the board is sound. */
export function validateBoard(board: BoardData): Problem[] {
  const problem = (message: string, ...at: number[]): Problem => ({
    path: ['board', 'nodes', ...at],
    message,
  });
  const ids = new Set<number>();
  for (const [at, { id }] of board.nodes.entries()) {
    if (ids.has(id)) return [problem(`there are two tiles with the id ${id}`, at)];
    ids.add(id);
  }
  const finals = board.nodes.filter(({ type }) => type === 'final').map(({ id }) => id);
  const faults = board.nodes.flatMap((node, at) => {
    const fault = nodeFault(node, ids);
    return fault === undefined ? [] : [problem(`tile ${node.id} ${fault}`, at)];
  });
  if (!ids.has(0)) faults.push(problem('there is no tile 0, which is the start'));
  if (finals.length !== 1)
    faults.push(problem(`there must be one final tile, not ${finals.length} (${listOf(finals)})`));
  if (faults.length > 0) return faults;
  const nodes = buildReverseAdjacency(board);
  const idsOf = (tiles: readonly Tile[]): number[] => tiles.map((tile) => Number(nodes[tile].id));
  const placeOf = (id: number): number => board.nodes.findIndex((node) => node.id === id);
  const cycle = idsOf(findCycle(nodes));
  if (cycle.length > 0)
    return [problem(`the tiles ${listOf(cycle, ' → ')} form a cycle`, placeOf(cycle[0]))];
  const fromStart = distancesOver(nodes, ({ neighbors }) => neighbors)(0);
  const unreachable = idsOf([...nodes.keys()].filter((tile) => fromStart[tile] === UNREACHABLE));
  return unreachable.length > 0
    ? [problem(`no path from the start reaches ${listOf(unreachable)}`, placeOf(unreachable[0]))]
    : [];
}

/** A field that is nearly one of the format's, such as `tyep`. */
function isTypo(field: string): boolean {
  return !NODE_FIELDS.includes(field) && nearestName(field, NODE_FIELDS) !== undefined;
}

/** A change to a misspelt field would otherwise pass for a designer's own, and do nothing. */
export function checkTypos({ nodes }: BoardData): Problem[] {
  return nodes.flatMap((node, at) =>
    Object.keys(node)
      .filter(isTypo)
      .map((field) => ({
        path: ['board', 'nodes', at, field],
        message: unknownName('field', field, NODE_FIELDS),
      })),
  );
}

/** A board file may have any field on a tile, even `z` or `tiers`. */
function withoutTypos(node: unknown): unknown {
  return isTree(node)
    ? Object.fromEntries(Object.entries(node).filter(([field]) => !isTypo(field)))
    : node;
}

/** A file with `nodes` at its top is a whole board, and takes the place of the built-in one. */
export function readBoardFile(source: Source): Layer | undefined {
  const isBoard = (values: Tree): boolean => 'nodes' in values || 'boardSchemaVersion' in values;
  const file = parseCustomFile(source, 'race', isBoard);
  if (file === undefined) return undefined;
  const { value, placeOf } = file;
  const board: Tree = { title: 'Custom board', ...value };
  if (Array.isArray(board.nodes)) board.nodes = board.nodes.map(withoutTypos);
  return { value: { board }, replaces: ['board'], placeOf: (path) => placeOf(path.slice(1)) };
}
