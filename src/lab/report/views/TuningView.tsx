import type { JSX, TargetedMouseEvent } from 'preact';
import type { Point, Tuning } from '../../studies/tuning.ts';
import { formatInterval, formatValue } from '../format.ts';
import { contentTitleOf } from '../wording.ts';
import { Card, Failures, Sentences } from './sections.tsx';

export type OpenGameAt = ((point: Point) => void) | undefined;

interface Props {
  tuning: Tuning;
  openAt: OpenGameAt;
}

const PLOT = { width: 720, height: 280, left: 56, right: 16, top: 12, bottom: 28 };
const TICKS = [0, 0.25, 0.5, 0.75, 1];

function Curve({
  tuning: { points, goal, unit, answer, figure, path },
  openAt,
}: Props): JSX.Element {
  const heights = [
    ...points.flatMap(({ value, low, high }) => [value, low, high]).filter(Number.isFinite),
    ...(goal === undefined ? [] : [goal]),
    ...(answer ? [answer.value] : []),
  ];
  const [min, max] = [Math.min(...heights), Math.max(...heights)];
  const [first, last] = [points[0].setting, points[points.length - 1].setting];
  const x = (setting: number): number =>
    PLOT.left + ((setting - first) / (last - first || 1)) * (PLOT.width - PLOT.left - PLOT.right);
  const y = (value: number): number =>
    PLOT.top +
    Math.max(0, Math.min(1, (max - value) / (max - min || 1))) *
      (PLOT.height - PLOT.top - PLOT.bottom);
  const band = [
    ...points.map((each) => [x(each.setting), y(each.high)]),
    ...points.toReversed().map((each) => [x(each.setting), y(each.low)]),
  ];
  const across = (value: number): string => `M${PLOT.left},${y(value)}H${PLOT.width - PLOT.right}`;
  const onClick = ({ currentTarget: svg, clientX }: TargetedMouseEvent<SVGSVGElement>): void => {
    const clicked = new DOMPoint(clientX).matrixTransform(svg.getScreenCTM()?.inverse()).x;
    const gapTo = ({ setting }: Point): number => Math.abs(x(setting) - clicked);
    openAt?.(points.toSorted((a, b) => gapTo(a) - gapTo(b))[0]);
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the table of values has a button for each point.
    <svg
      class={openAt ? 'curve opens' : 'curve'}
      onClick={onClick}
      viewBox={`0 0 ${PLOT.width} ${PLOT.height}`}
      role="img"
      aria-label={`${figure} against ${path}`}
    >
      {TICKS.map((share) => min + share * (max - min)).map((value) => (
        <g key={value}>
          <path class="rule" d={across(value)} />
          <text x={PLOT.left - 8} y={y(value) + 4} text-anchor="end">
            {formatValue(value, unit)}
          </text>
        </g>
      ))}
      <polygon points={band.join(' ')} />
      {goal !== undefined && <path class="goal" d={across(goal)} />}
      <polyline points={points.map((each) => [x(each.setting), y(each.value)]).join(' ')} />
      {points.map(({ setting, value }) => (
        <g key={setting}>
          <circle cx={x(setting)} cy={y(value)} r={3.5} />
          <text x={x(setting)} y={PLOT.height - 8} text-anchor="middle">
            {setting}
          </text>
        </g>
      ))}
      {answer && <circle class="answer" cx={x(answer.setting)} cy={y(answer.value)} r={7} />}
    </svg>
  );
}

export function TuningView({ tuning, openAt }: Props): JSX.Element {
  const { findings, points, answer, unit } = tuning;
  return (
    <div class="cards">
      <Sentences title="Findings" lines={findings} />
      <Failures failed={tuning.failed} failures={tuning.failures} />
      {points.length > 0 && (
        <Card title={`${tuning.figure} against ${tuning.path}`} isWide>
          <p class="faint">
            The band is the 95% interval.{' '}
            {answer && 'The dashes are the goal, and the ring is the answer on fresh seeds.'}
          </p>
          <Curve tuning={tuning} openAt={openAt} />
        </Card>
      )}
      <Card title="Each value">
        <table>
          {points.map((point) => (
            <tr key={point.setting}>
              <th scope="row">{point.setting}</th>
              <td>
                <b>{formatValue(point.value, unit)}</b>
              </td>
              <td class="faint">{formatInterval(point, unit)}</td>
              {openAt && (
                <td>
                  <button
                    type="button"
                    class="mark text"
                    aria-label={`Watch a game at ${point.setting}`}
                    onClick={() => openAt(point)}
                  >
                    Watch a game
                  </button>
                </td>
              )}
            </tr>
          ))}
        </table>
      </Card>
      {answer && (
        <Card title={contentTitleOf(answer)}>
          <pre>{answer.content}</pre>
        </Card>
      )}
    </div>
  );
}
