import { expect, test } from 'vitest';
import { MatchObserver } from '../../../src/engine/observer.ts';
import { TestDungeon, tileAt } from './test-dungeon.ts';

test('the stairs back to a level with a known trap can be previewed', () => {
  const dungeon = new TestDungeon(['@>.']);
  const { trap, traps } = dungeon.state;
  const last = traps.at(-1);
  trap.kind[last] = 0;
  trap.tile[last] = tileAt(2, 0);
  trap.isKnown[last] = 1;
  dungeon.play('move e');
  dungeon.play('down');
  const { events } = new MatchObserver(dungeon.match).preview(0, ['up']);
  expect(events).toContainEqual({ type: 'arrived', depth: 1, by: 'up' });
});
