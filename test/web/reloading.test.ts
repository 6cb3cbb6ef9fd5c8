import { declare, defineGame, endMatch, int, open } from 'turnwright';
import { endTurn, turnSystem } from 'turnwright/systems';
import { begin, play } from 'turnwright/testing';
import { expect, test, vi } from 'vitest';
import { changesIn } from '../../src/engine/content/load.ts';
import { saveText, writeSave } from '../../src/engine/history/save.ts';
import { addressOf } from '../../src/session/address.ts';
import { reloadMatch } from '../../src/worker/reloading.ts';

const { read, loadGame, holdInPlace } = vi.hoisted(() => ({
  read: vi.fn(),
  loadGame: vi.fn(),
  holdInPlace: vi.fn(),
}));
vi.mock('../../src/storage/indexed-db.ts', () => ({ matchStore: { read } }));
vi.mock('../../src/project/rules.ts', () => ({ loadGame }));
vi.mock('../../src/worker/matches.ts', () => ({ holdInPlace }));

function purse(gain, coins = { copper: {} }) {
  const earn = {
    name: 'earn',
    apply(state) {
      state.pot.total += state.content.rules.gain;
      return state.pot.total >= state.content.rules.goal ? endMatch(state, [0]) : endTurn(state);
    },
  };
  const declaration = declare({
    content: { rules: { gain, goal: 50 }, coins },
    systems: [turnSystem()],
    records: { pot: open({ total: int(0, 99) }) },
  });
  return defineGame({ id: 'purse', seats: 2, declaration, verbs: [earn] });
}

function store(history) {
  read.mockResolvedValue({ sequence: 1, save: saveText(writeSave(history)), commands: [] });
}

function storeTwoCommands(setup) {
  const history = begin(purse(6), setup);
  play(history, 'earn', 'earn');
  store(history);
}

/** The match that the page is to open once the author has saved this game. */
async function saving(game) {
  loadGame.mockResolvedValue(game);
  holdInPlace.mockClear();
  expect((await reloadMatch(addressOf('purse'))).refusal).toBeUndefined();
  return holdInPlace.mock.lastCall[2].history;
}

const rulesOf = ({ match }) => match.state.content.rules;

test('a saved number is an edit to the match, and modifies no rules', async () => {
  storeTwoCommands();
  const history = await saving(purse(5));
  play(history, 'earn');
  expect(history.match.state.pot.total).toBe(6 + 6 + 5);
  expect(changesIn(history.match.content)).toEqual([]);
  expect([...history.tampering]).toEqual(['edited']);
});

test('a number can go back to what the match began with', async () => {
  storeTwoCommands();
  store(await saving(purse(5)));
  const history = await saving(purse(6));
  expect([rulesOf(history).gain, changesIn(history.match.content)]).toEqual([6, []]);
});

test('a save that the page never opened is taken with the next', async () => {
  storeTwoCommands();
  await saving(purse(5));
  expect(rulesOf(await saving(purse(5))).gain).toBe(5);
});

test("a designer's changes stay, unless the file changes that very value", async () => {
  storeTwoCommands({ sets: ['rules.goal=40', 'rules.gain=7'] });
  const history = await saving(purse(5));
  expect(rulesOf(history)).toEqual({ gain: 5, goal: 40 });
  expect(changesIn(history.match.content)).toEqual([{ path: 'rules.goal', from: 50, to: 40 }]);
});

test('a new entry has the log played again, and no earlier edit outlasts it', async () => {
  storeTwoCommands();
  store(await saving(purse(5)));
  const { match } = await saving(purse(4, { gold: {}, copper: {} }));
  expect(match.state.content.coins.map(({ id }) => id)).toEqual(['gold', 'copper']);
  expect([match.state.pot.total, changesIn(match.content)]).toEqual([4 + 4, []]);
});
