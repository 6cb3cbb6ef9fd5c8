import { describe, expect, test } from 'vitest';
import { runEffects } from '../../src/engine/flow/effects.ts';
import {
  CONTINUE,
  call,
  endMatch,
  finish,
  resultOf,
  step,
  unwind,
} from '../../src/engine/flow/steps.ts';
import { int, NONE, open } from '../../src/engine/state/fields.ts';
import { valueAt } from '../../src/engine/state/named.ts';
import { begin, legal, play, reload, verdict } from '../../src/testing/play.ts';
import { highway } from '../examples/highway.ts';

const field = (history, key) => valueAt(history.match.arena, key);
const stack = (history) => field(history, 'stack.stage').filter(Boolean);

/** Seat 0 rolls a 4 and is stopped on tile 2, with two steps still to go. */
function ambushed(cards) {
  const history = begin(highway, { position: { 'cards.card.kind': cards }, rolls: [4] });
  play(history, 'roll');
  return reload(history);
}

describe('the step stack, saved and reloaded at every prompt', () => {
  test('an interrupt pauses a move, which then goes on with the steps that it had left', () => {
    let game = ambushed(['blank', 'ambush', 'smoke']);
    expect(stack(game)).toEqual(['race.next', 'turn.rest', 'walk.stride', 'ambush.offer']);
    expect([
      game.match.seat,
      field(game, 'walk.left'),
      field(game, 'runners[0].runner.tile'),
    ]).toEqual([1, 2, 2]);
    for (const command of ['ambush', 'pass', 'fight']) {
      play(game, command);
      game = reload(game);
    }
    expect(game.match.state.runner).toMatchObject({
      tile: { 1: 4 },
      wounds: { 1: 1 },
      rests: { 1: 1 },
    });
    expect(stack(game)).toEqual(['race.next', 'turn.choose']);
  });

  test('a second interrupt cancels the first', () => {
    let game = ambushed(['smoke', 'ambush', 'blank']);
    play(game, 'ambush');
    game = reload(game);
    expect(stack(game).slice(2)).toEqual(['walk.stride', 'ambush.answered', 'escape.offer']);
    expect(legal(game)).toEqual(['smoke #2', 'pass #2']);
    play(game, 'smoke #2');
    expect(game.match.state.runner).toMatchObject({
      tile: { 1: 4 },
      wounds: { 1: 0 },
      rests: { 1: 1 },
    });
  });

  test('a retreat abandons the move and the rest of the turn, and leaves no locals behind', () => {
    let game = ambushed(['blank', 'ambush', 'smoke']);
    play(game, 'ambush', 'pass');
    game = reload(game);
    expect(stack(game).at(-1)).toBe('duel.choose');
    play(game, 'retreat');
    expect(game.match.state.runner).toMatchObject({ tile: { 1: 0 }, rests: { 1: 0 } });
    expect([game.match.seat, field(game, 'walk.left')]).toEqual([1, 0]);
  });

  test('a repeated or late answer to an interrupt is refused', () => {
    const game = ambushed(['smoke', 'ambush', 'blank']);
    play(game, 'ambush #1');
    expect(verdict(game, 'pass #1')).toBe('lateAnswer');
    play(game, 'smoke #2');
    expect(verdict(game, 'smoke #2')).toBe('lateAnswer');
  });

  test('a pass is forced only on a seat that can do nothing else', () => {
    const { match } = ambushed(['ambush', 'blank', 'smoke']);
    expect(match.write(match.forced())).toBe('pass #1');
    expect(ambushed(['blank', 'ambush', 'smoke']).match.forced()).toBe(NONE);
  });
});

function toy(steps, procedures, setUp = (state) => call(state.main)) {
  const declaration = { steps };
  return {
    id: 'toy',
    seats: { min: 1, max: 1, default: 1 },
    declaration,
    steps: procedures,
    setUp,
  };
}

describe('steps', () => {
  const countdown = (nesting) =>
    toy(
      {
        main: step(['start', 'end']),
        count: step(['descend', 'ask'], open({ from: int(0, 9) }), { nesting }),
      },
      {
        main: {
          start(state) {
            call(state.count, { from: 2 });
            return 'end';
          },
          end: (state) => endMatch(state, [0]),
        },
        count: {
          descend(state) {
            if (state.count.from > 0) call(state.count, { from: state.count.from - 1 });
            return 'ask';
          },
          ask: { seat: () => 0, verbs: [{ name: 'ok', apply: (state) => finish(state.count) }] },
        },
      },
    );

  test('a step inside itself has its own locals, and the outer ones come back', () => {
    let game = begin(countdown(3));
    const seen = [];
    while (!game.match.over) {
      seen.push(game.match.state.count.from);
      play(game, 'ok');
      game = reload(game);
    }
    expect(seen).toEqual([0, 1, 2]);
  });

  test('nesting deeper than declared is an error', () => {
    expect(() => begin(countdown(2))).toThrow('nested more than the 2 deep');
  });

  test.each([
    ['a loop with no prompt', () => CONTINUE, 'never reaches a prompt'],
    ['an unknown stage', () => 'elsewhere', 'unknown stage "elsewhere"'],
    ['finishing the first step', (state) => finish(state.main), 'but the match has not'],
    ['finishing another step', (state) => finish(state.other), 'tried to finish another'],
    [
      'unwinding to a step that is not running',
      (state) => unwind(state.other, 'only'),
      'not running',
    ],
    [
      'reading a result that is not there',
      (state) => resultOf(state.other),
      'not the step that just',
    ],
  ])('%s is reported', (_, only, message) => {
    const game = toy(
      { main: step(['only']), other: step(['only']) },
      { main: { only }, other: { only } },
    );
    expect(() => begin(game)).toThrow(message);
  });

  test('a list of effects pauses for a choice and resumes after it, across a save', () => {
    const locals = open({ nextEffect: int(0, 9), total: int(0, 99) });
    const card = [{ kind: 'add', amount: 1 }, { kind: 'choose' }, { kind: 'add', amount: 10 }];
    const pick = {
      name: 'pick',
      params: [int(2, 3)],
      apply(state, factor) {
        state.main.total *= factor;
        return finish(state.choice);
      },
    };
    const handlers = {
      add(state, { amount }) {
        state.main.total += amount;
      },
      choose: (state) => call(state.choice),
    };
    const ask = { seat: () => 0, verbs: [pick] };
    const run = runEffects({
      cursor: (state) => state.main,
      effects: () => card,
      handlers,
      afterwards: 'done',
    });
    const game = reload(
      begin(
        toy(
          { main: step(['run', 'done'], locals), choice: step(['ask']) },
          { main: { run, done: ask }, choice: { ask } },
        ),
      ),
    );
    expect([game.match.state.main.total, legal(game)]).toEqual([1, ['pick 2', 'pick 3']]);
    play(game, 'pick 3');
    expect(game.match.state.main.total).toBe(13);
  });
});
