import { describe, expect, test } from 'vitest';
import { MAX_INT } from '../../../src/engine/state/fields.ts';
import { abilityText } from '../../../src/games/skirmish/content/wording.ts';
import { BRACED, battle } from './battle.ts';

const withEffects = (ability, ...effects) => `abilities.${ability}.effects=[${effects}]`;
const textOf = ({ match }, id) =>
  abilityText(match.state.content.abilities.find((each) => each.id === id));
const CLOSE_BLAZE = 'abilities.blaze.range=[0,4]';

describe('a blast', () => {
  test.each([
    ['Blue', '.Fm.', 'F', 'm', '2,0'],
    ['Red', '.Mf.', 'f', 'M', '1,0'],
  ])("that fells %s's caster and the last foe is a draw", (_, row, caster, foe, square) => {
    const fields = { [`${caster}.unit.hp`]: 5, [`${foe}.unit.hp`]: 5 };
    const game = battle([row], { first: caster, fields, sets: [CLOSE_BLAZE] });
    game.play(`use blaze ${square}`);
    expect([game.match.over, game.match.winners]).toEqual([true, []]);
  });

  test('goes through all its effects from where its fallen caster stood', () => {
    const hit = '{kind: damage, power: 5}';
    const game = battle(['S..Fm'], {
      first: 'F',
      under: { F: '^' },
      fields: { 'F.unit.hp': 1 },
      sets: [CLOSE_BLAZE, withEffects('blaze', hit, hit, '{kind: status, status: hobbled}')],
    });
    expect(game.play('use blaze 4,0')).toContainEqual(
      expect.objectContaining({ type: 'gained', status: 'hobbled' }),
    );
    expect(game.hp('m')).toBe(38 - 2 * (5 + 2));
  });

  test('keeps the pincer of an ally that it fells', () => {
    const game = battle(['.Sd', '.mF'], {
      first: 'F',
      fields: { 'S.unit.hp': 1 },
      sets: [CLOSE_BLAZE],
    });
    expect(game.damage('m', 'use blaze 1,0')).toBe(22 + 2);
  });
});

describe('an effect does what its text says', () => {
  test('spikes given twice add up', () => {
    const spikes = (damage) => `{kind: spikes, damage: ${damage}}`;
    const game = battle(['P...s'], { sets: [withEffects('spikes', spikes(4), spikes(3))] });
    expect(game.damage('P', 'use spikes 1,0', 'move 1,0')).toBe(7);
  });

  test('short smoke does not clear longer smoke', () => {
    const smoke = (ticks) => `{kind: smoke, ticks: ${ticks}}`;
    const game = battle(['F...s'], { sets: [withEffects('smoke', smoke(10), smoke(2))] });
    game.play('use smoke 1,0');
    expect(game.field('smokeUntil[1,0]') - game.field('field.tick')).toBe(10);
  });

  test('two steps to one square are described as one', () => {
    const game = battle(['A...s'], {
      sets: [
        'abilities.pin={aim: empty, range: [1, 1]}',
        withEffects('pin', '{kind: step}', '{kind: step}'),
      ],
    });
    expect(textOf(game, 'pin')).toBe('An empty square: one free step on the same level.');
  });

  test('an area names what it must be aimed at', () => {
    const game = battle(['F...s'], { sets: ['abilities.blaze.aim=foe'] });
    expect(textOf(game, 'blaze')).toBe('Everyone within 1 of a foe: a hit of power 22.');
  });

  test.each([
    [0, 10],
    [5, 0],
  ])('with a status that bars its primary for %i ticks, a unit strikes back for %i', (left, hp) => {
    const game = battle(['Ds'], {
      fields: { 's.statuses.left.braced': BRACED, 's.statuses.left.hobbled': left },
      sets: ['abilities.bash.barredBy=[hobbled]'],
    });
    expect(game.damage('D', 'use cut 1,0')).toBe(hp);
  });
});

test('the tallies of damage and healing stop at their limit', () => {
  const game = battle(['M.s'], {
    fields: { 'M.unit.hp': 1, 'M.tally.dealt': MAX_INT - 1, 'M.tally.healed': MAX_INT - 1 },
  });
  game.play('use sting 2,0', 'use mend 0,0');
  expect(['M.tally.dealt', 'M.tally.healed'].map(game.field)).toEqual([MAX_INT, MAX_INT]);
});
