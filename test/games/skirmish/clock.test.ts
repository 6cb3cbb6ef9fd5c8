import { describe, expect, test } from 'vitest';
import skirmish from '../../../src/games/skirmish/game.ts';
import { begin, legal, play, playOut } from '../../../src/testing/play.ts';
import { BRACED, battle } from './battle.ts';

/** A Duelist, whose Speed of 8 divides 40, against a foe too slow ever to come between. */
function alone(ct, bank, { rows = ['D.......s'], sets = [] } = {}) {
  return battle(rows, {
    sets: ['classes.sentinel.speed=1', ...sets],
    fields: { 'D.ct.meter': ct - 8, 'D.unit.bank': bank },
  });
}

const turnOf = (game) => ({
  ct: game.field('D.ct.meter'),
  bank: game.field('D.unit.bank'),
  budget: game.field('turn.budget'),
});
const closing = (game, close) =>
  game.play(close).find(({ type }) => type === 'waited' || type === 'endedTurn');

describe('the CT spec', () => {
  test('T1: CT 137 and Bank 10 become CT 100, overflow 37, Bank 47 and Budget 147', () => {
    const game = alone(137, 10);
    expect(turnOf(game)).toEqual({ ct: 100, bank: 47, budget: 147 });
    expect(game.history.opening.reports.at(-1).event).toMatchObject({
      type: 'turnBegan',
      overflow: 37,
    });
  });

  test('T2: spending 80 of 100 and Waiting gives CT 60, Bank 20, and then Budget 120', () => {
    const game = alone(100, 0);
    game.play('move 4,0');
    expect(game.remaining).toBe(20);
    expect(closing(game, 'wait')).toMatchObject({ ct: 60, bank: 20 });
    expect([game.field('turn.budget'), game.field('field.tick')]).toEqual([120, 6]);
  });

  test('T2: doing nothing and Waiting gives CT 60, Bank 60, and then Budget 160', () => {
    const game = alone(100, 0);
    expect(closing(game, 'wait')).toMatchObject({ ct: 60, bank: 60, lost: 40 });
    expect(game.field('turn.budget')).toBe(160);
  });

  test.each([
    ['abilities.cut.cost=0', 'abilities.cut.cost: a primary must cost from 1 to 160, not 0'],
    ['abilities.cut.cost=-5', 'abilities.cut.cost: a primary must cost'],
    ['abilities.cut.cost=161', 'abilities.cut.cost: a primary must cost'],
    ['abilities.cut.cost=0.5', 'abilities.cut.cost: expected a whole number'],
    ['terrain.road.stepCost=0', 'terrain.road.stepCost: a step must cost a whole number from 1'],
    ['terrain.high.climbCost=-1', 'terrain.high.climbCost: a step must cost'],
    ['abilities.feint.cost=10', 'abilities.feint.cost: a cantrip must cost 0'],
    ['rules.cantripsPerTurn=2', 'rules.cantripsPerTurn: cantrips are limited to 1 use a turn'],
    [
      'abilities.cut.effects.1={kind: refundCt, amount: 10}',
      'abilities.cut.effects.1.kind: no effect may refund CT',
    ],
    [
      'abilities.nudge.effects.0.when=now',
      'abilities.nudge.effects.0.when: no effect may refund CT',
    ],
    [
      'abilities.nudge.range=[0, 3]',
      'abilities.nudge.effects.0: a CT change may never fall on the acting unit',
    ],
    [
      'abilities.hop.effects.1={kind: smoke, ticks: 1}',
      "a free step must be the cantrip's whole effect",
    ],
    ['classes.duelist.speed=0', 'classes.duelist.speed: expected at least 1'],
  ])('T3, C4: %s is refused at load with its path', (set, message) => {
    expect(() => begin(skirmish, { sets: [set] })).toThrow(message);
  });

  test('T3, R5: one cantrip a turn, whichever it is; it is free, and back next turn', () => {
    const game = alone(100, 0, { rows: ['Ds'], sets: ['classes.duelist.cantrips=[feint, goad]'] });
    game.play('use feint 1,0');
    expect([game.remaining, game.verdict('use feint 1,0'), game.verdict('use goad 1,0')]).toEqual([
      100,
      'cantripSpent',
      'cantripSpent',
    ]);
    game.play('wait');
    expect(game.verdict('use goad 1,0')).toBe('legal');
  });

  test('T4: with 120, a step, a 60 primary and a step leave 20, too little for another', () => {
    const game = battle(['A....s'], { fields: { 'A.ct.meter': 93, 'A.unit.bank': 20 } });
    const left = ['move 1,0', 'use shoot 5,0', 'move 2,0'].map(
      (command) => game.play(command) && game.remaining,
    );
    expect([game.field('turn.budget'), ...left, game.verdict('use shoot 5,0')]).toEqual([
      120,
      100,
      40,
      20,
      'tooCostly',
    ]);
  });

  test('R1, S11: what would pass the caps is lost', () => {
    const game = alone(150, 40);
    expect(turnOf(game)).toEqual({ ct: 100, bank: 60, budget: 160 });
    expect(game.history.opening.reports.at(-1).event.lost).toBe(30);
  });

  test('R2: CT 99 is not ready', () => {
    expect([alone(100, 0).field('field.tick'), alone(99, 0).field('field.tick')]).toEqual([1, 2]);
  });

  test('R4, S6, S7: primaries repeat from the budget alone, and an empty one leaves the closes', () => {
    const game = alone(160, 0, { rows: ['Ds'] });
    game.play(...Array(4).fill('use cut 1,0'));
    expect([game.remaining, turnOf(game)]).toEqual([0, { ct: 100, bank: 60, budget: 160 }]);
    expect(legal(game.history)).toEqual(['use feint 1,0', 'wait', 'end']);
  });

  test('R6: End Turn leaves CT 0 and Bank 0', () => {
    const game = alone(160, 0);
    game.play('end');
    expect([game.field('field.tick'), game.field('turn.budget')]).toEqual([14, 104]);
  });

  test('C1, S3: one unit acts a tick, and those that queue keep charging', () => {
    const fields = { 'D.ct.meter': 110, 'd.ct.meter': 100 };
    const queued = battle(['D..d'], { fields });
    expect(queued.play('wait').at(-1)).toMatchObject({ tick: 2, overflow: 16 });
    const together = battle(['D..d'], { fields, options: { turnsPerTick: 'unlimited' } });
    expect(together.play('wait').at(-1)).toMatchObject({ tick: 1, overflow: 8 });
  });

  test('R1, R7: in random play the budget never rises within a turn, and caps hold', () => {
    let turns = 0;
    for (let seed = 0; seed < 15; seed++) {
      const history = begin(skirmish, { seed: `${seed}` });
      const { turn, field, ct } = history.match.state;
      while (!history.match.over) {
        const [before, number] = [turn.remaining, field.turns];
        expect(turn.budget >= 100 && turn.budget <= 160 && Math.max(...ct.meter) <= 160).toBe(true);
        playOut(history, 'random', history.at + 1);
        if (field.turns === number) expect(turn.remaining).toBeLessThanOrEqual(before);
      }
      turns += field.turns;
    }
    expect(turns).toBeGreaterThan(500);
  });

  test.each(['random', 'easy', 'normal', 'hard'])('C5: %s never touches the real state', (bot) => {
    const history = playOut(
      begin(skirmish, { options: { blue: 'firecaller,archer' } }),
      'normal',
      25,
    );
    const [one, other] = [history.match.fork(), history.match.fork()];
    playOut(history, bot, 26);
    other.play(one.read(history.log[25]));
    expect(history.match.arena.bytes).toEqual(other.arena.bytes);
  });
});

