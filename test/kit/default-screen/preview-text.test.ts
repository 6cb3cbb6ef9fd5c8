import { readFileSync } from 'node:fs';
import { declare, defineGame } from 'turnwright';
import { addPoints, endTurn, scoreSystem, turnSystem } from 'turnwright/systems';
import { begin, legal, play, viewOf } from 'turnwright/testing';
import { expect, test } from 'vitest';
import { MatchObserver } from '../../../src/engine/observer.ts';
import { previewTextOf } from '../../../src/kit/default-screen/play/preview-text.ts';
import wager from '../../browser/default-screen/project/wager.ts';
import courtship from '../../examples/courtship.ts';
import noughts from '../../examples/noughts.ts';
import ohHell from '../../examples/oh-hell.ts';

function samplesOf({ match }, command, count = 20) {
  return new MatchObserver(match).preview(match.seat, [command], count).samples;
}

const previewText = (history, command) =>
  previewTextOf(samplesOf(history, command), viewOf(history, history.match.seat));

test('where nothing is hidden or rolled, one sample tells all', () => {
  const history = begin(noughts);
  play(history, 'mark 0,0', 'mark 0,1', 'mark 1,0', 'mark 1,1');
  expect(samplesOf(history, 'mark 2,0').outcomes).toHaveLength(1);
  const { sure, likely, tabletop } = previewText(history, 'mark 2,0');
  expect([sure, likely, tabletop.layers[0][2]]).toEqual([['Blue wins.'], [], 0]);
});

test('what follows a roll has odds, from a bounded number of samples', () => {
  const history = begin(wager);
  expect(previewText(history, 'work').sure).toEqual(['Blue gains 1 coin, and has 41.']);
  const { sure, likely, tabletop } = previewText(history, 'stake 5');
  expect([sure, tabletop.seatStats[0].find(({ key }) => key === 'coins').value]).toEqual([[], 40]);
  expect(likely.map(({ text }) => text).sort()).toEqual([
    'Blue gains 5 coins, and has 45.',
    'Blue loses 5 coins, and has 35.',
  ]);
  expect(samplesOf(history, 'stake 5', 1e9).outcomes).toHaveLength(32);
});

test('a rare draw that no sample meets still makes nothing sure', () => {
  const declaration = declare({ systems: [turnSystem(), scoreSystem()], dice: ['fate'] });
  const apply = (state) => {
    addPoints(state, 0, state.dice.fate.below(1e6) > 0 ? 1 : -9);
    return endTurn(state);
  };
  const game = defineGame({ id: 'fate', seats: 2, declaration, verbs: [{ name: 'dare', apply }] });
  expect(previewText(begin(game), 'dare')).toEqual({
    sure: [],
    likely: [{ text: 'Blue gains 1 point, and has 1.', share: 1 }],
  });
});

test('among hidden cards, a command that shows and tests none is sure', () => {
  const history = begin(ohHell, { seats: 3, position: { 'hands[0]': ['hearts-a'] } });
  play(history, 'bid 0', 'bid 0', 'bid 0');
  const { likely, tabletop } = previewText(history, 'play hearts-a');
  expect(likely).toEqual([]);
  expect(tabletop.zones.find(({ key }) => key === 'trick').cards).toMatchObject([
    { label: 'A of hearts' },
  ]);
});

test.each(['play sentry red heir', 'play spy red'])(
  '%s, which tests or shows a secret, is not',
  (command) => {
    const history = begin(courtship, { position: { 'hands[0]': ['sentry', 'spy'] } });
    expect(previewText(history, command)).toMatchObject({ sure: [], tabletop: undefined });
  },
);

test('no card is named that cannot be seen', () => {
  const history = begin(courtship);
  const texts = [];
  for (let turn = 0; turn < 12; turn++) {
    const { tabletop, legend } = viewOf(history, history.match.seat);
    const seen = tabletop.zones.flatMap(({ cards }) => cards.map((card) => card?.label));
    const unseen = legend.tables[0].entries.filter(({ label }) => !seen.includes(label));
    for (const command of legal(history).slice(0, 3)) {
      const { sure, likely } = previewText(history, command);
      for (const { label } of unseen) expect(JSON.stringify([sure, likely])).not.toContain(label);
      texts.push(...likely.map(({ text }) => text));
    }
    play(history, legal(history)[0]);
  }
  expect(texts).toContain('Red is out.');
});

test('the manual shows its example as it is', () => {
  expect(readFileSync('docs/default-screen.md', 'utf8')).toContain(
    readFileSync('test/examples/noughts-screen.tsx', 'utf8'),
  );
});
