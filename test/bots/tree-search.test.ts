import { endMatch, int, open } from 'turnwright';
import { treeSearchBot } from 'turnwright/bots';
import { describe, expect, test } from 'vitest';
import { MatchObserver } from '../../src/engine/observer.ts';
import { begin, play, playOut, reload } from '../../src/testing/play.ts';
import { soak } from '../../src/testing/soak.ts';
import noughts from '../examples/noughts.ts';
import { corridor, endless, endsWith, holding, passOn, signs, toy } from './toys.ts';

const seeds = (count) => Array.from({ length: count }, (_, seed) => `${seed}`);
const explain = ({ match }, bot = match.game.bots.normal) => new MatchObserver(match).explain(bot);
const choices = (game, count = 10) =>
  seeds(count).map((seed) => explain(begin(game, { seed })).choice);
const always = (game) => [...new Set(choices(game))].join(' or ');
/** It ends the game, which `winners` win so many times in six and `others` otherwise. */
const gamble =
  (sixths, winners, others = []) =>
  (state) =>
    endMatch(state, state.dice.luck.roll(6, 'a gamble') <= sixths ? winners : others);

describe('rewards', () => {
  test.each([
    ['a win alone to a shared one', 3, { share: endsWith(0, 1), best: endsWith(0) }],
    ['a shared win to a draw', 3, { draw: endsWith(), best: endsWith(0, 2) }],
    ['a draw to a loss', 3, { lose: endsWith(2), best: endsWith() }],
    ['a draw to a long shot', 2, { risk: gamble(1, [0], [1]), best: endsWith() }],
    ['a long shot to giving up, alone', 1, { quit: endsWith(), best: gamble(1, [0]) }],
    ['the better odds, which takes fresh dice', 1, { poor: gamble(2, [0]), best: gamble(4, [0]) }],
    ['a win now to the same win later', 1, { later: passOn, best: endsWith(0) }],
  ])('it prefers %s', (_, seats, verbs) => {
    expect(always(toy({ seats, verbs }))).toBe('best');
  });

  test('each seat plays for itself: it counts on a partner, and not on a rival', () => {
    const leaveIt = (winners) => {
      const asked = (seat, apply) => ({ check: ({ turn }) => turn.seat !== seat && 'No.', apply });
      const verbs = {
        risk: asked(0, gamble(3, [0], [2])),
        leave: asked(0, passOn),
        help: asked(1, endsWith(...winners)),
        hinder: asked(1, gamble(3, [1], [2])),
      };
      return always(toy({ seats: 3, verbs }));
    };
    expect([leaveIt([0, 1]), leaveIt([0])]).toEqual(['leave', 'risk']);
  });

  describe.each([1e-9, 1, 1e12])('with a score on a scale of %d', (scale) => {
    const scored = (seats, verbs) =>
      toy({
        seats,
        fields: open({ gold: int(-9999, 9999) }),
        score: ({ table }) => table.gold * scale,
        measures: { isCooperative: true },
        verbs,
      });
    const gain =
      (gold, then = passOn) =>
      (state) => {
        state.table.gold += gold;
        return then(state);
      };

    test('one that all seats share is raised', () => {
      expect(always(scored(3, { spend: gain(-1), earn: gain(1), idle: gain(0) }))).toBe('earn');
    });

    test('a win is above it, and a loss below', () => {
      expect(always(scored(2, { earn: gain(99), win: gain(-99, endsWith(0, 1)) }))).toBe('win');
      expect(always(scored(2, { spend: gain(-99), lose: gain(99, endsWith()) }))).toBe('spend');
    });
  });

  test('a score that is no number is named', () => {
    const game = toy({ score: () => undefined, verbs: { one: passOn, other: passOn } });
    expect(() => always(game)).toThrow("The bots' score for seat 0 is undefined");
  });
});

