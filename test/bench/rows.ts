// Every row of the benchmark, by group. A row has a figure, and a target that it meets or misses.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { formatValue } from '../../src/lab/report/format.ts';
import { GAME_IDS, loadGame } from '../../src/project/rules.ts';
import { pageFigures } from './page.ts';

const SOAK_TARGETS = {
  random: { race: 200, skirmish: 40, expedition: 40, delve: 25 },
  normal: { race: 80, skirmish: 4, expedition: 4, delve: 8 },
};
const SOAK_MINUTES = '0.1';
const SCALING_SECONDS = 12;

const number = (value) => formatValue(value, 'mean');
const row = (work, value, unit, target, detail) => ({ work, value, unit, ...target, detail });
const node = (...words) => execFileSync('node', words, { encoding: 'utf8', maxBuffer: 1e8 });
const cli = (...words) => JSON.parse(node('dist/cli/main.js', ...words, '--json'));

function secondsFor(work) {
  const began = performance.now();
  work();
  return (performance.now() - began) / 1000;
}

/** The default board, ten times over, end to end. */
function longBoard({ nodes, ...board }) {
  const step = Math.max(...nodes.map(({ id }) => id)) + 1;
  const laps = Array.from({ length: 10 }, (_, lap) =>
    nodes.map(({ id, type, tier, neighbors }) => {
      const isJoin = (type === 'final' && lap < 9) || (type === 'start' && lap > 0);
      const next = type === 'final' && lap < 9 ? [step] : neighbors;
      return {
        id: id + lap * step,
        type: isJoin ? 'empty' : type,
        tier,
        neighbors: next.map((each) => each + lap * step),
      };
    }),
  );
  return { ...board, nodes: laps.flat() };
}

