import { describe, expect, test } from 'vitest';
import { eventsFor } from '../../../src/engine/events.ts';
import { History } from '../../../src/engine/history/history.ts';
import { MatchObserver } from '../../../src/engine/observer.ts';
import { writeState } from '../../../src/engine/state/named.ts';
import { play } from '../../../src/testing/play.ts';
import { race, WIN } from './helpers.ts';

const FAR = 44;
/** Seat 0 rolls a 1 onto the Chance tile 7. */
const draws = (player, card, ...others) =>
  race([{ at: 6, ...player }, ...(others.length ? others : [FAR])], { chances: [card] });

describe('items spec §13, legal', () => {
  test('1, R77: shields are swapped in Step 2, and nothing moves until it is confirmed', () => {
    const game = race([{ at: 4, items: ['dagger', 'wooden-shield', 'silver-shield'] }, FAR]);
    game.do('put backpack-1 hands');
    expect([game.verdict('confirm'), game.verdict('roll'), game.items('backpack')]).toEqual([
      'noRoom',
      'draftOpen',
      ['silver-shield'],
    ]);
    const logged = game.do('put hands-2 backpack', 'confirm');
    expect([game.items('hands'), game.items('backpack')]).toEqual([
      ['dagger', 'silver-shield'],
      ['wooden-shield'],
    ]);
    expect(logged.map(({ actionType }) => actionType)).toEqual(['Unequipped', 'Equipped']);
  });

  test("2: a drawn Lord's Sword takes the Dagger's place at once", () => {
    const game = race([{ at: 25, items: ['dagger', 'wooden-shield'] }, FAR], {
      treasures: ['lords-sword'],
    });
    game.do(1, 'roll', 'put overflow-1 hands', 'put hands-1 backpack', 'confirm');
    expect([game.items('hands'), game.items('backpack')]).toEqual([
      ['wooden-shield', 'lords-sword'],
      ['dagger'],
    ]);
  });

  test.each([
    ['royal-aegis', [], 1],
    ['velvet-cloak', [], 3],
    ['royal-aegis', ['treasures.velvet-cloak.category=holdable'], 2],
  ])(
    '3, R13: a 3 with %s and a Beer %j moves %i, and each modifier is logged',
    (worn, sets, result) => {
      const game = race(
        [{ at: 18, items: [worn, 'beer', ...(sets.length ? ['velvet-cloak'] : [])] }, FAR],
        { sets },
      );
      game.do('play beer', 3, 'roll');
      const [rolled] = game.of('MovementRolled');
      expect([rolled.roll, rolled.result, rolled.modifiers.at(-1)]).toEqual([
        3,
        result,
        { label: 'Tipsy', amount: -1 },
      ]);
    },
  );

  test('4: a Lamp steps off an Enemy tile onto a Sanctuary', () => {
    const game = race([{ at: 7, items: ['lamp'] }, FAR]);
    game.do(2, 'roll', 'play lamp');
    expect([game.at(), game.of('CombatBegan')]).toEqual([8, []]);
  });

  test("5, §12: a Luck Charm cancels another's Cave-in, and goes under its deck", () => {
    const game = draws({}, 'cave-in', { at: FAR, items: ['luck-charm'] });
    game.do(1, 'roll');
    const [logged] = game.do('play luck-charm');
    expect([game.at(), game.bottomOf(1)]).toEqual([7, 'luck-charm']);
    expect(logged).toEqual({
      type: 'ItemLogged',
      ts: 2,
      actorUid: 1,
      itemId: 'luck-charm',
      itemName: 'Luck Charm',
      actionType: 'Used',
      payload: { cancelled: 'cave-in' },
      message: 'two uses Luck Charm.',
    });
  });

  test('6, §17, R90: a Smoke Bomb stops this duel and every other this turn', () => {
    const game = race([4, { at: 4, items: ['smoke-bomb'] }, 4]);
    game.do('duel 1', 'play smoke-bomb');
    expect([game.verdict('duel 2'), game.bottomOf(2), game.of('CombatBegan')]).toEqual([
      'duelsBarred',
      'smoke-bomb',
      [],
    ]);
    game.do('sleep');
    expect([game.asked, game.verdict('duel 2')]).toEqual(['1 turn.plan', 'legal']);
  });

  test('7, R28, R36, R78: at Step 1 an Alchemist drinks, and Blinks off a pending Enemy tile', () => {
    const game = race(
      [22, { at: 16, as: 'alchemist', items: ['agility-draught', 'blink-scroll'] }],
      { chances: ['earthquake'] },
    );
    game.do(1, 3, 1, 'roll');
    expect([game.at(1), game.verdict('put bandolier-1 overflow')]).toEqual([15, 'notNow']);
    game.do('play agility-draught', 'blink 13');
    expect([game.asked, game.doses('agile', 1), game.of('CombatBegan')]).toEqual([
      '1 turn.plan',
      1,
      [],
    ]);
  });

  test('8, R45: a Trap is placed in Step 2, spares whoever stays, and costs the next to land a turn', () => {
    const game = race([{ at: 4, items: ['trap'] }, 3]);
    game.do('play trap', 'sleep');
    expect(game.doses('skip')).toBe(0);
    game.do(1, 'roll', 4, 'roll', 'pass');
    expect([game.of('TurnMissed'), game.discards(1), game.state.trapAt[4]]).toMatchObject([
      [{ playerId: 1 }],
      ['trap'],
      0,
    ]);
  });

  test('9, R40, R41, R42: a Scout may lift a Trap, even with no room, or spring it', () => {
    const found = () => {
      const game = race([{ at: 3, as: 'scout' }, FAR], { traps: [4] });
      game.do(1, 'roll');
      return game;
    };
    const [lifted, sprung] = [found(), found()];
    lifted.do('lift');
    sprung.do('spring');
    expect([lifted.items('overflow'), lifted.doses('skip'), sprung.doses('skip')]).toEqual([
      ['trap'],
      0,
      1,
    ]);
  });
});

