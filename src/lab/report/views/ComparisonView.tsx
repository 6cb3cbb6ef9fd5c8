import type { JSX } from 'preact';
import { groupBy } from '../../../engine/util/lists.ts';
import {
  type Comparison,
  type Contrast,
  isHeadline,
  NO_DIFFERENCE,
} from '../../studies/comparison.ts';
import { shown, shownDifference } from '../format.ts';
import { noFindings, PRIMARY_TITLE } from '../wording.ts';
import { percent } from './charts.tsx';
import { SoakView } from './SoakView.tsx';
import { Card, Expectations, Failures, Sentences } from './sections.tsx';

export type OpenOnSide = ((side: number, game: number) => void) | undefined;

/** Shares are drawn in points, and means by how much of themselves they have moved. */
function Contrasts({ contrasts }: { contrasts: readonly Contrast[] }): JSX.Element {
  const sizeOf = ({ unit, base, changed }: Contrast): number =>
    unit === 'share' ? 1 : Math.max(Math.abs(base), Math.abs(changed)) || 1;
  const reach = Math.max(
    0.02,
    ...contrasts.flatMap((each) =>
      [each.value, each.low, each.high]
        .filter(Number.isFinite)
        .map((gap) => Math.abs(gap) / sizeOf(each)),
    ),
  );
  return (
    <table class="contrasts">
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
      {contrasts.map((each) => {
        const at = (gap: number): string => percent(0.5 + gap / sizeOf(each) / reach / 2.1);
        return (
          <tr key={each.id} class={each.verdict === NO_DIFFERENCE ? '' : 'moved'} title={each.id}>
            <th scope="row">{each.label}</th>
            <td>{shown(each.base, each.unit)}</td>
            <td>{shown(each.changed, each.unit)}</td>
            <td class="track">
              <span class="mark across">
                <span class="par" style={{ '--to': '50%' }} />
                <span class="whisker" style={{ '--from': at(each.low), '--to': at(each.high) }} />
                <span class="dot" style={{ '--to': at(each.value) }} />
              </span>
            </td>
            <td>{shownDifference(each, each.unit)}</td>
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
  open: OpenOnSide;
}): JSX.Element {
  const { findings, warnings, differences, names, base, changed } = comparison;
  const primary = differences.filter(({ isPrimary }) => isPrimary);
  const sides = [base, changed].map((report, side) => ({
    report,
    name: names[side],
    open: open && ((game: number) => open(side, game)),
  }));
  return (
    <div class="cards">
      <Sentences title="Findings" lines={findings.length > 0 ? findings : [noFindings(comparison)]}>
        <p class="faint">
          Both sides play the same seeds. Verdicts allow for all {differences.length} figures, so an
          interval can miss 0 and still be no finding.
        </p>
      </Sentences>
      <Sentences title="Warnings" lines={warnings} />
      {sides.map((side, place) => (
        <Failures
          key={place}
          failed={side.report.failed}
          failures={side.report.failures}
          open={side.open}
        />
      ))}
      <Expectations verdicts={comparison.expectations} />
      {primary.length > 0 && (
        <Card title={PRIMARY_TITLE} isWide>
          <Contrasts contrasts={primary.map((each) => ({ ...each, label: each.id }))} />
        </Card>
      )}
      {[...groupBy(differences, ({ table }) => table)].map(([title, contrasts]) =>
        isHeadline(contrasts[0]) ? (
          <Card key={title} title={title} isWide>
            <Contrasts contrasts={contrasts} />
          </Card>
        ) : (
          <details key={title} class="sheet-card wide">
            <summary>
              {title}: {contrasts.filter(({ verdict }) => verdict !== NO_DIFFERENCE).length} of{' '}
              {contrasts.length} moved
            </summary>
            <Contrasts contrasts={contrasts} />
          </details>
        ),
      )}
      {sides.map(({ report, name, open: openHere }, place) => (
        <details key={place} class="part wide">
          <summary>
            The whole report of {name}, digest {report.digest}
          </summary>
          <SoakView report={report} open={openHere} />
        </details>
      ))}
    </div>
  );
}
