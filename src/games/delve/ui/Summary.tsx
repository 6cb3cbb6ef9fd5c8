import type { JSX } from 'preact';
import type { Snapshot } from '../../../kit/client.ts';
import { Icon } from '../../../kit/widgets/Icon.tsx';
import type { DelveEvent, DelveView } from '../view.ts';
import { scores } from './scores.ts';

const SCORES_SHOWN = 5;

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
  const best = scores().slice(0, SCORES_SHOWN);
  return (
    <div class="delve-summary">
      <Icon name={ending?.winners.length ? 'gem-pendant' : 'tombstone'} />
      <h3>{tally.fate}</h3>
      <dl>
        {Object.entries(facts).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value.toLocaleString()}</dd>
          </div>
        ))}
      </dl>
      {best.length > 0 && (
        <ol aria-label="Best runs in this browser">
          {best.map(({ seed, match, score, fate }, place) => (
            <li
              key={seed + match}
              class={score === tally.score && fate === tally.fate ? 'latest' : ''}
            >
              <span>{place + 1}.</span>
              <b>{score.toLocaleString()}</b>
              <span>{fate}</span>
              <small>{seed}</small>
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}
