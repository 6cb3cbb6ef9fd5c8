import { expect, test } from 'vitest';
import { MatchObserver } from '../../../src/engine/observer.ts';
import { delve } from '../../../src/games/delve/game.ts';
import { feel } from '../../../src/games/delve/rules/hero/senses.ts';
import { Arena, HERO, tileAt } from './arena.ts';

function step({ match }, bot = 'hard') {
  const command = new MatchObserver(match).choose(delve.bots[bot]);
  const text = match.write(command);
  match.play(command);
  return text;
}

test('hard takes its armour off for an Aquator, and puts it back on afterwards', () => {
  const arena = new Arena(['@.A.>']);
  arena.setHp(arena.foe, 1);
  const commands = [step(arena)];
  while (arena.view.monsters.length > 0) commands.push(step(arena));
  expect([commands[0], step(arena)]).toEqual(['take-off b', 'wear b']);
  expect(arena.hero.ac.value).toBe(8);
});

test('hard rests in the dark while fuel is short, and lights up once it is healed', () => {
  const arena = new Arena(['@...>']);
  arena.play('drop e');
  arena.play('move e');
  arena.setHp(HERO, 8, 12);
  const commands = [];
  while (arena.hero.hp < 12) commands.push(step(arena).split(' ')[0]);
  expect(new Set(commands)).toEqual(new Set(['put-away', 'wait']));
  expect(step(arena)).toMatch(/^wield/);
});

test('hard runs for distant stairs from a fight that normal stays to lose', () => {
  const firstSteps = ['hard', 'normal'].map((bot) => {
    const arena = new Arena(['>.......@J']);
    for (let x = 0; x < 8; x++) feel(arena.state, tileAt(x, 0));
    arena.setHp(HERO, 50, 100);
    return step(arena, bot);
  });
  expect(firstSteps).toEqual(['move w', 'move e']);
});
