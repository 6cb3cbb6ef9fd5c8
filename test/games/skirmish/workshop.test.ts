import { expect, test } from 'vitest';
import { workshop } from '../../../src/games/skirmish/workshop.ts';
import { editOf } from '../../../src/session/overlay/shortcuts.ts';
import { battle } from './battle.ts';

function spawnArcher(game, on) {
  const spawn = workshop.shortcuts.find(({ label }) => label === 'Spawn or replace a unit');
  game.history.edit(editOf(game.match, spawn, { class: 'archer', side: 1, on }));
}

test('a spawned unit replaces the one on its square', () => {
  const game = battle(['Dm.s']);
  spawnArcher(game, '1,0');
  expect([game.field('m.unit.class'), game.hp('m'), game.at('m')]).toEqual(['archer', 34, '1,0']);
});

test('on an empty square, a spawned unit takes the place of a fallen one, if there is one', () => {
  const game = battle(['Dm.s'], { fields: { 'm.unit.hp': 1 } });
  expect(() => spawnArcher(game, '2,0')).toThrow('every unit is standing');
  game.play('use cut 1,0');
  spawnArcher(game, '2,0');
  expect([game.hp('m'), game.at('m'), game.verdict('move 2,0')]).toEqual([34, '2,0', 'occupied']);
});
