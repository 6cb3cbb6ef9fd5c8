import type { JSX } from 'preact';
import { groupBy } from '../../../engine/util/lists.ts';
import { isHeadline } from '../../run/table-specs.ts';
import type { ComparedFigure, Comparison } from '../../studies/comparison.ts';
import { formatDifference, formatValue } from '../format.ts';
import { findingLines, NO_DIFFERENCE, PRIMARY_TITLE } from '../wording.ts';
import { percent } from './charts.tsx';
import { SoakView } from './SoakView.tsx';
import { Card, Expectations, Failures, Sentences } from './sections.tsx';

export type OpenGameOnSide = ((side: number, game: number) => void) | undefined;

/** Shares are drawn in points, and means by how much of themselves they have moved. */
function DifferenceTable({ figures }: { figures: readonly ComparedFigure[] }): JSX.Element {
  const sizeOf = ({ unit, base, changed }: ComparedFigure): number =>
    unit === 'share' ? 1 : Math.max(Math.abs(base), Math.abs(changed)) || 1;
  const extent = Math.max(
    0.02,
    ...figures.flatMap((each) =>
      [each.value, each.low, each.high]
        .filter(Number.isFinite)
        .map((gap) => Math.abs(gap) / sizeOf(each)),
    ),
  );
  return (
    <table class="differences">
      <tr>
        <td />
        {['Base', 'Changed', '', 'Difference (95% interval)', 'Verdict'].map((title) =>
          title === '' ? (
            <td key={title} />
          ) : (
            <th key={title} scope="col">
              {title}
            </th>
          ),
        )}
      </tr>
      {figures.map((each) => {
        const at = (gap: number): string => percent(0.5 + gap / sizeOf(each) / extent / 2.1);
        return (
          <tr key={each.id} class={each.verdict === NO_DIFFERENCE ? '' : 'moved'} title={each.id}>
            <th scope="row">{each.label}</th>
            <td>{formatValue(each.base, each.unit)}</td>
            <td>{formatValue(each.changed, each.unit)}</td>
            <td class="track">
              <span class="mark across">
                <span class="par" style={{ '--to': '50%' }} />
                <span class="whisker" style={{ '--from': at(each.low), '--to': at(each.high) }} />
                <span class="dot" style={{ '--to': at(each.value) }} />
              </span>
            </td>
            <td>{formatDifference(each, each.unit)}</td>
            <td>{each.verdict}</td>
          </tr>
        );
      })}
    </table>
  );
}

export function ComparisonView({
  comparison,
  open,
}: {
  comparison: Comparison;
  open: OpenGameOnSide;
}): JSX.Element {
  const { warnings, differences, names, base, changed } = comparison;
  const primary = differences.filter(({ isPrimary }) => isPrimary);
  const sides = [base, changed].map((report, side) => ({
    report,
    name: names[side],
    open: open && ((game: number) => open(side, game)),
  }));
  return (
    <div class="cards">
      <Sentences title="Findings" lines={findingLines(comparison)}>
        <p class="faint">
          Both sides play the same seeds. Verdicts allow for all {differences.length} figures, so an
          interval can miss 0 and still be no finding.
        </p>
      </Sentences>
      <Sentences title="Warnings" lines={warnings} />
      {sides.map((side, index) => (
        <Failures
          key={index}
          failed={side.report.failed}
          failures={side.report.failures}
          open={side.open}
        />
      ))}
      <Expectations results={comparison.expectations} />
      {primary.length > 0 && (
        <Card title={PRIMARY_TITLE} isWide>
          <DifferenceTable figures={primary.map((each) => ({ ...each, label: each.id }))} />
        </Card>
      )}
      {[...groupBy(differences, ({ table }) => table)].map(([title, figures]) =>
        isHeadline(figures[0]) ? (
          <Card key={title} title={title} isWide>
            <DifferenceTable figures={figures} />
          </Card>
        ) : (
          <details key={title} class="report-card wide">
            <summary>
              {title}: {figures.filter(({ verdict }) => verdict !== NO_DIFFERENCE).length} of{' '}
              {figures.length} moved
            </summary>
            <DifferenceTable figures={figures} />
          </details>
        ),
      )}
      {sides.map(({ report, name, open: openHere }, index) => (
        <details key={index} class="part wide">
          <summary>
            The whole report of {name}, digest {report.digest}
          </summary>
          <SoakView report={report} open={openHere} />
        </details>
      ))}
    </div>
  );
}
