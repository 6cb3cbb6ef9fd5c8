// The saves in fixtures/version-1 were written by the first release, and must never be written again.
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { step } from '../../src/engine/flow/steps.ts';
import { int, open } from '../../src/engine/state/fields.ts';
import { GAME_IDS, loadGame } from '../../src/games/rules.ts';
import { load, playOut } from '../support/play.ts';

const FOLDER = 'test/fixtures/version-1';
const saves = readdirSync(FOLDER).map((name) =>
  JSON.parse(readFileSync(`${FOLDER}/${name}`, 'utf8')),
);
const reversed = (group) => Object.fromEntries(Object.entries(group).reverse());
const isTable = (part) => Object.values(part).every((entry) => entry?.name !== undefined);

function reordered(data) {
  return Object.fromEntries(
    Object.entries(data).map(([name, part]) => [name, isTable(part) ? reversed(part) : part]),
  );
}

/** The game with a field, a step and an entry in each table added, and with all that has an order reversed. */
function later(game) {
  const { declaration, content } = game;
  const grown = Object.entries(reordered(content.data)).map(([name, part]) => [
    name,
    isTable(part) ? { added: Object.values(part)[0], ...part } : part,
  ]);
  return {
    ...game,
    declaration: {
      ...declaration,
      steps: { added: step(['idle']), ...reversed(declaration.steps) },
      records: { weather: open({ wind: int(2, 5) }), ...reversed(declaration.records) },
      components: reversed(declaration.components),
      grids: reversed(declaration.grids),
    },
    steps: { ...game.steps, added: { idle: () => 'idle' } },
    content: { ...content, data: Object.fromEntries(grown) },
  };
}

test('there is one for each game, and one is in mid-interrupt', () => {
  expect(saves.map(({ game }) => game).sort()).toEqual(GAME_IDS.toSorted());
  expect(saves.some(({ state }) => state['stack.instance'] !== undefined)).toBe(true);
});

describe.each(saves)('the save of $game', async (save) => {
  const game = await loadGame(save.game);
  const expectWhole = ({ history }) => {
    const { match, log, earlier } = history;
    expect([match.hash(), earlier[0]?.log ?? log]).toEqual([save.hash, save.log]);
    expect(playOut(history, 'normal', history.at + 30).match.flaw()).toBeUndefined();
  };

  test('opens whole, and can be played on', () => expectWhole(load(game, save)));

  test('does so in a later version with more in it, in another order', () =>
    expectWhole(load(later(game), save)));

  test('does so with its own tables in another order', () =>
    expectWhole(load(game, { ...save, content: reordered(save.content) })));
});