export function groupsFor(seed) {
  const known = new Map();
  const once = (name) =>
    Number(node(fileURLToPath(new URL('./case.mjs', import.meta.url)), name, seed));
  const medianOfThree = (name) => [1, 2, 3].map(() => once(name)).sort((a, b) => a - b)[1];
  const rate = (name) => {
    // Connect Four gives the baseline, so a noisy moment there would colour every row.
    if (!known.has(name))
      known.set(name, name.startsWith('four') ? medianOfThree(name) : once(name));
    return known.get(name);
  };
  const soak = (game, ...flags) =>
    cli('soak', game, '--seed', seed, '--workers', '1', '--minutes', SOAK_MINUTES, ...flags);
  const throughput = ({ commands, cpuSeconds }) => commands / cpuSeconds;
  const against = (work, ours, theirs, atLeast, what) =>
    row(
      work,
      ours / theirs,
      '×',
      { atLeast },
      `${number(ours)} against ${number(theirs)} ${what} a second`,
    );

  return {
    *peers() {
      const [ours, baseline, bare] = ['ours', 'theirs', 'bare'].map((who) => rate(`four ${who}`));
      yield row('Y: boardgame.io, random Connect Four', baseline, 'moves/s');
      yield row(
        'Connect Four, random play',
        ours / baseline,
        'Y',
        { atLeast: 600 },
        `${formatValue(ours / bare, 'share')} of a bare loop, which does ${number(bare / baseline)} Y`,
      );
      yield against(
        'Connect Four, tree search',
        rate('search ours'),
        rate('search theirs'),
        250,
        'iterations',
      );
      for (const radius of [3, 8])
        yield against(
          `Field of view, radius ${radius}`,
          rate(`sight ${radius} ours`),
          rate(`sight ${radius} theirs`),
          2,
          'casts',
        );
      yield against(
        '8-way path',
        rate('path ours'),
        Math.max(rate('path a-star'), rate('path dijkstra')),
        15,
        'paths',
      );
    },

    async *soak() {
      for (const [bot, targets] of Object.entries(SOAK_TARGETS)) {
        for (const [game, atLeast] of Object.entries(targets)) {
          const report = soak(
            game,
            '--bots',
            Array((await loadGame(game)).seats.default)
              .fill(bot)
              .join(),
          );
          const detail = `${number(throughput(report))} commands and ${number(report.games / report.cpuSeconds)} games a second`;
          yield row(
            `Soak, ${game}, ${bot}`,
            throughput(report) / rate('four theirs'),
            'Y',
            { atLeast },
            detail,
          );
        }
      }
    },

    *copy() {
      for (const game of GAME_IDS) {
        const ours = rate(`copy ${game} ours`);
        yield row(
          `Copying a match, ${game}`,
          rate(`copy ${game} bare`) / ours,
          '× a bare set',
          { atMost: 1.5 },
          `${number(1e9 / ours)} ns`,
        );
      }
    },

    *workers() {
      const { games, cpuSeconds } = soak('skirmish');
      const count = String(Math.ceil((games / cpuSeconds) * SCALING_SECONDS * 2));
      const [one, two] = ['1', '2'].map((workers) =>
        secondsFor(() =>
          cli('soak', 'skirmish', '--seed', seed, '--games', count, '--workers', workers),
        ),
      );
      yield row(
        'Two workers against one',
        one / two,
        '×',
        { atLeast: 1.8 },
        `${number(one)} s against ${number(two)} s of wall time`,
      );
    },

    *waits() {
      const quickest = (...words) =>
        1000 *
        Math.min(...[1, 2, 3].map(() => secondsFor(() => node('dist/cli/main.js', ...words))));
      yield row('Command line: --help', quickest('--help'), 'ms');
      yield row(
        'Command line: a soak of one game',
        quickest('soak', 'skirmish', '--games', '1'),
        'ms',
      );
      const compare = secondsFor(() =>
        cli('compare', 'race', '--seed', seed, '--games', '10000', '--set', 'rules.maxHp=4'),
      );
      yield row('Comparing 10,000 pairs of 4-seat races', compare, 's', { atMost: 10 });
      for (const game of GAME_IDS)
        yield row(`Slowest decision of hard, ${game}`, 1000 * rate(`think ${game}`), 'ms', {
          atMost: 500,
        });
      for (const work of ['save', 'load', 'seek'])
        yield row(`Delve, 20,000 commands: ${work}`, 1000 / rate(`${work} 20000`), 'ms');
    },

    async *sizes() {
      const folder = mkdtempSync(join(tmpdir(), 'turnwright-'));
      const board = join(folder, 'board.json');
      writeFileSync(board, JSON.stringify(longBoard((await loadGame('race')).content.data.board)));
      yield row(
        'Cost of a command, 680 tiles against 68',
        throughput(soak('race')) / throughput(soak('race', '--content', board)),
        '×',
        { atMost: 10 },
      );
      rmSync(folder, { recursive: true });
      const battle = (...sizes) =>
        throughput(
          soak(
            'skirmish',
            ...['map=generated', 'objective=rout', ...sizes].flatMap((option) => [
              '--option',
              option,
            ]),
          ),
        );
      yield row(
        'Cost of a command, 40×30 and 16 a side against 12×10 and 4',
        battle() / battle('width=40', 'height=30', 'units=16'),
        '×',
        { atMost: 10 },
      );
      for (const work of ['save', 'load', 'seek']) {
        const long = rate(`${work} 200000`);
        yield row(
          `200,000 commands against 20,000: ${work}`,
          rate(`${work} 20000`) / long,
          '×',
          { atMost: 10 },
          `${number(1000 / long)} ms`,
        );
      }
    },

    async *page() {
      const { firstLoad, games } = await pageFigures(GAME_IDS, seed);
      yield row('First load, to the home screen', firstLoad, 'kB gzip', { atMost: 300 });
      const waited = (work, { median, high }) =>
        row(work, high, 'ms at 95%', { atMost: 4 }, `the median is ${median} ms`);
      for (const [game, { answer, frame }] of Object.entries(games)) {
        yield waited(`Key press to snapshot, ${game}`, answer);
        yield waited(`Script time of a frame, ${game}`, frame);
      }
    },
  };
}
