import type { JSX } from 'preact';
import { Icon } from '../../../kit/widgets/Icon.tsx';
import { addressFrom } from '../../../session/address.ts';
import { Seed } from '../Seed.tsx';
import { dateText } from '../words.ts';
import type { Run } from './records.ts';
import '../../../../assets/styles/scores.css';

/** `marked` stands out from the rest. */
export function Runs({ runs, marked }: { runs: readonly Run[]; marked?: Run }): JSX.Element {
  return (
    <table class="scores-table" aria-label="Best runs in this browser">
      <thead>
        <tr>
          <th scope="col">Rank</th>
          <th scope="col">Score</th>
          {['Fate', 'Seed'].map((title) => (
            <th key={title} scope="col" class="words">
              {title}
            </th>
          ))}
          <th scope="col">Date</th>
        </tr>
      </thead>
      <tbody>
        {runs.map((run) => (
          <tr key={run.rank} aria-current={run === marked || undefined}>
            <th scope="row">{run.rank}</th>
            <td>
              <b>{run.score.score.toLocaleString()}</b>
            </td>
            <td class="words">
              {run.score.isWin && <Icon name="laurels-trophy" />}
              {run.score.fate}
            </td>
            <td class="words">
              <Seed seed={addressFrom(run.id).seed} />
            </td>
            <td>{run.endedAt === undefined ? 'Not recorded' : dateText(run.endedAt)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