describe('the rulings', () => {
  test('S1: with waitCt unspent, Wait keeps only what is left', () => {
    const game = alone(100, 0, { sets: ['rules.waitCt=unspent'] });
    game.play('move 4,0');
    expect(closing(game, 'wait')).toMatchObject({ ct: 20, bank: 20 });
  });

  test('S2: End Turn braces, except in plain CT', () => {
    const braces = (preset) =>
      battle(['D..s'], { options: { preset } })
        .play('end')
        .some(({ status }) => status === 'braced');
    expect([braces('standard'), braces('plain-ct')]).toEqual([true, false]);
  });

  test('S8, S17: Speed and step costs are at least 1 after modifiers', () => {
    const game = battle(['D...s'], {
      sets: ['statuses.hobbled.stepCost=-99', 'statuses.hobbled.speed=-99'],
      fields: { 'D.statuses.left.hobbled': 9, 's.statuses.left.hobbled': 9 },
    });
    game.play('move 2,0');
    expect([game.remaining, game.field('s.ct.meter')]).toEqual([158, 1]);
  });

  test('S10: a Speed of 7 arrives at 102, and so gets 122', () => {
    const game = battle(['A.......s'], { fields: { 'A.ct.meter': 93 } });
    game.play('move 4,0', 'wait');
    expect(game.field('turn.budget')).toBe(122);
  });

  test('S15: CT changes land after the close, summed and clamped', () => {
    const game = battle(['CS.s'], { fields: { 's.ct.meter': 35 } });
    game.play('use drag 3,0', 'use drag 3,0', 'use nudge 1,0');
    expect([game.field('s.ct.meter'), game.field('S.ct.meter')]).toEqual([40, 5]);
    game.play('wait');
    const charged = 5 * (game.field('field.tick') - 1);
    expect([game.field('s.ct.meter'), game.field('S.ct.meter')]).toEqual([charged, 15 + charged]);
  });

  test('with unlimited turns a tick, two units cannot hand each other turns for ever', () => {
    const game = battle(['CC.s'], {
      sets: ['abilities.nudge.effects.0.amount=160'],
      options: { turnsPerTick: 'unlimited' },
      fields: { 'units[2].ct.meter': 0 },
    });
    game.play('use nudge 1,0', 'wait', 'use nudge 0,0', 'wait');
    expect(game.field('field.tick')).toBe(2);
  });

  test('S19: a walk that cannot be paid for is refused whole', () => {
    expect(alone(100, 0).verdict('move 6,0')).toBe('tooFar');
  });

  test('S23: a unit that falls on its own turn gets no close, but its CT changes land', () => {
    const game = battle(['Cs.S'], {
      fields: { 'C.unit.hp': 1, 's.statuses.left.braced': BRACED, 's.ct.meter': 20 },
    });
    const types = game.play('use drag 1,0').map(({ type }) => type);
    expect(types.slice(types.indexOf('fell'), types.indexOf('turnBegan'))).toEqual(['fell']);
    expect(game.field('s.ct.meter')).toBe(game.field('field.tick') * 5 - 5);
  });

  test('S24: starting CT is rolled from 40 to 60 and mirrored', () => {
    const history = begin(skirmish, {
      options: { blue: 'mender,mender', red: 'mender,mender' },
      rolls: [21, 1],
    });
    expect([...history.match.state.ct.meter.subarray(2)]).toEqual([102, 82, 82]);
    expect(play(history, 'wait').at(-1)).toMatchObject({ unit: 2, budget: 108 });
  });
});
