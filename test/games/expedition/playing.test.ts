import { describe, expect, test } from 'vitest';
import { createScene, fighting, NIGHT, playCard } from './scene.ts';

describe('ways to play', () => {
  test('sideways gives 1 of what the moment takes, whatever the timing, and never Ranged or Siege', () => {
    const sideways = (scene) =>
      scene
        .legal()
        .filter((text) => text.startsWith('sideways'))
        .map((text) => text.split(' ')[2]);
    expect(sideways(createScene({ hand: ['raise-shield'] }))).toEqual(['move']);
    const scene = createScene({ hand: ['hike', 'hike'], map: { '1,0': 'tusker' } });
    expect(sideways(scene)).toEqual(['move', 'influence']);
    scene.play('challenge 1,0');
    expect(sideways(scene)).toEqual([]);
    scene.play('next');
    expect(sideways(scene)).toEqual(['block']);
    scene.play('next', 'sideways hike attack');
    expect(scene.points.attack).toBe(1);
  });

  test('a spell is powered only at night', () => {
    const scene = fighting('tusker', {
      hand: ['cinder-rain'],
      crystals: ['ember'],
      pool: ['star', 'star', 'leaf'],
    });
    scene.play('crystal ember');
    expect(['die star', 'power cinder-rain siege'].map(scene.verdict)).toEqual([
      'starByDay',
      'nightOnly',
    ]);
  });

  test('a powered artifact leaves the game, and a basic one is discarded', () => {
    const kept = (verb) => {
      const scene = playCard('pilgrims-boots', verb, 'move');
      scene.play('do-nothing');
      return scene.me.discards;
    };
    expect([kept('play'), kept('power')]).toEqual([['pilgrims-boots'], []]);
  });

  test('one die a turn; a star is any colour by day only; the die is rolled again at the end', () => {
    const day = createScene({ pool: ['star', 'leaf', 'leaf'] });
    expect(day.verdict('die tide')).toBe('noSuchDie');
    day.play('star tide');
    expect([day.view().mana, day.verdict('die leaf')]).toEqual([['tide'], 'oneDie']);
    day.state.diceControl.force([1]);
    day.play('do-nothing');
    expect([day.view().pool.map(({ face }) => face), day.view().mana]).toEqual([
      ['ember', 'leaf', 'leaf'],
      [],
    ]);
    expect(createScene(NIGHT).verdict('star tide')).toBe('starByNight');
  });

  test('at night a pool of nothing but stars is rolled again', () => {
    const scene = createScene({ round: 2, pool: ['star', 'star', 'leaf'] });
    scene.state.diceControl.force([4, 1, 2, 3]);
    scene.play('die leaf', 'do-nothing');
    expect(scene.view().pool.map(({ face }) => face)).toEqual(['ember', 'leaf', 'tide']);
  });
});

describe('skills', () => {
  test.each([
    ['long-legs', [], { move: 1 }],
    ['known-face', [], { influence: 2 }],
    ['good-eye', ['challenge 1,0'], { siege: 1 }],
    ['buckler', ['challenge 1,0', 'next'], { block: 2 }],
    ['keen-edge', ['challenge 1,0', 'next', 'next'], { attack: 1 }],
  ])('%s gives its points once', (id, approach, points) => {
    const scene = createScene({ skills: [id], map: { '1,0': 'tusker' } });
    scene.play(...approach, `skill ${id}`);
    expect(scene.points).toMatchObject(points);
    expect(scene.verdict(`skill ${id}`)).toBe('skillSpent');
  });

  test('a skill for the round stays spent when a skill for the turn comes back', () => {
    const scene = createScene({
      hand: ['wound'],
      skills: ['deep-breath', 'prospector', 'thick-skin', 'long-legs'],
    });
    scene.play(
      'skill deep-breath',
      'skill prospector',
      'choose leaf',
      'skill thick-skin',
      'skill long-legs',
    );
    expect([scene.me.hand.length, scene.me.crystals, scene.me.wounds]).toEqual([2, ['leaf'], 0]);
    scene.play('do-nothing', 'draw-up');
    expect(scene.me.skills.filter(({ isReady }) => isReady)).toEqual([
      { id: 'long-legs', isReady: true },
    ]);
  });

  test('a healing skill is barred in a fight', () => {
    expect(fighting('tusker', { skills: ['thick-skin'] }).verdict('skill thick-skin')).toBe(
      'notInFight',
    );
  });
});
