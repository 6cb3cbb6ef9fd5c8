import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadContent } from '../../../src/engine/content/load.ts';
import summitRace from '../../../src/games/race/game.ts';
import { BOTH_HIT, LOSE, race, WIN } from './helpers.ts';

const { board } = loadContent(summitRace.content, []).compiled;
const FAR = 44;
const UPDRAFT = 'chances.earthquake.effects.0.direction=forward';

describe('the movement spec', () => {
  test('MV-01, Example 1: a 3 from 9 asks at the fork, and stops on the enemy at 12', () => {
    const game = race([9, FAR]);
    expect(game.do(3, 'roll').at(-1)).toMatchObject({
      type: 'RequireBranchChoice',
      currentTileId: 10,
      neighborIds: [11, 54],
      remainingSteps: 2,
    });
    game.do('branch 11');
    expect([game.path, game.asked]).toEqual([[9, 10, 11, 12], '0 fight.round']);
  });

  test('a fork tells where each way would end', () => {
    const game = race([9, FAR]);
    game.do(4, 'roll');
    expect(game.view().prompt.choices).toMatchObject([
      { label: 'Main path to 13 (Open trail)', command: 'branch 11', landing: 13 },
      { label: 'Shortcut to 56 (Enemy II)', command: 'branch 54', landing: 56 },
    ]);
  });

  test('MV-01, R27: a Lamp works on an Enemy tile with nobody on it, before enemies are drawn', () => {
    const game = race([{ at: 9, items: ['lamp'] }, FAR]);
    game.do(3, 'roll', 'branch 11');
    expect([game.legal('play'), game.of('CombatBegan')]).toEqual([['play lamp'], []]);
  });

  test('MV-02, Example 2, R5, R24, R25: from the fork by the shortcut, then by Lamp from 57 to 56', () => {
    const game = race([{ at: 10, items: ['lamp'] }, 57]);
    game.do(4, 'roll', 'branch 54', 'play lamp');
    expect([game.path, game.legal('play')]).toEqual([[10, 54, 55, 56], ['play lamp']]);
    game.do(100, 'pass');
    expect([game.asked, game.items('bandolier')]).toEqual(['0 fight.round', ['lamp']]);
  });

  test('MV-03, Example 3, R17, R19: a retreat uses the history, then reverse edges, and ends on 9', () => {
    const game = race([56, FAR]);
    const [moved] = game.do(2, 100, 'roll', 'retreat').filter(({ source }) => source === 'retreat');
    expect(moved.path.map(({ to }) => to)).toEqual([57, 56, 55, 54, 10, 9]);
    expect([game.asked, game.flag('hasPendingTile')]).toEqual(['1 turn.plan', false]);
  });

  test('MV-04, Example 4, R9, R20, R57: 3 back from 19 off-turn goes by 17 to 16, which then resolves', () => {
    const game = race([59, 19], { ambushes: { 18: 1 }, sets: ['rules.retreatTiles=3'] });
    // The active player comes onto 18 from 59, so their history would lead the other way.
    game.do(2, 'roll', 'spring', 'fight');
    const [{ result }] = game.do('retreat').filter(({ source }) => source === 'retreat');
    expect(result).toMatchObject({ path: [{ to: 18 }, { to: 17 }, { to: 16 }], pendingTile: true });
    expect([game.at(0), game.at(1), game.asked]).toEqual([19, 16, '1 arrangement.arrange']);
  });

  test("MV-04, R1: pushed there by another's card, the Treasure on 16 waits for the next turn", () => {
    const game = race([6, 19], {
      chances: ['earthquake'],
      ambushes: { 18: 0 },
      sets: ['board.nodes.17.type=empty'],
    });
    const events = game
      .do(1, 3, 3, 'roll')
      .filter(({ playerId, type }) => playerId === 1 && type !== 'MovementRolled');
    expect(events).toMatchObject([
      { type: 'Moved', path: [{ to: 18 }, { to: 17 }, { to: 16 }] },
      { type: 'TurnStarted' },
      { type: 'AboutToResolveTile', tileId: 16, reason: 'pendingTile' },
      { type: 'ItemDrawn', tier: 1 },
    ]);
  });

  test('MV-05, Example 5, R55, R56, R58: an Earthquake moves all in order, with no Ambush', () => {
    const game = race([22, 19, 25, 6], { chances: ['earthquake'], ambushes: { 5: 0 } });
    const moves = game.do(1, 3, 3, 2, 3, 'roll').filter(({ source }) => source === 'massEffect');
    expect([0, 1, 2, 3].map(game.at)).toEqual([20, 18, 25, 3]);
    expect(moves.map(({ playerId, simGroupId }) => [playerId, simGroupId])).toEqual([
      [0, 1],
      [1, 1],
      [3, 1],
    ]);
    expect([
      game.asked,
      game.flag('hasPendingTile', 2),
      game.flag('hasPendingTile', 3),
      game.of('DuelOffered'),
    ]).toEqual(['1 fight.round', false, true, []]);
  });

  test('MV-06, Example 6, R32, R30: a Blink from 40 passes over 41 unless the switch forbids it', () => {
    const arrive = (options) => {
      const game = race([{ at: 39, as: 'alchemist', items: ['blink-scroll', 'lamp'] }, 42], {
        options,
      });
      game.do(1, 'roll');
      return game;
    };
    const game = arrive({});
    expect(game.legal('blink')).toEqual(['blink 42', 'blink 38']);
    game.do('blink 42');
    expect([game.path, game.asked, game.discards(3)]).toEqual([
      [39, 40, 41, 42],
      '0 arrangement.arrange',
      ['blink-scroll'],
    ]);
    expect(arrive({ blinkOverSanctuary: 'false' }).legal('blink')).toEqual([]);
  });

  test('MV-07, R46, R50, R51: an Ambush pauses a move for a duel from afar, and the move resumes', () => {
    const game = race([10, { at: FAR, hp: 1 }], { ambushes: { 12: 1 } });
    game.do(3, 'roll', 'branch 11');
    expect([game.at(), game.asked]).toEqual([12, '1 ambushed.decide']);
    game.do('spring', 'fight', WIN, 'fight');
    expect([game.at(), game.at(1), game.hp(1), game.state.ambushAt[12]]).toEqual([13, FAR, 0, 0]);
  });

  test('MV-08, R12, R14: a move of 0 on an Enemy tile fights, with no Lamp or Trap', () => {
    const players = [{ at: 12, items: ['royal-aegis', 'lamp'] }, FAR];
    const game = race(players, { traps: [12] });
    game.do(1, 'roll');
    expect([game.at(), game.asked, game.doses('skip')]).toEqual([12, '0 fight.round', 0]);
    const floored = race(players, { options: { movementFloor: '1' } });
    floored.do(1, 'roll');
    expect(floored.at()).toBe(13);
  });

  test('MV-09: the Final wins at once, and spare steps are lost', () => {
    const game = race([52, FAR]);
    game.do(4, 'roll');
    expect([game.at(), game.match.winners]).toEqual([53, [0]]);
  });

  test('MV-10, R111, R112: arrivals by one effect duel in a bracket, with a bye and a replay', () => {
    const game = race(
      [
        { at: 49, hp: 1 },
        { at: 52, hp: 1, as: 'monk', items: ['smoke-bomb'] },
        { at: 51, hp: 2 },
      ],
      { chances: ['earthquake'], sets: [UPDRAFT] },
    );
    game.do(1, 4, 4, 4, 'roll');
    expect([
      game.of('BracketBegan')[0].playerIds,
      game.asked,
      game.verdict('play smoke-bomb'),
    ]).toEqual([[0, 1, 2], '0 duel.decide', 'notHeld']);
    game.do('fight');
    expect(['play smoke-bomb', 'call-off'].map(game.verdict)).toEqual(['wrongTime', 'notNow']);
    game.do(BOTH_HIT, 'fight', 'fight', LOSE, 'fight');
    expect([game.asked, game.hp(1), game.hp(2), game.items('bandolier', 1)]).toEqual([
      '1 duel.decide',
      1,
      2,
      ['smoke-bomb'],
    ]);
    game.do('retreat');
    expect(game.match.winners).toEqual([2]);
  });

  test('R6: the lowest id is listed first, and so is what a timeout takes', () => {
    const game = race([10, FAR], { sets: ['board.nodes.10.neighbors=[54,11]'] });
    game.do(1, 'roll');
    expect(game.view().prompt.choices.map(({ command }) => command)).toEqual([
      'branch 11',
      'branch 54',
    ]);
  });

  test('going back by the history undoes any walk, and never passes the Start', () => {
    const endOfRetreat = (start, steps, isShort, back) => {
      const game = race([start, 52], {
        sets: [
          `rules={retreatTiles: ${back}, movementDie: 12}`,
          ...board.nodes.flatMap((_, tile) =>
            tile === 0 || tile === 53 ? [] : `board.nodes.${tile}={type: enemy, tier: 1}`,
          ),
        ],
      });
      game.do(steps, 'roll');
      while (game.legal('branch').length > 0) game.do(game.legal('branch').at(isShort ? -1 : 0));
      fc.pre(!game.match.over);
      game.do('retreat');
      return game.at();
    };
    const starts = fc.constantFrom(0, 8, 10, 17, 35, 44, 55, 59, 66);
    fc.assert(
      fc.property(
        starts,
        fc.integer({ min: 1, max: 12 }),
        fc.boolean(),
        (start, steps, isShort) => {
          const ends = [steps, 99].map((back) => endOfRetreat(start, steps, isShort, back));
          expect(ends).toEqual([start, 0]);
        },
      ),
      { seed: 1, numRuns: 25 },
    );
  });
});

