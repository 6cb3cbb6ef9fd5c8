import { expect, test } from 'vitest';
import { call, step } from '../../src/engine/flow/steps.ts';
import { flag, int, oneOf } from '../../src/engine/state/fields.ts';
import { begin, legal, play, reload, verdict } from '../../src/testing/play.ts';

function gameWith(...verbs) {
  return {
    id: 'verbs',
    seats: { min: 1, max: 1, default: 1 },
    declaration: { steps: { main: step(['ask']) } },
    steps: {
      main: { ask: { seat: () => 0, verbs: verbs.map((verb) => ({ apply() {}, ...verb })) } },
    },
    setUp: (state) => call(state.main),
  };
}

test.each(['endTurn', 'END_TURN', 'end-turn!', 'überspringen', '終了'])(
  'the verb %s can be typed in any letter case, and replays',
  (name) => {
    const history = begin(gameWith({ name, params: [oneOf('NorthEast', '-1'), flag()] }));
    play(history, ...legal(history), `${name.toUpperCase()} northeast TRUE`);
    expect(history.log.at(-1)).toBe(`${name} NorthEast true`);
    expect(reload(history).log).toHaveLength(5);
  },
);

test.each([
  [[{ name: 'end turn' }], 'The verb "end turn" cannot be typed'],
  [[{ name: '' }], 'The verb "" cannot be typed'],
  [[{ name: 'go' }, { name: 'Go' }], 'main.ask has two verbs that are typed "go"'],
  [[{ name: 'go', params: Array(5).fill(flag()) }], 'may have 4 parameters'],
  [[{ name: 'go', params: Array(2).fill(int(0, 9999)) }], 'too many commands to try them all'],
  [[{ name: 'go', params: Array(3).fill(int(0, 99999)) }], 'too many values together'],
  [[{ name: 'go', params: [oneOf('far away')] }], 'The parameter "far away" cannot be typed'],
  [[{ name: 'go', params: [oneOf('#1')] }], 'The parameter "#1" cannot be typed'],
  [[{ name: 'go', params: [oneOf('k', 'K')] }], 'has "K" twice'],
])('verbs %# are refused as the game starts', (verbs, message) => {
  expect(() => begin(gameWith(...verbs))).toThrow(message);
});

test.each([
  [0.5, 2],
  [3, 2],
  [0, 2 ** 31],
  [0, Number.POSITIVE_INFINITY],
])('int(%d, %d) is refused', (min, max) => {
  expect(() => int(min, max)).toThrow('needs whole numbers of 32 bits');
});

test('a parameter that does not fit is never taken for another command', () => {
  const history = begin(gameWith({ name: 'go', params: [int(0, 9), int(0, 9)] }));
  const { match } = history;
  expect(verdict(history, 'go 0 1')).toBe('legal');
  for (const first of [4096, -1])
    expect(match.check(match.commandNamed('go', first)).name).toBe('outOfRange');
});
