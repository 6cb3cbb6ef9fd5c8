import { faceOf, itemsIn } from 'turnwright/systems';
import { begin, legal, play, viewOf } from 'turnwright/testing';
import { expect, test } from 'vitest';
import game from '../src/game.ts';

/** A match whose deck holds nothing but tea, so that every hand is known. */
function teaOnly(...sets: string[]) {
  const others = ['pepper', 'silk', 'honey', 'pearls'].map((good) => `goods.${good}.copies=0`);
  return begin(game, { seats: 3, sets: ['goods.tea.copies=30', ...others, ...sets] });
}

function firstLegal(history: ReturnType<typeof teaOnly>, pattern: RegExp): string {
  return legal(history).filter((command) => pattern.test(command))[0];
}

test('a peek shows one card, to the seller alone', () => {
  const history = teaOnly();
  play(history, firstLegal(history, /^sell .* red$/));
  const seenOfRed = (viewer: number) =>
    viewOf(history, viewer)
      .tabletop.zones.filter(({ owner, seenBy }) => owner === 1 && seenBy === 'owner')
      .flatMap(({ cards }) => cards.filter((card) => card !== null));
  expect(seenOfRed(0)).toHaveLength(1);
  expect(seenOfRed(2)).toHaveLength(0);
});

test("a wrong guess puts the stake on the rival's stall", () => {
  const history = teaOnly();
  play(history, firstLegal(history, /^haggle .* red silk$/));
  const { state } = history.match;
  expect(state.stalls.map((stall) => itemsIn(state, stall).length)).toEqual([0, 1, 0]);
});

test('a right guess puts both cards on your own stall', () => {
  const history = begin(game, { seats: 2 });
  const { state } = history.match;
  const held = itemsIn(state, state.hands[1]).map((card) => faceOf(state, card).id);
  play(history, firstLegal(history, new RegExp(`^haggle .* (${held.join('|')})$`)));
  expect(state.stalls.map((stall) => itemsIn(state, stall).length)).toEqual([2, 0]);
});

test('a card earns its price, and 1 for each like it in a hand', () => {
  const history = teaOnly(
    'rules.rounds=1',
    'rules.turns=1',
    'rules.handSize=2',
    'goods.tea.price=1',
  );
  while (!history.match.over) play(history, firstLegal(history, /^sell/));
  expect([...history.match.state.points]).toEqual([7, 7, 7]);
});
