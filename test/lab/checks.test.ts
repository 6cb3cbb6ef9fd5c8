import { describe, expect, test } from 'vitest';
import { packShort } from '../../src/engine/flow/commands.ts';
import { readMatchFile } from '../../src/engine/history/files.ts';
import { sumOf } from '../../src/engine/util/lists.ts';
import skirmish from '../../src/games/skirmish/game.ts';
import { replayOf } from '../../src/lab/checks/shrink.ts';
import { Runner } from '../../src/lab/run/runner.ts';
import { jobFor, runOf, soak } from '../../src/testing/soak.ts';
import { highway } from '../examples/highway.ts';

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
    [
      'leak',
      'a view with a hidden card',
      { ...highway, view: faceDown },
      'gives away cards.card.kind',
    ],
    [
      'leak',
      'a view with the next roll',
      { ...highway, view: (state) => state.dice.deal.words[0] },
      'gives away dice.deal',
    ],
    [
      'leak',
      'a public event with a hidden card',
      withDawdle((state) => state.report?.({ card: faceDown(state) })),
      'the event.0.card for',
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
      'leak',
      'a hidden card in an event of a command that rolls',
      withVerbs({
        ...roll,
        apply: (state) => void state.report?.({ card: faceDown(state) }) ?? roll.apply(state),
      }),
      'the event.0.card for',
    ],
    [
      'leak',
      'a view whose keys are in the order of the cards',
      {
        ...highway,
        view: ({ card, cards }) =>
          Object.fromEntries(cards.map((each) => [`kind ${card.kind[each]}`, true])),
      },
      'gives away cards.card.kind',
    ],
    [
      'leak',
      'a view with the seed, from which every shuffle follows',
      { ...highway, view: (_, __, context) => context.sampleWorld().seed },
      'gives away seed',
    ],
    [
      'desync',
      'a view that keeps count outside the arena',
      { ...highway, view: () => outsideTheArena++ },
      'differs from one call to the next',
    ],
    [
      'leak',
      'a seat that is asked only if a hidden card says so',
      withVerbs(roll, { ...dawdle, apply: (state) => (faceDown(state) ? 'end' : undefined) }),
      'the next seat for',
    ],
    [
      'leak',
      'a bot that peeks',
      withBot((context) =>
        context
          .liveMatch()
          .legal()
          .at(faceDown(context.liveMatch().state) ? 0 : -1),
      ),
      'the bot choice for',
    ],
    [
      'leak',
      'cards that are declared hidden but never shuffled',
      {
        ...highway,
        setUp(state) {
          highway.setUp(state);
          state.card.kind.set([0, 1, 2], state.cards[0]);
        },
      },
      'cards.card.kind is hidden, but is the same in every game',
    ],
    [
      'exception',
      'a view with a record of the state in it',
      { ...highway, view: ({ road }) => ({ road }) },
      'A view must be plain data, and "road" is not',
    ],
    [
      'side-effect',
      'a check that writes and takes it back',
      withVerbs(roll, {
        ...dawdle,
        check(state) {
          state.road.turns++;
          state.road.turns--;
          return dawdle.check(state);
        },
      }),
      'listing the legal commands writes to road.turns',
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
        apply() {},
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
      { ...highway, findViolation: ({ road }) => (road.turns > 3 ? 'too late' : undefined) },
      'too late',
    ],
    [
      'exception',
      'a bot that plays an illegal command',
      withBot(() => packShort(3, 0, 0)),
      'is refused',
    ],
  ])('%s: %s', (kind, _, game, message) => {
    const run = runOf(game, [{ check: true }], 10);
    const [failure] = run.totals.tallies[0].failures;
    expect(failure).toMatchObject({ kind, message: expect.stringContaining(message) });
    const { save, length } = replayOf(new Runner(game, run.jobs[0]), failure, 100_000);
    expect(
      readMatchFile({ name: 'it.save.json', text: save }).open(game).history.at,
    ).toBeLessThanOrEqual(length);
    expect(length).toBeLessThanOrEqual(failure.after);
  });

  test('an event may show the sort of a card that goes where only that sort can', () => {
    const sortOf = (kind) => (kind === 0 ? 1 : 2);
    const place = ({ runner, runners }) => runner.wounds[runners[0]];
    const sorted = withDawdle((state) => {
      if (place(state) > 0) return;
      state.runner.wounds[state.runners[0]] = sortOf(faceDown(state));
      state.report?.({ place: place(state) });
    });
    const allows = (state, card, kind) =>
      card !== state.cards[2] || [0, sortOf(kind)].includes(place(state));
    const declared = { ...sorted, secrets: { holder: { ...highway.secrets.holder, allows } } };
    const failedIn = (game) => soak(game, 10, { check: true, moves: 2 }).failed;
    expect([failedIn(sorted) > 0, failedIn(declared)]).toEqual([true, 0]);
  });

  test('a desync names the first field that differs', () => {
    const game = withDawdle((state) => state.runner.rests.fill(outsideTheArena++ % 99, 1));
    expect(soak(game, 5, { check: true }).failures[0].field).toBe('runners[0].runner.rests');
  });

  test('a failure is recorded, and the run goes on', () => {
    const game = withDawdle((_, turns) => {
      if (turns === 3) throw new Error('planted');
    });
    const { rows, failed, games, failures } = soak(game, 20);
    expect(Math.min(rows.length, failed)).toBeGreaterThan(0);
    expect([rows.length + failed, games]).toEqual([20, 20]);
    const { index } = failures[0];
    expect(failures[0].command).toBe(
      `turnwright soak highway --seed=suite --games=${index + 1} --shard=${index + 1}/${index + 1}`,
    );
  });
});

