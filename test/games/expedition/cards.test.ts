import { expect, test } from 'vitest';
import { content } from '../../../src/games/expedition/content/index.ts';
import { createScene, hex, ofType, playCard } from './scene.ts';

/** The basic options and the powered ones, as the rule book gives them. */
const POINTS = {
  hike: ['move 2', 'move 4'],
  shortcut: ['move 2', 'move 3'],
  'road-talk': ['move 2 influence 1', 'move 3 influence 3'],
  'sword-arm': ['attack 2|block 2', 'attack 4|block 4'],
  'raise-shield': ['block 3', 'block 6'],
  sling: ['ranged 2', 'siege 3'],
  'fair-words': ['influence 3', 'influence 5'],
  'lead-the-charge': ['attack 3|block 2', 'attack 5'],
  'run-and-shoot': ['move 2|ranged 2', 'move 4|ranged 4'],
  'safe-conduct': ['influence 3|block 3', 'influence 6|block 5'],
  'heavy-blow': ['attack 4', 'attack 7'],
  'battering-ram': ['siege 2', 'siege 5'],
  'running-fight': ['move 3|attack 3', 'move 5|attack 5'],
  longbow: ['ranged 3', 'ranged 5'],
  'fresh-horses': ['move 4', 'move 6'],
  sappers: ['move 2|siege 2', 'move 4|siege 4'],
  'turn-the-blade': ['block 4', 'block 6 attack 2'],
  'open-purse': ['influence 4|move 2', 'influence 7'],
  'stand-fast': ['attack 3|block 3', 'attack 5|block 6'],
  'cinder-rain': ['ranged 5', 'siege 8'],
  'deer-paths': ['move 3', 'move 4'],
  'thick-fog': ['block 7'],
  'spring-flood': ['siege 4', 'siege 9'],
  'old-kings-axe': ['attack 5', 'attack 12'],
  'pilgrims-boots': ['move 4', 'move 10'],
  'wardens-horn': ['siege 3', 'siege 9'],
  'mirror-shield': ['block 5'],
};

test.each(Object.entries(POINTS))('%s gives %j', (id, sides) => {
  for (const [side, options] of sides.entries()) {
    for (const option of options.split('|')) {
      const scene = playCard(id, ['play', 'power'][side], option.split(' ')[0]);
      const given = Object.entries(scene.points).filter(([, amount]) => amount > 0);
      expect(given.flat().join(' ')).toBe(option);
      expect(scene.view().mana).toEqual([]);
    }
  }
});

const WOUNDED = { hand: Array(5).fill('wound'), discards: ['wound'] };
const costs = (scene) =>
  scene
    .view()
    .hexes.slice(0, 4)
    .map(({ cost }) => cost);
const ROUGH = { map: { '1,0': 'hills', '0,1': 'marsh', '-1,1': 'lake' } };

/** The wounds healed and the cards drawn. */
function healAndDraw(id, verb, lead = 'heal') {
  const { me } = playCard(id, verb, lead, WOUNDED);
  return [6 - me.wounds, me.hand.filter((card) => card !== 'wound').length];
}

const blocksAll = (id) => () =>
  expect(playCard(id, 'power', 'block-all').view().fight).toMatchObject({
    damage: { wounds: 0 },
    foes: [{ standing: 'blocked' }],
  });