describe('items spec §13, illegal', () => {
  test('1: equipping in the middle of a fight', () => {
    const game = race([{ at: 1, items: ['dagger'] }, FAR]);
    game.do(1, 'roll');
    expect(game.verdict('put hands-1 backpack')).toBe('notNow');
  });

  test('2: Fairy Dust after choosing Move', () => {
    const game = race([{ at: 1, items: ['fairy-dust'] }, FAR]);
    game.do(1, 'roll');
    expect(game.verdict('play fairy-dust')).toBe('wrongTime');
  });

  test('3: a Trap on a Sanctuary, or on another Trap', () => {
    const at = (tile) =>
      race([{ at: tile, items: ['trap'] }, FAR], { traps: [4] }).verdict('play trap');
    expect([at(8), at(4)]).toEqual(['sanctuary', 'tileTaken']);
  });

  test('4, §17, R33, R34: a Blink into or out of a Sanctuary, even over a Trap', () => {
    const into = race([{ at: 9, items: ['blink-scroll'] }, FAR], { traps: [9] });
    into.do(1, 'roll');
    expect([into.verdict('blink 8'), into.legal('blink')]).toEqual([
      'noBlinkThere',
      ['blink 12', 'blink 55'],
    ]);
    const out = race([{ at: 38, items: ['blink-scroll'] }, FAR]);
    out.do(1, 'roll');
    expect([out.asked, out.items('bandolier')]).toEqual(['1 turn.plan', ['blink-scroll']]);
  });

  test("5: a Lamp on somebody else's turn", () => {
    const game = race([4, { at: 4, items: ['lamp'] }]);
    game.do('duel 1', 'fight');
    expect([game.asked, game.verdict('play lamp')]).toEqual(['1 duel.decide', 'wrongTime']);
  });

  test('6, R75: a pickup with no room, even with a free hand, or by rearranging', () => {
    const game = race(
      [
        { at: 2, items: ['dagger', 'dagger', 'dagger'] },
        { at: 3, items: ['robe', 'robe'] },
      ],
      { treasures: ['crude-axe'] },
    );
    game.do(1, 'roll', 'pass', 'drop overflow-1');
    expect([game.asked, game.items('hands', 1), game.bottomOf(1)]).toEqual([
      '1 turn.plan',
      [],
      'crude-axe',
    ]);
  });

  test('7, R69, R70: a Beer in the Backpack, or drunk from overflow', () => {
    const game = race([{ at: 4, items: ['trap', 'beer'] }, FAR]);
    expect(['put overflow-1 backpack', 'play beer'].map(game.verdict)).toEqual([
      'wrongContainer',
      'notHeld',
    ]);
  });
});

