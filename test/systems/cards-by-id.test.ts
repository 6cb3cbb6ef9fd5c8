import { declare, defineGame, NONE } from 'turnwright';
import * as sys from 'turnwright/systems';
import { begin, legal, play, reload, verdict } from 'turnwright/testing';
import { expect, test } from 'vitest';
import { parseJson } from '../../src/engine/content/documents.ts';
import { step } from '../../src/engine/flow/steps.ts';
import { runScenario } from '../../src/engine/history/scenario.ts';

const discard = {
  name: 'play',
  params: [sys.cardIn('hands')],
  check: (state, card) => (sys.faceOf(state, card).id === 'king' ? 'Keep it.' : undefined),
  apply: (state, card) => sys.moveCard(state, card, state.pile),
};
const game = defineGame({
  id: 'by-id',
  seats: 3,
  declaration: declare({
    content: { cards: { ace: { copies: 3 }, king: { copies: 2 }, queen: {}, low: { copies: 9 } } },
    systems: [
      sys.turnSystem(),
      sys.deckSystem('cards', { deck: 'deck', pile: 'discards', trick: 'row', hands: 'hand' }),
    ],
    steps: { round: step(['deal', 'ask']) },
  }),
  steps: {
    round: {
      deal(state) {
        sys.reshuffle(state, state.deck, 'all');
        sys.deal(state, state.deck, state.hands, 3);
        return 'ask';
      },
      ask: { seat: sys.whoseTurn, verbs: [discard, { name: 'pass', apply: sys.endTurn }] },
    },
  },
});

const SEEDS = [...'abcdefghijkl'];
const idsIn = (state, zone) => sys.itemsIn(state, zone).map((card) => sys.faceOf(state, card).id);

test.each(SEEDS)('a position fills zones after the deal, from seed %s', (seed) => {
  const position = { 'hands[Blue]': ['queen', ['ace', 2]], pile: ['king'], deck: ['king', 'ace'] };
  const history = begin(game, { seed, position });
  const { state } = history.match;
  expect(idsIn(state, state.hands[0])).toEqual(['queen', 'ace', 'ace']);
  expect(idsIn(state, state.pile)).toEqual(['king']);
  expect(idsIn(state, state.deck)).toEqual(['king', 'ace', 'low', 'low', 'low']);
  for (const seat of [1, 2]) expect(idsIn(state, state.hands[seat])).toEqual(['low', 'low', 'low']);
  for (const card of state.cards) {
    const zone = sys.holderOf(state, card);
    const seers = [NONE, 0, 1, 2].filter((seat) => sys.hasSeen(state, card, seat));
    const owners = [0, 1, 2].filter((seat) => state.hands[seat] === zone);
    expect(seers).toEqual(zone === state.pile ? [NONE, 0, 1, 2] : owners);
  }
  expect(reload(history).match.hash()).toBe(history.match.hash());
});

test.each(SEEDS)('an id names the copy that fits the command, from seed %s', (seed) => {
  const position = { pile: ['ace', 'king'], 'hands[0]': ['ace', 'king'] };
  const history = begin(game, { seed, position });
  expect(legal(history)).toEqual(['play ace', 'pass']);
  expect(verdict(history, 'play king')).toBe('Keep it.');
  play(history, 'play Ace');
  expect(history.log).toEqual([expect.stringMatching(/^play cards\[\d+\]$/)]);
});

test.each(SEEDS)('the order of the zones in a position changes nothing, from seed %s', (seed) => {
  const zones = Object.entries({
    pile: ['ace'],
    'hands[2]': ['ace', 'king'],
    'hands[0]': ['king'],
  });
  const [one, other] = [zones, zones.toReversed()].map((each) =>
    begin(game, { seed, position: Object.fromEntries(each) }).match.hash(),
  );
  expect(other).toBe(one);
});

test('a position says who played each card of a shared row, and an edit forgets it', () => {
  const history = begin(game, { position: { trick: ['Green:queen', '1: ace', 'king'] } });
  const { state } = history.match;
  const players = (cards) => cards.map((card) => sys.playedBy(state, card));
  expect(idsIn(state, state.trick)).toEqual(['queen', 'ace', 'king']);
  expect(players(sys.itemsIn(state, state.trick))).toEqual([2, 1, NONE]);
  history.edit({ fields: { 'hands[0]': ['queen'] } });
  expect(players(sys.itemsIn(state, state.trick))).toEqual([2, 1, NONE]);
  expect(players(sys.itemsIn(state, state.hands[0]))).toEqual([NONE]);
  history.edit({ fields: { trick: [] } });
  expect(new Set(players(state.cards))).toEqual(new Set([NONE]));
});

test('a card that the seat cannot see is refused alike wherever it lies', () => {
  const refusals = ['deck', 'hands[1]', 'hands[2]'].map((zone) =>
    begin(game, { position: { 'hands[0]': ['low'], [zone]: ['queen'] } }).match.read('play queen'),
  );
  expect(refusals).toEqual(Array(3).fill({ name: 'unseen', message: expect.any(String) }));
});

test('a mistyped id is told with the nearest', () => {
  expect(() => play(begin(game), 'play quen')).toThrow('did you mean "queen"?');
});

test.each([
  [{ 'hands[0]': ['quen'] }, 'hands[0]: unknown card "quen"; did you mean "queen"?'],
  [{ 'hands[0]': ['queen'], deck: ['queen'] }, 'hands[0]: the game has only 1 card "queen"'],
  [{ hands: ['ace'] }, 'say whose: hands[0]'],
  [{ 'deck[0]': ['ace'] }, 'there is only one'],
  [{ pile: ['red:ace'] }, 'pile: only a shared row keeps who played a card'],
  [{ trick: ['pink:ace'] }, 'trick: unknown seat "pink"'],
  [{ 'hands[3]': [] }, 'from 0 to 2'],
  [{ 'hands[pink]': [] }, 'unknown seat "pink"'],
  [{ 'hands[1]': [], 'hands[red]': [] }, 'hands[red] is given twice'],
])('the position %j is refused', (position, message) => {
  expect(() => begin(game, { position })).toThrow(message);
});

test('a scenario names cards in its position, edits, commands and expectations', () => {
  const text = JSON.stringify({
    game: 'by-id',
    position: { 'hands[0]': ['ace', 'king'] },
    commands: ['play ace', { edit: { fields: { 'hands[0]': ['queen', 'king'] } } }],
    expect: { legal: ['play queen'], refused: { 'play king': 'Keep it.' } },
  });
  const { failures, expectations } = runScenario(game, parseJson({ name: 'cards.json', text }));
  expect([failures, expectations]).toEqual([[], 1]);
});
