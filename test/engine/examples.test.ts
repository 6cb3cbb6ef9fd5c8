import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { begin, legal, play, verdict } from '../../src/testing/play.ts';
import { joinSuite } from '../../src/testing/suite.ts';
import { connectFour } from '../examples/connect-four.ts';
import { highway } from '../examples/highway.ts';

joinSuite(connectFour);
joinSuite(highway, { tables: [{ games: 100 }] });

function dropped(columns) {
  const history = begin(connectFour);
  play(history, ...[...columns].map((column) => `drop ${column}`));
  return history;
}

describe('Connect Four', () => {
  test.each([
    ['a column', '0101010', [0]],
    ['a row', '60011223', [1]],
    ['a rising diagonal', '01122323363', [0]],
    ['a falling diagonal', '65544343303', [0]],
    ['a full board with no line', '010101101010232323323232454545545454666666', []],
  ])('%s ends the game', (_, columns, winners) => {
    expect(dropped(columns.slice(0, -1)).match.over).toBe(false);
    expect(dropped(columns).match).toMatchObject({ over: true, winners });
  });

  test('a full column is refused and not listed', () => {
    const history = dropped('333333');
    expect(verdict(history, 'drop 3')).toBe('columnFull');
    expect(legal(history)).toHaveLength(6);
  });
});

describe('commands as text', () => {
  test.each([
    ['  DROP   3 ', 'legal'],
    ['drop 7', 'unreadable'],
    ['drop', 'unreadable'],
    ['drop 1 2', 'unreadable'],
    ['', 'unreadable'],
    ['drop 1 #4', 'lateAnswer'],
  ])('%j is %s', (text, expected) => {
    expect(verdict(begin(connectFour), text)).toBe(expected);
  });

  test('a slip is answered with the nearest command', () => {
    expect(begin(connectFour).submit('drpo 1').message).toMatch('drop');
  });

  test('a verb of another prompt, and any verb after the end, are refused', () => {
    expect(verdict(begin(highway), 'retreat')).toBe('notNow');
    expect(verdict(dropped('0101010'), 'drop 1')).toBe('matchOver');
  });

  test('any text is played or refused, and a refusal changes nothing', () => {
    const word = fc.oneof(
      fc.constantFrom('drop', '3', '-1', '#1', 'null', '1e3', '__proto__'),
      fc.string(),
    );
    const outcomes = new Set();
    fc.assert(
      fc.property(fc.array(word, { maxLength: 3 }), (words) => {
        const history = begin(connectFour);
        const before = history.match.hash();
        const isRefused = 'message' in history.submit(words.join(' '));
        expect(history.match.hash() === before).toBe(isRefused);
        outcomes.add(isRefused);
      }),
      { seed: 1, numRuns: 300, examples: [[['drop', '3']]] },
    );
    expect(outcomes.size).toBe(2);
  });
});
