import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { HEXES, HEXES_IN, SLOT_NAMES } from '../../../src/games/expedition/content/layout.ts';
import { expedition } from '../../../src/games/expedition/game.ts';
import { layTile } from '../../../src/games/expedition/rules/map/map.ts';
import { begin } from '../../support/play.ts';
import { fighting, hex, ofType, scene } from './scene.ts';

const at = (table, name) => table.view().hexes.find((each) => each.hex === hex(name));
const turnsOf = (events) => ofType(events, 'TurnStarted').map(({ seat }) => seat);

function idle(table, turns) {
  const events = [];
  for (let turn = 0; turn < turns; turn++) {
    events.push(...table.play('do-nothing'));
    if (table.asked === 'tidy') events.push(...table.play('draw-up'));
  }
  return events;
}

/** Steps into 1,0 with Move that came from no card. */
function assault(site, setup = {}) {
  const table = scene({ ...setup, map: { '1,0': site, ...setup.map } });
  table.state.points[0] = 2;
  table.play('step 1,0');
  return table;
}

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
    const table = scene({ seats: 3, discards: ['wound'], options: { turnsPerRound: '2' } });
    expect(turnsOf(idle(table, 8))).toEqual([1, 2, 0, 1, 2, 1, 2, 0]);
    expect([table.view().isNight, table.me.discards, table.me.deck]).toEqual([true, [], 12]);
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
    expect(scene().verdict('turn-in')).toBe('deckLeft');
    const willing = scene({ sets, hand });
    willing.play('turn-in');
    const forced = scene({ sets, hand });
    forced.play(...hand.map((id) => `sideways ${id} move`), 'do-nothing');
    expect([willing.view().round, forced.view().round]).toEqual([2, 2]);
  });
});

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
      scene({ map, round })
        .view()
        .hexes.map(({ cost }) => cost ?? '-')
        .join('');
    expect([costs(1), costs(2)]).toEqual(['23344--', '23425--']);
  });

  test('a step is refused with its reason', () => {
    const table = scene({
      hand: ['hike'],
      map: { '1,0': 'hills', '0,1': 'lake', '-1,1': 'tusker', '2,0': 'meadow' },
    });
    table.play('play hike move');
    expect(['step 1,0', 'step 0,1', 'step -1,1', 'step 2,0'].map(table.verdict)).toEqual([
      'noMove',
      'impassable',
      'roamerThere',
      'notBeside',
    ]);
  });

  test('a reveal costs 2 Move and gives 1 fame, from a hex that touches the slot', () => {
    const table = scene({ hand: ['hike'], at: '1,0' });
    table.play('play hike move');
    expect(
      table
        .legal()
        .filter((text) => text.startsWith('reveal'))
        .sort(),
    ).toEqual(['reveal 2,1', 'reveal 3,-2']);
    table.play('reveal 2,1');
    expect([table.points.move, table.me.fame, table.view().hexes.length]).toEqual([0, 1, 14]);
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
    const [rash, wary, paying] = [scene(setup), scene(setup), scene(setup)];
    for (const table of [rash, wary]) table.play('play road-talk move');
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
    const table = scene({
      hand: ['sling', 'kindle', 'hike'],
      pool: ['tide', 'tide', 'tide'],
      map: { '1,0': 'marsh keep slingers' },
    });
    const route = table.view().ask.routes.find((each) => each.hex === hex('1,0'));
    expect(route).toMatchObject({
      cost: 4,
      shortBy: 4,
      fight: { cause: 'assault', enemies: ['slingers'] },
    });
    expect(route.payment.places.toSorted()).toEqual([1, 2]);
    table.play(...route.payment.commands, ...route.commands);
    expect([table.asked, table.me.hand]).toEqual(['fight', ['sling']]);
  });
});

