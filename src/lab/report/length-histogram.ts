// The chart of how long games last.
import { sumOf } from '../../engine/util/lists.ts';
import type { Sums } from '../run/tally.ts';
import { estimate } from '../statistics/estimates.ts';
import { type Figure, type FigureTable, sampleOfCount } from '../statistics/figures.ts';

/** A bar with more of the games than this hides their shape. */
const CROWDED_SHARE = 1 / 3;
const MAX_BARS = 20;
/** The few longest games share one bar, so that they do not squeeze the rest. */
const TAIL_SHARE = 0.02;

/** The least of 1, 2, 5, 10, 20 … that covers the span. */
function widthFor(span: number): number {
  for (let scale = 1; ; scale *= 10)
    for (const step of [1, 2, 5]) if (span < step * scale * MAX_BARS) return step * scale;
}

/** The upper ends of bins of one width, and the lower end of the first. */
function edgesFor({ lengths, games }: Sums): number[] {
  const sorted = [...lengths].sort(([a], [b]) => a - b);
  const [shortest, longest] = [sorted[0][0], sorted[sorted.length - 1][0]];
  let last = shortest;
  let beyond = games;
  for (const [commands, { count }] of sorted) {
    if (beyond > games * TAIL_SHARE) last = commands;
    beyond -= count;
  }
  const width = widthFor(last - shortest);
  const edges = [(Math.ceil(shortest / width) - 1) * width];
  while (edges[edges.length - 1] < last) edges.push(edges[edges.length - 1] + width);
  return edges[edges.length - 1] < longest ? [...edges, longest] : edges;
}

function narrowBars(sums: Sums, missing: number): Figure[] {
  const [floor, ...ends] = edgesFor(sums);
  const lengths = [...sums.lengths].sort(([, a], [, b]) => a.first - b.first);
  const [[, earliest]] = lengths;
  return ends.map((end, index) => {
    const start = (ends[index - 1] ?? floor) + 1;
    const isIn = ([commands]: (typeof lengths)[number]): boolean =>
      commands >= start && commands <= end;
    const inside = lengths.filter(isIn);
    const outside = lengths.find((each) => !isIn(each));
    const count = sumOf(inside, ([, each]) => each.count);
    return {
      id: `length.${start}-${end}`,
      label: `${end}`,
      ...estimate(sampleOfCount(count, sums.games, missing), 'share'),
      count,
      of: sums.games,
      most: { game: (inside[0]?.[1] ?? earliest).first, value: Math.sign(count) },
      least: { game: (outside?.[1] ?? earliest).first, value: outside ? 0 : 1 },
    };
  });
}

/** The fixed bins that games fell in; or, where games crowd into one of those, narrower ones. */
export function lengthHistogram(table: FigureTable, sums: Sums, missing: number): FigureTable {
  const { rows } = table;
  const isCrowded = sums.lengths.size > 0 && rows.some(({ value }) => value > CROWDED_SHARE);
  if (isCrowded) return { ...table, rows: narrowBars(sums, missing) };
  const isUsed = ({ count }: Figure): boolean => count > 0;
  return { ...table, rows: rows.slice(rows.findIndex(isUsed), rows.findLastIndex(isUsed) + 1) };
}
