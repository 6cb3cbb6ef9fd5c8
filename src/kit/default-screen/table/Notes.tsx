// What has just happened, and what would.
import type { JSX } from 'preact';
import { Estimate } from '../../widgets/Estimate.tsx';
import { Panel } from '../../widgets/Panel.tsx';
import { useControls, useParts } from '../context.ts';

/** The samples are too few for finer odds. */
const ODDS_STEP = 10;
const MAX_ROLLS_SHOWN = 8;

function oddsInWords(share: number): string {
  if (share === 1) return 'Likely';
  const rounded = Math.round((100 * share) / ODDS_STEP) * ODDS_STEP;
  return `${Math.max(ODDS_STEP, Math.min(100 - ODDS_STEP, rounded))}%`;
}

export function PreviewPanel(): JSX.Element {
  const previewText = useControls().previewText.value;
  const { title, sure = [], likely = [] } = previewText ?? {};
  return (
    <Panel title="Preview" icon="crystal-ball" class="preview-panel">
      {title ? <b>{title}</b> : <small>Point at a move to see what it would do.</small>}
      {sure.map((text, place) => (
        <p key={place}>{text}</p>
      ))}
      {likely.map(({ text, share }) => (
        <p key={text}>
          <Estimate assumes="It comes from playing this a few times, with fresh dice and guesses at what you cannot see.">
            {oddsInWords(share)}: {text}
          </Estimate>
        </p>
      ))}
    </Panel>
  );
}

/** The log is what a screen reader follows, so this is hidden from it. */
export function News(): JSX.Element {
  const { news, roll, interval } = useControls().playback;
  const parts = useParts();
  const [first, ...rest] = news.value;
  if (interval.value)
    return (
      <div class="news" aria-hidden="true">
        <p class="interval">
          <b>{interval.value.title}</b> {interval.value.standings}
        </p>
      </div>
    );
  return (
    <div class="news" aria-hidden="true">
      {first && (
        <p class={`seat-${first.seat}`}>
          <b>{first.text}</b> {rest.map(({ text }) => text).join(' ')}
        </p>
      )}
      {roll.value && (
        <div class="roll">
          {roll.value.rolls.slice(0, MAX_ROLLS_SHOWN).map(({ sides, value }, place) => (
            <span key={place} class="a-die">
              <parts.Die die={{ sides, face: value, isRolled: true, isKept: false }} />
            </span>
          ))}
        </div>
      )}
    </div>
  );
}
