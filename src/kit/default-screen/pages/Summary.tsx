import type { JSX } from 'preact';
import type { DefaultView, Stat } from '../../../defaults/tabletop.ts';
import { plural } from '../../../engine/util/words.ts';
import type { Snapshot } from '../../client.ts';
import { TallyTable } from '../../widgets/TallyTable.tsx';
import { pointsOf, resultOf, valueInWords } from '../words.ts';
import { Thumbnail } from './Thumbnail.tsx';

const MAX_COLUMNS = 6;

export function Summary({ snapshot }: { snapshot: Snapshot<DefaultView> }): JSX.Element {
  const { view, ending } = snapshot;
  const { legend, tabletop } = view;
  const { turn, seatStats, stats } = tabletop;
  const winners = ending?.winners ?? [];
  // Beside the points of many rounds, the figures of the last would pass for totals.
  const isTotal = (stat: Stat): boolean =>
    stat.isTotal || (turn?.round ?? 0) <= 1 || !pointsOf(tabletop, 0);
  const numbers = seatStats.flat().filter((stat) => stat.kind === 'number' && isTotal(stat));
  const columns = [...new Map(numbers.map(({ key, label }) => [key, label]))].slice(0, MAX_COLUMNS);
  const points = (seat: number): number => pointsOf(tabletop, seat)?.value ?? 0;
  // In some games the fewest points win.
  const isLowBest = winners.some((winner) =>
    seatStats.some((_, seat) => points(seat) > points(winner)),
  );
  const order = [...legend.seats.keys()].sort(
    (one, other) =>
      Number(winners.includes(other)) - Number(winners.includes(one)) ||
      (points(other) - points(one)) * (isLowBest ? -1 : 1),
  );
  const rows = order.map((seat) => ({
    seat,
    name: legend.seats[seat].label,
    icon: winners.includes(seat) ? 'laurels-trophy' : (legend.seats[seat].icon ?? 'meeple'),
    cells: columns.map(([key]) => {
      const stat = seatStats[seat].find((each) => each.key === key);
      return stat ? valueInWords({ ...stat, outOf: undefined }) : '';
    }),
  }));
  const facts = [
    ...(turn ? [turn.round ? plural(turn.round, 'round') : plural(turn.number, 'turn')] : []),
    ...stats
      .filter(({ kind, isQuiet }) => kind === 'number' && !isQuiet)
      .slice(0, MAX_COLUMNS)
      .map((stat) => `${stat.label} ${valueInWords(stat)}`),
  ];
  return (
    <>
      <p class="verdict">
        {resultOf(winners, legend)}
        <small>{facts.join(' · ')}</small>
      </p>
      <div class="default-screen summary tallies">
        {legend.board && (
          <div class="picture">
            <Thumbnail view={view} />
          </div>
        )}
        {columns.length > 0 && (
          <TallyTable
            nameHeading="Player"
            columns={columns.map(([, label]) => label)}
            rows={rows}
          />
        )}
      </div>
    </>
  );
}
