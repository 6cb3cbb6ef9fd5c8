import { expect, test } from 'vitest';
import { parseJson } from '../../../src/engine/content/documents.ts';
import { History } from '../../../src/engine/history/history.ts';
import {
  readSave,
  saveText,
  saveTextInParts,
  writeSave,
} from '../../../src/engine/history/save.ts';
import { Arena } from '../../../src/engine/state/arena.ts';
import { delve } from '../../../src/games/delve/game.ts';
import { corpusOf } from '../../support/suite.ts';

function onDepth26() {
  const [victory] = corpusOf('delve/victory', '.save.json');
  const { history } = readSave(delve, parseJson(victory));
  history.truncate(history.log.indexOf('up') - 1);
  return history;
}

test('a save from depth 26 reloads exactly', () => {
  const history = onDepth26();
  const loaded = readSave(delve, parseJson({ name: 'deep', text: saveText(writeSave(history)) }));
  expect([history.match.state.quest.depth, loaded.divergence]).toEqual([26, undefined]);
  expect(Buffer.compare(loaded.history.match.arena.bytes, history.match.arena.bytes)).toBe(0);
});

test('a save made in parts is of the moment when it began, however the match goes on', async () => {
  const history = onDepth26();
  const whole = saveText(writeSave(history, ['human']));
  let pauses = 0;
  const text = await saveTextInParts(
    history,
    ['human'],
    new Arena(history.match.arena.layout, 0),
    async () => {
      if (pauses++ < 3) history.submit('wait');
    },
  );
  expect([text === whole, pauses > 10]).toEqual([true, true]);
});

test('nothing can be undone', () => {
  const history = new History(delve, onDepth26().setup);
  history.submit('wait');
  expect(history.undoTarget(0)).toBe(-1);
});
