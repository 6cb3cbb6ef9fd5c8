import { describe, expect, test } from 'vitest';
import { content } from '../../../src/games/expedition/content/index.ts';
import { fighting, hex, ofType, scene } from './scene.ts';

const NIGHT = { round: 2, pool: ['star', 'leaf', 'tide'], crystals: ['ember', 'leaf', 'tide'] };

/** By night, with the mana for one side of the card in hand, at the moment for these points. */
function ready(id, verb, lead, { hand = [], ...setup } = {}) {
  const { type, colour } = content.data.cards[id];
  const table = scene({
    ...NIGHT,
    hand: [id, ...hand],
    map: { '0,0': 'village', '1,0': 'lindworm' },
    ...setup,
  });
  const approach = {
    influence: ['interact'],
    ranged: ['challenge 1,0'],
    siege: ['challenge 1,0'],
    block: ['challenge 1,0', 'next'],
    'block-all': ['challenge 1,0', 'next'],
    attack: ['challenge 1,0', 'next', 'next'],
  };
  table.play(...(approach[lead] ?? (content.data.cards[id].isAction ? ['end-movement'] : [])));
  const command = `${verb} ${id} ${lead}`;
  if (type === 'spell' || (verb === 'power' && colour)) {
    expect(table.verdict(command)).toBe('noMana');
    table.play(`crystal ${colour}`);
  }
  if (type === 'spell' && verb === 'power') {
    expect(table.verdict(command)).toBe('noStar');
    table.play('die star');
  }
  table.events = table.play(command);
  return table;
}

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
      const table = ready(id, ['play', 'power'][side], option.split(' ')[0]);
      const given = Object.entries(table.points).filter(([, amount]) => amount > 0);
      expect(given.flat().join(' ')).toBe(option);
      expect(table.view().mana).toEqual([]);
    }
  }
});

const WOUNDED = { hand: Array(5).fill('wound'), discards: ['wound'] };
const costs = (table) =>
  table
    .view()
    .hexes.slice(0, 4)
    .map(({ cost }) => cost);
const ROUGH = { map: { '1,0': 'hills', '0,1': 'marsh', '-1,1': 'lake' } };

/** The wounds healed and the cards drawn. */
function tended(id, verb, lead = 'heal') {
  const { me } = ready(id, verb, lead, WOUNDED);
  return [6 - me.wounds, me.hand.filter((card) => card !== 'wound').length];
}

const blocksAll = (id) => () =>
  expect(ready(id, 'power', 'block-all').view().fight).toMatchObject({
    woundsToCome: 0,
    foes: [{ standing: 'blocked' }],
  });

