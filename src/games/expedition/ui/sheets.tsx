// The help and the end screen.

import type { JSX } from 'preact';
import type { Snapshot } from '../../../kit/table.ts';
import { Entries, Keys } from '../../../kit/widgets/Help.tsx';
import { Scrolls } from '../../../kit/widgets/Scrolls.tsx';
import { TallyTable } from '../../../kit/widgets/TallyTable.tsx';
import { signed } from '../../../kit/words.ts';
import type { ExpeditionEvent, ExpeditionView } from '../view.ts';
import { KEYS } from './keys.ts';
import { enemyNames, heroAt } from './lookup.ts';

export function Help({ view }: { view: ExpeditionView }): JSX.Element {
  const { help, sites, terrain } = view.glossary;
  return (
    <Scrolls class="columns">
      <section>
        <h3>The expedition</h3>
        <Entries entries={help.slice(0, 4)} />
        <Keys keys={KEYS} />
      </section>
      <section>
        <h3>Travel and combat</h3>
        <Entries entries={[...help.slice(4), ...Object.values(terrain)]} />
      </section>
      <section>
        <h3>Sites</h3>
        <Entries entries={Object.values(sites)} />
      </section>
    </Scrolls>
  );
}

function verdict(view: ExpeditionView, hasWon: boolean): string {
  if (hasWon) return `The city falls in round ${view.round}, turn ${view.turn}.`;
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
        {verdict(view, (ending?.winners.length ?? 0) > 0)}
        <small>{view.difficulty} difficulty</small>
      </p>
      <div class="tallies">
        <TallyTable
          who="Hero"
          columns={[...view.heroes[0].score.map(({ label }) => label), 'Score']}
          rows={view.heroes.map(({ seat, score, level }) => {
            const { icon, name } = heroAt(view, seat);
            const amounts = score.map(({ amount }) => amount);
            const total = amounts.reduce((sum, amount) => sum + amount, 0);
            return {
              seat,
              icon,
              name: `${name}, level ${level}`,
              figures: [
                ...amounts.map((amount) => (amount < 0 ? signed(amount) : amount)),
                <b key="total">{total}</b>,
              ],
            };
          })}
        />
      </div>
    </>
  );
}
