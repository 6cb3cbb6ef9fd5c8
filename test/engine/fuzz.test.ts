// Whatever a user types or opens is either taken soundly or refused as bad input, in every game.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { parseYaml } from '../../src/engine/content/documents.ts';
import { loadContent, readLayers } from '../../src/engine/content/load.ts';
import { withValue } from '../../src/engine/content/tree.ts';
import { readMatchFile } from '../../src/engine/history/files.ts';
import { scenarioText } from '../../src/engine/history/scenario.ts';
import { Lookout } from '../../src/engine/lookout.ts';
import { cellPath } from '../../src/engine/state/arena.ts';
import { GAME_IDS, loadGame } from '../../src/games/rules.ts';
import { begin, legal, load, playOut, saved } from '../support/play.ts';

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
    return expect(error.name, error.stack).toBe('InputError') && undefined;
  }
}

/** Whatever opens must be sound, and must stay so for some commands. */
function expectSoundOrRefused(open) {
  const history = orRefused(open);
  if (history === undefined) return;
  new Lookout(history.match).view(0);
  expect(history.match.flaw()).toBeUndefined();
  expect(playOut(history, 'random', history.at + 10).match.flaw()).toBeUndefined();
}

describe.each(await Promise.all(GAME_IDS.map(loadGame)))('$id', (game) => {
  const settings = {
    seed: Number(process.env.FUZZ_SEED ?? 1),
    numRuns: Number(process.env.FUZZ_RUNS ?? RUNS[game.id] ?? 150),
  };
  const played = () => playOut(begin(game), 'normal', 12);
  const mutate = (whole, use) =>
    fc.assert(
      fc.property(placesIn(whole), JUNK, (path, junk) =>
        expectSoundOrRefused(() => use(withValue(whole, path, junk))),
      ),
      settings,
    );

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
    const holds = fc.property(fc.array(word, { maxLength: 4 }), (words) => {
      const read = match.read(words.join(' '));
      expect(
        typeof read === 'number' ? legal(history).includes(match.write(read)) : read.message !== '',
      ).toBe(true);
    });
    fc.assert(holds, { ...settings, numRuns: 1000 });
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

  test('an edit of any one field to any value in its range', () => {
    const start = played();
    const columns = start.match.arena.layout.columns.filter(
      ({ path }) => !/^(pages|script|stack)/.test(path),
    );
    const holds = fc.property(fc.nat(), fc.nat(6), fc.nat(40), (column, index, value) => {
      const { length, domain } = columns[column % columns.length];
      const fields = {
        [cellPath(columns[column % columns.length], index % length)]: domain.write(
          Math.min(domain.max, Math.max(domain.min, value - 1)),
        ),
      };
      expectSoundOrRefused(() => {
        const history = start.branch();
        history.edit({ fields });
        return history;
      });
    });
    fc.assert(holds, settings);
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
      expectSoundOrRefused(() => {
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
