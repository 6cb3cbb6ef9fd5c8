import type { JSX } from 'preact';
import { groupBy } from '../../../engine/util/lists.ts';
import type { FigureTable } from '../../statistics/figures.ts';
import { formatCount, formatValue } from '../format.ts';
import type { Report } from '../report.ts';
import { checkLines, findingLines, isWorthShowing } from '../wording.ts';
import { Chart, Mark, type OpenGame, percent } from './charts.tsx';
import { Card, Expectations, Failures, Sentences } from './sections.tsx';

function Charts({
  tables,
  open,
}: {
  tables: readonly FigureTable[];
  open: OpenGame;
}): JSX.Element[] {
  return tables
    .filter((table) => table.chart !== 'content' && isWorthShowing(table))
    .sort((a, b) => Number(a.chart === 'map') - Number(b.chart === 'map'))
    .map((table) => <Chart key={table.id} table={table} open={open} />);
}

/** Each kind of content as a table, with a column for each of the figures that it has. */
function ContentUse({
  tables,
  open,
}: {
  tables: readonly FigureTable[];
  open: OpenGame;
}): JSX.Element[] {
  const columns = tables
    .filter(({ chart }) => chart === 'content')
    .map((table) => ({ table, byPath: new Map(table.rows.map((row) => [row.label, row])) }));
  const kinds = groupBy(columns.at(-1)?.byPath.keys() ?? [], (path) => path.split('.', 1)[0]);
  return [...kinds].map(([kind, paths]) => {
    const own = columns.filter(({ byPath }) => paths.some((path) => byPath.has(path)));
    const isHeld = own.some(({ table }) => table.id === 'offered');
    return (
      <details key={kind} class="report-card wide" open={isHeld}>
        <summary>Use of {kind}</summary>
        {isHeld && (
          <p class="faint">
            Wins here are a correlation: a seat that is ahead also gets to use more things.
          </p>
        )}
        <table class="usage">
          <tr>
            <td />
            {own.map(({ table }) => (
              <th key={table.id} scope="col">
                {table.title}
              </th>
            ))}
          </tr>
          {paths.map((path) => (
            <tr key={path}>
              <th scope="row">{path.slice(kind.length + 1)}</th>
              {own.map(({ table, byPath }) => {
                const figure = byPath.get(path);
                return (
                  <td key={table.id}>
                    {figure && (
                      <Mark
                        {...{ figure, table, open }}
                        style={{ '--to': percent(table.unit === 'share' ? figure.value : 0) }}
                      >
                        {formatValue(figure.value, table.unit)}
                        {table.id === 'won' && (
                          <span class="faint">
                            {' '}
                            ±{((figure.high - figure.low) * 50).toFixed(1)}
                          </span>
                        )}
                      </Mark>
                    )}
                  </td>
                );
              })}
            </tr>
          ))}
        </table>
      </details>
    );
  });
}

export function SoakView({ report, open }: { report: Report; open: OpenGame }): JSX.Element {
  const { tested, tables, splits, unused, excluded, changes } = report;
  return (
    <div class="cards">
      <Sentences title="Findings" lines={findingLines(report)}>
        <p class="faint">
          Findings allow for all {tested} comparisons. Whiskers and brackets are 95% intervals, and
          a tick marks what would be even or is intended.
        </p>
      </Sentences>
      <Failures failed={report.failed} failures={report.failures} open={open} />
      <Expectations results={report.expectations} />
      <Charts tables={tables} open={open} />
      {splits.map(({ value, games, tables: own }) => (
        <details key={value} class="part wide">
          <summary>
            {report.by} {value}: {formatCount(games)} games
          </summary>
          <div class="cards">
            <Charts tables={own} open={open} />
          </div>
        </details>
      ))}
      <Card title="Content never used" isWide>
        <p>{unused.join(', ') || 'None.'}</p>
        {excluded.length > 0 && <p class="faint">Left out by the set-up: {excluded.join(', ')}</p>}
      </Card>
      <Sentences title="Checks" lines={checkLines(report)} />
      <ContentUse tables={tables} open={open} />
      <Sentences title="Changes to the content" lines={changes} />
    </div>
  );
}
