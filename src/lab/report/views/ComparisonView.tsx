import type { ComponentChildren, JSX } from 'preact';
import { groupBy } from '../../../engine/util/lists.ts';
import { isGamesOwn, isHeadline } from '../../run/table-specs.ts';
import type { Figure, FigureTable } from '../../statistics/figures.ts';
import type { ComparedFigure, Comparison } from '../../studies/comparison.ts';
import { formatDifference, formatValue } from '../format.ts';
import type { Report } from '../report.ts';
import { findingLines, NO_DIFFERENCE, PRIMARY_TITLE, verdictWords } from '../wording.ts';
import { Mark, type OpenGame, percent, tipProps } from './charts.tsx';
import { SoakView } from './SoakView.tsx';
import { Card, Expectations, Failures, Sentences } from './sections.tsx';

const MAX_OPEN_ROWS = 12;

export type OpenGameOnSide = ((side: number, game: number) => void) | undefined;

interface Side {
  readonly figures: ReadonlyMap<string, { figure: Figure; table: FigureTable }>;
  readonly open: OpenGame;
}

function figuresOf({ tables }: Report, side: string): Side['figures'] {
  return new Map(
    tables.flatMap((table) =>
      table.rows.map((row) => [row.id, { table, figure: { ...row, id: `${row.id}, ${side}` } }]),
    ),
  );
}

interface SideMarkProps {
  id: string;
  sides: readonly Side[];
  class: string;
  children: ComponentChildren;
}

/** It leads to the game in which the figure was highest, on the first of these sides that has one. */
function SideMark({ id, sides, ...rest }: SideMarkProps): JSX.Element {
  const marks = sides.flatMap(({ figures, open }) => {
    const found = figures.get(id);
    return found ? { ...found, open } : [];
  });
  return <Mark {...(marks.find(({ figure }) => figure.count > 0) ?? marks[0])} {...rest} />;
}

/** Shares are drawn in points, and means by how much of themselves they have moved. */
function DifferenceTable({
  figures,
  sides,
}: {
  figures: readonly ComparedFigure[];
  sides: readonly Side[];
}): JSX.Element {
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
          <tr key={each.id} class={each.verdict === NO_DIFFERENCE ? '' : 'moved'}>
            <th scope="row" {...tipProps(each.id, sides[0].open)}>
              {each.label}
            </th>
            {[each.base, each.changed].map((value, side) => (
              <td key={side}>
                <SideMark id={each.id} sides={[sides[side]]} class="text">
                  {formatValue(value, each.unit)}
                </SideMark>
              </td>
            ))}
            <td class="track">
              <SideMark id={each.id} sides={sides.toReversed()} class="across">
                <span class="par" style={{ '--to': '50%' }} />
                <span class="whisker" style={{ '--from': at(each.low), '--to': at(each.high) }} />
                <span class="dot" style={{ '--to': at(each.value) }} />
              </SideMark>
            </td>
            <td>{formatDifference(each, each.unit)}</td>
            <td>{verdictWords(each)}</td>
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
    figures: figuresOf(report, side === 0 ? 'base' : 'changed'),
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
          <DifferenceTable
            sides={sides}
            figures={primary.map((each) => ({ ...each, label: each.id }))}
          />
        </Card>
      )}
      {[...groupBy(differences, ({ table }) => table)].map(([title, figures]) =>
        isHeadline(figures[0]) ? (
          <Card key={title} title={title} isWide>
            <DifferenceTable sides={sides} figures={figures} />
          </Card>
        ) : (
          <details
            key={title}
            class="report-card wide"
            open={isGamesOwn(figures[0]) && figures.length <= MAX_OPEN_ROWS}
          >
            <summary>
              {title}: {figures.filter(({ verdict }) => verdict !== NO_DIFFERENCE).length} of{' '}
              {figures.length} moved
            </summary>
            <DifferenceTable sides={sides} figures={figures} />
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
