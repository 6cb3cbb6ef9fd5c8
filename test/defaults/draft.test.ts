import '../../src/kit/stage/navigator.ts';
import { begin, legal, play, viewOf } from 'turnwright/testing';
import { expect, test, vi } from 'vitest';
import { TileLooks } from '../../src/kit/default-screen/board/tile-looks.ts';
import { pilesOf } from '../../src/kit/default-screen/play/choices.ts';
import draft from '../browser/default-screen/project/draft.ts';

// The colours are the page's.
vi.mock('../../src/kit/palette.ts', () => ({ colour: (name) => name }));

const linesOf = (events) => events.flatMap(({ text }) => text ?? []);

function drafted() {
  const history = begin(draft);
  while (legal(history)[0].startsWith('pick')) play(history, legal(history)[0]);
  return history;
}

test('a pick of a draft is a line for each seat, and one for the passing', () => {
  const history = begin(draft);
  expect(linesOf(play(history, 'pick fish', 'pick bread', 'pick fish'))).toEqual([
    'Blue picks Fish.',
    'Red picks Bread.',
    'Green picks Fish.',
    'Cards pass on, from Blue to Red.',
  ]);
});

test("the log repeats nothing that the command's line has said, and heads no empty turn", () => {
  expect(linesOf(play(drafted(), 'build inn 1,0'))).toEqual([
    'Blue builds Inn at b1.',
    expect.stringMatching(/^Blue discards (Fish|Bread)\.$/),
    "Green's turn",
  ]);
});

test('a long row is piled by kind, unless it keeps its order', () => {
  const { tabletop, legend } = viewOf(drafted(), 0);
  const row = tabletop.zones.find(({ key }) => key === 'tableau');
  const kinds = pilesOf(row, legend).map((pile) => [
    ...new Set(pile.map((index) => row.cards[index].label)),
  ]);
  expect(kinds).toEqual([['Fish'], ['Bread']]);
  expect(pilesOf({ ...row, keepsOrder: true }, legend).flat()).toEqual([...row.cards.keys()]);
});

test.each([
  ['inn', /seat-0 house 58/],
  ['shed', /seat-0 X 24/],
])("the owner's token does not hide the %s", (building, token) => {
  const history = drafted();
  play(history, `build ${building} 0,0`);
  const { tabletop, legend } = viewOf(history, 0);
  const marks = new TileLooks({}, legend, tabletop).marksAt(tabletop.layers, 0);
  expect(marks.at(-1).key).toMatch(token);
});
