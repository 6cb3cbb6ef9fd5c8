import { describe, expect, test } from 'vitest';
import { prepareJob } from '../../src/lab/run/prepare.ts';
import { SoakService } from '../../src/lab/run/service.ts';
import { WorkerPool } from '../../src/lab/run/worker-pool.ts';
import { primaryFigureFor } from '../../src/lab/statistics/primary-figures.ts';
import { readSweep } from '../../src/lab/studies/sweep.ts';
import { tune } from '../../src/lab/studies/tuning.ts';
import { loadGame } from '../../src/project/rules.ts';
import { jobFor } from '../../src/testing/soak.ts';
import { coinToss } from './coin-toss.ts';

/** A worker pool whose one worker is this thread. */
function workerPoolFor(game) {
  const service = new SoakService(async () => game);
  const remote = new Proxy(
    {},
    {
      get:
        (_, name) =>
        async (...args) =>
          service[name](...args),
    },
  );
  const spawn = () => ({ service: remote, onCrash: () => undefined, kill: () => undefined });
  return new WorkerPool({ workers: 1, timeoutSeconds: 600, spawn });
}

/** Tunes a toss in which the first seat wins `percentAt` the setting of 100 games. */
function tuned(percentAt, request, { seed = 'tuning', ...measures } = {}) {
  const { content } = coinToss;
  const game = {
    ...coinToss,
    measures: { ...coinToss.measures, ...measures },
    content: {
      ...content,
      compile: ({ coins, rules: { firstWins: setting } }) =>
        content.compile({ coins, rules: { setting, firstWins: percentAt(setting) } }),
    },
  };
  const defaults = { games: 800, sweep: 'rules.firstWins=0..100', figure: 'seats.0' };
  return tune(workerPoolFor(game), { job: jobFor(game, { seed }), ...defaults, ...request }, {});
}

describe('the figure that is followed', () => {
  test.each([
    ['skirmish', 'classes.archer.hp', [], 'wins.classes.archer'],
    ['skirmish', 'abilities.shoot.effects.0.power', [], 'wins.classes.archer'],
    ['skirmish', 'statuses.burning.lasts', [], 'wins.classes.firecaller'],
    ['skirmish', 'rules.pincerDamage', [], undefined],
    ['skirmish', 'terrain.road.stepCost', [], undefined],
    ['skirmish', 'rules.pincerDamage', ['normal', 'easy'], 'bots.0'],
    ['race', 'treasures.dagger.attack', [], 'won.treasures.dagger'],
    ['race', 'chances.cave-in.effects.0.tiles', [], 'won.chances.cave-in'],
    ['race', 'enemies.goblin.hp', [], undefined],
    ['delve', 'items.mace.weight', [], 'bots.0'],
    ['expedition', 'cards.lead-the-charge.sideways', [], 'wins.heroes.marshal'],
    ['expedition', 'cards.hike.sideways', ['normal', 'normal'], 'bots.0'],
    ['expedition', 'rules.armour', ['normal', 'normal'], 'bots.0'],
  ])('in %s, for %s with the bots %j, is %s', async (id, path, bots, figure) => {
    const game = await loadGame(id);
    expect(primaryFigureFor(prepareJob(game, jobFor(game, { bots })), path)).toBe(figure);
  });

  test('for an ability of two classes, is the wins of those who use it', async () => {
    const game = await loadGame('skirmish');
    const job = jobFor(game, { sets: ['classes.duelist.primaries=[cut, shoot]'] });
    expect(primaryFigureFor(prepareJob(game, job), 'abilities.shoot.cost')).toBe(
      'won.abilities.shoot',
    );
  });

  test('is asked for where none stands out', async () => {
    await expect(tuned(Number, { figure: undefined })).rejects.toThrow('name the figure to follow');
  });
});

