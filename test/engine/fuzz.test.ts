// Whatever a user types or opens is either taken soundly or refused as bad input, in every game.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { parseYaml } from '../../src/engine/content/documents.ts';
import { loadContent, readLayers } from '../../src/engine/content/load.ts';
import { withValue } from '../../src/engine/content/tree.ts';
import { readMatchFile } from '../../src/engine/history/files.ts';
import { scenarioText } from '../../src/engine/history/scenario.ts';
import { MatchObserver } from '../../src/engine/observer.ts';
import { cellPath } from '../../src/engine/state/arena.ts';
import { valueAt } from '../../src/engine/state/named.ts';
import { GAME_IDS, loadGame } from '../../src/project/rules.ts';
import { begin, legal, playOut } from '../../src/testing/play.ts';
import { load, saved } from '../support/saves.ts';

const JUNK = fc.constantFrom(
  null,
  -1,
  0,
  1,
  2.5,
  1e12,
  '',
  'x',
  'random',
  'constructor',
  true,
  [],
  {},
  [[]],
  undefined,
);
const RUNS = { delve: 60 };

/** Each top-level part is as likely as the next, however large it is. */
function placesIn(whole) {
  const paths = (value, path) =>
    typeof value === 'object' && value !== null
      ? [path, ...Object.keys(value).flatMap((key) => paths(value[key], [...path, key]))]
      : [path];
  const pick = (list) => fc.nat(list.length - 1).map((place) => list[place]);
  return fc.oneof(...Object.keys(whole).map((key) => pick(paths(whole[key], [key]))));
}

function orRefused(open) {
  try {
    return open();
  } catch (error) {
    expect(error.name, error.stack).toBe('InputError');
    return undefined;
  }
}

/** Whether it opened. Whatever opens must be sound, and must stay so for some commands. */
function opensSoundly(open) {
  const history = orRefused(open);
  if (history === undefined) return false;
  new MatchObserver(history.match).view(0);
  expect(history.match.findViolation()).toBeUndefined();
  expect(playOut(history, 'random', history.at + 10).match.findViolation()).toBeUndefined();
  return true;
}

/** A reader that refused everything, or nothing, would keep the property without being tried. */
function expectBothOutcomes(inputs, isTaken, settings) {
  const outcomes = new Set();
  fc.assert(
    fc.property(...inputs, (...given) => void outcomes.add(isTaken(...given))),
    settings,
  );
  expect(outcomes).toEqual(new Set([true, false]));
}

describe.each(await Promise.all(GAME_IDS.map(loadGame)))('$id', (game) => {
  const settings = {
    seed: Number(process.env.FUZZ_SEED ?? 1),
    numRuns: Number(process.env.FUZZ_RUNS ?? RUNS[game.id] ?? 150),
  };
  const played = () => playOut(begin(game), 'normal', 12);
  const mutate = (whole, use) => {
    expect(opensSoundly(() => use(whole))).toBe(true);
    expectBothOutcomes(
      [placesIn(whole), JUNK],
      (path, junk) => opensSoundly(() => use(withValue(whole, path, junk))),
      settings,
    );
  };

  test('any words are a legal command or are refused with a reason, and change nothing', () => {
    const history = played();
    const { match } = history;
    const hash = match.hash();
    const known = [
      ...legal(history).flatMap((text) => text.split(' ')),
      ...match.program.verbs.map(({ verb }) => verb.name),
    ];
    const word = fc.oneof(
      fc.constantFrom(...known),
      fc.constantFrom('-1', '#0', 'null', '1e3', '__proto__', '9,9', ','),
      fc.string(),
    );
    const line = fc.oneof(
      fc.array(word, { maxLength: 4 }).map((words) => words.join(' ')),
      fc.constantFrom(...legal(history)).map((text) => ` ${text.toUpperCase()} `),
    );
    const isTaken = (text) => {
      const read = match.read(text);
      if (typeof read === 'number') expect(legal(history)).toContain(match.write(read));
      else expect(read.message).toMatch(/\w/);
      return typeof read === 'number';
    };
    expectBothOutcomes([line], isTaken, { ...settings, numRuns: 1000 });
    expect(match.hash()).toBe(hash);
  });

  test('a save with any one value replaced', () =>
    mutate(saved(played()), (save) => load(game, save).history));

  test.runIf(game.content)('content with any one value replaced', () =>
    mutate(game.content.data, (data) => {
      loadContent(game.content, [], data);
      return begin({ ...game, content: { ...game.content, data } });
    }),
  );

  test('a scenario with any one value replaced', () =>
    mutate(
      parseYaml({ name: 'it', text: scenarioText(played()) }).value,
      (scenario) =>
        readMatchFile({ name: 'it.scenario.yaml', text: JSON.stringify(scenario) }).open(game)
          .history,
    ));

  test('an edit of any one field to any value in its range holds, or is refused', () => {
    const start = played();
    const columns = start.match.arena.layout.columns.filter(
      ({ path }) => !/^(pages|script|stack)/.test(path),
    );
    const isTaken = (column, index, value) => {
      const { length, domain } = columns[column % columns.length];
      const key = cellPath(columns[column % columns.length], index % length);
      const given = domain.write(Math.min(domain.max, Math.max(domain.min, value - 1)));
      return opensSoundly(() => {
        const history = start.branch();
        history.edit({ fields: { [key]: given } });
        expect(valueAt(history.match.arena, key), key).toBe(given);
        return history;
      });
    };
    expectBothOutcomes([fc.nat(), fc.nat(6), fc.nat(40)], isTaken, settings);
  });

  test.runIf(game.content)('a save or a content file that is cut short', () => {
    const [save, content] = [
      JSON.stringify(saved(played())),
      stringify(Object.fromEntries(Object.entries(game.content.data).slice(0, 1))),
    ];
    const holds = fc.property(fc.nat(), (cut) => {
      expect(() =>
        readMatchFile({ name: 'it.save.json', text: save.slice(0, cut % save.length) }),
      ).toThrow(/cut short/);
      opensSoundly(() => {
        const { data } = loadContent(
          game.content,
          readLayers(game, [{ name: 'it.yaml', text: content.slice(0, cut % content.length) }], []),
        );
        return begin({ ...game, content: { ...game.content, data } });
      });
    });
    fc.assert(holds, { ...settings, numRuns: 20 });
  });
});
