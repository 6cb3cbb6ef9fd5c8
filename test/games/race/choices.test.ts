// What a prompt offers, and which choice is its default.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { TILE_RADIUS, trailOf } from '../../../src/games/race/layout.ts';
import { LOSE, race } from './helpers.ts';

const FAR = 44;
const defaultOf = (game) => game.view().prompt.choices.find(({ whyNot }) => !whyNot);
const boardOf = (file) => ({
  sets: [`board.nodes=${JSON.stringify(JSON.parse(readFileSync(file, 'utf8')).nodes)}`],
});
const DETOUR = 'test/fixtures/race/detour.json';

/** The player lands on the Treasure tile after `at`, and draws `found`. */
function finding(found, at, items, hp = 5) {
  const game = race([{ at, items, hp }, 0], { treasures: [found] });
  const drag = items.includes('royal-aegis') ? 1 : 0;
  game.do(1 + drag, 'roll');
  if (game.asked === '0 aboutToResolveTile.window') game.do('pass');
  return game;
}

describe('Best fit', () => {
  test.each([
    ['dragonfang-greatsword', 46, ['royal-aegis', 'dagger', 'wooden-shield', 'crude-axe'], 'hands'],
    ['lords-sword', 25, ['heirloom-armor', 'velvet-cloak'], 'hands'],
    ['royal-aegis', 46, [], 'worn'],
  ])('equips a %s, whatever else could be better placed', (found, at, items, container) => {
    const game = finding(found, at, items);
    game.do(game.view().prompt.arranging.bestFit);
    expect(game.items(container)).toContain(found);
  });

  test('says what it will move, and the default then drops the overflow', () => {
    const game = finding('luck-charm', 20, ['beer']);
    const { bestFit, bestFitText } = game.view().prompt.arranging;
    expect(bestFitText).toBe('Best fit: Luck Charm to Bandolier, Beer to Overflow.');
    game.do(bestFit);
    expect(defaultOf(game)).toMatchObject({
      label: 'Drop Beer',
      warning: 'You lose Beer for good.',
    });
  });

  test('works from a draft that cannot be confirmed, which can also be put back', () => {
    const game = finding('lords-sword', 25, ['dagger', 'wooden-shield']);
    game.do('put overflow-1 hands');
    const { choices, arranging } = game.view().prompt;
    expect(choices[0]).toMatchObject({ verb: 'confirm', whyNot: 'There is no room for it.' });
    expect(arranging.putBack).toEqual(['put overflow-1 overflow']);
    game.do(arranging.bestFit);
    expect(game.items('hands')).toContain('lords-sword');
  });
});

test.each([
  [1, 20, false],
  [4, 20, false],
  [5, 20, true],
  [1, 21, true],
])('with a Beer at %i HP, the window one tile on from %i is routine: %s', (hp, at, isRoutine) => {
  const game = race([{ at, hp, items: ['beer'] }, FAR]);
  game.do(1, 'roll');
  expect(game.view().prompt.isRoutine).toBe(isRoutine);
});

test('the default gives up the least useful item, and takes the most useful', () => {
  const robbed = race([{ at: 6, items: ['heirloom-armor', 'dagger'] }, FAR], {
    chances: ['jinn-thief'],
  });
  robbed.do(1, 'roll');
  expect(defaultOf(robbed).label).toBe('Discard Dagger');
  const duel = race([4, { at: 4, hp: 1, items: ['robe', 'lords-sword'] }]);
  duel.do('duel 1', 'fight', 6, 6, 1, 1, 'fight');
  expect(defaultOf(duel).label).toBe("Take Lord's Sword");
});

test('a trade gives its terms in words, naming only the cards that the viewer has seen', () => {
  const game = race([
    { at: 4, items: ['beer'] },
    { at: 4, items: ['dagger'] },
  ]);
  game.do('trade 1', 'give bandolier-1', 'want hands-1', 'propose');
  expect([1, -1].map((seat) => game.view(seat).prompt.terms)).toEqual([
    'one gives Beer. two gives Dagger.',
    'one gives a tier 1 card. two gives Dagger.',
  ]);
});

test('odds are 100% only if no enemy can hit', () => {
  const percentWith = (items) => {
    const game = race([{ at: 1, items }, FAR], { enemies: ['goblin'] });
    game.do(1, 'roll');
    return game.view().combat.estimate.winPercent;
  };
  expect(percentWith(['heirloom-armor', 'lords-sword'])).toBe(99);
  expect(percentWith(['heirloom-armor', 'silver-shield', 'silver-shield'])).toBe(100);
});

test('odds say so while they leave out the dice just thrown', () => {
  const game = race([{ at: 4, as: 'duelist' }, 4]);
  game.do('duel 1', 'fight', LOSE, 'fight');
  expect([game.asked, game.view().combat.hasPendingDice]).toEqual(['0 duel.reroll', true]);
  game.do('pass');
  expect(game.view().combat.hasPendingDice).toBe(false);
});

test('a challenged player is given the odds that the duel then shows them', () => {
  const game = race([
    { at: 4, items: ['lords-sword'] },
    { at: 4, as: 'monk' },
  ]);
  game.do('duel 1');
  const { estimate } = defaultOf(game);
  game.do('pass', 'fight');
  expect(estimate).toEqual(game.view().combat.estimate);
  expect(estimate.winPercent).toBeLessThan(50);
});

test('a longer way from a fork is no shortcut, and each way names the tile that it ends on', () => {
  const game = race([0, 0], boardOf(DETOUR));
  game.do(2, 'roll', 'pass');
  expect(game.view().prompt.choices.map(({ label, detail }) => `${label}. ${detail}`)).toEqual([
    'Main path to 2 (Open trail). By tile 1.',
    'Side path to 11 (Open trail). By tile 10: 6 steps longer than the main path.',
    'Side path to 1 (Open trail). By tile 20: 1 step longer than the main path.',
  ]);
});

test.each([DETOUR, 'seeds/race/foothill.json'])('no path of %s is drawn through a tile', (file) => {
  const { tiles, points, pathBetween } = trailOf(race([0, 0], boardOf(file)).view().glossary.tiles);
  const crossed = tiles.flatMap(({ neighbors }, from) =>
    neighbors.flatMap((to) => {
      const corners = pathBetween(from, to);
      const spots = corners.slice(1).flatMap((end, leg) =>
        Array.from({ length: 50 }, (_, step) => ({
          x: end.x + ((corners[leg].x - end.x) * step) / 50,
          y: end.y + ((corners[leg].y - end.y) * step) / 50,
        })),
      );
      const isCrossed = ({ x, y }, tile) =>
        tile !== from &&
        tile !== to &&
        spots.some((spot) => Math.hypot(spot.x - x, spot.y - y) < TILE_RADIUS * 1.5);
      return points.some(isCrossed) ? `${tiles[from].id}→${tiles[to].id}` : [];
    }),
  );
  expect(crossed).toEqual([]);
});
