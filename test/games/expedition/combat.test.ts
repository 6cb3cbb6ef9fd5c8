import { describe, expect, test } from 'vitest';
import { HEXES } from '../../../src/games/expedition/content/layout.ts';
import { assault, fighting, hexAt } from './scene.ts';

describe('combat', () => {
  const wounds = (cards) => cards.filter((id) => id === 'wound').length;

  test('a shot enemy never strikes, and a roamer gives fame and reputation', () => {
    const scene = fighting('footpads', { hand: ['sling', 'battering-ram', 'hike'] });
    scene.play('play sling ranged');
    expect(scene.verdict('strike 1')).toBe('tooWeak');
    scene.play('play battering-ram siege', 'strike 1');
    expect(scene.me).toMatchObject({ fame: 2, reputation: 1, wounds: 0 });
    expect(hexAt(scene, '1,0').roamer).toBeUndefined();
  });

  test('only Siege passes walls, until the attack step', () => {
    const scene = assault('keep slingers', {
      hand: ['longbow', 'longbow', 'sling', 'battering-ram'],
    });
    scene.play('play longbow ranged', 'play sling ranged');
    expect(scene.verdict('strike 1')).toBe('walled');
    scene.play('next', 'next');
    expect(scene.points.ranged).toBe(0);
    scene.play('play longbow ranged', 'play battering-ram siege');
    expect(scene.verdict('strike 1')).toBe('legal');
  });

  test.each([
    ['footpads', 1, 2, 0],
    ['footpads', 3, 1, 0],
    ['tusker', 1, 2, 0],
    ['adder-nest', 1, 2, 2],
  ])(
    'unblocked, %s wounds a hero of level %i %i times, and %i more in the discards',
    (enemy, level, inHand, discarded) => {
      const scene = fighting(enemy, { hand: ['hike'], hero: { level } });
      scene.play('next', 'sideways hike block');
      expect([scene.verdict('block 1'), scene.view().fight.damage.wounds]).toEqual([
        'noBlock',
        inHand + discarded,
      ]);
      scene.play('next');
      expect([wounds(scene.me.hand), wounds(scene.me.discards)]).toEqual([inHand, discarded]);
    },
  );

  test('a quick enemy takes double Block', () => {
    const scene = fighting('grey-pack', { hand: ['raise-shield', 'hike'] });
    scene.play('next', 'play raise-shield block');
    expect(scene.verdict('block 1')).toBe('noBlock');
    scene.play('sideways hike block', 'block 1');
    expect([scene.view().fight.step, scene.me.wounds]).toEqual(['attack', 0]);
  });

  test('points may be split between several challenged roamers', () => {
    const scene = fighting('footpads', {
      hand: ['heavy-blow'],
      map: { '0,1': 'grey-pack', '-1,0': 'tusker' },
    });
    scene.play('challenge 0,1');
    expect(scene.verdict('challenge 0,1')).toBe('alreadyFighting');
    scene.play('next');
    expect(scene.verdict('challenge -1,0')).toBe('notJoining');
    scene.play('next', 'die ember', 'power heavy-blow attack', 'strike 2', 'strike 1');
    expect([scene.me.fame, scene.me.reputation]).toEqual([5, 2]);
  });

  test("a hand limit of this fight's wounds discards every other card", () => {
    const left = (second) => {
      const scene = fighting('lindworm', { hand: ['hike', 'wound'], map: { '0,1': second } });
      scene.play('challenge 0,1', 'next', 'next');
      return scene.me.hand.includes('hike');
    };
    expect([left('grey-pack'), left('footpads')]).toEqual([true, false]);
  });

  test('after a failed assault the hero goes back, and the dead stay dead', () => {
    const scene = assault('city usurper gate-captain', { hand: ['wardens-horn'] });
    scene.play('power wardens-horn siege', 'strike 2', 'next', 'next', 'next');
    expect([HEXES.names[scene.me.hex], hexAt(scene, '1,0').defenders]).toEqual([
      '0,0',
      ['usurper'],
    ]);
  });

  test('everybody wins when the last defender falls, and the score counts the turns ahead', () => {
    const scene = assault('city wall-archers', {
      seats: 2,
      hand: ['wardens-horn', 'longbow', 'cinder-rain', 'wound'],
      crystals: ['leaf', 'leaf', 'tide'],
      map: { '0,1': 'tusker' },
    });
    scene.play('power wardens-horn siege', 'strike 1');
    expect(scene.match.winners).toEqual([0, 1]);
    const scores = scene.view().heroes.map(({ score }) => score.map(({ amount }) => amount));
    expect(scores).toEqual([
      [5, 0, 3, 1, -2, 10 + 2 * 23],
      [0, 0, 0, 0, 0, 10 + 2 * 24],
    ]);
  });
});
