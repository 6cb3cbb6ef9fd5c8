import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseJson } from '../../../src/engine/content/documents.ts';
import { History } from '../../../src/engine/history/history.ts';
import { readSave, setupFrom } from '../../../src/engine/history/save.ts';
import { firstDifference } from '../../../src/engine/state/compare.ts';
import delve from '../../../src/games/delve/game.ts';
import { play, reload } from '../../../src/testing/play.ts';
import { TestDungeon } from './test-dungeon.ts';

/** A match in which the hero knows a Scroll of Identify, with the command that reads one. */
function withKnownScroll(game = delve) {
  const dungeon = new TestDungeon();
  const [first] = [1, 2].map(() => dungeon.give('ring-of-protection'));
  const read = `read ${dungeon.give('scroll-of-identify', { count: 2 })}`;
  dungeon.play(read);
  dungeon.play(`choose ${first}`);
  return { history: new History(game, setupFrom(dungeon.match, dungeon.setup)), read };
}

test('a save from depth 26 reloads exactly', () => {
  const victory = { name: 'victory', text: readFileSync('seeds/delve/victory.save.json', 'utf8') };
  const { history } = readSave(delve, parseJson(victory));
  history.truncate(history.log.indexOf('up') - 1);
  expect(history.match.state.quest.depth).toBe(26);
  expect(firstDifference(reload(history).match.arena, history.match.arena)).toBeUndefined();
});

test("a save at a scroll's question, or just after it is put back, reloads exactly", () => {
  const { history, read } = withKnownScroll();
  for (const command of [read, 'cancel']) {
    play(history, command);
    expect(history.match.state.sight.isStale).toBe(false);
    expect(firstDifference(reload(history).match.arena, history.match.arena)).toBeUndefined();
  }
});

test('nothing can be undone, not even a command that reveals nothing', () => {
  const targets = [delve, { ...delve, hasNoUndo: false }].map((game) => {
    const { history, read } = withKnownScroll(game);
    play(history, read);
    return history.undoTarget(0);
  });
  expect(targets).toEqual([-1, 0]);
});
