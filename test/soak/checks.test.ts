import { describe, expect, test } from 'vitest';
import { readMatchFile } from '../../src/engine/history/files.ts';
import { csvRows } from '../../src/soak/csv.ts';
import { Runner } from '../../src/soak/runner.ts';
import { interval } from '../../src/soak/summary.ts';
import { emptyTally, mergeTally } from '../../src/soak/tally.ts';
import { highway } from '../examples/highway.ts';
import { jobFor, soak } from '../support/suite.ts';

const [roll, dawdle] = highway.steps.turn.choose.verbs;
const NEVER = { name: 'never', message: 'Never.' };
const faceDown = ({ card, cards }) => card.kind[cards[2]];

function withVerbs(...verbs) {
  const choose = { ...highway.steps.turn.choose, verbs };
  return { ...highway, steps: { ...highway.steps, turn: { ...highway.steps.turn, choose } } };
}

function withDawdle(apply) {
  return withVerbs(roll, { ...dawdle, apply: (state) => void apply(state, state.road.turns++) });
}

function withBot(choose) {
  return { ...highway, bots: { normal: { choose } } };
}

let outsideTheArena = 0;

describe('the checks can fail', () => {
  test.each([
    [
      'desync',
      'state kept outside the arena',
      withDawdle((state) => state.runner.rests.fill(outsideTheArena++ % 99, 1)),
      'runners[0].runner.rests',
    ],
    [
      'desync',
      'a rule that runs only for a listener',
      withDawdle((state) => state.report?.({ seat: state.road.turns++ })),
      'when somebody listens',
    ],
    ['leak', 'a view with a hidden card', { ...highway, view: faceDown }, 'the view of'],
    [
      'leak',
      'a view with the next roll',
      { ...highway, view: (state) => state.dice.deal.words[0] },
      'the view of',
    ],
    [
      'leak',
      'a public event with a hidden card',
      withDawdle((state) => state.report?.({ card: faceDown(state) })),
      'the events for',
    ],
    [
      'leak',
      'a refusal that gives a card away',
      withVerbs(roll, {
        ...dawdle,
        check: (state) => (faceDown(state) ? NEVER : dawdle.check(state)),
      }),
      'legal list',
    ],
    [
      'dead-end',
      'a prompt with no legal command',
      withVerbs({ ...roll, check: ({ road }) => (road.turns > 2 ? NEVER : null) }),
      'no legal command at turn.choose',
    ],
    [
      'stall',
      'a game that never ends',
      withVerbs({ name: 'idle', apply() {} }),
      'no end after 200 commands',
    ],
    [
      'legality',
      'a legal command that is not listed',
      withVerbs(roll, { ...dawdle, candidates() {} }),
      'accepted but not listed',
    ],
    [
      'legality',
      'a check that rolls',
      withVerbs(roll, {
        name: 'odd',
        candidates() {},
        check: (state) => (state.dice.deal.int32() ? NEVER : NEVER),
      }),
      'a refused command changed',
    ],
    [
      'side-effect',
      'a view that rolls',
      { ...highway, view: (state) => void state.dice.deal.int32() },
      'dice.deal',
    ],
    [
      'invariant',
      'a value too big for its field',
      withDawdle((state) => state.runner.wounds.fill(1000, 1)),
      'wounds is 1000',
    ],
    [
      'invariant',
      "a break of the game's own rule",
      { ...highway, flaw: ({ road }) => (road.turns > 3 ? 'too late' : undefined) },
      'too late',
    ],
    ['exception', 'a bot that plays an illegal command', withBot(() => 127), ''],
  ])('%s: %s', (kind, _, game, message) => {
    const { tally } = soak(game, 10, { check: true }, 1);
    expect(tally.failures[0]).toMatchObject({ kind, message: expect.stringContaining(message) });
  });

  test('a failure is recorded with a save that opens, and the run goes on', () => {
    const game = withDawdle((_, turns) => {
      if (turns === 3) throw new Error('planted');
    });
    const { tally, outcomes } = soak(game, 20);
    const [failure] = tally.failures;
    expect(outcomes.length).toBeGreaterThan(0);
    expect(outcomes.length + tally.sums.failures).toBe(20);
    const { history, divergence } = readMatchFile({ name: 'f.save.json', text: failure.save }).open(
      game,
    );
    expect([divergence, history.setup.seed]).toEqual([undefined, failure.seed]);
    expect(() => history.submit('dawdle')).toThrow('planted');
  });
});

describe('a run', () => {
  test('adds up to the same tally however it is split', () => {
    const merged = emptyTally();
    for (const first of [2, 0, 1])
      mergeTally(
        merged,
        new Runner(highway, jobFor(highway)).run({ first, stride: 3, count: 10 }).tally,
      );
    expect(merged).toEqual(soak(highway, 30).tally);
    expect(soak(highway, 30, { seed: 'other' }).tally.digest).not.toEqual(merged.digest);
  });

  test('rotates the seats, and does not count forced passes', () => {
    const { outcomes } = soak(withVerbs(roll), 2);
    expect(outcomes.map(({ seating }) => seating)).toEqual([
      [0, 1],
      [1, 0],
    ]);
    let choices = 0;
    const counted = withBot((outlook) => {
      choices++;
      return outlook.anyLegal();
    });
    expect(soak(counted, 20).tally.sums.commands).toBe(choices);
  });

  test("gives Wilson's interval", () => {
    expect(interval(81, 263).map((share) => share.toFixed(4))).toEqual(['0.2553', '0.3662']);
    expect(interval(0, 20)[0]).toBeCloseTo(0);
  });

  test('keeps text as text in its CSV', () => {
    const { outcomes } = soak(highway, 1, { seed: '=1+1' });
    expect(csvRows(outcomes, ['a', 'b'], true).split('\r\n')[1]).toMatch(/^0,"'=1\+1-0",a,b,/);
  });
});
