import { expect, test } from 'vitest';
import { MatchObserver } from '../../../src/engine/observer.ts';
import delve from '../../../src/games/delve/game.ts';
import { revealTile } from '../../../src/games/delve/rules/hero/senses.ts';
import { HERO, TestDungeon, tileAt } from './test-dungeon.ts';

function step({ match }, bot = 'hard') {
  const command = new MatchObserver(match).choose(delve.bots[bot]);
  const text = match.write(command);
  match.play(command);
  return text;
}

test('hard takes its armour off for an Aquator, and puts it back on afterwards', () => {
  const dungeon = new TestDungeon(['@.A.>']);
  dungeon.setHp(dungeon.foe, 1);
  const commands = [step(dungeon)];
  while (dungeon.view.monsters.length > 0) commands.push(step(dungeon));
  expect([commands[0], step(dungeon)]).toEqual(['take-off b', 'wear b']);
  expect(dungeon.hero.ac.value).toBe(8);
});

test('hard rests in the dark while fuel is short, and lights up once it is healed', () => {
  const dungeon = new TestDungeon(['@...>']);
  dungeon.play('drop e');
  dungeon.play('move e');
  dungeon.setHp(HERO, 8, 12);
  const commands = [];
  while (dungeon.hero.hp < 12) commands.push(step(dungeon).split(' ')[0]);
  expect(new Set(commands)).toEqual(new Set(['put-away', 'wait']));
  expect(step(dungeon)).toMatch(/^wield/);
});

test('hard runs for distant stairs from a fight that normal stays to lose', () => {
  const firstSteps = ['hard', 'normal'].map((bot) => {
    const dungeon = new TestDungeon(['>.......@J']);
    for (let x = 0; x < 8; x++) revealTile(dungeon.state, tileAt(x, 0));
    dungeon.setHp(HERO, 50, 100);
    return step(dungeon, bot);
  });
  expect(firstSteps).toEqual(['move w', 'move e']);
});