describe('being moved', () => {
  test('R8, R9, R53, R54: a card sends its drawer back the way they came, and the tile resolves', () => {
    const viaShortcut = race([59, FAR], {
      chances: ['cave-in'],
      sets: ['board.nodes.19.type=chance'],
    });
    viaShortcut.do(2, 100, 'roll');
    expect([viaShortcut.at(), viaShortcut.asked]).toEqual([58, '0 fight.round']);
    const unresolved = race([13, FAR], {
      chances: ['cave-in'],
      options: { cardMoveResolves: 'false' },
      traps: [11],
    });
    unresolved.do(1, 'roll');
    expect([unresolved.at(), unresolved.of('ItemDrawn'), unresolved.doses('skip')]).toEqual([
      11,
      [],
      1,
    ]);
  });

  test('R10, R59, R60: Mystic Wave swaps with the nearest, across branches and off a Sanctuary', () => {
    expect(board.distancesFrom(11)[54]).toBe(2);
    const game = race([6, 8, 4], { chances: ['mystic-wave', 'faint'] });
    game.do(1, 'roll');
    expect([game.at(0), game.at(1), game.doses('skip', 1), game.asked]).toEqual([
      8,
      7,
      1,
      '1 turn.plan',
    ]);
  });

  test('R60: on a shared tile Mystic Wave does nothing, and a tie is rolled for', () => {
    const shared = race([6, 7], { chances: ['mystic-wave'] });
    expect(shared.do(1, 'roll').filter(({ type }) => type === 'Moved')).toHaveLength(1);
    const tied = race([6, 10, 4], { chances: ['mystic-wave'] });
    tied.do(1, 2, 'roll');
    expect([tied.at(0), tied.at(2)]).toEqual([4, 7]);
  });

  test('R61: Nefarious Spirit leaps up to 6 and duels, but not on a Sanctuary', () => {
    const after = (tile) => {
      const game = race([6, tile], { chances: ['nefarious-spirit'] });
      game.do(1, 'roll');
      return [game.at(), game.asked];
    };
    expect([after(13), after(8), after(14)]).toEqual([
      [13, '0 duel.decide'],
      [8, '1 turn.plan'],
      [7, '1 turn.plan'],
    ]);
  });

  test('R16: Vital Energy takes gear, but leaves a Beer for Step 4', () => {
    const game = race([{ at: 21, items: ['velvet-cloak', 'beer'] }, FAR], {
      chances: ['vital-energy'],
    });
    game.do(1, 'roll', 1, 'play beer');
    expect([game.at(), game.doses('tipsy')]).toEqual([25, 1]);
  });

  test('R62, R29: Instinct steps before or after the roll, and only the last tile resolves', () => {
    const before = race([{ at: 2, kept: ['instinct'] }, FAR]);
    before.do(1, 'step ahead');
    expect([before.at(), before.of('ItemDrawn')]).toEqual([4, []]);
    const after = race([{ at: 4, kept: ['instinct'], items: ['lamp'] }, FAR]);
    after.do(4, 'roll', 'step ahead', 'play lamp');
    expect(after.at()).toBe(8);
    const winning = race([{ at: 51, kept: ['instinct'] }, FAR]);
    winning.do(1, 'roll', 'step ahead');
    expect(winning.match.winners).toEqual([0]);
  });

  test('R15: after Sleep only an Enemy tile resolves, unless the switch says all', () => {
    const asked = (at, sleepResolves) => {
      const game = race([{ at, hp: 1 }, FAR], { options: { sleepResolves } });
      game.do('sleep');
      return [game.hp(), game.asked];
    };
    expect([asked(3, 'enemyOnly'), asked(2, 'enemyOnly'), asked(3, 'all')]).toEqual([
      [5, '1 turn.plan'],
      [5, '0 fight.round'],
      [5, '0 arrangement.arrange'],
    ]);
  });

  test('R67: skips add up, and a skipped turn still resolves a pending tile', () => {
    const game = race([6, 4], { chances: ['faint', 'mystic-wave', 'covered-pit'], traps: [7] });
    game.do(1, 'roll');
    expect(game.doses('skip')).toBe(2);
    game.do(3, 'roll');
    expect([game.at(1), game.of('TurnMissed').length]).toEqual([7, 1]);
    const pending = race([22, 5], { chances: ['earthquake'], traps: [3] });
    pending.do(1, 3, 2, 'roll');
    expect(pending.asked).toBe('1 arrangement.arrange');
    expect(pending.do('pass', 'stow overflow-1').map(({ type }) => type)).toContain('TurnMissed');
  });
});
