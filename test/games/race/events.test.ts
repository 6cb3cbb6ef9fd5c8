// R11: events have the fields that the specs name.
import { expect, test } from 'vitest';
import { race } from './helpers.ts';

const FAR = 44;
const ROLLED = {
  actorUid: 0,
  targetUid: 0,
  moveStyle: 'step',
  direction: 'forward',
  allowPassOverTriggers: true,
  allowDuels: true,
  allowLamp: true,
  simGroupId: 0,
  source: 'turnMove',
};
const QUIET = { allowPassOverTriggers: false, allowDuels: false, allowLamp: false };

test('a move through a fork gives its context, its pause, the choice and its result', () => {
  const game = race([9, FAR]);
  game.do(2, 'roll', 'branch 11');
  expect(game.of('RequireBranchChoice')).toMatchObject([
    { playerUid: 0, currentTileId: 10, neighborIds: [11, 54], remainingSteps: 1, ctx: ROLLED },
  ]);
  expect(game.of('ChooseBranch')).toMatchObject([
    { chosenNeighborId: 11, ctx: { ...ROLLED, source: 'uiBranch' } },
  ]);
  const [paused, rest] = game.of('Moved');
  expect([paused.result.reason, rest.path, rest.ctx]).toEqual([
    'branch',
    [{ from: 10, to: 11 }],
    ROLLED,
  ]);
  expect(rest.result).toEqual({
    path: [{ from: 10, to: 11, onStepEnterFired: true }],
    stoppedOn: 11,
    reason: 'stepsConsumed',
    pendingTile: false,
    simGroupId: 0,
    historyAfter: [9, 10, 11],
  });
});

test('an Earthquake is a mass move of one group, which allows no duel and can be blocked', () => {
  const game = race([22, 19], { chances: ['earthquake'] });
  game.do(1, 3, 3, 'roll');
  expect(game.of('Moved').at(-1)).toMatchObject({
    ctx: { ...QUIET, actorUid: 0, targetUid: 1, moveStyle: 'mass', simGroupId: 1 },
    result: { stoppedOn: 18, reason: 'blocked', pendingTile: true, historyAfter: undefined },
  });
});

test.each([
  ['a Blink', { items: ['blink-scroll'] }, [], ['blink 9'], { allowDuels: true, source: 'blink' }],
  ['a swap', {}, ['mystic-wave'], [], { direction: 'none', source: 'cardSelf' }],
  ['a leap', {}, ['nefarious-spirit'], [], { allowDuels: true, source: 'cardSelf' }],
])('%s is a teleport, which enters no tile', (_, player, chances, commands, ctx) => {
  const game = race([{ at: 6, ...player }, 4], { chances });
  game.do(1, 'roll', commands);
  const [, moved] = game.of('Moved');
  expect(moved.ctx).toMatchObject({ ...QUIET, moveStyle: 'teleport', ...ctx });
  expect(moved.result.path.filter(({ onStepEnterFired }) => onStepEnterFired)).toEqual([]);
});

test("the Lamp may follow an Instinct step, but not a drawn card's move", () => {
  const game = race([{ at: 5, kept: ['instinct'] }, FAR], { chances: ['cave-in'] });
  game.do(1, 'step ahead');
  expect(game.of('Moved').map(({ ctx }) => ctx.allowLamp)).toEqual([true, true, false]);
});

test('Sleep is a move to nowhere', () => {
  const [{ ctx }] = race([4, FAR])
    .do('sleep')
    .filter(({ type }) => type === 'Slept');
  expect(ctx).toEqual({ ...ROLLED, ...QUIET, direction: 'none', source: 'sleep' });
});

test('an item is logged with the standard fields, and its time is the count of commands', () => {
  const game = race([4, { at: FAR, hp: 1, items: ['beer'] }]);
  game.do('sleep', 'play beer');
  expect(game.of('ItemLogged')).toEqual([
    {
      type: 'ItemLogged',
      ts: 2,
      actorUid: 1,
      itemId: 'beer',
      itemName: 'Beer',
      actionType: 'Used',
      payload: { healed: 3 },
      message: 'two uses Beer.',
    },
  ]);
});
