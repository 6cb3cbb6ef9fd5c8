// What a sweep or a search supports, in sentences.

import { allOverlap, holds } from '../statistics/estimates.ts';
import { crossingsIn } from '../studies/search.ts';
import type { Answer, Point, Tuning } from '../studies/tuning.ts';
import { shown, shownRange, type Unit } from './format.ts';
import { SAMENESS } from './sameness.ts';

type Facts = Omit<Tuning, 'findings'>;

const VERDICTS: Readonly<Record<Exclude<Answer['verdict'], 'flat'>, string>> = {
  confirmed: 'which confirms it.',
  missed: 'which does not confirm it.',
  wide: 'and it needs more games to confirm it.',
  failed: 'but games failed there, so it is not confirmed.',
  alike: `which is no confirmation. ${SAMENESS}`,
};

function shownAt(point: Point, unit: Unit): string {
  return `${shown(point.value, unit)} (${shownRange(point, unit)})`;
}

function flatness({ figure, path }: Facts): string {
  return `${figure} cannot be told from flat over this range of ${path}. Either the number does not move it, or that needs more games or a wider range to show.`;
}

/** The unbroken run of values about the answer whose intervals hold the goal. */
function stretchAround(points: readonly Point[], answer: Answer, goal: number): Point[] {
  const misses = points.filter((point) => !holds(point, goal)).map(({ setting }) => setting);
  return points.filter(({ setting }) =>
    misses.every((miss) => (miss - setting) * (miss - answer.setting) > 0),
  );
}

function searchFindings(facts: Facts, answer: Answer, goal: number): string[] {
  const { path, figure, unit, points } = facts;
  if (answer.verdict === 'flat') return [`No value is confirmed. ${flatness(facts)}`];
  const stretch = stretchAround(points, answer, goal).map(({ setting }) => setting);
  const elsewhere = crossingsIn(
    points.filter((point) => !holds(point, goal)),
    goal,
  ).filter(([a, b]) => answer.setting < a.setting || answer.setting > b.setting);
  return [
    `Of the values tried, ${path}=${answer.setting} comes nearest the goal of ${shown(goal, unit)}. On fresh seeds ${figure} is ${shownAt(answer, unit)}, ${VERDICTS[answer.verdict]}`,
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

function sweepFindings(facts: Facts): string[] {
  const { figure, unit, points } = facts;
  if (points.length < 2) return [];
  const ends = [points[0], points[points.length - 1]];
  const rising = points.toSorted((a, b) => a.value - b.value);
  const extremes = Object.entries({ lowest: rising[0], highest: rising[rising.length - 1] });
  const turns = extremes.filter(([, point]) => ends.every((end) => !allOverlap([point, end])));
  const at = (point: Point): string => `${shownAt(point, unit)} at ${point.setting}`;
  return [
    `${figure} is ${ends.map(at).join(', and ')}.`,
    ...turns.map(([word, point]) => `It is ${word} between them: ${at(point)}.`),
    ...(allOverlap(points) ? [flatness(facts)] : []),
  ];
}

export function tuningFindings(facts: Facts): string[] {
  const { answer, goal, figure, unmeasured, hardlyDiffer } = facts;
  return [
    ...(answer && goal !== undefined ? searchFindings(facts, answer, goal) : sweepFindings(facts)),
    ...(hardlyDiffer && answer?.verdict !== 'alike' ? [SAMENESS] : []),
    ...(unmeasured.length > 0
      ? [`At ${unmeasured.join(', ')}, no finished game had a part in ${figure}.`]
      : []),
  ];
}
