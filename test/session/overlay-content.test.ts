import { describe, expect, test } from 'vitest';
import { numbersIn, withValue } from '../../src/engine/content/tree.ts';
import { whyNotAnId } from '../../src/web/overlay/schema.ts';
import { gamesWith } from '../support/games.ts';
import { open, reloaded } from './overlays.ts';

describe("an Archer's HP under a changed limit", () => {
  const HP = 'units[0].unit.hp';
  /** A number sets its class's limit, and a list of one sets its HP. */
  async function hpAfter(...steps) {
    const opened = await open('skirmish', 0, { blue: 'archer', red: 'mender' });
    const { overlay, match } = opened;
    for (const step of steps) {
      if (Array.isArray(step)) overlay.edit({ fields: { [HP]: step[0] } });
      else overlay.setData(withValue(overlay.data(), ['classes', 'archer', 'hp'], step));
    }
    const { history, divergence } = reloaded(opened);
    expect([divergence, history.match.hash()]).toEqual([undefined, match.hash()]);
    return match.state.unit.hp[match.state.units[0]];
  }

  test.each([
    ['is capped', [3], 3],
    ['comes back with the limit', [3, 34], 34],
    ['comes back wounded, if it was', [[20], 3, 34], 20],
    ['comes back as far as the limit allows', [3, 10], 10],
    ['comes back through several limits', [10, 3, 20, 50], 34],
    ['stays as it is once something else has changed it', [3, [2], 34], 2],
    ['comes back only once', [3, 34, [3], 40], 3],
    ['comes back to what it was the last time', [3, 34, [20], 10, 34], 20],
  ])('%s', async (_, steps, hp) => {
    expect(await hpAfter(...steps)).toBe(hp);
  });
});

test.each([
  ['delve', 'rules.hero.hp', 30, true],
  ['delve', 'rules.hero.kit', ['mace'], true],
  ['delve', 'rules.hero.kit.0', 'torch', true],
  ['delve', 'rules.hero.toHit', 3, false],
  ['delve', 'deal.itemsPerLevel', 8, true],
  ['skirmish', 'rules.startingCt.0', 10, true],
  ['race', 'classes.scout.startsWith.0', 'dagger', true],
  ['expedition', 'rules.home.1', 'meadow', true],
])('in %s, %s = %j needs a restart: %s', async (id, path, value, needsRestart) => {
  const { overlay } = await open(id, 0);
  const data = withValue(overlay.data(), path.split('.'), value);
  expect(overlay.checkData(data)).toEqual({ problems: [], needsRestart });
});

test.each(gamesWith('workshop'))('%s has all that it says only its set-up reads', async (id) => {
  const { game, overlay } = await open(id, 0);
  const counted = JSON.parse(JSON.stringify(overlay.data()), (_, value) =>
    typeof value === 'object' ? value : 0,
  );
  const paths = numbersIn(counted).map(([path]) => `${path}.`);
  const { readAtSetUp } = await game.workshop();
  const isThere = (pattern) =>
    paths.some((path) => new RegExp(`^${pattern.replaceAll('*', '[^.]+')}\\.`).test(path));
  expect(readAtSetUp.filter((pattern) => !isThere(pattern))).toEqual([]);
});

test('the form knows which ids a table takes', async () => {
  const { overlay } = await open('race', 0);
  const { treasures } = overlay.inspectAll().schema.properties;
  expect(whyNotAnId(treasures, 'sword-2')).toBeUndefined();
  expect(whyNotAnId(treasures, 'sword.v2')).toMatch(/"sword.v2" will not do: .*lower-case letters/);
});
