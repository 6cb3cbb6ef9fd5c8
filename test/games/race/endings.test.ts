// Whatever the content, every turn and every race ends.
import { describe, expect, test } from 'vitest';
import summitRace from '../../../src/games/race/game.ts';
import { begin } from '../../../src/testing/play.ts';
import { soak } from '../../../src/testing/soak.ts';
import { load, saved } from '../../support/saves.ts';
import { BOTH_HIT, race } from './helpers.ts';

const { chances, enemies, board } = summitRace.content.data;
const FAR = 44;
const SKIP = { kind: 'status', status: 'skip' };
const move = (tiles) => ({ kind: 'move', tiles });

/** A Chance deck of one card. */
function deckOf(effects, copies = 2) {
  return [
    ...Object.keys(chances).map((id) => `chances.${id}.copies=0`),
    `chances.faint=${JSON.stringify({ copies, effects })}`,
  ];
}

/** Every tile between the Start and the Final. */
function paved(type, tier) {
  const nodes = board.nodes.map((node) =>
    node.id === 0 || node.type === 'final' ? node : { ...node, type, tier },
  );
  return `board.nodes=${JSON.stringify(nodes)}`;
}

describe('R117: a chain of Chance cards', () => {
  test('ends 20 draws after it has been through the deck', () => {
    const game = race([6, FAR], { sets: deckOf([move(-1), move(1)], 3) });
    game.do(1, 'roll');
    expect([game.of('ChanceRevealed').length, game.of('ChainEnded').length]).toEqual([23, 1]);
    expect([game.at(), game.asked]).toEqual([7, '1 turn.plan']);
  });

  test('may be as long as the deck', () => {
    const game = race([0, 0], { sets: [...deckOf([move(1)], 50), paved('chance')] });
    game.do(1, 'roll', 'pass', 'branch 11', 'branch 37');
    expect([game.of('ChainEnded'), game.match.winners]).toEqual([[], [0]]);
  });
});

test('R118: players who keep giving each other a missed turn and a card still get to play', () => {
  const game = race([6, 4], { sets: deckOf([{ kind: 'swap' }, SKIP]) });
  game.do(1, 'roll');
  game.do('sleep');
  expect([game.asked, game.doses('skip'), game.doses('skip', 1)]).toEqual(['0 turn.plan', 2, 1]);
});

test('R119: the race is a draw after its last round', () => {
  const game = race([4, 8], { sets: ['rules.roundsPerTile=1'] });
  game.do(Array(2 * 68 - 1).fill('sleep'));
  expect(game.match.over).toBe(false);
  expect(game.do('sleep').at(-1)).toEqual({ type: 'RaceDrawn', round: 68 });
  expect([game.match.over, game.match.winners]).toEqual([true, []]);
});

test('R119: a save whose content has no limit is played on past the built-in one', () => {
  const save = saved(begin(summitRace, { seats: 2, sets: ['rules.roundsPerTile=null'] }));
  const { history } = load(summitRace, save);
  expect(history.match.state.content.rules.maxRounds).toBe(2000 * 68);
});

test('R120: in the bracket, a double knockout of two who cannot miss goes to the higher d6', () => {
  const game = race(
    [
      { at: 49, hp: 1 },
      { at: 52, hp: 1 },
    ],
    {
      chances: ['earthquake'],
      sets: [
        'chances.earthquake.effects.0.direction=forward',
        'classes.one.duelAttack=6',
        'classes.two.duelAttack=6',
      ],
    },
  );
  game.do(1, 4, 4, 'roll', 'fight', BOTH_HIT, 2, 5, 'fight');
  expect(game.match.winners).toEqual([1]);
});

test('a move stays in range, however many statuses add to it', () => {
  const game = race([{ at: 9, items: ['beer'] }, FAR], { sets: ['statuses.tipsy.move=20'] });
  game.history.edit({ fields: { 'players[0].statuses.left.tipsy': 9999 } });
  game.do(1, 'roll');
  expect(game.of('RequireBranchChoice')).toMatchObject([{ remainingSteps: 998 }]);
});

const UNBEATABLE = Object.keys(enemies).map((id) => `enemies.${id}.defense=20`);

test.each([
  ['only swaps', deckOf([{ kind: 'swap' }]), 0],
  ['a card that goes back and forth', deckOf([move(-1), move(1)], 1), 0],
  ['a card that sends its drawer home', [...deckOf([move(-99)]), paved('chance')], 1],
  ['enemies that cannot be hit', [...UNBEATABLE, paved('enemy', 1)], 1],
  [
    'swaps that cost turns',
    [...deckOf([{ kind: 'swap' }, SKIP, SKIP], 50), paved('chance')],
    undefined,
  ],
])('races with %s end', (_, sets, drawn) => {
  const job = { sets: [...sets, 'rules.roundsPerTile=2'], bots: ['normal', 'easy'] };
  const { failures, games, figure } = soak(summitRace, 3, job);
  expect([failures, games]).toEqual([[], 3]);
  if (drawn !== undefined) expect(figure('outcomes.nobodyWon')).toBe(drawn);
});
