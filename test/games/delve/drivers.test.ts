import { expect, test } from 'vitest';
import { Arena, HERO, tileAt } from './arena.ts';

test('a run follows a corridor round its bends, and stops at a fork', () => {
  const arena = new Arena(['@::  : ', '  :  : ', '  :::::']);
  expect([arena.order('run e'), arena.hero.tile]).toEqual(['The corridor forks.', tileAt(5, 2)]);
});

test('a run stops before a known trap', () => {
  const arena = new Arena(['@....']);
  arena.trap('pit', 3, 0);
  arena.state.trap.isKnown[arena.state.traps[0]] = 1;
  expect([arena.order('run e'), arena.hero.tile]).toEqual(['There is a trap.', tileAt(2, 0)]);
});

test('exploring gathers gold, calls once at an item, and says what it stops for', () => {
  const arena = new Arena(['@.......>......']);
  arena.lay('gold', 2, 0, { charge: 7 });
  arena.lay('mace', 5, 0);
  expect([1, 2, 3, 4].map(() => arena.order('explore'))).toEqual([
    'You spot an item.',
    'There is something here.',
    'You spot the stairs down.',
    'There is nothing left to explore here.',
  ]);
  expect([arena.order('stairs down'), arena.hero.tile, arena.hero.gold]).toEqual([
    'You reach the stairs.',
    tileAt(8, 0),
    7,
  ]);
  expect(new Arena(['@.....F']).order('explore')).toBe('The Venus Flytrap is in view.');
});

test('exploring does not go back for what the hero dropped', () => {
  const arena = new Arena(['@......']);
  arena.play('drop c');
  expect([arena.order('explore'), arena.order('explore')]).toEqual(
    Array(2).fill('There is nothing left to explore here.'),
  );
});

test('travel goes round a known trap, and only over known ground', () => {
  const arena = new Arena(['@......', '.......']);
  arena.trap('pit', 1, 0);
  arena.play('search', 1);
  expect(arena.order('travel 11,5')).toBe('You know of no way there.');
  expect([arena.order('travel 7,5'), arena.state.hero.cameFrom]).toEqual([
    'You have arrived.',
    tileAt(1, 1),
  ]);
});

test('resting ends at full HP, or at a warning', () => {
  const arena = new Arena();
  arena.setHp(HERO, 7, 10);
  expect([arena.order('rest'), arena.view.turns]).toEqual(['You are fully rested.', 30]);
  arena.setHp(HERO, 1, 100);
  expect([arena.order('rest'), arena.hero.light.fuel]).toEqual(['Your light needs attention.', 50]);
});
