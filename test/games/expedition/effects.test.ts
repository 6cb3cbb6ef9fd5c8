import { expect, test } from 'vitest';
import { MAX_INT } from '../../../src/engine/state/fields.ts';
import { Point } from '../../../src/games/expedition/content/enums.ts';
import { siteText } from '../../../src/games/expedition/content/wording.ts';
import expedition from '../../../src/games/expedition/game.ts';
import { MAX_POINTS } from '../../../src/games/expedition/rules/state.ts';
import { soak } from '../../../src/testing/soak.ts';
import { createScene, fighting } from './scene.ts';

const points = (...kinds) => JSON.stringify(kinds.map((kind) => ({ kind, amount: 4 })));
const contentWith = (...sets) => createScene({ sets }).state.content;
const idleIn = (...sets) =>
  expedition.content.analyse(contentWith(...sets)).figures.map(({ id, kind }) => `${id} ${kind}`);

test('Ranged that comes with a Block counts in the attack step', () => {
  const sets = [`cards.raise-shield.basic=[${points('block', 'ranged')}]`];
  const scene = fighting('footpads', { hand: ['raise-shield'], sets });
  scene.play('next', 'play raise-shield block', 'block 1');
  expect(scene.verdict('strike 1')).toBe('legal');
});

test('every built-in effect can be of use', () => {
  expect(idleIn()).toEqual([]);
});

test.each([
  [`sites.ruin.reward=${points('move', 'draw')}`, 'sites.ruin.reward move'],
  [`sites.mine.reward=${points('draw')}`, 'sites.mine.reward draw'],
  [`levels.0.gains=${points('mana')}`, 'level.2 mana'],
  [`sites.keep.wares.0.effects=${points('attack')}`, 'sites.keep.wares.attack attack'],
  [`cards.hike.basic=[${points('move', 'attack')}]`, 'cards.hike.basic.move attack'],
  [`cards.sword-arm.basic=[${points('attack', 'block')}]`, 'cards.sword-arm.basic.attack block'],
  [`cards.forage.basic=[${points('draw', 'siege')}]`, 'cards.forage.basic.draw siege'],
])('validate names the idle effect in %s', (set, idle) => {
  expect(idleIn(set)).toEqual([idle]);
});

test('a site promises only what it can give', () => {
  const { sites } = contentWith(
    `sites.mine={reward: ${points('draw')}, extraCards: 1}`,
    `sites.ruin.wares=[{price: 2, effects: ${points('draw')}}]`,
  );
  const textOf = (id) => siteText(sites.find((site) => site.id === id));
  expect(textOf('mine')).toBe('End a turn here for 1 crystal.');
  expect(textOf('ruin')).toContain('Once taken, for Influence: Draw 4 (2).');
});

test('reputation cannot push Influence past its limit', () => {
  const scene = createScene({ map: { '0,0': 'village' }, hero: { reputation: 3 } });
  scene.play('end-movement');
  scene.state.points[Point.influence] = MAX_POINTS;
  scene.play('interact');
  expect(scene.state.points[Point.influence]).toBe(MAX_POINTS);
});

test('fame stops at the largest count', () => {
  const scene = fighting('footpads', { hero: { fame: MAX_INT - 1 } });
  scene.state.points[Point.ranged] = 3;
  scene.play('strike 1');
  expect(scene.me.fame).toBe(MAX_INT);
});

test('a game of very many purchases is long, and no stall', () => {
  const fortune = JSON.stringify(Array(4).fill({ kind: 'influence', amount: 99 }));
  const sets = [
    `cards.fair-words={copies: 20, playTiming: special, basic: [${points('move')}, ${fortune}]}`,
    'sites.village.wares=[{price: 1, effects: [{kind: draw, amount: 1}, {kind: artifact}]}, {price: 1, effects: [{kind: hoard, amount: 1}]}]',
    ...Object.keys(expedition.content.data.tiles).map(
      (id) => `tiles.${id}.sites=[village, village, village]`,
    ),
  ];
  const { failures, rows } = soak(expedition, 4, { sets });
  expect(failures).toEqual([]);
  expect(Math.max(...rows.map((row) => row['metrics.commands']))).toBeGreaterThan(10_000);
});