describe('combat', () => {
  const wounds = (cards) => cards.filter((id) => id === 'wound').length;

  test('a shot enemy never strikes, and a roamer gives fame and reputation', () => {
    const table = fighting('footpads', { hand: ['sling', 'battering-ram', 'hike'] });
    table.play('play sling ranged');
    expect(table.verdict('strike 1')).toBe('tooWeak');
    table.play('play battering-ram siege', 'strike 1');
    expect(table.me).toMatchObject({ fame: 2, reputation: 1, wounds: 0 });
    expect(at(table, '1,0').roamer).toBeUndefined();
  });

  test('only Siege passes walls, until the attack step', () => {
    const table = assault('keep slingers', {
      hand: ['longbow', 'longbow', 'sling', 'battering-ram'],
    });
    table.play('play longbow ranged', 'play sling ranged');
    expect(table.verdict('strike 1')).toBe('walled');
    table.play('next', 'next');
    expect(table.points.ranged).toBe(0);
    table.play('play longbow ranged', 'play battering-ram siege');
    expect(table.verdict('strike 1')).toBe('legal');
  });

  test.each([
    ['footpads', 1, 2, 0],
    ['footpads', 3, 1, 0],
    ['tusker', 1, 2, 0],
    ['adder-nest', 1, 2, 2],
  ])(
    'unblocked, %s wounds a hero of level %i %i times, and %i more in the discards',
    (enemy, level, inHand, discarded) => {
      const table = fighting(enemy, { hand: ['hike'], hero: { level } });
      table.play('next', 'sideways hike block');
      expect([table.verdict('block 1'), table.view().fight.woundsToCome]).toEqual([
        'noBlock',
        inHand,
      ]);
      table.play('next');
      expect([wounds(table.me.hand), wounds(table.me.discards)]).toEqual([inHand, discarded]);
    },
  );

  test('a quick enemy takes double Block', () => {
    const table = fighting('grey-pack', { hand: ['raise-shield', 'hike'] });
    table.play('next', 'play raise-shield block');
    expect(table.verdict('block 1')).toBe('noBlock');
    table.play('sideways hike block', 'block 1');
    expect([table.view().fight.step, table.me.wounds]).toEqual(['attack', 0]);
  });

  test('points may be split between several challenged roamers', () => {
    const table = fighting('footpads', {
      hand: ['heavy-blow'],
      map: { '0,1': 'grey-pack', '-1,0': 'tusker' },
    });
    table.play('challenge 0,1');
    expect(table.verdict('challenge 0,1')).toBe('alreadyFighting');
    table.play('next');
    expect(table.verdict('challenge -1,0')).toBe('notJoining');
    table.play('next', 'die ember', 'power heavy-blow attack', 'strike 2', 'strike 1');
    expect([table.me.fame, table.me.reputation]).toEqual([5, 2]);
  });

  test("a hand limit of this fight's wounds discards every other card", () => {
    const left = (second) => {
      const table = fighting('lindworm', { hand: ['hike', 'wound'], map: { '0,1': second } });
      table.play('challenge 0,1', 'next', 'next');
      return table.me.hand.includes('hike');
    };
    expect([left('grey-pack'), left('footpads')]).toEqual([true, false]);
  });

  test('after a failed assault the hero goes back, and the dead stay dead', () => {
    const table = assault('city usurper gate-captain', { hand: ['wardens-horn'] });
    table.play('power wardens-horn siege', 'strike 2', 'next', 'next', 'next');
    expect([HEXES.names[table.me.hex], at(table, '1,0').defenders]).toEqual(['0,0', ['usurper']]);
  });

  test('everybody wins when the last defender falls, and the score counts the turns ahead', () => {
    const table = assault('city wall-archers', {
      seats: 2,
      hand: ['wardens-horn', 'longbow', 'cinder-rain', 'wound'],
      crystals: ['leaf', 'leaf', 'tide'],
      map: { '0,1': 'tusker' },
    });
    table.play('power wardens-horn siege', 'strike 1');
    expect(table.match.winners).toEqual([0, 1]);
    const scores = table.view().heroes.map(({ score }) => score.map(({ amount }) => amount));
    expect(scores).toEqual([
      [5, 0, 3, 1, -2, 10 + 2 * 23],
      [0, 0, 0, 0, 0, 10 + 2 * 24],
    ]);
  });
});

