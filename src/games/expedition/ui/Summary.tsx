import type { JSX } from 'preact';
import { signed } from 'turnwright';
import { type Snapshot, TallyTable } from 'turnwright/kit';
import type { ExpeditionEvent, ExpeditionView } from '../view.ts';
import { enemyNames, heroAt } from './lookup.ts';

function verdict(view: ExpeditionView, winners: readonly number[]): string {
  if (winners.length > 0) return `The city falls in round ${view.round}, turn ${view.turn}.`;
  const city = view.hexes.find(({ hex }) => hex === view.city);
  return city
    ? `Time is up, and the city is still held by ${enemyNames(view, city.defenders)}.`
    : 'Time is up, and the city was never found.';
}

export function Summary({
  snapshot: { view, ending },
}: {
  snapshot: Snapshot<ExpeditionView, ExpeditionEvent>;
}): JSX.Element {
  return (
    <>
      <p class="verdict">
        {verdict(view, ending?.winners ?? [])}
        <small>{view.difficulty} difficulty</small>
      </p>
      <div class="tallies">
        <TallyTable
          nameHeading="Hero"
          columns={[...view.heroes[0].score.map(({ label }) => label), 'Score']}
          rows={view.heroes.map(({ seat, score, total, level }) => {
            const { icon, name } = heroAt(view, seat);
            const amounts = score.map(({ amount }) => amount);
            return {
              seat,
              icon,
              name: `${name}, level ${level}`,
              cells: [
                ...amounts.map((amount) => (amount < 0 ? signed(amount) : amount)),
                <b key="total">{total < 0 ? signed(total) : total}</b>,
              ],
            };
          })}
        />
      </div>
    </>
  );
}
