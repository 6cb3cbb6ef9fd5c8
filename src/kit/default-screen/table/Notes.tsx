// What has just happened, what is asked, and what would happen.
import type { JSX } from 'preact';
import { describeCommand, thingNamed } from '../../../defaults/events/command-wording.ts';
import { Estimate } from '../../widgets/Estimate.tsx';
import { Panel } from '../../widgets/Panel.tsx';
import { useControls, useParts } from '../context.ts';
import { BLANK, type Draft, nextParam, phraseOf } from '../play/offer.ts';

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

/** What has been picked so far, and what is asked next. */
function Question({ draft }: { draft: Draft }): JSX.Element {
  const { view } = useControls();
  const { tabletop, legend } = view.value;
  const [word] = draft.words;
  const first =
    draft.kind === 'tile'
      ? legend.board?.labels[legend.board.words.indexOf(word)]
      : (draft.kind === 'seat'
          ? legend.seats.find((seat) => seat.word === word)
          : thingNamed(tabletop, word)
        )?.label;
  return (
    <p class="question" role="status">
      <b>{draft.verb ? describeCommand(phraseOf(draft), view.value) : first}.</b>{' '}
      {nextParam(draft)?.ask ?? 'What do you do?'}
    </p>
  );
}

/** The line between the table and the hand. The log is what a screen reader follows, so news is hidden from it. */
export function News(): JSX.Element {
  const { playback, draft } = useControls();
  const { news, roll, interval } = playback;
  const parts = useParts();
  const [first, ...rest] = news.value;
  const latest = interval.value ? (
    <p class="interval" aria-hidden="true">
      <b>{interval.value.title}</b> {interval.value.standings}
    </p>
  ) : (
    first && (
      <p class={`seat-${first.seat}`} aria-hidden="true">
        <b>{first.text}</b> {rest.map(({ text }) => text).join(' ')}
      </p>
    )
  );
  return (
    <div class="news">
      {draft.value === BLANK ? latest : <Question draft={draft.value} />}
      {roll.value && (
        <div class="roll" aria-hidden="true">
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
