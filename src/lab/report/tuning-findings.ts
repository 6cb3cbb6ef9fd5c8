// What a sweep or a search supports, in sentences.

import { allOverlap, contains } from '../statistics/estimates.ts';
import { crossingsIn, extremesOf } from '../studies/search.ts';
import type { Answer, Point, Tuning } from '../studies/tuning.ts';
import { formatEstimate, formatValue } from './format.ts';
import { LOW_VARIANCE_NOTE } from './wording.ts';

type TuningData = Omit<Tuning, 'findings'>;

const VERDICTS: Readonly<Record<Exclude<Answer['verdict'], 'flat'>, string>> = {
  confirmed: 'which confirms it.',
  missed: 'which does not confirm it.',
  wide: 'and it needs more games to confirm it.',
  failed: 'but games failed there, so it is not confirmed.',
  alike: `which is no confirmation. ${LOW_VARIANCE_NOTE}`,
};

function flatNote({ figure, path }: TuningData): string {
  return `${figure} cannot be told from flat over this range of ${path}. Either the number does not move it, or that needs more games or a wider range to show.`;
}

/** The unbroken run of values about the answer whose intervals contain the goal. */
function stretchAround(points: readonly Point[], answer: Answer, goal: number): Point[] {
  const misses = points.filter((point) => !contains(point, goal)).map(({ setting }) => setting);
  return points.filter(({ setting }) =>
    misses.every((miss) => (miss - setting) * (miss - answer.setting) > 0),
  );
}

function searchFindings(tuning: TuningData, answer: Answer, goal: number): string[] {
  const { path, figure, unit, points } = tuning;
  if (answer.verdict === 'flat') return [`No value is confirmed. ${flatNote(tuning)}`];
  const stretch = stretchAround(points, answer, goal).map(({ setting }) => setting);
  const elsewhere = crossingsIn(
    points.filter((point) => !contains(point, goal)),
    goal,
  ).filter(([a, b]) => answer.setting < a.setting || answer.setting > b.setting);
  return [
    `Of the values tried, ${path}=${answer.setting} comes nearest the goal of ${formatValue(goal, unit)}. On fresh seeds ${figure} is ${formatEstimate(answer, unit)}, ${VERDICTS[answer.verdict]}`,
    ...(stretch.length > 1
      ? [
          `With this many games, values from ${stretch[0]} to ${stretch.at(-1)} cannot be told from the goal.`,
        ]
      : []),
    ...elsewhere.map(
      ([a, b]) => `The figure also passes the goal between ${a.setting} and ${b.setting}.`,
    ),
  ];
}

function sweepFindings(tuning: TuningData): string[] {
  const { figure, unit, points } = tuning;
  if (points.length < 2) return [];
  const ends = [points[0], points[points.length - 1]];
  const extremes = Object.entries(extremesOf(points));
  const interior = extremes.filter(([, point]) => ends.every((end) => !allOverlap([point, end])));
  const at = (point: Point): string => `${formatEstimate(point, unit)} at ${point.setting}`;
  return [
    `${figure} is ${ends.map(at).join(', and ')}.`,
    ...interior.map(([word, point]) => `It is ${word} between them: ${at(point)}.`),
    ...(allOverlap(points) ? [flatNote(tuning)] : []),
  ];
}

export function tuningFindings(tuning: TuningData): string[] {
  const { answer, goal, figure, unmeasured, hardlyDiffer } = tuning;
  return [
    ...(answer && goal !== undefined
      ? searchFindings(tuning, answer, goal)
      : sweepFindings(tuning)),
    ...(hardlyDiffer && answer?.verdict !== 'alike' ? [LOW_VARIANCE_NOTE] : []),
    ...(unmeasured.length > 0
      ? [`At ${unmeasured.join(', ')}, no finished game had a part in ${figure}.`]
      : []),
  ];
}
