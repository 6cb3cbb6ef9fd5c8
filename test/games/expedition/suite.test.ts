import { expect, test } from 'vitest';
import { MatchObserver } from '../../../src/engine/observer.ts';
import expedition from '../../../src/games/expedition/game.ts';
import { soak } from '../../../src/testing/soak.ts';
import { joinSuite } from '../../../src/testing/suite.ts';
import { createScene, fighting } from './scene.ts';

const SWITCHED = { playWhileResting: 'true', restAfterSpecials: 'true', playAfterAction: 'true' };

joinSuite(expedition, {
  tables: [
    { games: 6, bots: ['normal'] },
    { games: 2, bots: ['hard', 'random', 'easy', 'normal'], options: { difficulty: 'hard' } },
    { games: 6, bots: ['random', 'normal'], options: SWITCHED },
    // Strong, quick heroes, so that random play meets the whole map.
    {
      games: 6,
      bots: ['random'],
      sets: ['cards.hike.copies=9', 'cards.hike.basic.0.0.amount=9', 'rules.revealFame=9'],
    },
  ],
  reach: { games: 50, bots: ['normal', 'normal', 'normal', 'easy'], sets: ['rules.offerSize=1'] },
  listing: new URL('./schema-listing.json', import.meta.url),
});

const share = (games, bot, difficulty = 'normal') =>
  soak(expedition, games, { bots: [bot], options: { difficulty } }).figure('bots.0');

test('the bots and the difficulties are in order', () => {
  const hard = share(100, 'hard');
  expect(hard).toBeGreaterThanOrEqual(0.45);
  expect(hard).toBeLessThanOrEqual(0.75);
  expect(share(100, 'easy')).toBeLessThan(0.15);
  expect(share(200, 'random')).toBe(0);
  const shares = ['hard', 'normal', 'easy'].map((difficulty) => share(60, 'normal', difficulty));
  expect(shares).toEqual([...new Set(shares)].sort());
});

test('the report has fame by round, and how every turn was spent', () => {
  const { figure, tables } = soak(expedition, 5);
  expect(figure('fame.1')).toBeGreaterThan(0);
  expect(figure('fame.3')).toBeGreaterThan(figure('fame.2'));
  const { rows } = tables.find(({ id }) => id === 'turns');
  expect(rows.reduce((sum, { value }) => sum + value, 0)).toBeCloseTo(1, 4);
});

function playTurn(scene) {
  const observer = new MatchObserver(scene.match);
  const commands = [];
  while (scene.phase !== 'ended' && scene.view().turn === 1 && !scene.match.over) {
    commands.push(scene.match.write(observer.choose(expedition.bots.hard)));
    scene.play(commands.at(-1));
  }
  return commands;
}

test('a bot solves a fight that needs its die on the right card', () => {
  const scene = fighting('fen-troll', {
    hand: ['sword-arm', 'lead-the-charge', 'raise-shield', 'hike'],
    pool: ['leaf', 'leaf', 'ember'],
  });
  playTurn(scene);
  expect(scene.me).toMatchObject({ fame: 5, wounds: 0 });
});

test('a bot keeps back the cards that the fight at the end of its walk needs', () => {
  const scene = createScene({
    hand: ['running-fight', 'hike', 'raise-shield', 'running-fight'],
    pool: ['tide', 'tide', 'tide'],
    map: { '1,0': 'city wall-archers' },
  });
  expect(playTurn(scene)[0]).toBe('play hike move');
  expect(scene.match.winners).toEqual([0]);
});
