import type { JSX } from 'preact';
import { Explained, Icon, type Snapshot } from 'turnwright/kit';
import type { DelveEvent, DelveView } from '../view.ts';

export function Summary({
  snapshot: { view, ending },
}: {
  snapshot: Snapshot<DelveView, DelveEvent>;
}): JSX.Element {
  const { tally, hero, turns } = view;
  const facts = {
    Score: tally.score,
    Deepest: tally.deepest,
    Level: hero.level,
    Kills: tally.kills,
    Gold: hero.gold,
    Turns: turns,
  };
  return (
    <div class="delve-summary">
      <Icon name={ending?.winners.length ? 'gem-pendant' : 'tombstone'} />
      <h3>{tally.fate}</h3>
      <dl>
        {Object.entries(facts).map(([name, value]) => (
          <div key={name}>
            <dt>
              <Explained text={name} />
            </dt>
            <dd>{value.toLocaleString()}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
