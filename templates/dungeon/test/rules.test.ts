import { moodOf, placeOnTile, tilesCutOff } from 'turnwright/systems';
import { begin, play, viewOf } from 'turnwright/testing';
import { expect, test } from 'vitest';
import game from '../src/game.ts';
import { board, heroTile, isRock } from '../src/state.ts';

test('every tile of a cave can be reached', () => {
  for (let seed = 0; seed < 20; seed++) {
    const { state } = begin(game, { seed: `${seed}` }).match;
    expect(tilesCutOff(state.paths, heroTile(state), (tile) => !isRock(state, tile))).toEqual([]);
  }
});

test('the player sees only the monsters that the torch lights', () => {
  const history = begin(game);
  const { monsters, position, isLit } = history.match.state;
  const lit = monsters.map((each) => position.tile[each]).filter((tile) => isLit[tile]);
  const shown = viewOf(history, 0).tabletop.pieces.filter(({ group }) => group === 'Monsters');
  expect(lit.length).toBeLessThan(monsters.length);
  expect(shown.map(({ tile }) => tile)).toEqual(lit);
});

test('a monster of twice your speed hits twice for each of your turns', () => {
  const history = begin(game, { sets: ['monsters.rat.speed=20', 'monsters.rat.damage=1'] });
  const { state } = history.match;
  const [rat] = state.monsters;
  const [beside] = board.neighbours(heroTile(state)).filter((tile) => !isRock(state, tile));
  placeOnTile(state, rat, beside);
  play(history, 'wait');
  expect(moodOf(state, rat)).toBe('hunting');
  play(history, 'wait');
  const before = state.pack.health;
  play(history, 'wait');
  expect(state.pack.health).toBe(before - 2);
});

test('the game is lost when the torch goes out', () => {
  const history = begin(game, { sets: ['rules.torch=2'] });
  play(history, 'wait', 'wait');
  expect(history.match.over).toBe(true);
  expect(history.match.winners).toEqual([]);
});
