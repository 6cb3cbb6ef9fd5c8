import { describe, expect, test } from 'vitest';
import { race } from './helpers.ts';

const FAR = 44;
const victims = (game) =>
  game
    .of('ItemLogged')
    .filter(({ actionType }) => actionType === 'Triggered')
    .map(({ actorUid }) => actorUid);

describe('R45, R48: between landing and resolving', () => {
  test('a Trap can be placed; it spares its layer, the tile resolves, and the next to land springs it', () => {
    const game = race([{ at: 2, items: ['trap'] }, 2]);
    game.do(1, 'roll', 'pass');
    expect(game.asked).toBe('0 aboutToResolveTile.window');
    game.do('play trap');
    expect([game.asked, victims(game)]).toEqual(['0 arrangement.arrange', []]);
    game.do('pass', 'stow overflow-1');
    game.do(1, 'roll', 'pass');
    expect(victims(game)).toEqual([1]);
  });

  test('a Scout is not asked about the Trap that they have just placed', () => {
    const game = race([{ at: 3, as: 'scout' }, FAR]);
    game.do(1, 'roll', 'play trap');
    expect([game.asked, game.state.trapAt[4] > 0]).toEqual(['1 turn.plan', true]);
  });

  test('it does not spare its layer from a Trap further on, or from itself on coming back', () => {
    const further = race([{ at: 2, items: ['trap'], kept: ['instinct'] }, FAR], { traps: [4] });
    further.do(1, 'roll', 'play trap', 'step ahead');
    expect([victims(further), further.state.trapAt[3] > 0]).toEqual([[0], true]);
    const back = race([{ at: 6, items: ['trap'] }, FAR], {
      chances: ['exhaustion', 'covered-pit'],
      sets: ['chances.exhaustion.effects=[{kind: move, tiles: -1}, {kind: move, tiles: 1}]'],
    });
    back.do(1, 'roll', 'play trap');
    expect(victims(back)).toEqual([0]);
  });

  test('an Ambush can be laid', () => {
    const game = race([{ at: 11, kept: ['ambush-opportunity'] }, FAR]);
    game.do(1, 'roll', 'ambush');
    expect([game.of('AmbushLaid'), game.asked]).toMatchObject([[{ tileId: 12 }], '0 fight.round']);
  });

  test('the screen stops for it only before a tile that does something', () => {
    const isRoutine = (at) => {
      const game = race([{ at, items: ['trap'] }, FAR]);
      game.do(1, 'roll');
      return [0, -1].map((seat) => game.view(seat).prompt.isRoutine);
    };
    expect([isRoutine(11), isRoutine(12)]).toEqual([
      [false, false],
      [true, true],
    ]);
  });
});

describe('R44: in an Earthquake the first to land takes the Trap', () => {
  const shaken = (players, script, more = {}) => {
    const game = race(players, { chances: ['earthquake'], traps: [4], ...more });
    game.do(script);
    return game;
  };

  test('when that is the drawer', () => {
    expect(victims(shaken([6, 5, 5], [1, 3, 1, 1, 'roll']))).toEqual([0]);
  });

  test('when the drawer comes second', () => {
    expect(
      victims(shaken([8, 6], ['sleep', 1, 4, 3, 'roll'], { sets: ['board.nodes.8.type=empty'] })),
    ).toEqual([0]);
  });

  test('when neither is the drawer', () => {
    expect(victims(shaken([22, 6, 5], [1, 2, 2, 1, 'roll']))).toEqual([1]);
  });

  test('when it goes forward', () => {
    const sets = ['chances.earthquake.effects.0.direction=forward'];
    expect(victims(shaken([0, 2], [1, 3, 2, 'roll'], { sets }))).toEqual([0]);
  });

  test('a Scout who draws it and lands first may lift the Trap', () => {
    const game = shaken([{ at: 6, as: 'scout' }, 5], [1, 3, 1, 'roll', 'pass']);
    expect(game.asked).toBe('0 trapFound.decide');
    game.do('lift');
    expect(victims(game)).toEqual([]);
  });

  test('a drawer who is alone there may still Blink away', () => {
    const players = [{ at: 6, items: ['blink-scroll'] }, FAR];
    expect(victims(shaken(players, [1, 'roll', 3, 1, 'pass', 'blink 2']))).toEqual([]);
  });
});
