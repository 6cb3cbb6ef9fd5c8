// Mistakes that show only in play are told in the author's terms, by a test's `play` and by a checked soak.
import * as tw from 'turnwright';
import * as sys from 'turnwright/systems';
import { begin, legal, play, soak } from 'turnwright/testing';
import { expect, test } from 'vitest';
import { dealing, marking, spoilt } from './sample.ts';

const CHECKED = { check: true, bots: ['random', 'random'] };

/** The marking game, whose verb also does this. */
function gameThat(mistake, changes = {}) {
  const { apply } = marking().defined.verbs[0];
  const withMistake = (state, square) => {
    const next = apply(state, square);
    mistake(state);
    return next;
  };
  return spoilt(marking, { ...changes, 'defined.verbs.0.apply': withMistake });
}

function expectTold(game, message) {
  const history = begin(game, { seats: 2 });
  expect(() => {
    while (!history.match.over) play(history, legal(history)[0]);
  }).toThrow(message);
  expect(soak(game, 2, CHECKED).failures[0].message).toContain(message);
}

let turns = 0;
/** As a library would call it. */
const fromGlobal = (owner, name) => globalThis[owner][name](2.5);

// biome-ignore format: one mistake to a line.
test.each([
  [(state) => tw.endMatch(state, [2]), 'endMatch is given the winner 2, but the seats are 0 to 1'],
  [(state) => tw.endMatch(state, 0), "endMatch's second argument must be a list of seats"],
  [(state) => sys.endTurn(state, 5), 'play.turn prompts no seat: it asks for 5'],
  [({ marks }) => marks.fill(0), 'has no legal command at play.turn; call endMatch'],
  [({ pot }) => (pot.coins /= 2), 'write 0.5 to the field coins, but it holds a whole number'],
  [({ pot }) => (pot.mood = 'wilt'), 'unknown word "wilt"; did you mean "wild"?'],
  [({ pot }) => (pot.coins += 20), 'pot.coins is 21, outside 0 to 9; hold the value to its range'],
  [({ pot }) => (pot.coin = 1), 'state.pot.coin, which neither the declaration nor its systems have'],
  [(state) => (state.total = 1), 'state.total, which neither the declaration nor its systems have'],
  [({ unit, units }) => (unit.hp[units[1]] = 1.5), 'write 1.5 to units[1].unit.hp'],
  [({ marks }) => (marks[0] = 0 / 0), 'write NaN to marks[0,0]'],
  [({ marks }) => (marks[0] = 'x'), 'write "x" to marks[0,0]'],
  [({ marks }) => (marks[0] = 65_536), 'write 65536 to marks[0,0], which is outside its range'],
  [({ marks }) => (marks[tw.NONE] = 0), 'write to marks at [-1], where it has no cell'],
  [({ pot }) => (pot.coins = turns++ % 9), 'not in a variable of their own'],
  [() => fromGlobal('Math', 'random'), 'The rules call Math.random, which would differ'],
  [() => fromGlobal('Date', 'now'), 'The rules call Date.now, which depends on the time'],
  [() => new Date(), 'The rules call Date, which'],
  [() => fromGlobal('performance', 'now'), 'The rules call performance.now'],
  [() => fromGlobal('crypto', 'randomUUID'), 'The rules call crypto.randomUUID'],
  [() => fromGlobal('Math', 'log'), 'The rules call Math.log, which differs between browsers'],
])('mistake %# in a verb', (mistake, message) => expectTold(gameThat(mistake), message));

test('a stage that returns nothing is named at once', () => {
  expectTold(spoilt(dealing, { 'defined.steps.round.settle': () => {} }), 'settle returns nothing');
});

test('the content cannot be changed, even in a soak with no checks', () => {
  for (const mistake of [(rules) => rules.goal++, (rules) => rules.prizes.sort()]) {
    const game = gameThat(({ content }) => mistake(content.rules));
    expect(soak(game, 1).failures[0].message).toContain('rules cannot change the content');
  }
});

test('legality that comes to rest on a field that nobody sees says to open it', () => {
  const { check } = marking().defined.verbs[0];
  const game = gameThat(() => {}, {
    'declared.records.gate': { shut: tw.int(0, 3) },
    'defined.verbs.0.check': (state, square) =>
      state.pot.coins === 1 && state.gate.shut === square ? 'Shut.' : check(state, square),
    'defined.setUp': ({ gate }) => {
      gate.shut = 3;
    },
  });
  expectTold(game, 'declare it in open({ … })');
});

test('a game that never ends says what to look at', () => {
  const game = spoilt(marking, { 'defined.verbs': [{ name: 'wait', apply: sys.endTurn }] });
  const [{ message }] = soak(game, 1, { bots: ['random', 'random'] }).failures;
  expect(message).toContain('no end after 10000 commands; see that the rules come to endMatch');
});

test('whole powers are let through, and the globals are put back', () => {
  const globals = () => [Math.random, Date, Date.now, performance.now, setTimeout];
  const before = globals();
  const game = gameThat(() => 2 ** 3);
  expect([soak(game, 2, CHECKED).failures, globals()]).toEqual([[], before]);
});
