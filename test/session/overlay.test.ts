import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parseJson, parseYaml } from '../../src/engine/content/documents.ts';
import { changesIn, loadContent, readLayers } from '../../src/engine/content/load.ts';
import { withValue } from '../../src/engine/content/tree.ts';
import { Dice } from '../../src/engine/dice.ts';
import { History } from '../../src/engine/history/history.ts';
import { readSave } from '../../src/engine/history/save.ts';
import { runScenario } from '../../src/engine/history/scenario.ts';
import { configureMatch, setupFor } from '../../src/engine/setup.ts';
import { loadGame } from '../../src/games/rules.ts';
import { OverlayService } from '../../src/session/overlay/service.ts';
import { Session } from '../../src/session/room.ts';
import { blankFor, entrySchema } from '../../src/web/overlay/schema.ts';
import { gamesWith } from '../support/games.ts';

async function deskFor(history, players = Array(history.setup.seats).fill('normal')) {
  const shown = [];
  const branches = [];
  const session = new Session(history, players, false, {
    show: (snapshot) => shown.push(snapshot),
    async store() {},
    fail: (message) => expect.fail(message),
    adopt: (branch) => ({ match: branches.push(branch) }),
  });
  return { history, session, shown, branches, desk: await OverlayService.open(session) };
}

/** A game between bots, some commands in. */
async function open(id, commands = 40, options = {}) {
  const game = await loadGame(id);
  const table = await deskFor(
    new History(game, setupFor(game, configureMatch(game, { options }), 'desk')),
  );
  for (let played = 0; played < commands; played++) table.session.step();
  return { ...table, game, match: table.history.match };
}

function reloaded({ game, session }) {
  return readSave(game, parseJson({ name: 'save', text: session.exportSave() }));
}

const piecesOf = (desk) =>
  desk
    .overview()
    .sections.find(({ title }) => title === 'On the board')
    .rows.map(({ owner }) => owner);

const cellOf = (thing, path) =>
  thing.sections.flatMap(({ cells }) => cells).find((cell) => cell.path === path);

