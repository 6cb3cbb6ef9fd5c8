import fc from 'fast-check';
import { among, declare, defineGame, entity, int, NONE, oneOf, seat, tile } from 'turnwright';
import { SquareGrid, turnSystem } from 'turnwright/systems';
import { begin, legal, reload, verdict } from 'turnwright/testing';
import { expect, test } from 'vitest';

/** The package's own `play` tries each command on copies first, which these verbs would note too. */
const play = (history, ...commands) => commands.map((text) => history.enter(text));

function gameOf(verb, declared = {}) {
  const applied = [];
  const apply = (_, ...values) => void applied.push(values.slice(0, verb.params.length));
  const declaration = declare({ systems: [turnSystem()], ...declared });
  const game = defineGame({
    id: 'params',
    seats: 3,
    declaration,
    verbs: [{ name: 'go', apply, ...verb }],
  });
  return { history: begin(game), applied };
}

test('a command names a piece, a tile, a seat and a word, and replays', () => {
  const { history, applied } = gameOf(
    { params: [entity('pawns'), tile(), seat(), oneOf('fast', 'slow')] },
    { board: new SquareGrid(3, 2), pools: { kings: { size: 1 }, pawns: { size: 2 } } },
  );
  expect(legal(history)).toHaveLength(2 * 6 * 3 * 2);
  play(history, 'GO pawns[1] 2, 1 Green slow');
  expect(applied).toEqual([[history.match.state.pawns[1], 5, 2, 1]]);
  expect(reload(history).log).toEqual(['go pawns[1] 2,1 green slow']);
  expect(verdict(history, 'go kings[0] 0,0 red fast')).toBe('outOfRange');
});

test('any values in any ranges come back from a command and from its text', () => {
  const range = fc.tuple(fc.integer({ min: -2000, max: 2000 }), fc.nat(2500), fc.nat());
  fc.assert(
    fc.property(fc.array(range, { minLength: 1, maxLength: 4 }), (ranges) => {
      const values = ranges.map(([min, span, pick]) => min + (pick % (span + 1)));
      const { history, applied } = gameOf({
        params: ranges.map(([min, span]) => int(min, min + span)),
        candidates: (_, list) => list.offer(...values),
      });
      const { match } = history;
      const [command] = match.legal();
      expect(match.paramsOf(command)).toEqual(values);
      expect(match.read(match.write(command))).toBe(command);
      match.play(command);
      expect(applied).toEqual([values]);
      const beyond = values.with(0, ranges[0][0] + ranges[0][1] + 1);
      expect(match.check(match.commandNamed('go', ...beyond)).name).toBe('outOfRange');
    }),
    { seed: 1, numRuns: 100 },
  );
});

const chained = {
  params: [
    among(int(1, 5), () => [1, 2, 3, 4], { whyNot: 'Not that one.' }),
    among(seat(), (_, first) => (first === 1 ? [] : [1, 2]), { isOptional: true }),
    among(int(1, 9), (_, first) => (first === 4 ? [] : first === 1 ? [7] : [NONE, 8])),
  ],
  check: (_, first) => (first === 3 ? 'Never three.' : undefined),
};

test('each list depends on what was chosen before it, and what is left out is NONE', () => {
  const { history, applied } = gameOf(chained);
  expect(legal(history)).toEqual([
    'go 1 - 7',
    'go 2 red',
    'go 2 red 8',
    'go 2 green',
    'go 2 green 8',
  ]);
  play(history, 'go 1 - 7', 'go 2 red');
  expect(applied).toEqual([
    [1, NONE, 7],
    [2, 1, NONE],
  ]);
});

test.each([
  ['go 5 red 8', 'Not that one.'],
  ['go 2 blue 8', 'That cannot be chosen now.'],
  ['go 2 - 8', 'That cannot be chosen now.'],
  ['go 5', 'Not that one.'],
  ['go 3', 'Never three.'],
  ['go 4', 'There is nothing to choose for that.'],
  ['go 2', '"go" takes 3 more words, not 1'],
  ['go 2 red 8 8', '"go" takes 3 more words, not 4'],
])('"%s" is refused: %s', (text, message) => {
  expect(gameOf(chained).history.match.read(text).message).toBe(message);
});
