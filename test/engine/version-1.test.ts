// The files in fixtures/version-1 were written by the first release, and must never be written again.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { parseYaml } from '../../src/engine/content/documents.ts';
import { changesIn } from '../../src/engine/content/load.ts';
import { orderOf } from '../../src/engine/content/order.ts';
import { step } from '../../src/engine/flow/steps.ts';
import { runScenario } from '../../src/engine/history/scenario.ts';
import { int, open } from '../../src/engine/state/fields.ts';
import { loadGame } from '../../src/project/rules.ts';
import { playOut } from '../../src/testing/play.ts';
import { load } from '../support/saves.ts';

const FOLDER = 'test/fixtures/version-1';
const GAMES = ['delve', 'expedition', 'race', 'skirmish'];
const read = (name) => ({ name, text: readFileSync(`${FOLDER}/${name}`, 'utf8') });
const saves = GAMES.map((id) => JSON.parse(read(`${id}.save.json`).text));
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

/** The game with a rule number that has no default, and the migration that supplies it. */
function withNewRule(game) {
  const { schema, data } = game.content;
  const supply = (older) => ({ ...older, weather: { wind: 3 } });
  const weather = z.strictObject({ wind: z.int() });
  return {
    ...game,
    content: { ...game.content, schema: schema.extend({ weather }), data: supply(data) },
    migrations: [...(game.migrations ?? []), { content: supply }],
  };
}

test('one save is in mid-interrupt', () => {
  expect(saves.some(({ state }) => state['stack.instance'] !== undefined)).toBe(true);
});

describe.each(GAMES)('the exported scenario of %s', async (id) => {
  const game = await loadGame(id);

  test.each([
    ['as it is', game],
    ['with more in it, in another order', later(game)],
    ['with a new rule number', withNewRule(game)],
  ])('passes in the game %s', (_, version) => {
    const { failures, expectations } = runScenario(version, parseYaml(read(`${id}.scenario.yaml`)));
    expect([failures, expectations]).toEqual([[], 1]);
  });
});

describe.each(saves)('the save of $game', async (save) => {
  const game = await loadGame(save.game);
  const expectWhole = ({ history }) => {
    const { match, log, earlier } = history;
    expect([match.hash(), earlier[0]?.log ?? log]).toEqual([save.hash, save.log]);
    expect(changesIn(match.content)).toEqual([]);
    expect(playOut(history, 'normal', history.at + 30).match.findViolation()).toBeUndefined();
  };

  test('opens whole and unchanged, and can be played on', () => expectWhole(load(game, save)));

  test('does so in a later version with more in it, in another order', () =>
    expectWhole(load(later(game), save)));

  test('does so with a new rule number', () => expectWhole(load(withNewRule(game), save)));

  test('does so with its own tables in another order', () => {
    const content = reordered(save.content);
    expectWhole(load(game, { ...save, content, order: orderOf(content) }));
  });
});
