import { expect, test } from 'vitest';
import delve from '../../../src/games/delve/game.ts';
import { revealTile } from '../../../src/games/delve/rules/hero/senses.ts';
import { pathTo } from '../../../src/games/delve/view.ts';
import { HERO, TestDungeon, tileAt } from './test-dungeon.ts';

test('a run follows a corridor round its bends, and stops at a fork', () => {
  const dungeon = new TestDungeon(['@::  : ', '  :  : ', '  :::::']);
  expect([dungeon.order('run e'), dungeon.hero.tile]).toEqual([
    'The corridor forks.',
    tileAt(5, 2),
  ]);
});

test('a run stops before a known trap', () => {
  const dungeon = new TestDungeon(['@....']);
  dungeon.trap('pit', 3, 0);
  dungeon.state.trap.isKnown[dungeon.state.traps[0]] = 1;
  expect([dungeon.order('run e'), dungeon.hero.tile]).toEqual(['There is a trap.', tileAt(2, 0)]);
});

test('exploring gathers gold, calls once at an item, and says what it stops for', () => {
  const dungeon = new TestDungeon(['@.......>......']);
  dungeon.lay('gold', 2, 0, { charge: 7 });
  dungeon.lay('mace', 5, 0);
  expect([1, 2, 3, 4].map(() => dungeon.order('explore'))).toEqual([
    'You spot an item.',
    'There is something here.',
    'You spot the stairs down.',
    'There is nothing left to explore here.',
  ]);
  expect([dungeon.order('stairs down'), dungeon.hero.tile, dungeon.hero.gold]).toEqual([
    'You reach the stairs.',
    tileAt(8, 0),
    7,
  ]);
  expect(new TestDungeon(['@.....F']).order('explore')).toBe('The Venus Flytrap is in view.');
});

test('exploring does not go back for what the hero dropped', () => {
  const dungeon = new TestDungeon(['@......']);
  dungeon.play('drop c');
  expect([dungeon.order('explore'), dungeon.order('explore')]).toEqual(
    Array(2).fill('There is nothing left to explore here.'),
  );
});

test('travel goes round a known trap, and only over known ground', () => {
  const dungeon = new TestDungeon(['@......', '.......']);
  dungeon.trap('pit', 1, 0);
  dungeon.play('search', 1);
  expect(dungeon.order('travel 11,5')).toBe('You know of no way there.');
  expect([dungeon.order('travel 7,5'), dungeon.state.hero.cameFrom]).toEqual([
    'You have arrived.',
    tileAt(1, 1),
  ]);
});

test('resting ends at full HP, or at a warning', () => {
  const dungeon = new TestDungeon();
  dungeon.setHp(HERO, 7, 10);
  expect([dungeon.order('rest'), dungeon.view.turns]).toEqual(['You are fully rested.', 30]);
  dungeon.setHp(HERO, 1, 100);
  expect([dungeon.order('rest'), dungeon.hero.light.fuel]).toEqual([
    'Your light needs attention.',
    50,
  ]);
});

test('the way that is shown is the way that is walked: round a known trap, or over it if need be', () => {
  for (const rows of [['@......', '.......', '..#....'], ['@......']]) {
    const dungeon = new TestDungeon(rows);
    const { state, match } = dungeon;
    const goal = tileAt(6, 0);
    dungeon.trap('bear-trap', 3, 0);
    state.trap.isKnown[state.traps[0]] = 1;
    for (const tile of state.ground.keys()) revealTile(state, tile);
    const shown = pathTo(dungeon.view, goal);
    const driver = delve.drivers.travel(match, ['11,5']);
    const walked = shown.map(() => {
      match.play(driver());
      return dungeon.hero.tile;
    });
    expect([walked, walked.at(-1)]).toEqual([shown, goal]);
    expect(shown.includes(tileAt(3, 0))).toBe(rows.length === 1);
    expect(pathTo(dungeon.view, tileAt(0, -1))).toEqual([]);
  }
});

test('a journey waits out a bear trap', () => {
  const dungeon = new TestDungeon(['@......']);
  dungeon.trap('bear-trap', 1, 0);
  expect(dungeon.play('move e')).toContain('You are stuck.');
  expect([dungeon.order('explore'), dungeon.hero.statuses, dungeon.view.turns]).toEqual([
    'An effect has worn off.',
    [],
    4,
  ]);
  expect(dungeon.order('explore')).toBe('There is nothing left to explore here.');
});

test('on the deepest level, no stairs down are sought', () => {
  const dungeon = new TestDungeon(undefined, { sets: ['rules.amuletDepth=1'] });
  expect(dungeon.order('stairs down')).toBe('The dungeon goes no deeper.');
});
