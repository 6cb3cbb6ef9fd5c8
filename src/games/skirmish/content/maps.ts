import { idFrom, type Layer, NONE, type Problem, type Source } from 'turnwright';
import { Pathfinder, SquareGrid, type Tile, tilesCutOff } from 'turnwright/systems';
import { tileOn } from './compile.ts';
import type { Data, MapData } from './schema.ts';

function checkRows({ rows }: MapData, glyphs: string[], path: Problem['path']): Problem[] {
  return rows.flatMap((row, y) => {
    const unknown = [...row].find((glyph) => !glyphs.includes(glyph));
    if (unknown === undefined && row.length === rows[0].length) return [];
    const message = unknown
      ? `unknown glyph "${unknown}" at ${row.indexOf(unknown)},${y}; expected one of ${glyphs.join(' ')}`
      : `this row has ${row.length} squares, but the first has ${rows[0].length}`;
    return [{ path: [...path, 'rows', y], message }];
  });
}

export function checkMap(data: Data, map: MapData, path: Problem['path']): Problem[] {
  const terrain = new Map(Object.values(data.terrain).map((each) => [each.glyph, each]));
  const inRows = checkRows(map, [...terrain.keys()], path);
  if (inRows.length > 0) return inRows;
  const cells = map.rows.join('');
  const grid = new SquareGrid(map.rows[0].length, map.rows.length);
  const isOpen = (tile: Tile): boolean =>
    tile !== NONE && terrain.get(cells[tile])?.stepCost !== 'impassable';
  const open = [...grid.x.keys()].filter(isOpen);
  const isWest = (tile: Tile): boolean => grid.x[tile] < Math.floor(grid.width / 2);
  if (!open.some(isWest) || !open.map((tile) => grid.opposite(tile)).some(isWest)) {
    return [{ path: [...path, 'rows'], message: 'each half needs a square to deploy on' }];
  }
  const problems = tilesCutOff(new Pathfinder(grid), open[0], isOpen)
    .slice(0, 1)
    .map((tile) => ({
      path: [...path, 'rows', grid.y[tile]],
      message: `no path joins ${grid.x[tile]},${grid.y[tile]} to ${grid.x[open[0]]},${grid.y[open[0]]}`,
    }));
  const sites = { beacons: map.beacons ?? [], flag: map.flag === undefined ? [] : [map.flag] };
  for (const [key, squares] of Object.entries(sites)) {
    const tiles = squares.map((square) => tileOn(map, square));
    const bad = tiles.findIndex((tile, at) => !isOpen(tile) || tiles.indexOf(tile) < at);
    if (bad < 0) continue;
    problems.push({
      path: [...path, key],
      message: `${squares[bad]} is not a free, passable square`,
    });
  }
  return problems;
}

/** A `.txt` or `.map` file is one map: a row of glyphs a line, named after the file. */
export function readMapFile({ name, text }: Source): Layer | undefined {
  const title = /([^/\\]+)\.(?:txt|map)$/i.exec(name)?.[1].slice(0, 36);
  if (title === undefined) return undefined;
  const id = idFrom(title, 'map');
  const lines = text
    .split(/\r\n|\r|\n/)
    .map((line, index) => ({ row: line.replace(/\s/g, ''), number: index + 1 }))
    .filter(({ row }) => row !== '');
  return {
    value: { maps: { [id]: { name: title, rows: lines.map(({ row }) => row) } } },
    replaces: ['maps', id],
    placeOf: (path) => `${name}:${lines[Number(path[3])]?.number ?? 1}`,
  };
}
