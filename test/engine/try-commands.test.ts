import { expect, test } from 'vitest';
import { call, declare, NONE, step, tryCommands } from '../../src/package/index.ts';
import { begin } from '../../src/testing/play.ts';

const whisper = {
  name: 'whisper',
  apply: (state) => state.report?.({ type: 'muttered' }, { seat: 1, event: { type: 'heard' } }),
};
const game = {
  id: 'whispers',
  seats: { min: 2, max: 2, default: 2 },
  declaration: declare({ steps: { talk: step(['ask']) } }),
  steps: { talk: { ask: { seat: () => 0, verbs: [whisper] } } },
  bots: {},
  measures: { stallLimit: () => 10 },
  setUp: (state) => call(state.talk),
  view: () => ({}),
};

test.each([
  [undefined, 'heard'],
  [1, 'heard'],
  [0, 'muttered'],
  [NONE, 'muttered'],
])('the viewer %s is told of two commands as "%s"', (viewer, type) => {
  const { match } = begin(game);
  expect(tryCommands(match, ['whisper', match.command(whisper)], viewer)).toEqual({
    events: [{ type }, { type }],
  });
});

test('a refusal ends the trial, and keeps the events before it', () => {
  const { match } = begin(game);
  const { events, refusal } = tryCommands(match, ['whisper', 'shout', 'whisper']);
  expect(events).toHaveLength(1);
  expect(refusal).toBe(match.read('shout').message);
  expect(match.state.match.commands).toBe(1);
});

test('a generator sees the copy as each command has left it', () => {
  const { match } = begin(game);
  function* untilThree() {
    while (match.state.match.commands < 3) yield 'whisper';
  }
  expect(tryCommands(match, untilThree()).events).toHaveLength(3);
});
