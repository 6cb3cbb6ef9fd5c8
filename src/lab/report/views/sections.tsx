// The parts that the three kinds of report share.
import type { ComponentChildren, JSX } from 'preact';
import type { ExpectationResult } from '../../statistics/expectations.ts';
import { formatCount, formatValue } from '../format.ts';
import type { ReportedFailure } from '../report.ts';
import { boundsOf, FAILURES_NOTE, failureLine, replayLine } from '../wording.ts';

export function Card({
  title,
  isWide,
  children,
}: {
  title: string;
  isWide?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <section class={isWide ? 'report-card wide' : 'report-card'} aria-label={title}>
      <h3>{title}</h3>
      {children}
    </section>
  );
}

export function Sentences({
  title,
  lines,
  children,
}: {
  title: string;
  lines: readonly string[];
  children?: ComponentChildren;
}): JSX.Element | null {
  if (lines.length === 0) return null;
  return (
    <Card title={title} isWide>
      <ul class="sentences">
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      {children}
    </Card>
  );
}

export function Expectations({
  results = [],
}: {
  results?: readonly ExpectationResult[];
}): JSX.Element | null {
  const lines = results.map(
    (each) =>
      `${each.met ? 'Met' : 'Not met'}: ${each.id} is ${each.value === undefined ? 'in no game' : formatValue(each.value, each.unit)}; expected ${boundsOf(each)}.`,
  );
  return <Sentences title="Expectations" lines={lines} />;
}

interface FailureProps {
  failed: number;
  failures: readonly ReportedFailure[];
  open?(game: number): void;
}

export function Failures({ failed, failures, open }: FailureProps): JSX.Element | null {
  if (failed === 0) return null;
  return (
    <Card title={`Failures: ${formatCount(failed)}`} isWide>
      <p class="faint">{FAILURES_NOTE}</p>
      <ul class="failures">
        {failures.map((failure) => (
          <li key={failure.command}>
            <b>{failureLine(failure)}</b> {replayLine(failure)}{' '}
            {open && failure.shrunkTo !== undefined && (
              <button type="button" class="mark text" onClick={() => open(failure.index)}>
                Open it
              </button>
            )}
            <code>{failure.command}</code>
          </li>
        ))}
      </ul>
    </Card>
  );
}
