import { expect, test } from 'vitest';
import { MatchObserver } from '../../../src/engine/observer.ts';
import { Arena, tileAt } from './arena.ts';

test('the stairs back to a level with a known trap can be previewed', () => {
  const arena = new Arena(['@>.']);
  const { trap, traps } = arena.state;
  const last = traps.at(-1);
  trap.kind[last] = 0;
  trap.tile[last] = tileAt(2, 0);
  trap.isKnown[last] = 1;
  arena.play('move e');
  arena.play('down');
  const { events } = new MatchObserver(arena.match).preview(0, ['up']);
  expect(events).toContainEqual({ type: 'arrived', depth: 1, by: 'up' });
});