describe('items spec §14 and §17', () => {
  test('R31: an Ambush comes before the Lamp, which may then avoid the tile', () => {
    const game = race([{ at: 4, items: ['lamp'] }, FAR], { ambushes: { 5: 1 } });
    game.do(1, 'roll');
    expect(game.asked).toBe('1 ambushed.decide');
    game.do('spring', 'fight', 'retreat', 'play lamp');
    expect(game.at()).toBe(4);
  });

  test('R26: a Lamp chains back through two players, no further than the history, and the third tile resolves', () => {
    const game = race([{ at: 3, items: ['lamp'] }, 5, 4, 3]);
    game.do('roll', 2, 'pass', 'play lamp', 'play lamp');
    expect([game.at(), game.asked]).toEqual([3, '0 arrangement.arrange']);
  });

  test('R37, R38: a Blink springs what is on its last tile only, and can win', () => {
    const game = race([{ at: 1, items: ['blink-scroll'] }, FAR], {
      traps: [3, 4],
      ambushes: { 3: 1, 4: 1 },
    });
    game.do(1, 'roll', 'blink 4', 'pass');
    expect([game.of('Declined').length, game.doses('skip'), game.state.trapAt[3] > 0]).toEqual([
      1,
      1,
      true,
    ]);
    const winning = race([{ at: 50, items: ['blink-scroll'] }, FAR]);
    winning.do(2, 'roll', 'blink 53');
    expect(winning.match.winners).toEqual([0]);
  });

  test('R39: a Blink is offered after Sleep on an Enemy tile', () => {
    const game = race([{ at: 2, items: ['blink-scroll'] }, FAR]);
    game.do('sleep');
    expect(game.legal('blink')).toEqual(['blink 4', 'blink 0']);
  });

  test('R84: one Wardstone acts on one round, however many hits it has', () => {
    const game = race([{ at: 17, as: 'alchemist', items: ['wardstone', 'wardstone'] }, FAR]);
    game.do(1, 1, 'roll', 1, 1, 6, 6, 6, 'attack 1');
    expect([game.hp(), game.items('bandolier'), game.discards(3)]).toEqual([
      4,
      ['wardstone'],
      ['wardstone'],
    ]);
  });

  test('a Wardstone prevents the 1 damage of a Sprained Wrist; without one, R103', () => {
    const warded = draws({ items: ['wardstone'] }, 'sprained-wrist');
    expect(warded.do(1, 'roll').map(({ message }) => message)).toContain(
      'A Wardstone prevented 1 HP.',
    );
    const bare = draws({ hp: 1, items: ['dagger'] }, 'sprained-wrist');
    bare.do(1, 'roll');
    expect([warded.hp(), bare.flag('isDown'), bare.at(), bare.items('hands')]).toEqual([
      5,
      true,
      7,
      ['dagger'],
    ]);
  });

  test('R80, R81, R82: potions drunk in mid-fight stack from the next round, and end with the turn', () => {
    const game = race([{ at: 1, as: 'alchemist', items: ['rage-potion', 'rage-potion'] }, FAR], {
      enemies: ['goblin'],
    });
    game.do(
      1,
      'roll',
      'pass',
      1,
      6,
      1,
      2,
      'attack 1',
      'play rage-potion',
      'play rage-potion',
      1,
      6,
      1,
      2,
      100,
      'attack 1',
    );
    expect(game.of('DiceRolled').map(({ sides }) => sides[0].attackThrow.total)).toEqual([1, 3]);
    expect([game.asked, game.doses('raging')]).toEqual(['1 turn.plan', 0]);
  });

  test('a Beer heals 3, or 4 for an Alchemist (R83), and its -1 outlasts a Sleep', () => {
    const game = race([
      { at: 4, hp: 1, items: ['beer'] },
      { at: FAR, hp: 1, as: 'alchemist', items: ['beer'] },
    ]);
    game.do('play beer');
    expect(game.hp()).toBe(4);
    game.do('sleep', 'play beer');
    expect([game.hp(1), game.discards(1)]).toEqual([5, ['beer', 'beer']]);
    game.do('sleep', 3, 'roll');
    expect([game.at(), game.doses('tipsy')]).toEqual([6, 0]);
  });

  test('R76: with everything full, a draw allows only moves that make room for it', () => {
    const game = race([{ at: 2, items: ['dagger', 'dagger', 'crude-axe', 'trap'] }, FAR], {
      treasures: ['beer'],
    });
    game.do(
      1,
      'roll',
      'pass',
      'put overflow-1 bandolier',
      'put bandolier-1 overflow',
      'put hands-1 backpack',
      'put backpack-1 hands',
    );
    expect(game.verdict('confirm')).toBe('notMakingRoom');
    game.do('put hands-1 hands', 'put backpack-1 backpack', 'confirm');
    expect([game.items('bandolier'), game.items('overflow')]).toEqual([['beer'], ['trap']]);
  });

  test('R71, R74: on a Sanctuary too, drops are picked up one a go in seat order, and the rest go under', () => {
    const hoard = [
      'dagger',
      'dagger',
      'dagger',
      'trap',
      'crude-axe',
      'wooden-shield',
      'beer',
      'lamp',
    ];
    const game = race([{ at: 8, items: hoard }, 8, 8]);
    game.do('sleep');
    expect([game.verdict('drop hands-1'), game.verdict('drop backpack-1')]).toEqual([
      'notCompeting',
      'legal',
    ]);
    game.do(...Array(4).fill('drop overflow-1'), 'pick crude-axe');
    expect(game.asked).toBe('2 overCapacityCheck.pick');
    game.do('pass', 'pick lamp');
    expect([game.items('backpack', 1), game.items('bandolier', 1), game.bottomOf(1)]).toEqual([
      ['crude-axe'],
      ['lamp'],
      'beer',
    ]);
  });

  test('R64: a Luck Charm cancels an Earthquake; the drawer is asked first, and a late answer is ignored', () => {
    const game = draws({ items: ['luck-charm'] }, 'earthquake', { at: 20, items: ['luck-charm'] });
    game.do(1, 'roll');
    expect(game.asked).toBe('0 chanceRevealed.react');
    game.do('pass #1', 'play luck-charm #1');
    expect([game.at(0), game.at(1), game.verdict('play luck-charm #1')]).toEqual([
      7,
      20,
      'lateAnswer',
    ]);
  });
});