function skirmishEndingTurnsWith(bug) {
  const [move, use, wait, end] = skirmish.steps.turn.act.verbs;
  const apply = (state) => {
    bug(state);
    return end.apply(state);
  };
  const act = { ...skirmish.steps.turn.act, verbs: [move, use, wait, { ...end, apply }] };
  return { ...skirmish, steps: { ...skirmish.steps, turn: { ...skirmish.steps.turn, act } } };
}

test('a bug injected into Skirmish is caught, and its replay shrinks to a few commands that show it', () => {
  // Ending a turn while hurt heals too much.
  const game = skirmishEndingTurnsWith((state) => {
    const { unit } = state.turn;
    if (state.unit.hp[unit] < state.content.classes[state.unit.class[unit]].hp)
      state.unit.hp[unit] += 99;
  });
  const runner = new Runner(game, jobFor(game, { bots: ['random', 'random'], check: true }));
  const failures = [0, 1, 2, 3].map((index) => runner.play(index)).filter(({ kind }) => kind);
  expect(failures.length).toBeGreaterThan(1);
  let shrunk = 0;
  for (const failure of failures) {
    expect(failure).toMatchObject({
      kind: 'invariant',
      message: expect.stringContaining('more HP than its class'),
    });
    const { save, length, next } = replayOf(runner, failure, 200_000);
    expect(next).toBe('end');
    shrunk += length;
    const { history, divergence } = readMatchFile({ name: 'it.save.json', text: save }).open(game);
    expect([divergence, history.match.findViolation()]).toEqual([undefined, undefined]);
    history.submit(next);
    expect(history.match.findViolation()).toMatch('more HP than its class');
  }
  expect(shrunk).toBeLessThan(sumOf(failures, ({ after }) => after) / 2);
});

test("a break of a system's invariant is found at the command that makes it", () => {
  const game = skirmishEndingTurnsWith((state) => {
    state.occupant.fill(0);
  });
  const runner = new Runner(game, jobFor(game, { bots: ['random', 'random'], check: true }));
  const failure = runner.play(0);
  expect([failure.kind, failure.message]).toEqual(['invariant', 'two share a tile']);
  expect(replayOf(runner, failure, 0).next).toBe('end');
});

test('seats rotate, and forced passes are not counted', () => {
  const bots = { ...highway.bots, other: highway.bots.random };
  const { rows } = soak({ ...withVerbs(roll), bots }, 2, { bots: ['random', 'other'] });
  expect(rows.map((row) => row['seat 0'])).toEqual(['random', 'other']);
  let choices = 0;
  const counted = withBot((context) => {
    choices++;
    return context.randomLegal();
  });
  expect(soak(counted, 20).commands).toBe(choices);
});