describe('secrets', () => {
  test('a command that only some deals allow is found in those', () => {
    // Seat 1 can punish a bluff unless the hidden card is the one in six that stops it.
    const asked = (seat, apply, allows = () => true) => ({
      check: (state) => !(state.turn.seat === seat && allows(state)) && 'No.',
      apply,
    });
    const verbs = {
      bluff: asked(0, passOn),
      settle: asked(0, endsWith()),
      fold: asked(1, endsWith(0)),
      punish: asked(1, endsWith(1), ({ table }) => table.card > 1),
    };
    const game = toy({ seats: 2, fields: { card: int(1, 6) }, verbs });
    expect(new Set(choices(game, 40))).toEqual(new Set(['settle']));
  });

  test.each([0, 1])('at rock, paper, scissors seat %i mixes its signs', (seat) => {
    const game = signs((one, other) => [[], [0], [1]][(one + 3 - other) % 3]);
    const counts = [0, 0, 0];
    for (const seed of seeds(150)) {
      const history = begin(game, { seed });
      if (seat === 1) play(history, 'show 0');
      counts[Number(explain(history).choice.at(-1))]++;
    }
    expect(Math.min(...counts)).toBeGreaterThan(30);
  });

  test('it does not expect a sealed choice to be answered', () => {
    // Sign 0 is safe and wins one in six. Any other wins unless the rival shows it too.
    const game = signs((one, other, luck) =>
      (one === 0 ? luck.roll(6, 'safety') === 1 : one !== other) ? [0] : [1],
    );
    const picks = seeds(20).map((seed) => explain(begin(game, { seed }), game.bots.hard).choice);
    expect(picks).not.toContain('show 0');
  });
});

describe.each(['easy', 'normal', 'hard'])('among commands that undo each other, %s', (level) => {
  test('never toggles a die twice between throws', () => {
    const turns = seeds(level === 'hard' ? 4 : 30).flatMap((seed) => {
      const { match } = begin(holding, { seed });
      const toggles = [[], [], []];
      while (!match.over) {
        const { choice } = explain({ match }, holding.bots[level]);
        if (choice !== 'throw') toggles[match.state.table.throws].push(choice);
        match.play(match.read(choice));
      }
      return toggles;
    });
    expect(turns.filter((toggles) => new Set(toggles).size < toggles.length)).toHaveLength(0);
    expect(turns.flat().length).toBeGreaterThan(0);
  });

  test('walks straight to its goal', () => {
    const { match } = playOut(begin(corridor), level, 50);
    expect([match.winners, match.state.match.commands]).toEqual([[0], 10]);
  });
});

test('with no score, it finds a win that takes several commands of one turn', () => {
  const press = {
    params: [int(0, 5)],
    apply(state, key) {
      state.table.code = state.table.code * 10 + key + 1;
      if (state.table.code > 99) return endMatch(state, state.table.code === 352 ? [0] : []);
    },
  };
  const game = toy({ fields: open({ code: int(0, 999) }), verbs: { press } });
  expect(playOut(begin(game), 'easy').match.winners).toEqual([0]);
});

describe('budgets', () => {
  test('one legal command is answered with no search', () => {
    const bot = treeSearchBot(100, { score: () => expect.unreachable() });
    expect(explain(begin(toy({ verbs: { only: passOn } })), bot).choice).toBe('only');
  });

  test('a wide game with no end in sight gets few commands played', () => {
    let played = 0;
    const game = endless(() => played++);
    explain(begin(game), game.bots.hard);
    expect(played).toBeGreaterThan(400);
    expect(played).toBeLessThan(1_010_000);
  });

  test('no iteration is lost, and each command is reported', () => {
    const { traces, choice } = explain(begin(noughts), treeSearchBot(1000));
    const visits = traces.reduce((sum, { why }) => sum + Number(why.match(/(\d+) deals/)[1]), 0);
    expect(traces).toHaveLength(9);
    expect(traces.map(({ plan }) => plan[0])).toContain(choice);
    expect(visits).toBeGreaterThanOrEqual(1000);
    expect(visits).toBeLessThan(1009);
  });

  test('a budget of nothing is refused', () => {
    expect(() => treeSearchBot(0)).toThrow('iterations of 1 or more, not 0');
  });
});

test('a reloaded match goes on in the same way', () => {
  const history = playOut(begin(holding), 'normal', 2);
  const loaded = reload(history);
  expect(playOut(loaded, 'normal').match.hash()).toBe(playOut(history, 'normal').match.hash());
});

test('it passes the checks where it plans', () => {
  expect(soak(holding, 10, { bots: ['normal'], check: true }).failures).toEqual([]);
});

test.each([0, 1])(
  'at noughts and crosses, hard in seat %i loses to no line',
  (seat) => {
    const seen = new Set();
    const visit = (match) => {
      if (match.over) expect(match.hasWon(1 - seat)).toBe(false);
      if (match.over || seen.has(match.hash())) return;
      seen.add(match.hash());
      const { hard } = noughts.bots;
      for (const command of match.seat === seat
        ? [new MatchObserver(match).choose(hard)]
        : match.legal()) {
        const next = match.fork();
        next.play(command);
        visit(next);
      }
    };
    visit(begin(noughts).match);
    expect(seen.size).toBeGreaterThan(50);
  },
  60_000,
);
