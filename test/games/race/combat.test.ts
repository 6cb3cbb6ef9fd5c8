import { describe, expect, test } from 'vitest';
import { MatchObserver } from '../../../src/engine/observer.ts';
import { NOBODY } from '../../../src/engine/state/fields.ts';
import summitRace from '../../../src/games/race/game.ts';
import { duelOdds, fightOdds } from '../../../src/games/race/odds/solver.ts';
import { seatOf } from '../../../src/games/race/rules/players.ts';
import { begin, playOut } from '../../../src/testing/play.ts';
import { BOTH_HIT, LOSE, race, WIN } from './helpers.ts';

const FAR = 44;
const NO_LOOT = 100;

/** Seat 0 steps onto the tier 1 Enemy tile 12. */
function fighting(player = {}, more = {}) {
  const game = race([{ at: 11, ...player }, 10], { enemies: ['goblin'], ...more });
  game.do(1, 'roll');
  return game;
}

function duelling(first = {}, second = {}, more = {}) {
  const game = race(
    [
      { at: 20, ...first },
      { at: 20, ...second },
    ],
    more,
  );
  game.do('duel 1');
  return game;
}

describe('fights', () => {
  test('a tie does nothing, and all bonuses stack', () => {
    const game = fighting({ as: 'hunter', items: ['dagger', 'boogey-bane', 'robe'] });
    const [{ sides }] = game.do(1, 2, 2, 5, 'attack 1');
    expect([
      sides[0].attackThrow.total,
      sides[0].defenseThrow.total,
      ...sides.map(({ hitsTaken }) => hitsTaken),
    ]).toEqual([5, 3, 0, 0]);
  });

  test.each([
    [18, 70, [1, 1]],
    [18, 71, [2]],
    [43, 70, [2, 2]],
    [43, 90, [2, 1]],
    [43, 91, [3]],
  ])('on tile %i a d100 of %i draws enemies of the tiers %j', (at, roll, tiers) => {
    const game = race([at, 0]);
    game.do(roll, 'sleep');
    expect(
      game
        .of('CombatBegan')[0]
        .sides.slice(1)
        .map(({ enemy }) => summitRace.content.data.enemies[enemy].tier),
    ).toEqual(tiers);
  });

  test('R98, R99: every enemy attacks, the one killed too, and loot waits in overflow until the end', () => {
    const game = race([17, FAR], { enemies: ['goblin', 'wolf'], treasures: ['dagger'] });
    game.do(1, 1, 'roll', 6, 2, 2, 1, 6, 50, 'attack 2');
    expect([game.hp(), game.items('overflow'), game.asked]).toEqual([
      3,
      ['dagger'],
      '0 fight.round',
    ]);
    game.do('retreat');
    expect([game.at(), game.asked]).toEqual([12, '0 arrangement.arrange']);
    game.do('pass');
    expect(game.asked).toBe('0 overCapacityCheck.shed');
  });

  test('R100, R102, R104: falling with the last enemy is a loss with loot, and no raid', () => {
    const game = fighting({ hp: 1, as: 'raider' }, { treasures: ['beer'] });
    game.do(BOTH_HIT, 1, 'attack 1', 'put overflow-1 bandolier', 'confirm');
    expect([game.at(), game.flag('isDown'), game.of('ClassRolled')]).toEqual([11, true, []]);
    game.do('sleep', 'play beer');
    expect([game.hp(), game.verdict('roll')]).toEqual([3, 'mustSleep']);
  });

  test('R101: survivors wait on the tile, at full HP', () => {
    const game = race([17, 17], { enemies: ['orc'] });
    game.do(1, 100, 'roll', WIN, 'attack 1', 'retreat', 1, 'roll');
    expect(game.of('CombatBegan')[1].sides.slice(1)).toMatchObject([{ enemy: 'orc', hp: 2 }]);
  });

  test("R105: a Raider's 5 earns a Treasure of the tile's tier", () => {
    const game = race([{ at: 17, as: 'raider' }, FAR], { enemies: ['troll'] });
    game.do(1, 100, 'roll', WIN, 'attack 1', WIN, NO_LOOT, 5, 'attack 1');
    expect(game.of('ItemDrawn')).toMatchObject([{ tier: 2 }]);
  });

  test('R18: with the switch, a retreat after the dice voids the round', () => {
    const game = fighting({}, { options: { retreatAfterDice: 'true' } });
    game.do(LOSE, 'attack 1', 'stand', LOSE, 'attack 1', 'retreat');
    expect([game.hp(), game.at()]).toEqual([4, 6]);
  });
});

