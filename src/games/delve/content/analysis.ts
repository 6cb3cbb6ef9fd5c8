import { type Analysis, Dice, sumOf } from 'turnwright';
import { type Content, isAimed, needsHero } from './compile.ts';
import { dealRange } from './deal.ts';
import { DEALT } from './schema.ts';

const DEALS = 500;
const COLUMN_WIDTH = 11;

/** They are not refused, since saved games may hold them. */
function uselessEffects({ items }: Content): string[] {
  return items
    .filter(isAimed)
    .flatMap(({ path, effects }) =>
      effects.filter(needsHero).map(({ kind }) => `${path}: ${kind} does nothing to a monster.`),
    );
}

/** The share of each category that the deal achieves, beside the one that its weight asks for. */
export function analyse(content: Content): Analysis {
  const dice = new Dice().seed('shares');
  const percent = (part: number, whole: number): number => Math.round((1000 * part) / whole) / 10;
  const figures = content.ranges.map((range) => {
    const kinds = Array.from({ length: DEALS }, () => dealRange(content, range, dice)).flat(2);
    const total = sumOf(DEALT, (category) => range.weights[category]);
    const shares = DEALT.map((category) => ({
      category,
      achieved: percent(kinds.filter((kind) => kind.category === category).length, kinds.length),
      requested: percent(range.weights[category], total),
    }));
    return { depths: range.depths, shares };
  });
  const row = (cells: readonly string[]): string =>
    cells
      .map((cell) => cell.padEnd(COLUMN_WIDTH))
      .join(' ')
      .trimEnd();
  const lines = [
    `Percent of the items in ${DEALS} deals, with the requested share in brackets. Quotas come first.`,
    row(['depths', ...DEALT]),
    ...figures.map(({ depths, shares }) =>
      row([
        depths.join('-'),
        ...shares.map(({ achieved, requested }) => `${achieved.toFixed(1)} (${requested})`),
      ]),
    ),
  ];
  return { lines: [...lines, ...uselessEffects(content)], figures };
}
