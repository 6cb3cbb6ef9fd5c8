import { describe, expect, test } from 'vitest';
import { eventsFor } from '../../src/engine/events.ts';
import { MatchObserver } from '../../src/engine/observer.ts';
import { NONE } from '../../src/engine/state/fields.ts';
import { valueAt } from '../../src/engine/state/named.ts';
import { begin, play } from '../../src/testing/play.ts';
import { cellAt, connectFour } from '../examples/connect-four.ts';
import { highway } from '../examples/highway.ts';

const dealt = (cards, more = {}) =>
  begin(highway, { position: { 'cards.card.kind': cards }, ...more });

function sampled(history) {
  let world: unknown;
  new MatchObserver(history.match).choose({
    choose(context) {
      world = context.sampleWorld();
    },
  });
  return world;
}

describe('secrets', () => {
  test('an event has a private form for one seat and a public form for the rest', () => {
    const { opening } = begin(highway);
    const cardsKnownTo = (seat) => eventsFor(opening, seat).map(({ card }) => card !== undefined);
    expect([0, 1, NONE].map(cardsKnownTo)).toEqual([
      [true, false, false],
      [false, true, false],
      [false, false, false],
    ]);
  });

  test('an sampled match keeps what the seat sees and deals the rest in every way', () => {
    const deals = Array.from({ length: 30 }, (_, seed) => {
      const world = sampled(dealt(['smoke', 'ambush', 'blank'], { seed: `${seed}` }));
      return valueAt(world.arena, 'cards.card.kind').join();
    });
    expect(new Set(deals)).toEqual(new Set(['smoke,ambush,blank', 'smoke,blank,ambush']));
  });

  test('it owes nothing to the true deal or the true dice, and leaves the match alone', () => {
    const real = dealt(['smoke', 'ambush', 'blank']);
    const other = dealt(['smoke', 'blank', 'ambush']);
    other.match.state.dice.moves[0].int32();
    const before = real.match.hash();
    const world = sampled(real);
    expect(world.hash()).toBe(sampled(other).hash());
    expect(valueAt(world.arena, 'dice.moves.0')).not.toEqual(
      valueAt(real.match.arena, 'dice.moves.0'),
    );
    expect(real.match.hash()).toBe(before);
  });

  test('a preview answers from a copy, and only for the prompted seat', () => {
    const { match } = begin(connectFour);
    const observer = new MatchObserver(match);
    const { events, view } = observer.preview(0, ['drop 3']);
    expect([events, view.board[cellAt(3, 0)], match.state.board[cellAt(3, 0)]]).toEqual([
      [{ type: 'dropped', seat: 0, column: 3, row: 0 }],
      1,
      0,
    ]);
    expect(observer.preview(0, ['drop 3', 'drop 3'])).toEqual({ refused: 'It is not your turn.' });
  });
});

describe('undo is derived', () => {
  test("it reaches back over a seat's own choices", () => {
    const history = begin(highway);
    const start = history.match.hash();
    play(history, 'dawdle', 'dawdle');
    history.truncate(history.undoTarget(0));
    history.truncate(history.undoTarget(0));
    expect([history.match.hash(), history.log, history.undoTarget(0)]).toEqual([start, [], NONE]);
  });

  test('it stops at a roll', () => {
    const history = begin(highway, { rolls: [1] });
    play(history, 'dawdle', 'roll');
    expect(history.undoTarget(0)).toBe(NONE);
  });

  test("it stops at another seat's command", () => {
    const history = begin(connectFour);
    play(history, 'drop 0');
    expect(history.undoTarget(0)).toBe(0);
    play(history, 'drop 1');
    expect(history.undoTarget(0)).toBe(NONE);
  });

  test('it stops at a reaction window', () => {
    const history = dealt(['smoke', 'ambush', 'blank'], { rolls: [2] });
    play(history, 'roll', 'ambush');
    expect(history.undoTarget(1)).toBe(NONE);
  });

  test('it stops when a card is shown and put away again', () => {
    const apply = (state) => {
      state.card.isPlayed[state.cards[2]] = 1;
      state.report?.({ type: 'shown' });
      state.card.isPlayed[state.cards[2]] = 0;
    };
    const choose = { ...highway.steps.turn.choose, verbs: [{ name: 'peek', apply }] };
    const turn = { ...highway.steps.turn, choose };
    const history = begin({ ...highway, steps: { ...highway.steps, turn } });
    play(history, 'peek');
    expect(history.undoTarget(0)).toBe(NONE);
  });

  test("it stops when another seat is shown the mover's own card, or is told something in private", () => {
    const verbs = [
      { name: 'show', apply: ({ card, cards }) => void card.isPlayed.fill(1, cards[0], cards[1]) },
      {
        name: 'whisper',
        apply: (state) => state.report?.({ type: 'a' }, { seat: 1, event: { type: 'b' } }),
      },
      {
        name: 'mutter',
        apply: (state) => state.report?.({ type: 'a' }, { seat: 0, event: { type: 'b' } }),
      },
    ];
    const turn = { ...highway.steps.turn, choose: { ...highway.steps.turn.choose, verbs } };
    const targets = verbs.map(({ name }) => {
      const history = begin({ ...highway, steps: { ...highway.steps, turn } });
      play(history, name);
      return history.undoTarget(0);
    });
    expect(targets).toEqual([NONE, NONE, 0]);
  });

  test('it stops when something hidden comes into view', () => {
    const peek = { name: 'peek', apply: ({ card, cards }) => void card.isPlayed.fill(1, cards[2]) };
    const choose = { ...highway.steps.turn.choose, verbs: [peek] };
    const history = begin({
      ...highway,
      steps: { ...highway.steps, turn: { ...highway.steps.turn, choose } },
    });
    play(history, 'peek');
    expect(history.undoTarget(0)).toBe(NONE);
    play(history, 'peek');
    expect(history.undoTarget(0)).toBe(1);
  });
});
