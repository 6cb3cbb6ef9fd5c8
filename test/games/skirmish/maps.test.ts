import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import skirmish from '../../../src/games/skirmish/game.ts';
import { begin } from '../../../src/testing/play.ts';

describe('maps', () => {
  function expectFair({ match }) {
    const { terrain, board, position, units } = match.state;
    expect([...terrain].reverse()).toEqual([...terrain]);
    for (let rank = 0; rank < units.length; rank += 2) {
      expect(position.tile[units[rank + 1]]).toBe(board.opposite(position.tile[units[rank]]));
    }
    expect(match.findViolation()).toBeUndefined();
  }

  test('there are at least six designed maps, each the same from both sides for 16 units', () => {
    const ids = Object.keys(skirmish.content.data.maps);
    expect(ids.length).toBeGreaterThanOrEqual(6);
    for (const map of ids) expectFair(begin(skirmish, { options: { map, units: '16' } }));
  });

  test('generated maps of any size are fair, and pass the checks on designed ones', () => {
    const side = fc.integer({ min: 8, max: 64 }).map(String);
    fc.assert(
      fc.property(
        fc.string(),
        side,
        side,
        fc.constantFrom('beacons', 'ford'),
        (seed, width, height, objective) => {
          const squad = Array(16).fill('mender').join();
          const history = begin(skirmish, {
            seed,
            options: { map: 'generated', width, height, objective, blue: squad, red: squad },
          });
          expectFair(history);
          const { terrain, content } = history.match.state;
          const rows = Array.from(terrain, (index) => content.terrain[index].glyph)
            .join('')
            .match(new RegExp(`.{${width}}`, 'g'));
          begin(skirmish, { content: { maps: { copy: { name: 'Copy', rows } } } });
        },
      ),
      { seed: 1, numRuns: 40 },
    );
  });

  test('a map too small for the squads, or a size for a designed map, is refused', () => {
    const content = { maps: { tiny: { name: 'Tiny', rows: ['....'] } } };
    expect(() => begin(skirmish, { content, options: { map: 'tiny' } })).toThrow(
      'tiny has no room',
    );
    expect(() => begin(skirmish, { options: { map: 'ford', width: '20' } })).toThrow(
      'only to map=generated',
    );
  });
});