describe('duels', () => {
  test('fight bonuses do not count, and only the active player drinks (R80)', () => {
    const game = duelling(
      { as: 'hunter', items: ['boogey-bane'] },
      { as: 'guardian', items: ['beer'] },
    );
    game.do('fight');
    expect([game.of('CombatBegan')[0].sides, game.verdict('play beer')]).toMatchObject([
      [{ attack: 0 }, { defense: 1 }],
      'wrongTime',
    ]);
  });

  test('R94, R76: the winner sees and takes any items, arranges them, and goes on with the turn', () => {
    const game = duelling({}, { hp: 1, items: ['robe', 'beer'] });
    game.do('fight', WIN, 'fight');
    expect(new MatchObserver(game.match).view(0).players[1].items.map(({ id }) => id)).toEqual([
      'robe',
      'beer',
    ]);
    game.do('take worn-1', 'pass', 'put overflow-1 worn', 'confirm');
    expect([
      game.items('worn'),
      game.items('bandolier', 1),
      game.asked,
      game.verdict('duel 1'),
    ]).toEqual([['robe'], ['beer'], '0 turn.plan', 'down']);
  });

  test('R94, R73: an off-turn winner cannot equip, and keeps the overflow until their own Step 6', () => {
    const game = duelling({ hp: 1, items: ['dagger', 'robe'] });
    game.do('fight', LOSE, 'fight', 'take worn-1', 'take hands-1');
    expect([game.items('backpack', 1), game.items('overflow', 1), game.asked]).toEqual([
      ['robe'],
      ['dagger'],
      '1 turn.plan',
    ]);
  });

  test('when both fall, both keep everything', () => {
    const game = duelling({ hp: 1, items: ['beer'] }, { hp: 1 });
    game.do('fight', BOTH_HIT, 'fight');
    expect([
      game.flag('isDown', 0),
      game.flag('isDown', 1),
      game.items('bandolier'),
      game.asked,
    ]).toEqual([true, true, ['beer'], '1 turn.plan']);
  });

  test("R20: a retreat on another's turn leaves a pending tile, and that turn goes on", () => {
    const game = duelling();
    game.do('fight', 'retreat');
    expect([game.at(1), game.flag('hasPendingTile', 1), game.asked]).toEqual([
      14,
      true,
      '0 turn.plan',
    ]);
  });

  test('R50: an ambushed player who falls stays there, and resolves nothing', () => {
    const game = race([{ at: 2, hp: 1 }, FAR], { ambushes: { 3: 1 } });
    game.do(4, 'roll', 'spring', 'fight', LOSE, 'fight');
    expect([game.at(), game.of('ItemDrawn'), game.asked]).toEqual([3, [], '1 turn.plan']);
  });

  test('R88: a duel can be refused only with the switch', () => {
    expect(duelling().asked).toBe('0 duel.decide');
    const game = duelling({}, {}, { options: { duelRefusal: 'true' } });
    game.do('decline');
    expect([game.asked, game.verdict('duel 1')]).toEqual(['0 turn.plan', 'noRematch']);
  });

  test("R89, R91: a Monk's one try is spent either way, and a Smoke Bomb may follow", () => {
    const lucky = duelling({}, { as: 'monk' });
    lucky.do(5, 'call-off');
    const unlucky = duelling({}, { as: 'monk', items: ['smoke-bomb'] });
    unlucky.do(4, 'call-off');
    expect([lucky.asked, unlucky.verdict('call-off'), unlucky.verdict('play smoke-bomb')]).toEqual([
      '0 turn.plan',
      'cannotCallOff',
      'legal',
    ]);
  });

  test('R92: a Duelist re-rolls Defense once a duel, in either role', () => {
    const game = duelling({ as: 'duelist' });
    game.do('fight', LOSE, 'fight', 6, 'reroll', 'fight', LOSE, 'fight');
    expect([game.hp(), game.asked]).toEqual([4, '0 duel.decide']);
  });

  test('R93: the others may challenge in seat order, even on Start, but not on a Sanctuary', () => {
    const game = race([0, 0, 0]);
    game.do('roll', 'pass');
    expect(game.asked).toBe('2 turn.askChallenge');
    game.do('duel', 'fight', 'retreat');
    expect([game.asked, game.verdict('duel 1'), game.of('MovementRolled')]).toEqual([
      '0 turn.plan',
      'tooLate',
      [],
    ]);
    expect(race([8, 8]).verdict('duel 1')).toBe('sanctuary');
  });

  test('R97: if neither can hit, it is a draw', () => {
    const armour = { items: ['royal-aegis', 'silver-shield'] };
    expect(duelling(armour, armour).of('CombatEnded')).toMatchObject([{ outcome: 'drawn' }]);
  });

  test('R107: ties for turn order are rolled again within each group', () => {
    const { state } = begin(summitRace, { rolls: [2, 5, 2, 5, 1, 4, 3, 3, 6, 1] }).match;
    expect([...state.turnOrder.subarray(0, 4)].map((player) => seatOf(state, player))).toEqual([
      3, 1, 0, 2,
    ]);
  });
});

