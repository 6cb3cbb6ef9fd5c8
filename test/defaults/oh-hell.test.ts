import { defineGame, NONE } from 'turnwright';
import { itemsIn, playedBy } from 'turnwright/systems';
import { begin, eventsOf, joinSuite, legal, play, viewOf } from 'turnwright/testing';
import { expect, test } from 'vitest';
import { choiceGroups } from '../../src/kit/default-screen/play/choices.ts';
import { BLANK, Offer } from '../../src/kit/default-screen/play/offer.ts';
import ohHell from '../examples/oh-hell.ts';

joinSuite(ohHell, { tables: [{ games: 4, bots: ['random', 'random', 'random'] }] });

const linesOf = (events) => events.flatMap(({ text }) => text ?? []);
const zoneOf = (history, label) =>
  viewOf(history, 0).tabletop.zones.find((zone) => zone.label === label);

/** Three seats have bid, and these many cards have been played. */
function afterCards(count) {
  const history = begin(ohHell, { seats: 3, seed: 'a' });
  play(history, 'bid 1', 'bid 1', 'bid 1');
  while (history.log.length < 3 + count) play(history, legal(history)[0]);
  return history;
}

test('a number that is set is not told as a gain, nor twice, and is none until then', () => {
  const history = begin(ohHell, { seats: 3 });
  const bids = () =>
    viewOf(history, 0).tabletop.seatStats.map((stats) => stats.find(({ key }) => key === 'bid'));
  expect(linesOf(play(history, 'bid 2'))).toEqual(['Blue bids 2.', "Red's turn"]);
  expect(bids()).toMatchObject([{ value: 2 }, { value: NONE, isOptional: true }, { value: NONE }]);
});

test('a short name beside a suit is the corner, and half of what the card is called', () => {
  const { entries } = viewOf(begin(ohHell), 0).legend.tables[0];
  expect(entries).toHaveLength(52);
  expect(entries.at(-1)).toMatchObject({
    label: 'A of hearts',
    printed: [{ key: 'rank', value: 14, name: { label: 'A' } }, { key: 'suit' }],
  });
});

test("a card in a trick is its player's, and nobody's once the trick is taken", () => {
  const history = afterCards(2);
  const { state } = history.match;
  const cards = itemsIn(state, state.trick);
  expect(zoneOf(history, 'Trick').cards.map(({ owner }) => owner)).toEqual([0, 1]);
  expect(zoneOf(history, 'Trumps').cards[0].owner).toBe(NONE);
  play(history, legal(history)[0]);
  expect(cards.map((card) => playedBy(state, card))).toEqual([NONE, NONE]);
});

test('a trick that is taken lies face down, though every seat remembers it', () => {
  const won = viewOf(afterCards(3), 0).tabletop.zones.filter(({ label }) => label === 'Won');
  expect(won.flatMap(({ cards }) => cards.map(({ seenBy }) => seenBy))).toEqual(
    Array(3).fill([0, 1, 2]),
  );
});

test('neither what a new round puts back, nor what goes into a quiet zone, is logged', () => {
  const lines = linesOf(eventsOf(afterCards(15), 0));
  expect(lines.join(' ')).not.toMatch(/loses|takes/);
  expect(lines.slice(lines.indexOf('Round 2'))).toEqual([
    'Round 2',
    '16 cards go to the deck.',
    'The cards are dealt.',
    expect.stringMatching(/^\w+ of \w+ is turned up\.$/),
  ]);
});

test('a refused number beside a legal one keeps its button', () => {
  const history = begin(ohHell, { seats: 3 });
  play(history, 'bid 2', 'bid 3');
  const view = viewOf(history, 2);
  const [{ choices }] = choiceGroups(new Offer(legal(history), view.prompt), BLANK, view);
  expect(choices.map(({ label, isLegal }) => (isLegal ? label : `(${label})`)).join(' ')).toBe(
    '(0) 1 2 3 4 5 (6)',
  );
});

test('the help lists a list', () => {
  expect(viewOf(begin(ohHell), 0).legend.help[0]).toMatch(/^The rounds have 5, 4 and 3 tricks/);
});

function withLooks(looks) {
  const { id, seats, declaration, steps } = ohHell;
  return begin(defineGame({ id, seats, declaration, steps, looks }), { seats: 3 });
}

test('a verb and a field of one name can be told apart in the looks', () => {
  const firstLine = (looks) => linesOf(play(withLooks(looks), 'bid 2'))[0];
  expect(firstLine({ bid: { isQuiet: true, log: '{seat} says {1}.' } })).toBe('Blue says 2.');
  expect(firstLine({ 'verbs.bid': { isQuiet: true } })).toBe("Blue's bid: 2.");
});

test('a hidden zone stays in the view, so that the log can name its cards', () => {
  const history = withLooks({ deck: { isHidden: true }, trick: { isHidden: true } });
  expect(linesOf(eventsOf(history, 0))).toContain('The cards are dealt.');
  play(history, 'bid 1', 'bid 1', 'bid 1');
  const [line] = play(history, legal(history)[0]);
  const { isHidden, cards } = zoneOf(history, 'Trick');
  expect([isHidden, line.text]).toEqual([true, `Blue plays ${cards[0].label}.`]);
});
