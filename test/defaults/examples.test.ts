import { readFileSync } from 'node:fs';
import { NONE } from 'turnwright';
import { faceOf, itemsIn, moveCard, reshuffle } from 'turnwright/systems';
import { begin, countGames, joinSuite, legal, play, playOut, soak } from 'turnwright/testing';
import { expect, test } from 'vitest';
import { applyEvent } from '../../src/defaults/events/apply-event.ts';
import { describeCommand } from '../../src/defaults/events/command-wording.ts';
import { eventsFor } from '../../src/engine/events.ts';
import { MatchObserver } from '../../src/engine/observer.ts';
import courtship from '../examples/courtship.ts';
import hunt from '../examples/hunt.ts';
import noughts from '../examples/noughts.ts';
import signs from '../examples/signs.ts';

joinSuite(noughts);
joinSuite(courtship, { reach: { games: 20, bots: ['random', 'random'] } });

test.each([
  ['noughts', 30],
  ['courtship', 120],
])('%s takes at most %d lines', (name, lines) => {
  expect(
    readFileSync(`test/examples/${name}.ts`, 'utf8').trimEnd().split('\n').length,
  ).toBeLessThanOrEqual(lines);
});

test('noughts and crosses can go in 255,168 ways', () => {
  expect(countGames(noughts)).toBe(255_168);
});

test.each([noughts, courtship, signs])(
  "in $id, each viewer's events make their last tabletop into their next",
  (game) => {
    for (const seed of 'abcdef') {
      const { log } = playOut(begin(game, { seed }), 'random');
      const history = begin(game, { seed });
      const observer = new MatchObserver(history.match);
      const viewers = [NONE, 0, 1];
      for (const command of log) {
        const before = viewers.map((seat) => observer.view(seat).tabletop);
        const recorded = history.enter(command);
        expect(
          viewers.map((seat, place) => eventsFor(recorded, seat).reduce(applyEvent, before[place])),
        ).toEqual(viewers.map((seat) => observer.view(seat).tabletop));
      }
    }
  },
);

/** Blue is to play, and the hands hold these cards. */
function holding(...hands) {
  const history = begin(courtship);
  const { state } = history.match;
  reshuffle(state, state.deck, 'all');
  for (const [seat, ids] of hands.entries())
    for (const id of ids)
      moveCard(
        state,
        itemsIn(state, state.deck).find((card) => faceOf(state, card).id === id),
        state.hands[seat],
      );
  return history;
}

test('the log tells each viewer what they saw, and a hint is worded from the view', () => {
  const history = holding(['spy', 'heir'], ['regent'], ['sentry']);
  const view = new MatchObserver(history.match).view(0);
  const commands = history.match.legal().map((command) => history.match.write(command));
  expect(commands.map((command) => describeCommand(command, view))).toEqual([
    'Play Spy on Red',
    'Play Spy on Green',
    'Play Heir',
  ]);
  const recorded = history.enter(legal(history)[0]);
  const linesOf = (seat) => eventsFor(recorded, seat).flatMap(({ text }) => text ?? []);
  expect(linesOf(0)).toEqual([
    'Blue plays Spy on Red.',
    "Red's hand shows Regent.",
    "Red's turn",
    'Red draws a card.',
  ]);
  expect(linesOf(2)).toEqual(['Blue plays Spy on Red.', "Red's turn", 'Red draws a card.']);
});

test('a card that cannot be played says why before a target is chosen', () => {
  const history = holding(['herald', 'duchess'], ['spy'], ['spy']);
  const { zones } = new MatchObserver(history.match).view(0).tabletop;
  const [herald] = zones.find(({ word }) => word === 'hands[0]').cards;
  expect(history.match.read(`play ${herald.word}`).message).toBe('You must play the Duchess.');
});

test('the lab reports rounds, points and cards with no measures, and follows a change of content', () => {
  const [short, long] = [1, 4].map((goal) =>
    soak(courtship, 20, { bots: ['random', 'random'], sets: [`rules.goal=${goal}`] }),
  );
  expect([short.figure('metrics.rounds'), long.figure('metrics.mostPoints')]).toEqual([1, 4]);
  expect(long.figure('uses.cards.sentry')).toBeGreaterThan(long.figure('uses.cards.spy'));
});

test('the manual shows noughts and crosses as it is', () => {
  expect(readFileSync('docs/writing-a-game.md', 'utf8')).toContain(
    readFileSync('test/examples/noughts.ts', 'utf8'),
  );
});

test("the manual's schema and option work, and the default log tells of an open roll", () => {
  const [, code] = /```ts\n([\s\S]*?)```\n/.exec(readFileSync('docs/adding-a-game.md', 'utf8'));
  expect(readFileSync('test/examples/hunt.ts', 'utf8')).toContain(code);
  const history = begin(hunt, { options: { goal: '4' }, rolls: [5] });
  expect(play(history, 'hunt elk').map(({ text }) => text)).toEqual([
    'Blue hunts Elk.',
    'Blue rolls 5.',
    'Blue gains 4 points, and has 4.',
  ]);
  expect(history.match.winners).toEqual([0]);
});