describe('the odds', () => {
  test('are exact in a case that can be worked by hand', () => {
    const even = { hp: 1, attack: 0, defense: 0 };
    // Each side hits 15 times in 36, and a win needs a hit without being hit.
    const expected = (15 * 21) / (36 * 36 - 21 * 21);
    expect(fightOdds(even, [even])).toBeCloseTo(expected, 12);
    expect(duelOdds(even, even)).toBeCloseTo(expected, 12);
  });

  test.each([
    [
      'a fight against two',
      () =>
        race([{ at: 43, hp: 4, items: ['lords-sword', 'silver-shield'] }, 0], {
          enemies: ['troll', 'wolf'],
        }),
      [90, 'sleep'],
    ],
    [
      'a duel with a re-roll',
      () =>
        race([
          { at: 20, hp: 2, as: 'duelist' },
          { at: 20, hp: 3, items: ['dagger'] },
        ]),
      ['duel 1'],
    ],
  ])('match how often %s is really won', (_, setUp, script) => {
    const game = setUp();
    game.do(...script);
    const observer = new MatchObserver(game.match);
    const odds = observer.view(0).combat.estimate.winPercent / 100;
    const bot = (world) =>
      world.state.flow.stage.name === 'duel.decide'
        ? world.commandNamed('fight')
        : summitRace.bots.normal.choose({ liveMatch: () => world });
    let wins = 0;
    for (let trial = 0; trial < 4000; trial++) {
      const world = observer.sampleWorld();
      const { player, players, duel, container, foes } = world.state;
      const isStanding = (seat) => player.hp[players[seat]] > 0;
      const hasFoe = () => container.count[foes[0]] > 0 || (duel.first !== NOBODY && isStanding(1));
      while (isStanding(0) && hasFoe()) world.play(bot(world));
      wins += Number(isStanding(0));
    }
    expect(Math.abs(wins / 4000 - odds)).toBeLessThan(0.025);
  });
});

test('no bot but random opens a duel on Start', () => {
  const sets = ['classes.duelist.duelAttack=9'];
  for (const bot of ['easy', 'normal', 'hard']) {
    const history = playOut(
      begin(summitRace, { sets, options: { classes: 'duelist,guardian,scout' } }),
      bot,
      30,
    );
    const offers = history.recent(30).flatMap(({ reports }) => reports.map(({ event }) => event));
    expect(offers.filter(({ type, tileId }) => type === 'DuelOffered' && tileId === 0)).toEqual([]);
  }
});