const EFFECTS = {
  shortcut: () =>
    expect(costs(ready('shortcut', 'power', 'move', ROUGH))).toEqual([2, 2, 4, undefined]),
  'deer-paths'() {
    expect(costs(ready('deer-paths', 'play', 'move', ROUGH))).toEqual([2, 2, 2, undefined]);
    expect(costs(ready('deer-paths', 'power', 'move', ROUGH))).toEqual([1, 1, 1, undefined]);
  },
  poultice: () =>
    expect([tended('poultice', 'play'), tended('poultice', 'power')]).toEqual([
      [1, 0],
      [2, 0],
    ]),
  'field-surgery': () =>
    expect([tended('field-surgery', 'play'), tended('field-surgery', 'power')]).toEqual([
      [1, 1],
      [3, 1],
    ]),
  'green-sleep': () =>
    expect([tended('green-sleep', 'play'), tended('green-sleep', 'power', 'cure')]).toEqual([
      [3, 0],
      [6, 0],
    ]),
  'abbots-cup': () =>
    expect([tended('abbots-cup', 'play'), tended('abbots-cup', 'power')]).toEqual([
      [2, 0],
      [4, 3],
    ]),
  kindle() {
    const basic = ready('kindle', 'play', 'mana');
    basic.play('choose tide');
    expect(basic.view().mana).toEqual(['tide']);
    const powered = ready('kindle', 'power', 'crystal');
    powered.play('choose leaf', 'choose ember');
    expect([powered.me.crystals, powered.view().mana]).toEqual([
      ['leaf', 'leaf', 'tide'],
      ['ember'],
    ]);
  },
  forage() {
    const basic = ready('forage', 'play', 'crystal', { hand: ['hike'], crystals: [] });
    basic.play('choose ember');
    expect([basic.me.crystals, basic.phase]).toEqual([['ember'], 'ended']);
    const powered = ready('forage', 'power', 'crystal');
    powered.play('choose tide', 'choose tide');
    expect(powered.verdict('choose tide')).toBe('crystalsFull');
    powered.play('choose leaf');
    expect(powered.me.crystals).toEqual(['ember', 'leaf', 'tide', 'tide', 'tide']);
  },
  'read-the-signs'() {
    const basic = ready('read-the-signs', 'play', 'draw', { hand: ['wound'] });
    expect([basic.me.hand.length, basic.verdict('choose wound')]).toEqual([3, 'woundStays']);
    basic.play(basic.legal()[0]);
    expect([basic.me.hand.length, basic.me.discards.length]).toEqual([2, 1]);
    expect(ready('read-the-signs', 'power', 'draw').me.hand).toHaveLength(3);
  },
  'second-wind'() {
    expect(ready('second-wind', 'play', 'draw').me.hand).toHaveLength(2);
    const powered = ready('second-wind', 'power', 'draw');
    expect([powered.me.hand.length, powered.asked]).toEqual([3, 'mana']);
  },
  drill() {
    const alone = scene({ hand: ['drill', 'wound'] });
    alone.play('end-movement');
    expect(alone.verdict('play drill remove')).toBe('nothingToRemove');
    const basic = ready('drill', 'play', 'remove', { hand: ['hike', 'sling'] });
    basic.play('choose hike');
    expect([basic.me.hand, basic.me.discards, basic.phase]).toEqual([['sling'], [], 'ended']);
    const powered = ready('drill', 'power', 'remove', { hand: ['hike'] });
    powered.play('choose hike');
    expect(powered.asked).toBe('offer');
  },
  'far-thunder'() {
    const map = { '1,0': 'tusker', '2,0': 'grey-pack', '3,0': 'footpads' };
    const slain = (events) => ofType(events, 'EnemyDefeated').map(({ enemy }) => enemy);
    expect(slain(ready('far-thunder', 'play', 'smite', { map }).events)).toEqual(['grey-pack']);
    const powered = ready('far-thunder', 'power', 'smite', { map });
    expect(powered.legal()).toEqual(['smite 1,0', 'smite 2,0']);
    powered.play('smite 1,0');
    expect([powered.me.fame, powered.me.reputation, powered.state.roamer[hex('1,0')]]).toEqual([
      3, 1, -1,
    ]);
  },
  'thick-fog': blocksAll('thick-fog'),
  'mirror-shield': blocksAll('mirror-shield'),
  'turn-the-blade'() {
    const table = ready('turn-the-blade', 'power', 'block');
    table.play('block 1');
    expect([table.view().fight.step, table.points.attack, table.points.block]).toEqual([
      'attack',
      2,
      0,
    ]);
  },
  'bottled-dawn'() {
    const basic = ready('bottled-dawn', 'play', 'mana');
    basic.play('choose leaf', 'choose tide');
    expect(basic.view().mana).toEqual(['leaf', 'tide']);
    expect(
      ready('bottled-dawn', 'power', 'hoard', { crystals: ['leaf', 'leaf'] }).me.crystals.join(),
    ).toBe('ember,ember,leaf,leaf,leaf,tide,tide');
  },
  wound() {
    const table = scene({ hand: ['wound', 'hike'] });
    expect(['sideways wound move', 'play wound move'].map(table.verdict)).toEqual([
      'wound',
      'wound',
    ]);
    table.play('do-nothing');
    expect(table.verdict('discard wound')).toBe('woundStays');
  },
};

test.each(Object.entries(EFFECTS))('%s does what it says', (_, check) => check());

