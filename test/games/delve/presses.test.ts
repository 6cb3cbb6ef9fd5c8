import { expect, test } from 'vitest';
import { interruptionIn } from '../../../src/games/delve/ui/interruptions.ts';
import { stacksOf } from '../../../src/games/delve/ui/panels/stacks.ts';
import { PressQueue } from '../../../src/games/delve/ui/press-queue.ts';
import { TestDungeon } from './test-dungeon.ts';

function interruptionBy(dungeon, command, ...rolls) {
  const before = dungeon.view;
  dungeon.play(command, ...rolls);
  return interruptionIn(before, dungeon.events, dungeon.view);
}

test('a monster interrupts when it comes into view and when it hits, but not by a step or a miss', () => {
  const dungeon = new TestDungeon(['@..Y']);
  expect([
    interruptionBy(dungeon, 'wait'),
    interruptionBy(dungeon, 'wait'),
    interruptionBy(dungeon, 'wait', 1, 1),
    interruptionBy(dungeon, 'wait', 20, 3, 1),
  ]).toEqual(['The Yeti comes into view.', undefined, undefined, 'The Yeti hits you for 3.']);
});

test('a monster that comes as another is killed is a newcomer', () => {
  const dungeon = new TestDungeon(['F@..Y']);
  dungeon.setHp(dungeon.foe, 1);
  expect(interruptionBy(dungeon, 'move w', 20)).toBe('The Yeti comes into view.');
});

test('a trap interrupts, and so does a blow at what cannot be seen', () => {
  const trapped = new TestDungeon();
  trapped.trap('dart-trap', 1, 0);
  expect(interruptionBy(trapped, 'move e')).toBe('You set off a trap: Dart trap.');
  expect(interruptionBy(new TestDungeon(['@P']), 'move e', 1)).toBe('You miss something.');
});

test('an interruption drops what was typed ahead and stops a held key, until the next press', () => {
  const done = [];
  let isReady = false;
  const queue = new PressQueue(
    () => isReady,
    (reason) => done.push(reason),
  );
  queue.press(() => done.push('typed ahead'));
  queue.interrupt('A monster!');
  isReady = true;
  queue.flush();
  queue.repeat(() => done.push('held'));
  queue.press(() => done.push('pressed'));
  queue.repeat(() => done.push('held again'));
  expect(done).toEqual(['A monster!', 'A monster!', 'pressed', 'held again']);
});

test('a line of the pack keeps its letter until it is used up', () => {
  const dungeon = new TestDungeon();
  const [first] = [1, 2, 3].map(() => dungeon.give('potion-of-minor-healing'));
  const shown = [1, 2, 3].map(() => {
    const { item, letters } = stacksOf(dungeon.view.pack).at(-1);
    dungeon.play(`quaff ${item.letter}`);
    return letters[0];
  });
  expect(shown).toEqual([first, first, first]);
});
