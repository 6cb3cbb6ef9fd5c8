import type { JSX } from 'preact';
import type { Result } from '../result.ts';
import { headlineOf, throughputOf } from '../wording.ts';
import { ComparisonView, type OpenGameOnSide } from './ComparisonView.tsx';
import { SoakView } from './SoakView.tsx';
import { type OpenGameAt, TuningView } from './TuningView.tsx';

/** A report as the Lab shows it live, and as the HTML file holds it. */
export function ResultView({
  result,
  open,
  openAt,
}: {
  result: Result;
  open?: OpenGameOnSide;
  openAt?: OpenGameAt;
}): JSX.Element {
  return (
    <article class="report">
      <h2>{headlineOf(result)}</h2>
      {result.format === 'turnwright-report' && (
        <>
          <p class="throughput">{throughputOf(result)}</p>
          <SoakView report={result} open={open && ((game) => open(0, game))} />
        </>
      )}
      {result.format === 'turnwright-comparison' && (
        <ComparisonView comparison={result} open={open} />
      )}
      {result.format === 'turnwright-tuning' && <TuningView tuning={result} openAt={openAt} />}
    </article>
  );
}