const EFFECTS = {
  shortcut: () =>
    expect(costs(playCard('shortcut', 'power', 'move', ROUGH))).toEqual([2, 2, 4, undefined]),
  'deer-paths'() {
    expect(costs(playCard('deer-paths', 'play', 'move', ROUGH))).toEqual([2, 2, 2, undefined]);
    expect(costs(playCard('deer-paths', 'power', 'move', ROUGH))).toEqual([1, 1, 1, undefined]);
  },
  poultice: () =>
    expect([healAndDraw('poultice', 'play'), healAndDraw('poultice', 'power')]).toEqual([
      [1, 0],
      [2, 0],
    ]),
  'field-surgery': () =>
    expect([healAndDraw('field-surgery', 'play'), healAndDraw('field-surgery', 'power')]).toEqual([
      [1, 1],
      [3, 1],
    ]),
  'green-sleep': () =>
    expect([
      healAndDraw('green-sleep', 'play'),
      healAndDraw('green-sleep', 'power', 'cure'),
    ]).toEqual([
      [3, 0],
      [6, 0],
    ]),
  'abbots-cup': () =>
    expect([healAndDraw('abbots-cup', 'play'), healAndDraw('abbots-cup', 'power')]).toEqual([
      [2, 0],
      [4, 3],
    ]),
  kindle() {
    const basic = playCard('kindle', 'play', 'mana');
    basic.play('choose tide');
    expect(basic.view().mana).toEqual(['tide']);
    const powered = playCard('kindle', 'power', 'crystal');
    powered.play('choose leaf', 'choose ember');
    expect([powered.me.crystals, powered.view().mana]).toEqual([
      ['leaf', 'leaf', 'tide'],
      ['ember'],
    ]);
  },
  forage() {
    const basic = playCard('forage', 'play', 'crystal', { hand: ['hike'], crystals: [] });
    basic.play('choose ember');
    expect([basic.me.crystals, basic.phase]).toEqual([['ember'], 'ended']);
    const powered = playCard('forage', 'power', 'crystal');
    powered.play('choose tide', 'choose tide');
    expect(powered.verdict('choose tide')).toBe('crystalsFull');
    powered.play('choose leaf');
    expect(powered.me.crystals).toEqual(['ember', 'leaf', 'tide', 'tide', 'tide']);
  },
  'read-the-signs'() {
    const basic = playCard('read-the-signs', 'play', 'draw', { hand: ['wound'] });
    expect([basic.me.hand.length, basic.verdict('choose wound')]).toEqual([3, 'woundStays']);
    basic.play(basic.legal()[0]);
    expect([basic.me.hand.length, basic.me.discards.length]).toEqual([2, 1]);
    expect(playCard('read-the-signs', 'power', 'draw').me.hand).toHaveLength(3);
  },
  'second-wind'() {
    expect(playCard('second-wind', 'play', 'draw').me.hand).toHaveLength(2);
    const powered = playCard('second-wind', 'power', 'draw');
    expect([powered.me.hand.length, powered.asked]).toEqual([3, 'mana']);
  },
  drill() {
    const alone = createScene({ hand: ['drill', 'wound'] });
    alone.play('end-movement');
    expect(alone.verdict('play drill remove')).toBe('nothingToRemove');
    const basic = playCard('drill', 'play', 'remove', { hand: ['hike', 'sling'] });
    basic.play('choose hike');
    expect([basic.me.hand, basic.me.discards, basic.phase]).toEqual([['sling'], [], 'ended']);
    const powered = playCard('drill', 'power', 'remove', { hand: ['hike'] });
    powered.play('choose hike');
    expect(powered.asked).toBe('offer');
  },
  'far-thunder'() {
    const map = { '1,0': 'tusker', '2,0': 'grey-pack', '3,0': 'footpads' };
    const slain = (events) => ofType(events, 'EnemyDefeated').map(({ enemy }) => enemy);
    expect(slain(playCard('far-thunder', 'play', 'smite', { map }).events)).toEqual(['grey-pack']);
    const powered = playCard('far-thunder', 'power', 'smite', { map });
    expect(powered.legal()).toEqual(['smite 1,0', 'smite 2,0']);
    powered.play('smite 1,0');
    expect([powered.me.fame, powered.me.reputation, powered.state.roamer[hex('1,0')]]).toEqual([
      3, 1, -1,
    ]);
  },
  'thick-fog': blocksAll('thick-fog'),
  'mirror-shield': blocksAll('mirror-shield'),
  'turn-the-blade'() {
    const scene = playCard('turn-the-blade', 'power', 'block');
    scene.play('block 1');
    expect([scene.view().fight.step, scene.points.attack, scene.points.block]).toEqual([
      'attack',
      2,
      0,
    ]);
  },
  'bottled-dawn'() {
    const basic = playCard('bottled-dawn', 'play', 'mana');
    basic.play('choose leaf', 'choose tide');
    expect(basic.view().mana).toEqual(['leaf', 'tide']);
    expect(
      playCard('bottled-dawn', 'power', 'hoard', { crystals: ['leaf', 'leaf'] }).me.crystals.join(),
    ).toBe('ember,ember,leaf,leaf,leaf,tide,tide');
  },
  wound() {
    const scene = createScene({ hand: ['wound', 'hike'] });
    expect(['sideways wound move', 'play wound move'].map(scene.verdict)).toEqual([
      'wound',
      'wound',
    ]);
    scene.play('do-nothing');
    expect(scene.verdict('discard wound')).toBe('woundStays');
  },
};

test.each(Object.entries(EFFECTS))('%s does what it says', (_, check) => check());

test('every card is tested', () => {
  expect(Object.keys({ ...POINTS, ...EFFECTS }).sort()).toEqual(
    Object.keys(content.data.cards).sort(),
  );
});

test.each([
  ['cards.hike.playTiming=combat_only', /move could never be played/],
  ['cards.far-thunder.isAction=false', /only a card that is an action can smite/],
  ['cards.wound.sideways=1', /a wound has no use/],
  ['cards.hike.colour=null', /have a colour/],
  ['cards.sword-arm.basic.1.0.kind=attack', /different effect/],
  ['tiles.a.sites.0=vilage', /did you mean "village"/],
  ['tiles.city=null', /must have a centre/],
  ['rules.home.0=lake', /passable terrain/],
  ['rules.turnsPerRound=1', /no turns/],
  ['levels.1.fame=2', /more fame than the last/],
])('%s is refused at load', (change, message) => {
  expect(() => createScene({ sets: [change] })).toThrow(message);
});