describe('other rulings on items and cards', () => {
  test('R23: as a Holdable, the Lamp works only from a hand', () => {
    const offers = (items) => {
      const game = race([{ at: 1, items }, FAR], { options: { lampKind: 'holdable' } });
      game.do(1, 'roll');
      return game.legal('play');
    };
    expect([offers(['lamp']), offers(['dagger', 'dagger', 'lamp'])]).toEqual([['play lamp'], []]);
  });

  test('R43, R44, R22: a Trap ignores passing, waits for the Lamp, and catches a retreat', () => {
    const game = race([{ at: 10, items: ['lamp'] }, FAR], { traps: [11, 12] });
    game.do(2, 'roll', 'branch 11');
    expect(game.doses('skip')).toBe(0);
    game.do('play lamp');
    expect([game.doses('skip'), game.state.trapAt[12] > 0, game.asked]).toEqual([
      1,
      true,
      '0 arrangement.arrange',
    ]);
    const fleeing = race([11, FAR], { traps: [6], ambushes: { 9: 1 } });
    fleeing.do(1, 'roll', 'retreat');
    expect([fleeing.at(), fleeing.doses('skip'), fleeing.of('DuelOffered')]).toEqual([6, 1, []]);
  });

  test('R48, R63: an Ambush is kept, and laid from the next turn, off Sanctuaries', () => {
    const game = draws({ items: ['beer'] }, 'ambush-opportunity');
    game.do(1, 'roll', 'pass');
    expect(game.verdict('ambush')).toBe('tooSoon');
    game.do('pass', 'sleep', 'ambush');
    expect(game.state.ambushAt[7]).toBeGreaterThan(0);
    expect(race([{ at: 8, kept: ['ambush-opportunity'] }, FAR]).verdict('ambush')).toBe(
      'sanctuary',
    );
  });

  test.each([
    ['a Scout', [{ at: 3, as: 'scout' }, FAR], 1],
    ['its owner', [3, FAR], 0],
    ['anyone, while its owner is on a Sanctuary', [3, 41], 1],
  ])('R46, R47: an Ambush stays put for %s', (_, players, owner) => {
    const game = race(players, { ambushes: { 4: owner } });
    game.do(1, 'roll');
    expect([game.state.ambushAt[4] > 0, game.of('DuelOffered')]).toEqual([true, []]);
  });

  test('R65, R72: the Jinn and a Step 2 discard send an item under its deck, with no pickup', () => {
    const robbed = draws({ items: ['dagger'] }, 'jinn-thief');
    robbed.do(1, 'roll', 'discard hands-1');
    const tidy = race([{ at: 4, items: ['robe'] }, 4]);
    tidy.do('discard worn-1');
    const empty = draws({}, 'jinn-thief');
    empty.do(1, 'roll');
    expect([robbed.bottomOf(1), tidy.bottomOf(1), tidy.asked, empty.asked]).toEqual([
      'dagger',
      'robe',
      '0 turn.plan',
      '1 turn.plan',
    ]);
  });

  test('R85: Fairy Dust is a Sleep that bars duels, until its user is moved', () => {
    const game = race([{ at: 6, hp: 2, items: ['fairy-dust'] }, 6], { chances: ['earthquake'] });
    game.do('play fairy-dust', 'pass');
    expect([game.hp(), game.verdict('duel 0')]).toEqual([5, 'invisible']);
    game.do(1, 2, 3, 'roll');
    expect(game.of('Moved').map(({ playerId }) => playerId)).toContain(0);
    expect(game.doses('invisible')).toBe(0);
  });

  test('R86: others are told only the tier of a draw, and see its back', () => {
    const game = race([2, FAR], { treasures: ['beer'] });
    game.state.diceControl.force([1]);
    const recorded = game.history.submit('roll');
    const drawn = (seat) =>
      eventsFor(recorded, seat).find(({ type }) => type === 'ItemDrawn').itemId;
    const seen = (seat) => new MatchObserver(game.match).view(seat).players[0].items[0];
    expect([drawn(0), drawn(1), seen(0).id, seen(1)]).toMatchObject([
      'beer',
      undefined,
      'beer',
      { id: undefined, tier: 1 },
    ]);
  });

  test('whoever might hold a Luck Charm is asked, whether or not they do', () => {
    const game = draws(
      {},
      'faint',
      { at: FAR, items: ['beer'] },
      { at: FAR, items: ['rage-potion'] },
    );
    game.do(1, 'roll');
    expect(
      game.history.log.map((text, place) => `${game.history.entryInfo[place].seat} ${text}`),
    ).toEqual(['0 roll', '1 pass #1']);
  });

  test('R95, R96: a trade needs both to agree, equips nothing, and is not made on a Sanctuary', () => {
    const open = (at) =>
      race([
        { at, items: ['dagger', 'beer'] },
        { at, items: ['robe', 'trap'] },
      ]);
    const game = open(4);
    game.do('trade 1', 'give hands-1', 'give bandolier-1', 'want bandolier-1', 'propose');
    expect(game.items('hands')).toEqual(['dagger']);
    game.do('accept');
    expect([
      game.items('bandolier'),
      game.items('bandolier', 1),
      game.items('backpack', 1),
    ]).toEqual([['trap'], ['beer'], ['dagger']]);
    expect([game.verdict('put bandolier-1 overflow'), open(8).verdict('trade 1')]).toEqual([
      'notManaging',
      'sanctuary',
    ]);
    game.do('trade 1', 'want worn-1', 'propose', 'decline');
    expect([game.items('worn', 1), game.verdict('trade 1')]).toEqual([['robe'], 'tradeDeclined']);
  });

  test('a draft can be undone, but not a proposal that has shown the partner a hidden card', () => {
    const canUndoOffering = (slot) => {
      const { game, setup, match } = race([{ at: 4, items: ['dagger', 'beer'] }, 4]).history;
      // Undo goes by the log, which knows nothing of the items that were handed out.
      const history = new History(game, { ...setup, position: writeState(match.arena), rolls: [] });
      return [['trade 1', `give ${slot}`], ['propose']].map((commands) => {
        play(history, ...commands);
        return history.undoTarget(0) === history.at - 1;
      });
    };
    expect(canUndoOffering('bandolier-1')).toEqual([true, false]);
    expect(canUndoOffering('hands-1')).toEqual([true, true]);
  });

  test('R52, R107, R108, R110: the decks, the starting items and the turn order', () => {
    const { state, items } = race([
      { at: 0, as: 'scout' },
      { at: 0, as: 'guardian' },
    ]);
    const sizes = [...state.treasureDecks, ...state.chanceDecks, ...state.enemyDecks].map(
      (deck) => state.container.count[deck],
    );
    expect([sizes, items('bandolier', 0), items('hands', 1)]).toEqual([
      [22, 18, 10, 34, 18, 12, 10],
      ['trap'],
      ['wooden-shield'],
    ]);
  });

  test('R109: a deck is reshuffled when a draw finds it empty, and with no card the draw is skipped', () => {
    const game = race([4, 4], {
      sets: ['orc', 'troll', 'cultist', 'ogre', 'goblin', 'wolf', 'skeleton']
        .map((id) => `enemies.${id}.copies=0`)
        .concat('enemies.bandit.copies=1'),
    });
    game.do('roll', 1, 'pass', WIN, 100, 'attack 1', 1, 'roll', 'retreat');
    expect(game.of('CombatBegan')).toHaveLength(2);
    game.do(3, 'roll', 2, 'roll');
    expect([game.at(1), game.of('CombatBegan').length]).toEqual([2, 2]);
  });

  test('Lost Treasure, Covered Pit, Exhaustion, White-Bearded Spirit and the Essence do what they say', () => {
    const after = (card) => {
      const game = draws({}, card);
      game.do(1, 'roll');
      return game;
    };
    const lost = after('lost-treasure');
    expect([lost.items('overflow').length, after('covered-pit').items('overflow').length]).toEqual([
      2, 1,
    ]);
    lost.do('pass');
    expect([
      lost.doses('skip'),
      after('exhaustion').at(),
      after('white-bearded-spirit').at(),
    ]).toEqual([1, 6, 9]);
    const healed = race([{ at: 4, hp: 1, items: ['essence'] }, FAR]);
    healed.do('play essence');
    expect(healed.hp()).toBe(5);
  });
});
