import type { JSX } from 'preact';
import type { Snapshot } from '../../../kit/client.ts';
import { Explained } from '../../../kit/widgets/Explained.tsx';
import { Icon } from '../../../kit/widgets/Icon.tsx';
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