describe.each(gamesWith('workshop'))('the overlay in %s', (id) => {
  test('looks at everything without changing the hash, and marks the match', async () => {
    const table = await open(id);
    const { desk, match, history } = table;
    const hash = match.hash();
    const { layers, bots, lists } = desk.lookInside();
    const { sections, groups } = desk.overview();
    const pieces = piecesOf(desk);
    for (const key of [
      ...sections.flatMap(({ rows }) => rows.map(({ owner }) => owner.key)),
      ...groups,
    ])
      expect(desk.thing(key).sections.length).toBeGreaterThan(0);
    for (const { label } of layers) {
      const marks = ['', ...pieces.map(({ key }) => key)].flatMap(
        (key) => desk.marks([label], key).layers[0],
      );
      // Nobody need have a status yet; a test below gives one.
      if (label !== 'Statuses') expect(marks.length, label).toBeGreaterThan(0);
      expect(
        marks.every(({ tile }) => lists.tiles[tile] !== undefined),
        label,
      ).toBe(true);
    }
    for (const bot of bots) expect(typeof match.read(desk.explain(bot).choice)).toBe('number');
    desk.chapters(desk.eventTypes()[0][0]);
    desk.scenario();
    expect(match.hash()).toBe(hash);
    expect([...history.tampering]).toEqual(['seen through']);
    expect([...reloaded(table).history.tampering]).toEqual(['seen through']);
  });

  test('lists just the legal commands as legal, and completes each word by word', async () => {
    const { desk, match } = await open(id);
    const legal = match.legal().map((command) => match.write(command));
    const rulings = desk.rulings();
    expect(
      rulings
        .filter(({ reason }) => !reason)
        .flatMap(({ examples }) => examples)
        .sort(),
    ).toEqual(legal.toSorted());
    for (const text of legal.slice(0, 10).map((each) => each.replace(/ #\d+$/, '')))
      expect(desk.complete(text.toUpperCase())).toContainEqual({ text, reason: undefined });
    expect(desk.complete('fly')[0].reason).toMatch(/unknown command "fly"/);
  });

  test('gives numbers whose terms add up', async () => {
    const { desk } = await open(id);
    const breakdowns = piecesOf(desk).flatMap(({ key }) => desk.thing(key).breakdowns);
    expect(breakdowns.length).toBeGreaterThan(0);
    for (const { label, total, terms } of breakdowns)
      expect(
        terms.reduce((sum, { amount }) => sum + amount, 0),
        label,
      ).toBe(total);
  });

  test.each(['normal', 'hard'])(
    'tells what the %s bot considered, and its choice is the one it plays',
    async (name) => {
      const { desk, session, match, game } = await open(id, 0);
      let told = 0;
      for (let played = 0; played < 15; played++) {
        const { choice, traces } = desk.explain(name);
        expect(choice).toBe(match.write(session.observer.commandOf(game.bots[name])));
        told += traces.length;
        session.step();
      }
      expect(told).toBeGreaterThan(0);
    },
  );

  test('takes or cleanly refuses any shortcut, and the match still plays, saves and rewinds', async () => {
    const table = await open(id, 10);
    const { desk, match, history, session } = table;
    const { lists } = desk.lookInside();
    const dice = new Dice().seed('shortcuts');
    const valueFor = ({ range, among }) => {
      if (among) return dice.pick(among)?.key ?? null;
      if (range.kind === 'number')
        return range.min + dice.below(Math.min(6, range.max - range.min + 1));
      return dice.pick(range.words ?? lists[range.list]);
    };
    const hashes = new Map();
    for (const { label } of desk.forms().shortcuts) {
      let taken = 0;
      for (let tries = 0; tries < 150 && taken < 2; tries++) {
        const { params } = desk.forms().shortcuts.find((each) => each.label === label);
        const before = match.hash();
        try {
          desk.shortcut(
            label,
            Object.fromEntries(params.map((param) => [param.name, valueFor(param)])),
          );
          taken++;
        } catch (error) {
          expect(error.name, `${label}: ${error.stack}`).toBe('InputError');
          expect(match.hash()).toBe(before);
          continue;
        }
        hashes.set(history.at, match.hash());
        session.step();
        expect(match.findViolation(), label).toBeUndefined();
      }
      expect(taken, label).toBeGreaterThan(0);
    }
    const { history: loaded, divergence } = reloaded(table);
    expect(divergence).toBeUndefined();
    for (const [at, hash] of [...hashes].reverse()) {
      loaded.seek(at);
      expect(loaded.match.hash()).toBe(hash);
    }
  });

  test('puts a change to the past in a branch, and leaves the match its future', async () => {
    const { desk, session, history, branches, match } = await open(id);
    const log = [...history.log];
    session.seek(20);
    const command = match.write(match.legal()[0]);
    expect(desk.command(command)).toEqual({ match: 1 });
    expect(history.log).toEqual(log);
    expect(branches[0].log).toEqual([...log.slice(0, 20), command]);
    expect([...branches[0].tampering]).toEqual(['rewound']);
    branches[0].seek(20);
    expect(branches[0].match.hash()).toBe(match.hash());
  });

  test('exports a position that runs as a scenario, with forced rolls waiting', async () => {
    const { desk, game, match } = await open(id);
    desk.forceRolls('1, 2');
    const { failures, expectations, history } = runScenario(
      game,
      parseYaml({ name: 'it', text: desk.scenario() }),
    );
    expect({ failures, expectations }).toEqual({ failures: [], expectations: 1 });
    expect(history.match.hash()).toBe(match.hash());
  });

  test('can start a blank entry in every table, and says where it is unsound', async () => {
    const { desk } = await open(id, 0);
    const tables = Object.entries(desk.lookInside().schema.properties).filter(([, each]) =>
      entrySchema(each),
    );
    expect(tables.length).toBeGreaterThan(0);
    for (const [name, table] of tables) {
      const { problems, needsRestart } = desk.checkData(
        withValue(desk.data(), [name, 'new'], blankFor(entrySchema(table))),
      );
      expect(needsRestart || problems.length > 0, name).toBe(true);
      expect(
        problems.filter(({ message }) => /missing$/.test(message)),
        name,
      ).toEqual([]);
    }
  });
});

test('an edit that breaks an invariant is refused with the reason, and is not logged', async () => {
  const { desk, history } = await open('skirmish', 0);
  const { value } = cellOf(desk.thing('units[1]'), 'units[1].position.tile');
  expect(() => desk.shortcut('Move', { who: 'units[0]', to: value })).toThrow(
    /not possible: .*(share|tile)/,
  );
  expect(() => desk.edit({ fields: { 'units[0].unit.hp': -1 } })).toThrow(/from 0 to 999/);
  expect([history.log, [...history.tampering]]).toEqual([[], []]);
});

test('the inspector shows what the last entry changed, and what it was', async () => {
  const { desk } = await open('skirmish', 0);
  const { value } = cellOf(desk.thing('units[0]'), 'units[0].unit.hp');
  desk.edit({ fields: { 'units[0].unit.hp': 5 } });
  expect(desk.overview().changes.map(({ cell }) => [cell.path, cell.before, cell.value])).toEqual([
    ['units[0].unit.hp', value, 5],
  ]);
});

test('seen as a seat, the cards of a deck are hidden; seen whole, a forced one is on top', async () => {
  const { desk } = await open('race', 0);
  const [card] = desk.lookInside().lists.chances;
  desk.shortcut('Force the next Chance card', { card });
  const [{ key }] = desk.thing('chanceDecks[0]').contents;
  expect(cellOf(desk.thing(key), `${key}.chance.kind`).value).toBe(card);
  desk.seeAs(0);
  expect(cellOf(desk.thing(key), `${key}.chance.kind`).value).toBeUndefined();
  const deck = desk.thing('chanceDecks[0]');
  expect(new Set(deck.contents)).toEqual(new Set([undefined]));
  const count = cellOf(deck, 'chanceDecks[0].container.count').value;
  expect([count, cellOf(deck, 'chanceDecks[0].container.first').value]).toEqual([
    deck.contents.length,
    undefined,
  ]);
  const links = ['holder', 'next', 'previous'].map((link) => `${key}.contained.${link}`);
  expect(links.filter((link) => cellOf(desk.thing(key), link).value !== undefined)).toEqual([]);
  expect(JSON.stringify(desk.overview().changes)).not.toContain('chances[');
});

test('a search finds things by name, by field and by tile', async () => {
  const { desk } = await open('skirmish', 0, { blue: 'archer', red: 'mender' });
  const keys = (query) => desk.search(query).map(({ key }) => key);
  expect([keys('ARCHER'), keys('mender hp'), keys('remaining'), keys('3, 4')]).toEqual([
    ['units[0]'],
    ['units[1]'],
    ['turn'],
    ['tiles[3,4]'],
  ]);
});

test('content is checked at its path, applied live if it can be, and exported as a content file', async () => {
  const { desk, game, match, session } = await open('skirmish', 5);
  const changed = (path, value) => withValue(desk.data(), path.split('.'), value);
  expect(desk.checkData(changed('classes.archer.hp', 'x')).problems[0].path).toEqual([
    'classes',
    'archer',
    'hp',
  ]);
  expect(desk.checkData(changed('classes.twin', desk.data().classes.archer))).toEqual({
    problems: [],
    needsRestart: true,
  });
  desk.setData(changed('abilities.shoot.effects.0.power', 31));
  const text = desk.changesFile(desk.data());
  expect(
    changesIn(loadContent(game.content, readLayers(game, [{ name: 'it.yaml', text }], []))),
  ).toEqual(changesIn(match.content));
  expect(changesIn(match.content)).toMatchObject([
    { path: 'abilities.shoot.effects.0.power', to: 31 },
  ]);
  session.seek(5);
  expect(changesIn(match.content)).toEqual([]);
});

test('events are found anywhere in a long match, in either direction, and after an undo too', async () => {
  const game = await loadGame('delve');
  const text = readFileSync('seeds/delve/victory.save.json', 'utf8');
  const { desk, session, history } = await deskFor(
    readSave(game, parseJson({ name: 'save', text })).history,
  );
  const depthAt = (at) => {
    session.seek(at);
    return history.match.state.quest.depth;
  };
  const last = desk.findEvent('arrived', -1);
  expect([depthAt(last), depthAt(last - 1)]).toEqual([1, 2]);
  session.seek(1);
  const first = desk.findEvent('arrived', 1);
  expect([depthAt(first - 1), depthAt(first)]).toEqual([1, 2]);
  expect(desk.chapters('arrived').map(({ at, events }) => [at, events[0].depth])).toEqual([
    [first, 2],
    [0, 1],
  ]);
  history.truncate(first - 1);
  expect(desk.findEvent('arrived', 1)).toBeUndefined();
});

test("seeing as a seat hides the dice, and a branch that takes a bot's seat is marked", async () => {
  const { desk, branches } = await open('delve', 5);
  const rolls = () => desk.chapters(undefined).flatMap((chapter) => chapter.rolls);
  expect(rolls()).not.toEqual([]);
  desk.seeAs(0);
  expect(rolls()).toEqual([]);
  desk.branch(['normal']);
  desk.branch(['human']);
  expect(branches.map(({ tampering }) => [...tampering])).toEqual([[], ['edited']]);
});

test("Expedition's overlay expects the wounds that the fight panel does, in every step", async () => {
  const { desk, session, match } = await open('expedition', 0);
  const steps = new Set();
  while (!match.over) {
    session.step();
    const { fight } = session.observer.view(0);
    if (!fight || match.over) continue;
    steps.add(fight.step);
    expect(desk.thing('heroes[0]').breakdowns[0].total).toBe(fight.woundsToCome);
  }
  expect([...steps].sort()).toEqual(['attack', 'block', 'ranged']);
});
