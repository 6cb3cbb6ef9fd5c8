import { begin, legal, play, viewOf } from 'turnwright/testing';
import { expect, test } from 'vitest';
import {
  attemptAt,
  choiceGroups,
  choiceKeys,
} from '../../../src/kit/default-screen/play/choices.ts';
import { BLANK, Offer, phraseOf } from '../../../src/kit/default-screen/play/offer.ts';
import wager from '../../browser/default-screen/project/wager.ts';
import courtship from '../../examples/courtship.ts';
import noughts from '../../examples/noughts.ts';
import signs from '../../examples/signs.ts';

const verb = (word, ...kinds) => ({ word, label: word, params: kinds.map((kind) => ({ kind })) });
const prompt = {
  verbs: [verb('play', 'piece', 'seat', 'number'), verb('sell', 'piece'), verb('keep', 'piece')],
};

function afterFirstPick(commands, word) {
  const offer = new Offer(commands, prompt);
  const draft = offer.settle(offer.answers(BLANK).find((each) => each.word === word).draft, true);
  return offer.finished(draft) ?? offer.answers(draft).map(({ kind, word }) => `${kind} ${word}`);
}

test.each([
  ['plays a card that needs nothing more', ['play a', 'play b red'], 'play a'],
  ['keeps the id of an interrupt', ['sell a #3'], 'sell a #3'],
  ['stops before the only target', ['play a red'], ['seat red']],
  ['stops before it, however much follows', ['play a red 2'], ['seat red']],
  ['passes it if more is to be asked', ['play a red 1', 'play a red 2'], ['number 1', 'number 2']],
  ['asks which verb', ['play a red', 'sell a'], ['verb play', 'verb sell']],
  ['offers to skip', ['play a', 'play a red'], ['skip -', 'seat red']],
])('a first pick %s', (_, commands, expected) => {
  expect(afterFirstPick(commands, 'a')).toEqual(expected);
});

test('a later pick plays what has one answer', () => {
  const offer = new Offer(['play a red 2', 'play a blue 1'], prompt);
  const draft = { verb: prompt.verbs[0], words: ['a', 'red'] };
  expect(offer.finished(offer.settle(draft, false))).toBe('play a red 2');
});

test('the verb that takes dice is the one to say why not this die', () => {
  const pieces = ['a', 'one', 'two'].map((word) => ({
    word,
    group: word === 'a' ? 'Cards' : 'Dice',
  }));
  const view = { prompt, tabletop: { pieces, zones: [] } };
  const offer = new Offer(['sell a', 'keep one'], prompt);
  expect(phraseOf(attemptAt([{ kind: 'piece', word: 'two' }], BLANK, offer, view))).toBe(
    'keep two',
  );
});

/** What can be played by pressing the table and the buttons in every possible way. */
function reachable(offer, view, draft = BLANK) {
  const onTable = offer
    .answers(draft)
    .filter(({ kind }) => ['piece', 'tile', 'seat'].includes(kind));
  const buttons = choiceGroups(offer, draft, view).flatMap(({ choices }) => choices);
  return [...onTable, ...buttons.filter(({ isLegal }) => isLegal)].flatMap((press) => {
    const next = offer.settle(press.draft, draft === BLANK);
    return offer.finished(next) ?? reachable(offer, view, next);
  });
}

test.each([courtship, noughts, signs, wager])(
  'in $id, presses give just the legal commands',
  (game) => {
    const history = begin(game);
    for (let turn = 0; !history.match.over && turn < 60; turn++) {
      const [commands, view] = [legal(history), viewOf(history, history.match.seat)];
      expect(new Set(reachable(new Offer(commands, view.prompt), view))).toEqual(new Set(commands));
      play(history, commands[(turn * 7) % commands.length]);
    }
  },
);

test('a refused verb keeps its button and its key, and many numbers get a stepper', () => {
  const history = begin(wager);
  const view = viewOf(history, 0);
  const groups = choiceGroups(new Offer(legal(history), view.prompt), BLANK, view);
  expect(groups[0]).toMatchObject({ label: 'Stake', isRange: true, choices: { length: 40 } });
  expect(
    [...choiceKeys(groups, [])].map(([{ label, isLegal }, key]) => [label, key, isLegal]),
  ).toEqual([
    ['Work', 'w', true],
    ['Beg', 'b', false],
  ]);
});
