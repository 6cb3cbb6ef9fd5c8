import type { Report } from './report.ts';

const Z_95 = 1.96;
const FAILURES_SHOWN = 5;

const grouped = (count: number): string => Math.round(count).toLocaleString('en-US');
const rate = (perSecond: number): string =>
  perSecond < 10 ? perSecond.toFixed(1) : grouped(perSecond);
const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

/** Wilson's 95% interval, which stays sound for few games and for shares near 0 or 1. */
export function interval(wins: number, games: number): [low: number, high: number] {
  const pull = Z_95 * Z_95;
  const middle = (wins + pull / 2) / (games + pull);
  const half = (Z_95 * Math.sqrt((wins * (games - wins)) / games + pull / 4)) / (games + pull);
  return [Math.max(0, middle - half), Math.min(1, middle + half)];
}

function shares(
  title: string,
  rows: readonly [name: string, wins: number, games: number][],
): string[] {
  const width = Math.max(...rows.map(([name]) => name.length));
  const lines = rows
    .filter(([, , games]) => games > 0)
    .map(([name, wins, games]) => {
      const [low, high] = interval(wins, games).map(percent);
      return `  ${name.padEnd(width)}  ${percent(wins / games).padStart(6)}  (${low} to ${high})  ${grouped(wins)} of ${grouped(games)}`;
    });
  return lines.length === 0 ? [] : ['', title, ...lines];
}

function failureLines({ failures, failed }: Report): string[] {
  if (failed === 0) return ['Failures: none'];
  const shown = failures
    .slice(0, FAILURES_SHOWN)
    .flatMap(({ kind, seed, message, command }) => [
      `  ${kind} in ${seed}, ${message}`,
      `    ${command}`,
    ]);
  return [`Failures: ${grouped(failed)}`, ...shown];
}

/** The report as a terminal shows it. */
export function summaryOf(report: Report): string {
  const { game, games, commands, cpuSeconds, bots, seats, draws, unused, excluded } = report;
  const finished = games - report.failed;
  const means = Object.entries(report.metrics).map(
    ([name, mean]) => `${name} ${Number(mean.toPrecision(3))}`,
  );
  return [
    `${game}: ${grouped(games)} games from seed ${report.seed}, digest ${report.digest}`,
    `${grouped(commands)} commands in ${cpuSeconds.toFixed(2)} CPU seconds: ` +
      `${rate(games / cpuSeconds)} games and ${grouped(commands / cpuSeconds)} commands a second`,
    ...shares(
      'Wins by bot, with 95% intervals',
      bots.map(({ name, wins }) => [name, wins, finished]),
    ),
    ...shares('Wins by seat', [
      ...seats.map(({ wins }, seat): [string, number, number] => [`seat ${seat}`, wins, finished]),
      ['nobody', draws, finished],
    ]),
    ...shares(
      'Wins of the seats that played with',
      Object.entries(report.picks).map(([path, pick]) => [path, pick.wins, pick.seats]),
    ),
    '',
    ...(means.length > 0 ? [`Means a game: ${means.join(', ')}`] : []),
    `Unused: ${unused.join(', ') || 'nothing'}`,
    ...(excluded.length > 0 ? [`Left out by the set-up: ${excluded.join(', ')}`] : []),
    ...failureLines(report),
  ].join('\n');
}
