import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { HEXES_IN, SLOT_NAMES } from '../../../src/games/expedition/content/layout.ts';
import expedition from '../../../src/games/expedition/game.ts';
import { layTile } from '../../../src/games/expedition/rules/map/tiles.ts';
import { begin } from '../../../src/testing/play.ts';
import { assault, createScene, hex } from './scene.ts';

describe('the map', () => {
  test('terrain costs differ by day and by night', () => {
    const map = {
      '1,0': 'hills',
      '0,1': 'woods',
      '-1,1': 'dunes',
      '-1,0': 'marsh',
      '0,-1': 'lake',
      '1,-1': 'peak',
    };
    const costs = (round) =>
      createScene({ map, round })
        .view()
        .hexes.map(({ cost }) => cost ?? '-')
        .join('');
    expect([costs(1), costs(2)]).toEqual(['23344--', '23425--']);
  });

  test('a step is refused with its reason', () => {
    const scene = createScene({
      hand: ['hike'],
      map: { '1,0': 'hills', '0,1': 'lake', '-1,1': 'tusker', '2,0': 'meadow' },
    });
    scene.play('play hike move');
    expect(['step 1,0', 'step 0,1', 'step -1,1', 'step 2,0'].map(scene.verdict)).toEqual([
      'noMove',
      'impassable',
      'roamerThere',
      'notBeside',
    ]);
  });

  test('a reveal costs 2 Move and gives 1 fame, from a hex that touches the slot', () => {
    const scene = createScene({ hand: ['hike'], at: '1,0' });
    scene.play('play hike move');
    expect(
      scene
        .legal()
        .filter((text) => text.startsWith('reveal'))
        .sort(),
    ).toEqual(['reveal 2,1', 'reveal 3,-2']);
    scene.play('reveal 2,1');
    expect([scene.points.move, scene.me.fame, scene.view().hexes.length]).toEqual([0, 1, 14]);
    expect(SLOT_NAMES.slice(1, 7).sort()).toEqual(['-1,3', '-2,-1', '-3,2', '1,-3', '2,1', '3,-2']);
  });

  test('outer tiles come first, only centres are impassable, and things take distinct hexes', () => {
    fc.assert(
      fc.property(fc.nat(), fc.integer({ min: 1, max: 4 }), (seed, seats) => {
        const { state } = begin(expedition, { seed: String(seed), seats }).match;
        const layers = [];
        for (let slot = 1; state.map.tilesLeft > 0; slot++) {
          layTile(state, slot);
          const tile = state.content.mapTiles[state.laid[slot]];
          const open = HEXES_IN[slot].filter(
            (each) => state.content.terrain[state.terrain[each]].cost,
          );
          expect(open.slice(-6)).toEqual(HEXES_IN[slot].slice(1));
          const things = open.filter((each) => state.site[each] >= 0 !== state.roamer[each] >= 0);
          expect(things).toHaveLength(
            tile.sites.length + tile.roamers.length + (tile.centre ? 1 : 0),
          );
          layers.push(tile.layer[0]);
        }
        expect(layers.join('')).toMatch(
          [/^o{5}ii$/, /^o{7}ii$/, /^o{9}iii$/, /^o{11}iii$/][seats - 1],
        );
        expect(state.garrison.filter((enemy) => enemy >= 0)).toHaveLength([5, 7, 8, 9][seats - 1]);
      }),
      { numRuns: 40, seed: 1 },
    );
  });

  test('a step past a roamer is ambushed, unless its toll is paid', () => {
    const setup = { hand: ['road-talk'], crystals: ['tide'], map: { '1,0': 'tusker' } };
    const [rash, wary, paying] = [createScene(setup), createScene(setup), createScene(setup)];
    for (const scene of [rash, wary]) scene.play('play road-talk move');
    expect(['toll 0,1', 'toll -1,0'].map(rash.verdict)).toEqual(['noInfluence', 'noToll']);
    rash.play('step 0,1');
    wary.play('step -1,0');
    paying.play('crystal tide', 'power road-talk move', 'toll 0,1');
    expect([rash.view().fight.cause, wary.phase, paying.phase, paying.points.influence]).toEqual([
      'ambush',
      'movement',
      'movement',
      0,
    ]);
  });

  test('an assault and an ambush make one fight, in which only the defender is walled (E17)', () => {
    const { foes } = assault('keep pike-wall', { map: { '0,1': 'footpads' } }).view().fight;
    expect(foes.map(({ enemy, isWalled }) => [enemy, isWalled])).toEqual([
      ['pike-wall', true],
      ['footpads', false],
    ]);
  });

  test('a route warns of its fight, and names the cards that would pay for it', () => {
    const scene = createScene({
      hand: ['sling', 'kindle', 'hike'],
      pool: ['tide', 'tide', 'tide'],
      map: { '1,0': 'marsh keep slingers' },
    });
    const route = scene.view().prompt.routes.find((each) => each.hex === hex('1,0'));
    expect(route).toMatchObject({
      cost: 4,
      fight: { cause: 'assault', enemies: ['slingers'] },
    });
    expect(route.payment.places.toSorted()).toEqual([1, 2]);
    scene.play(...route.payment.commands);
    expect([scene.asked, scene.me.hand]).toEqual(['fight', ['sling']]);
  });
});