describe('a search', () => {
  test('confirms nothing that is flat, though the goal is met at every value', async () => {
    for (let trial = 0; trial < 6; trial++) {
      // The first seat's wins do move, but the first bot's cannot.
      const request = { figure: 'bots.0', goal: '50%', games: 200 };
      const { answer, findings } = await tuned(Number, request, { seed: `flat ${trial}` });
      expect(answer).toMatchObject({ isConfirmed: false, verdict: 'flat' });
      expect(answer.content).toMatch(/^# This value was not confirmed/);
      expect(findings[0]).toContain('cannot be told from flat');
    }
  });

  test('does not confirm a rise that fresh seeds do not show again', async () => {
    const metrics = { size: () => 0 };
    const game = { ...coinToss, measures: { ...coinToss.measures, metrics } };
    const workerPool = workerPoolFor(game);
    const play = workerPool.play.bind(workerPool);
    workerPool.play = ([job, ...others], ...rest) => {
      const isLucky = job.seed === 'suite' && job.sets[0].endsWith('=100');
      metrics.size = () => (isLucky ? 12 : 10);
      return play([job, ...others], ...rest);
    };
    const request = {
      games: 20,
      sweep: 'rules.firstWins=0..100',
      figure: 'metrics.size',
      goal: '10',
    };
    const { answer } = await tune(workerPool, { job: jobFor(game), ...request }, {});
    expect(answer).toMatchObject({ value: 10, verdict: 'flat' });
  });

  test('finds a goal on the side of a hill whose ends are both below it', async () => {
    const hill = (setting) => 100 - 2 * Math.abs(setting - 50);
    const { answer } = await tuned(hill, { goal: '70%' });
    expect(answer.isConfirmed).toBe(true);
    expect(Math.abs(hill(answer.setting) - 70)).toBeLessThanOrEqual(4);
  });

  test('closes in on a peak that lies between the values of its scan', async () => {
    const peak = (setting) => Math.max(0, 90 - 10 * Math.abs(setting - 34));
    expect((await tuned(peak, { goal: '90%' })).answer).toMatchObject({
      setting: 34,
      isConfirmed: true,
    });
  });

  test('looks further when the figure jumps over the goal', async () => {
    const jagged = (setting) => (setting < 20 ? 10 + 4 * setting : setting < 70 ? 10 : 90);
    const { answer, findings } = await tuned(jagged, { goal: '50%' });
    expect(answer.isConfirmed).toBe(true);
    expect(Math.abs(answer.setting - 10)).toBeLessThanOrEqual(1);
    expect(findings).toContain('The figure also passes the goal between 69 and 70.');
  });

  const failingWhen = (fails) => ({
    conclude({ content, match }) {
      if (fails(content.rules.setting, match.commands)) throw new Error('planted');
    },
  });

  test('confirms no value at which games fail', async () => {
    const { answer, failed } = await tuned(
      Number,
      { goal: '70%' },
      failingWhen((_, tosses) => tosses > 9),
    );
    expect(failed).toBeGreaterThan(0);
    expect(answer).toMatchObject({ isConfirmed: false, verdict: 'failed' });
  });

  test('goes on past a value at which every game fails', async () => {
    const { answer, findings } = await tuned(
      Number,
      { goal: '70%', games: 300 },
      failingWhen((setting) => setting === 0),
    );
    expect(Math.abs(answer.setting - 70)).toBeLessThanOrEqual(6);
    expect(findings).toContain('At 0, no finished game had a part in seats.0.');
  });

  test('is refused before it plays if its step does not suit the number, or its seed would grow too long', async () => {
    await expect(tuned(Number, { sweep: 'rules.firstWins=0..9:0.5' })).rejects.toThrow('=0.5');
    await expect(tuned(Number, { goal: '70%' }, { seed: 'x'.repeat(192) })).rejects.toThrow(
      'at most 200',
    );
  });
});

test('a sweep names a peak between its ends', async () => {
  const { findings } = await tuned((setting) => 100 - 2 * Math.abs(setting - 50), { games: 100 });
  expect(findings[1]).toMatch(/^It is highest between them: 100.0% .* at 50\.$/);
});

test('a range whose ends are not whole is swept in tenths', () => {
  expect(readSweep('a=0..0.5', 'sweep').settings.slice(0, 3)).toEqual([0, 0.05, 0.1]);
});
