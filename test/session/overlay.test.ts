import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parseJson, parseYaml } from '../../src/engine/content/documents.ts';
import { changesIn, loadContent, readLayers } from '../../src/engine/content/load.ts';
import { withValue } from '../../src/engine/content/tree.ts';
import { Dice } from '../../src/engine/dice.ts';
import { readSave } from '../../src/engine/history/save.ts';
import { runScenario } from '../../src/engine/history/scenario.ts';
import { loadGame } from '../../src/project/rules.ts';
import { blankFor, entrySchema } from '../../src/web/overlay/schema.ts';
import { gamesWith } from '../support/games.ts';
import { cellOf, open, overlayFor, piecesOf, reloaded } from './overlays.ts';

describe.each(gamesWith('workshop'))('the overlay in %s', (id) => {
  test('looks at everything without changing the hash, and marks the match', async () => {
    const opened = await open(id);
    const { overlay, match, history } = opened;
    const hash = match.hash();
    const { layers, bots, lists } = overlay.inspectAll();
    const { sections, groups } = overlay.overview();
    const pieces = piecesOf(overlay);
    for (const key of [
      ...sections.flatMap(({ rows }) => rows.map(({ owner }) => owner.key)),
      ...groups,
    ])
      expect(overlay.inspect(key).sections.length).toBeGreaterThan(0);
    for (const { label } of layers) {
      const marks = ['', ...pieces.map(({ key }) => key)].flatMap(
        (key) => overlay.marks([label], key).layers[0],
      );
      // Nobody need have a status yet; a test below gives one.
      if (label !== 'Statuses') expect(marks.length, label).toBeGreaterThan(0);
      expect(
        marks.every(({ tile }) => lists.tiles[tile] !== undefined),
        label,
      ).toBe(true);
    }
    for (const bot of bots) expect(typeof match.read(overlay.explain(bot).choice)).toBe('number');
    overlay.entries(overlay.eventTypes()[0].type);
    overlay.scenario();
    expect(match.hash()).toBe(hash);
    expect([...history.tampering]).toEqual(['seen through']);
    expect([...reloaded(opened).history.tampering]).toEqual(['seen through']);
  });

  test('lists just the legal commands as legal, and completes each word by word', async () => {
    const { overlay, match } = await open(id);
    const legal = match.legal().map((command) => match.write(command));
    const groups = overlay.commandGroups();
    expect(
      groups
        .filter(({ reason }) => !reason)
        .flatMap(({ examples }) => examples)
        .sort(),
    ).toEqual(legal.toSorted());
    for (const text of legal.slice(0, 10).map((each) => each.replace(/ #\d+$/, '')))
      expect(overlay.complete(text.toUpperCase())).toContainEqual({ text, reason: undefined });
    expect(overlay.complete('fly')[0].reason).toMatch(/unknown command "fly"/);
  });

  test('gives numbers whose terms add up', async () => {
    const { overlay } = await open(id);
    const breakdowns = piecesOf(overlay).flatMap(({ key }) => overlay.inspect(key).breakdowns);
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
      const { overlay, room, controls, match, game } = await open(id, 0);
      let told = 0;
      for (let played = 0; played < 15; played++) {
        const { choice, traces } = overlay.explain(name);
        expect(choice).toBe(match.write(room.observer.commandOf(game.bots[name])));
        told += traces.length;
        controls.step();
      }
      expect(told).toBeGreaterThan(0);
    },
  );

  test('takes or cleanly refuses any shortcut, and the match still plays, saves and rewinds', async () => {
    const opened = await open(id, 10);
    const { overlay, match, history, controls } = opened;
    const { lists } = overlay.inspectAll();
    const dice = new Dice().seed('shortcuts');
    const valueFor = ({ range, among }) => {
      if (among) return dice.pick(among)?.key ?? null;
      if (range.kind === 'number')
        return range.min + dice.below(Math.min(6, range.max - range.min + 1));
      return dice.pick(range.words ?? lists[range.list]);
    };
    const hashes = new Map();
    for (const { label } of overlay.forms().shortcuts) {
      let taken = 0;
      for (let tries = 0; tries < 150 && taken < 2; tries++) {
        const { params } = overlay.forms().shortcuts.find((each) => each.label === label);
        const before = match.hash();
        try {
          overlay.shortcut(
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
        controls.step();
        expect(match.findViolation(), label).toBeUndefined();
      }
      expect(taken, label).toBeGreaterThan(0);
    }
    const { history: loaded, divergence } = reloaded(opened);
    expect(divergence).toBeUndefined();
    for (const [at, hash] of [...hashes].reverse()) {
      loaded.seek(at);
      expect(loaded.match.hash()).toBe(hash);
    }
  });

  test('puts a change to the past in a branch, and leaves the match its future', async () => {
    const { overlay, controls, history, branches, match } = await open(id);
    const log = [...history.log];
    controls.seek(20);
    const command = match.write(match.legal()[0]);
    expect(overlay.command(command)).toEqual({ match: 1 });
    expect(history.log).toEqual(log);
    expect(branches[0].log).toEqual([...log.slice(0, 20), command]);
    expect([...branches[0].tampering]).toEqual(['rewound']);
    branches[0].seek(20);
    expect(branches[0].match.hash()).toBe(match.hash());
  });

  test('puts a second change, made before the page has followed, in the same branch', async () => {
    const { overlay, controls, branches } = await open(id);
    controls.seek(20);
    expect([overlay.forceRolls('1'), overlay.forceRolls('2')]).toEqual([
      { match: 1 },
      { match: 1 },
    ]);
    expect(branches[0].match.state.diceControl.waiting()).toEqual([1, 2]);
  });

  test('names each type of event in words', async () => {
    const { overlay } = await open(id, 300);
    const names = overlay.eventTypes().map(({ name }) => name);
    expect(names.length).toBeGreaterThan(5);
    expect(names.filter((name) => !/^[A-Z]/.test(name) || /[a-z][A-Z]|^Ct/.test(name))).toEqual([]);
    expect(new Set(names).size).toBe(names.length);
  });

  test('exports a position that runs as a scenario, with forced rolls waiting', async () => {
    const { overlay, game, match } = await open(id);
    overlay.forceRolls('1, 2');
    const { failures, expectations, history } = runScenario(
      game,
      parseYaml({ name: 'it', text: overlay.scenario() }),
    );
    expect({ failures, expectations }).toEqual({ failures: [], expectations: 1 });
    expect(history.match.hash()).toBe(match.hash());
  });

  test('can start a blank entry in every table, and says where it is unsound', async () => {
    const { overlay } = await open(id, 0);
    const tables = Object.entries(overlay.inspectAll().schema.properties).filter(([, each]) =>
      entrySchema(each),
    );
    expect(tables.length).toBeGreaterThan(0);
    for (const [name, table] of tables) {
      const { problems, needsRestart } = overlay.checkData(
        withValue(overlay.data(), [name, 'new'], blankFor(entrySchema(table))),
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
  const { overlay, history } = await open('skirmish', 0);
  const { value } = cellOf(overlay.inspect('units[1]'), 'units[1].position.tile');
  expect(() => overlay.shortcut('Move', { who: 'units[0]', to: value })).toThrow(
    /not possible: .*(share|tile)/,
  );
  expect(() => overlay.edit({ fields: { 'units[0].unit.hp': -1 } })).toThrow(/from 0 to 999/);
  expect([history.log, [...history.tampering]]).toEqual([[], []]);
});

test('the inspector shows what the last entry changed, and what it was', async () => {
  const { overlay } = await open('skirmish', 0);
  const { value } = cellOf(overlay.inspect('units[0]'), 'units[0].unit.hp');
  overlay.edit({ fields: { 'units[0].unit.hp': 5 } });
  expect(
    overlay.overview().changes.map(({ cell }) => [cell.path, cell.before, cell.value]),
  ).toEqual([['units[0].unit.hp', value, 5]]);
});

test('seen as a seat, the cards of a deck are hidden; seen whole, a forced one is on top', async () => {
  const { overlay } = await open('race', 0);
  const [card] = overlay.inspectAll().lists.chances;
  overlay.shortcut('Force the next Chance card', { card });
  const [{ key }] = overlay.inspect('chanceDecks[0]').contents;
  expect(cellOf(overlay.inspect(key), `${key}.chance.kind`).value).toBe(card);
  overlay.seeAs(0);
  expect(cellOf(overlay.inspect(key), `${key}.chance.kind`).value).toBeUndefined();
  const deck = overlay.inspect('chanceDecks[0]');
  expect(new Set(deck.contents)).toEqual(new Set([undefined]));
  const count = cellOf(deck, 'chanceDecks[0].container.count').value;
  expect([count, cellOf(deck, 'chanceDecks[0].container.first').value]).toEqual([
    deck.contents.length,
    undefined,
  ]);
  const links = ['holder', 'next', 'previous'].map((link) => `${key}.contained.${link}`);
  expect(links.filter((link) => cellOf(overlay.inspect(key), link).value !== undefined)).toEqual(
    [],
  );
  expect(JSON.stringify(overlay.overview().changes)).not.toContain('chances[');
});

test('a search finds things by name, by field and by tile', async () => {
  const { overlay } = await open('skirmish', 0, { blue: 'archer', red: 'mender' });
  const keys = (query) => overlay.search(query).map(({ key }) => key);
  expect([keys('ARCHER'), keys('mender hp'), keys('remaining'), keys('3, 4')]).toEqual([
    ['units[0]'],
    ['units[1]'],
    ['turn'],
    ['tiles[3,4]'],
  ]);
});

test('content is checked at its path, applied live if it can be, and exported as a content file', async () => {
  const { overlay, game, match, controls } = await open('skirmish', 5);
  const changed = (path, value) => withValue(overlay.data(), path.split('.'), value);
  expect(overlay.checkData(changed('classes.archer.hp', 'x')).problems[0].path).toEqual([
    'classes',
    'archer',
    'hp',
  ]);
  expect(overlay.checkData(changed('classes.twin', overlay.data().classes.archer))).toEqual({
    problems: [],
    needsRestart: true,
  });
  overlay.setData(changed('abilities.shoot.effects.0.power', 31));
  const text = overlay.changesFile(overlay.data());
  expect(
    changesIn(loadContent(game.content, readLayers(game, [{ name: 'it.yaml', text }], []))),
  ).toEqual(changesIn(match.content));
  expect(changesIn(match.content)).toMatchObject([
    { path: 'abilities.shoot.effects.0.power', to: 31 },
  ]);
  controls.seek(5);
  expect(changesIn(match.content)).toEqual([]);
});

test('events are found anywhere in a long match, in either direction, and after an undo too', async () => {
  const game = await loadGame('delve');
  const text = readFileSync('seeds/delve/victory.save.json', 'utf8');
  const { overlay, controls, history } = await overlayFor(
    readSave(game, parseJson({ name: 'save', text })).history,
  );
  const depthAt = (at) => {
    controls.seek(at);
    return history.match.state.quest.depth;
  };
  const last = overlay.findEvent('arrived', -1);
  expect([depthAt(last), depthAt(last - 1)]).toEqual([1, 2]);
  controls.seek(1);
  const first = overlay.findEvent('arrived', 1);
  expect([depthAt(first - 1), depthAt(first)]).toEqual([1, 2]);
  expect(overlay.entries('arrived').map(({ at, events }) => [at, events[0].depth])).toEqual([
    [first, 2],
    [0, 1],
  ]);
  history.truncate(first - 1);
  expect(overlay.findEvent('arrived', 1)).toBeUndefined();
});

test("seeing as a seat hides the dice, and a branch that takes a bot's seat is marked", async () => {
  const { overlay, branches } = await open('delve', 5);
  const rolls = () => overlay.entries(undefined).flatMap((chapter) => chapter.rolls);
  expect(rolls()).not.toEqual([]);
  overlay.seeAs(0);
  expect(rolls()).toEqual([]);
  overlay.branch(['normal']);
  overlay.branch(['human']);
  expect(branches.map(({ tampering }) => [...tampering])).toEqual([[], ['edited']]);
});

test("Expedition's overlay expects the wounds that the fight panel does, in every step", async () => {
  const { overlay, room, controls, match } = await open('expedition', 0);
  const steps = new Set();
  while (!match.over) {
    controls.step();
    const { fight, prompt } = room.observer.view(0);
    if (prompt?.kind !== 'fight') continue;
    steps.add(fight.step);
    expect(overlay.inspect('heroes[0]').breakdowns[0].total).toBe(
      fight.damage ? fight.damage.wounds - fight.damage.venom : 0,
    );
  }
  expect([...steps].sort()).toEqual(['attack', 'block', 'ranged']);
});

test('the Statuses layer and section show a status that a shortcut has given', async () => {
  const { overlay, match } = await open('skirmish', 0);
  overlay.shortcut('Set a status', { who: 'units[1]', status: 'braced', 'time left': 3 });
  const tile = match.state.position.tile[match.state.units[1]];
  expect(overlay.marks(['Statuses'], '').layers).toEqual([
    [{ tile, tone: 'note', text: 'braced' }],
  ]);
  const { rows } = overlay.overview().sections.find(({ title }) => title.startsWith('Statuses'));
  expect(rows.map(({ cell }) => [cell.path, cell.value])).toEqual([
    ['units[1].statuses.left.braced', 3],
  ]);
});
