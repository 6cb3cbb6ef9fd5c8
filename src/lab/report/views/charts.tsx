// One table of figures as a chart. With `open`, a mark is a button that leads to such a game.

import type { ComponentChildren, JSX } from 'preact';
import { groupBy } from '../../../engine/util/lists.ts';
import type { Example } from '../../run/tally.ts';
import type { Estimate } from '../../statistics/estimates.ts';
import type { Figure, FigureTable } from '../../statistics/figures.ts';
import { formatCount, formatValue } from '../format.ts';
import { intervalWords, sharedWinsNote } from '../wording.ts';

export type OpenGame = ((game: number) => void) | undefined;

interface Props {
  table: FigureTable;
  open: OpenGame;
}

const ROUND_NUMBERS = [1, 1.2, 1.6, 2, 2.4, 3, 4, 5, 6, 8];
const MAX_BARS = 16;
const MAX_COLUMN_LABELS = 14;

export function percent(share: number): string {
  return `${(100 * Math.max(0, Math.min(1, share))).toFixed(2)}%`;
}

function tooltipOf(figure: Figure, { unit }: FigureTable): string {
  const example = figure.count > 0 ? ` Highest in game ${figure.most.game}.` : '';
  return `${figure.id}: ${formatValue(figure.value, unit)} (${intervalWords(figure, unit)}), from ${formatCount(figure.count)} over ${formatCount(figure.of)}.${example}`;
}

/** A report in a file has no script, and so only the browser's own tooltips. */
export function tipProps(tip: string, open: unknown): { title: string } | { 'data-tip': string } {
  return open ? { 'data-tip': tip } : { title: tip };
}

interface MarkProps extends Props {
  figure: Figure;
  example?: Example;
  class?: string;
  style?: Record<string, string>;
  children?: ComponentChildren;
}

export function Mark({
  figure,
  table,
  open,
  example = figure.most,
  class: kind = '',
  style,
  children,
}: MarkProps): JSX.Element {
  const title = tooltipOf(figure, table);
  const props = { class: `mark ${kind}`, style, ...tipProps(title, open) };
  return open && figure.count > 0 ? (
    <button
      type="button"
      {...props}
      aria-label={`${title} Open game ${example.game}.`}
      onClick={() => open(example.game)}
    >
      {children}
    </button>
  ) : (
    <span {...props}>{children}</span>
  );
}

/** A bar from 0, its interval as a whisker, and its par as a tick. */
function Bar({
  figure: { value, low, high, par },
  scale,
}: {
  figure: Estimate & { par?: number };
  scale: number;
}): JSX.Element {
  const at = (amount: number): string => percent(amount / scale);
  return (
    <>
      <span class="fill" style={{ '--to': at(value) }} />
      <span class="whisker" style={{ '--from': at(low), '--to': at(high) }} />
      {par !== undefined && <span class="par" style={{ '--to': at(par) }} />}
    </>
  );
}

function scaleOf(rows: readonly Figure[]): number {
  const max =
    Math.max(
      ...rows.flatMap(({ value, high, par = 0 }) => [value, high, par]).filter(Number.isFinite),
    ) || 1;
  const power = 10 ** Math.floor(Math.log10(max));
  return power * (ROUND_NUMBERS.find((round) => round * power >= max) ?? 10);
}

function Bars({ table, open }: Props): JSX.Element {
  const { rows, unit } = table;
  const listed =
    rows.length > MAX_BARS && rows.every(({ par }) => par === undefined)
      ? rows.filter(({ count }) => count > 0).sort((a, b) => b.value - a.value)
      : rows;
  const scale = scaleOf(rows);
  return (
    <div class="scrolling" tabIndex={listed.length > MAX_BARS ? 0 : undefined}>
      <table>
        {listed.map((figure) => (
          <tr key={figure.id}>
            <th scope="row">{figure.label}</th>
            <td class="track">
              <Mark {...{ figure, table, open }} class="across">
                <Bar figure={figure} scale={scale} />
              </Mark>
            </td>
            <td>
              <b>{formatValue(figure.value, unit)}</b>
            </td>
            <td class="faint">{intervalWords(figure, unit)}</td>
          </tr>
        ))}
      </table>
    </div>
  );
}

/** Means of different things share no scale, so they get their outliers in place of bars. */
function Means({ table, open }: Props): JSX.Element {
  return (
    <table>
      <tr>
        <td />
        {['Mean', '95% interval', 'Lowest', 'Highest'].map((title) => (
          <th key={title} scope="col">
            {title}
          </th>
        ))}
      </tr>
      {table.rows.map((figure) => (
        <tr key={figure.id}>
          <th scope="row">{figure.label}</th>
          <td>
            <b>{formatValue(figure.value, 'mean')}</b>
          </td>
          <td class="faint">{intervalWords(figure, 'mean')}</td>
          {[figure.least, figure.most].map((example, index) => (
            <td key={index}>
              <Mark {...{ figure, table, open, example }} class="text">
                {formatValue(example.value, 'mean')}
              </Mark>
            </td>
          ))}
        </tr>
      ))}
    </table>
  );
}

