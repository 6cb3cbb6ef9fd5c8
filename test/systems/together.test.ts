import { declare, defineGame, endMatch, int, NONE, open, step } from 'turnwright';
import { together, togetherSystem } from 'turnwright/systems';
import { begin, eventsOf, joinSuite, play, reload, viewOf } from 'turnwright/testing';
import { expect, test } from 'vitest';
import { MatchObserver } from '../../src/engine/observer.ts';
import signs from '../examples/signs.ts';

joinSuite(signs);

const linesOf = (history, seat) => eventsOf(history, seat).flatMap(({ text }) => text ?? []);

test('nobody else can tell a choice until the last has chosen, also after a reload', () => {
  const [rock, paper] = ['rock', 'paper'].map((sign) => {
    const history = begin(signs, { seats: 3 });
    play(history, `show ${sign}`, 'show rock');
    return reload(history);
  });
  for (const seat of [NONE, 1, 2]) {
    expect(viewOf(rock, seat)).toEqual(viewOf(paper, seat));
    expect(eventsOf(rock, seat)).toEqual(eventsOf(paper, seat));
  }
  play(paper, 'show rock');
  expect(linesOf(paper, NONE)).toEqual([
    'Round 1',
    'Blue shows Paper.',
    'Red shows Rock.',
    'Green shows Rock.',
    'Blue gains 2 points, and has 2.',
    'Round 2',
  ]);
});

test('a choice can be taken back until another is made, and the one that reveals cannot', () => {
  const history = begin(signs);
  play(history, 'show rock');
  expect(history.undoTarget(0)).toBe(0);
  play(history, 'show rock');
  expect([history.undoTarget(0), history.undoTarget(1)]).toEqual([NONE, NONE]);
});

test('a bot must guess at what has been chosen', () => {
  const history = begin(signs);
  play(history, 'show rock');
  const observer = new MatchObserver(history.match);
  observer.seat = 1;
  const guesses = Array.from({ length: 30 }, (_, round) => {
    observer.dice.seed(`${round}`);
    const world = observer.sampleWorld();
    world.play(world.read('show rock'));
    return world.state.signs[0];
  });
  expect(new Set(guesses)).toEqual(new Set([0, 1, 2]));
});

test('only some seats need choose, and a choice that an earlier one has spoilt lapses', () => {
  const grab = {
    name: 'grab',
    check: ({ prize }) => (prize.holder === NONE ? undefined : 'It has gone.'),
    apply({ prize, match }) {
      prize.holder = match.seat;
    },
  };
  const game = defineGame({
    id: 'grab',
    seats: 3,
    declaration: declare({
      systems: [togetherSystem()],
      records: { prize: open({ holder: int(NONE, 2) }) },
      steps: { rush: step(['choose', 'end']) },
    }),
    setUp({ prize }) {
      prize.holder = NONE;
    },
    steps: {
      rush: {
        choose: together([grab], 'end', () => [2, 1]),
        end: (state) => endMatch(state, [state.prize.holder]),
      },
    },
  });
  const history = begin(game);
  play(history, 'grab', 'grab');
  expect(history.match.winners).toEqual([2]);
  expect(linesOf(history, 0).at(-1)).toBe("Red's choice can no longer be played.");
});