describe('sites', () => {
  const HORN = { hand: ['wardens-horn', 'hike'], hero: { level: 7 } };
  const gained = (table, events) =>
    ofType(events, 'CardGained').map(({ card }) => table.view().glossary.cards[card].type);

  test('a village sells any number of things, and reputation counts once', () => {
    const table = scene({
      hand: ['open-purse', 'hike', 'wound'],
      hero: { reputation: 1 },
      map: { '0,0': 'village' },
    });
    table.play('interact', 'play open-purse influence', 'buy heal');
    expect(['buy heal', 'buy crystal', 'buy spell'].map(table.verdict)).toEqual([
      'unhurt',
      'noInfluence',
      'notSold',
    ]);
    table.play('sideways hike influence', 'buy crystal', 'choose leaf');
    expect([table.me.wounds, table.me.crystals, table.points.influence]).toEqual([0, ['leaf'], 0]);
  });

  test('a bought card goes on top of the deck, and the offer is refilled', () => {
    const table = scene({ hand: ['fair-words', 'fair-words'], map: { '0,0': 'monastery' } });
    const [offered] = table.view().offers;
    table.play(
      'interact',
      'play fair-words influence',
      'play fair-words influence',
      'buy advanced',
      `take ${offered}`,
      'leave',
    );
    expect([table.me.hand[0], table.view().offers.length]).toEqual([offered, 6]);
  });

  test('a burned monastery gives an artifact and is gone; one that survives is closed', () => {
    const won = scene({ ...HORN, map: { '0,0': 'monastery' } });
    expect(
      gained(won, won.play('burn', 'power wardens-horn siege', 'strike 1', 'draw-up')),
    ).toEqual(['artifact']);
    expect([won.me.reputation, won.verdict('interact'), won.verdict('burn')]).toEqual([
      -3,
      'nobodyHere',
      'nothingToBurn',
    ]);
    const lost = scene({ seats: 2, map: { '0,0': 'monastery' } });
    lost.play('burn', 'next', 'next', 'next');
    expect(lost.verdict('interact')).toBe('legal');
    idle(lost, 1);
    expect(lost.verdict('interact')).toBe('closed');
  });

  test('a keep costs reputation, draws its taker an extra card, and then trades', () => {
    const table = assault('keep pike-wall', HORN);
    table.play('power wardens-horn siege', 'strike 1', 'draw-up');
    expect([table.me.reputation, table.me.hand.length, table.verdict('interact')]).toEqual([
      -1,
      7,
      'legal',
    ]);
  });

  test('a tower gives an offered spell', () => {
    const table = assault('tower lamp-keeper', HORN);
    table.play('power wardens-horn siege', 'strike 1');
    expect(gained(table, table.play(table.legal()[0]))).toEqual(['spell']);
  });

  test('a ruin is explored by choice, and once; an empty supply gives fame instead', () => {
    const sets = [
      'old-kings-axe',
      'pilgrims-boots',
      'bottled-dawn',
      'abbots-cup',
      'mirror-shield',
    ].map((id) => `cards.${id}.copies=0`);
    const table = assault('ruin fen-troll', { ...HORN, sets });
    expect(table.phase).toBe('movement');
    table.play('explore', 'power wardens-horn siege', 'strike 1', 'draw-up');
    expect([table.me.fame, table.verdict('explore')]).toEqual([5 + 2, 'nothingToExplore']);
  });

  test('a mine gives a crystal at the end of any turn, up to three', () => {
    const table = scene({ hand: ['hike'], map: { '0,0': 'mine' } });
    table.play('rest', 'discard hike', 'confirm');
    expect(table.me.crystals).toEqual(['tide']);
    idle(table, 4);
    expect(table.me.crystals).toHaveLength(3);
  });
});

test('levels come when the turn has ended, each with its gain', () => {
  const table = scene({ hand: ['hike'], hero: { fame: 21 } });
  expect(table.me.level).toBe(1);
  table.play('do-nothing');
  const asked = [];
  while (table.asked !== 'tidy') {
    asked.push(table.asked === 'skill' ? table.legal().length : table.asked);
    table.play(table.legal()[0]);
  }
  expect(asked).toEqual(['offer', 2, 'offer', 2]);
  expect(table.me).toMatchObject({ level: 5, armour: 3, handLimit: 6 });
});
