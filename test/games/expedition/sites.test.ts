import { describe, expect, test } from 'vitest';
import { assault, createScene, idle, ofType } from './scene.ts';

describe('sites', () => {
  const HORN = { hand: ['wardens-horn', 'hike'], hero: { level: 7 } };
  const gained = (scene, events) =>
    ofType(events, 'CardGained').map(({ card }) => scene.view().glossary.cards[card].type);

  test('a village sells any number of things, and reputation counts once', () => {
    const scene = createScene({
      hand: ['open-purse', 'hike', 'wound'],
      hero: { reputation: 1 },
      map: { '0,0': 'village' },
    });
    scene.play('interact', 'play open-purse influence', 'buy heal');
    expect(['buy heal', 'buy crystal', 'buy spell'].map(scene.verdict)).toEqual([
      'unhurt',
      'noInfluence',
      'notSold',
    ]);
    scene.play('sideways hike influence', 'buy crystal', 'choose leaf');
    expect([scene.me.wounds, scene.me.crystals, scene.points.influence]).toEqual([0, ['leaf'], 0]);
  });

  test('a bought card goes on top of the deck, and the offer is refilled', () => {
    const scene = createScene({ hand: ['fair-words', 'fair-words'], map: { '0,0': 'monastery' } });
    const [offered] = scene.view().offers;
    scene.play(
      'interact',
      'play fair-words influence',
      'play fair-words influence',
      'buy advanced',
      `take ${offered}`,
      'leave',
    );
    expect([scene.me.hand[0], scene.view().offers.length]).toEqual([offered, 6]);
  });

  test('a burned monastery gives an artifact and is gone; one that survives is closed', () => {
    const won = createScene({ ...HORN, map: { '0,0': 'monastery' } });
    expect(
      gained(won, won.play('burn', 'power wardens-horn siege', 'strike 1', 'draw-up')),
    ).toEqual(['artifact']);
    expect([won.me.reputation, won.verdict('interact'), won.verdict('burn')]).toEqual([
      -3,
      'nobodyHere',
      'nothingToBurn',
    ]);
    const lost = createScene({ seats: 2, map: { '0,0': 'monastery' } });
    lost.play('burn', 'next', 'next', 'next');
    expect(lost.verdict('interact')).toBe('legal');
    idle(lost, 1);
    expect(lost.verdict('interact')).toBe('closed');
  });

  test('a keep costs reputation, draws its taker an extra card, and then trades', () => {
    const scene = assault('keep pike-wall', HORN);
    scene.play('power wardens-horn siege', 'strike 1', 'draw-up');
    expect([scene.me.reputation, scene.me.hand.length, scene.verdict('interact')]).toEqual([
      -1,
      7,
      'legal',
    ]);
  });

  test('a tower gives an offered spell', () => {
    const scene = assault('tower lamp-keeper', HORN);
    scene.play('power wardens-horn siege', 'strike 1');
    expect(gained(scene, scene.play(scene.legal()[0]))).toEqual(['spell']);
  });

  test('a ruin is explored by choice, and once; an empty supply gives fame instead', () => {
    const sets = [
      'old-kings-axe',
      'pilgrims-boots',
      'bottled-dawn',
      'abbots-cup',
      'mirror-shield',
    ].map((id) => `cards.${id}.copies=0`);
    const scene = assault('ruin fen-troll', { ...HORN, sets });
    expect(scene.phase).toBe('movement');
    scene.play('explore', 'power wardens-horn siege', 'strike 1', 'draw-up');
    expect([scene.me.fame, scene.verdict('explore')]).toEqual([5 + 2, 'nothingToExplore']);
  });

  test('a mine gives a crystal at the end of any turn, up to three', () => {
    const scene = createScene({ hand: ['hike'], map: { '0,0': 'mine' } });
    scene.play('rest', 'discard hike', 'confirm');
    expect(scene.me.crystals).toEqual(['tide']);
    idle(scene, 4);
    expect(scene.me.crystals).toHaveLength(3);
  });
});
