import { describe, expect, test } from 'vitest';
import expedition from '../../../src/games/expedition/game.ts';
import { begin } from '../../../src/testing/play.ts';
import { createScene, idle, ofType } from './scene.ts';

const turnsOf = (events) => ofType(events, 'TurnStarted').map(({ seat }) => seat);

describe('rounds', () => {
  test('a hero sets out with 16 cards, 5 of them in hand, beside three of each offer', () => {
    const { match } = begin(expedition, { seats: 4 });
    const view = expedition.view(match.state, 3, { liveMatch: () => match });
    for (const hero of view.heroes)
      expect([hero.hand.length, hero.deck, hero.armour, hero.hex]).toEqual([5, 11, 2, 0]);
    expect(view.offers.map((id) => view.glossary.cards[id].type).join()).toBe(
      'advanced,advanced,advanced,spell,spell,spell',
    );
    expect(view.pool).toHaveLength(6);
  });

  test('the first seat rotates, night follows day, and every card is shuffled back', () => {
    const scene = createScene({ seats: 3, discards: ['wound'], options: { turnsPerRound: '2' } });
    expect(turnsOf(idle(scene, 8))).toEqual([1, 2, 0, 1, 2, 1, 2, 0]);
    expect([scene.view().isNight, scene.me.discards, scene.me.deck]).toEqual([true, [], 12]);
  });

  test('a hero may turn in with an empty deck, and must with an empty hand too', () => {
    const sets = [
      'hike',
      'sword-arm',
      'fair-words',
      'shortcut',
      'road-talk',
      'sling',
      'forage',
      'kindle',
      'poultice',
    ].map((id) => `cards.${id}.copies=0`);
    const hand = ['raise-shield', 'lead-the-charge'];
    expect(createScene().verdict('turn-in')).toBe('deckLeft');
    const willing = createScene({ sets, hand });
    willing.play('turn-in');
    const forced = createScene({ sets, hand });
    forced.play(...hand.map((id) => `sideways ${id} move`), 'do-nothing');
    expect([willing.view().round, forced.view().round]).toEqual([2, 2]);
  });
});

test('levels come when the turn has ended, each with its gain', () => {
  const scene = createScene({ hand: ['hike'], hero: { fame: 21 } });
  expect(scene.me.level).toBe(1);
  scene.play('do-nothing');
  const asked = [];
  while (scene.asked !== 'tidy') {
    asked.push(scene.asked === 'skill' ? scene.legal().length : scene.asked);
    scene.play(scene.legal()[0]);
  }
  expect(asked).toEqual(['offer', 2, 'offer', 2]);
  expect(scene.me).toMatchObject({ level: 5, armour: 3, handLimit: 6 });
});