function Columns({ table, open }: Props): JSX.Element {
  const { rows, unit } = table;
  const scale = scaleOf(rows);
  const every = Math.ceil(rows.length / MAX_COLUMN_LABELS);
  return (
    <div class="stacks">
      <div class="axis faint">
        {[1, 0.5, 0].map((share) => (
          <span key={share}>{formatValue(scale * share, unit)}</span>
        ))}
      </div>
      {rows.map((figure, index) => (
        <div key={figure.id} class="stack">
          <Mark {...{ figure, table, open }} class="up">
            <Bar figure={figure} scale={scale} />
          </Mark>
          <span class="faint">{index % every === 0 && figure.label}</span>
        </div>
      ))}
    </div>
  );
}

function Matrix({ table, open }: Props): JSX.Element {
  const lines = groupBy(table.rows, ({ label }) => label);
  const columns = [...new Set([...lines.keys(), ...table.rows.map(({ column }) => column)])];
  return (
    <table class="matrix">
      <tr>
        <td />
        {columns.map((column) => (
          <th key={column} scope="col">
            {column}
          </th>
        ))}
      </tr>
      {[...lines].map(([label, figures]) => (
        <tr key={label}>
          <th scope="row">{label}</th>
          {columns.map((column) => {
            const figure = figures.find((each) => each.column === column);
            const tint =
              figure &&
              `color-mix(in srgb, var(${figure.value > 0.5 ? '--above' : '--below'}) ${percent(Math.min(0.55, Math.abs(figure.value - 0.5) * 3))}, transparent)`;
            return (
              <td key={column}>
                {figure && (
                  <Mark {...{ figure, table, open }} style={{ background: tint as string }}>
                    {Math.round(figure.value * 100)}
                  </Mark>
                )}
              </td>
            );
          })}
        </tr>
      ))}
    </table>
  );
}

function HeatMap({ table, open, figures }: Props & { figures: readonly Figure[] }): JSX.Element {
  const positions = figures.map(({ at }) => at ?? [0, 0]);
  const [[left, width], [top, height]] = [0, 1].map((axis) => {
    const along = positions.map((position) => position[axis]);
    return [Math.min(...along) - 0.5, Math.max(...along) - Math.min(...along) + 1];
  });
  const max = Math.max(...figures.map(({ value }) => value)) || 1;
  const isGraph = figures.some(({ leadsTo }) => leadsTo !== undefined);
  const edges = figures.flatMap(({ leadsTo = [] }, from) =>
    leadsTo.map((to) => `M${positions[from]}L${positions[to]}`),
  );
  return (
    <figure>
      <div
        class={isGraph ? 'heat-map graph' : 'heat-map'}
        style={{ aspectRatio: `${width} / ${height}` }}
      >
        <svg viewBox={`${left} ${top} ${width} ${height}`} aria-hidden="true">
          <path d={edges.join('')} />
        </svg>
        {figures.map((figure, index) => (
          <Mark
            key={figure.id}
            {...{ figure, table, open }}
            class={`${figure.isSolid ? 'solid' : ''} ${figure.value > max * 0.55 ? 'hot' : ''}`}
            style={{
              left: percent((positions[index][0] - 0.5 - left) / width),
              top: percent((positions[index][1] - 0.5 - top) / height),
              width: percent(1 / width),
              '--heat': percent(figure.value / max),
            }}
          >
            {isGraph && figure.label}
          </Mark>
        ))}
      </div>
      <figcaption class="faint">
        {figures[0].column} {figures[0].column && '·'} darkest {formatValue(max, table.unit)}
      </figcaption>
    </figure>
  );
}

function HeatMaps(props: Props): JSX.Element {
  return (
    <div class="heat-maps">
      {[...groupBy(props.table.rows, ({ column }) => column)].map(([column, figures]) => (
        <HeatMap key={column} {...props} figures={figures} />
      ))}
    </div>
  );
}

export function Chart(props: Props): JSX.Element {
  const { id, title, note = sharedWinsNote(props.table), chart } = props.table;
  const Body =
    id === 'metrics'
      ? Means
      : { bars: Bars, columns: Columns, matrix: Matrix, map: HeatMaps, content: Bars }[chart];
  return (
    <section class={chart === 'map' ? 'report-card map-card' : 'report-card'} aria-label={title}>
      <h3>{title}</h3>
      {note && <p class="faint">{note}</p>}
      <Body {...props} />
    </section>
  );
}