test('every card is tested', () => {
  expect(Object.keys({ ...POINTS, ...EFFECTS }).sort()).toEqual(
    Object.keys(content.data.cards).sort(),
  );
});

describe('ways to play', () => {
  test('sideways gives 1 of what the moment takes, whatever the timing, and never Ranged or Siege', () => {
    const sideways = (table) =>
      table
        .legal()
        .filter((text) => text.startsWith('sideways'))
        .map((text) => text.split(' ')[2]);
    expect(sideways(scene({ hand: ['raise-shield'] }))).toEqual(['move']);
    const table = scene({ hand: ['hike', 'hike'], map: { '1,0': 'tusker' } });
    expect(sideways(table)).toEqual(['move', 'influence']);
    table.play('challenge 1,0');
    expect(sideways(table)).toEqual([]);
    table.play('next');
    expect(sideways(table)).toEqual(['block']);
    table.play('next', 'sideways hike attack');
    expect(table.points.attack).toBe(1);
  });

  test('a spell is powered only at night', () => {
    const table = fighting('tusker', {
      hand: ['cinder-rain'],
      crystals: ['ember'],
      pool: ['star', 'star', 'leaf'],
    });
    table.play('crystal ember');
    expect(['die star', 'power cinder-rain siege'].map(table.verdict)).toEqual([
      'starByDay',
      'nightOnly',
    ]);
  });

  test('a powered artifact leaves the game, and a basic one is discarded', () => {
    const kept = (verb) => {
      const table = ready('pilgrims-boots', verb, 'move');
      table.play('do-nothing');
      return table.me.discards;
    };
    expect([kept('play'), kept('power')]).toEqual([['pilgrims-boots'], []]);
  });

  test('one die a turn; a star is any colour by day only; the die is rolled again at the end', () => {
    const day = scene({ pool: ['star', 'leaf', 'leaf'] });
    expect(day.verdict('die tide')).toBe('noSuchDie');
    day.play('star tide');
    expect([day.view().mana, day.verdict('die leaf')]).toEqual([['tide'], 'oneDie']);
    day.state.diceControl.force([1]);
    day.play('do-nothing');
    expect([day.view().pool.map(({ face }) => face), day.view().mana]).toEqual([
      ['ember', 'leaf', 'leaf'],
      [],
    ]);
    expect(scene(NIGHT).verdict('star tide')).toBe('starByNight');
  });

  test('at night a pool of nothing but stars is rolled again', () => {
    const table = scene({ round: 2, pool: ['star', 'star', 'leaf'] });
    table.state.diceControl.force([4, 1, 2, 3]);
    table.play('die leaf', 'do-nothing');
    expect(table.view().pool.map(({ face }) => face)).toEqual(['ember', 'leaf', 'tide']);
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
    const table = scene({ skills: [id], map: { '1,0': 'tusker' } });
    table.play(...approach, `skill ${id}`);
    expect(table.points).toMatchObject(points);
    expect(table.verdict(`skill ${id}`)).toBe('skillSpent');
  });

  test('a skill for the round stays spent when a skill for the turn comes back', () => {
    const table = scene({
      hand: ['wound'],
      skills: ['deep-breath', 'prospector', 'thick-skin', 'long-legs'],
    });
    table.play(
      'skill deep-breath',
      'skill prospector',
      'choose leaf',
      'skill thick-skin',
      'skill long-legs',
    );
    expect([table.me.hand.length, table.me.crystals, table.me.wounds]).toEqual([2, ['leaf'], 0]);
    table.play('do-nothing', 'draw-up');
    expect(table.me.skills.filter(({ isReady }) => isReady)).toEqual([
      { id: 'long-legs', isReady: true },
    ]);
  });

  test('a healing skill is barred in a fight', () => {
    expect(fighting('tusker', { skills: ['thick-skin'] }).verdict('skill thick-skin')).toBe(
      'notInFight',
    );
  });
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
  expect(() => scene({ sets: [change] })).toThrow(message);
});
