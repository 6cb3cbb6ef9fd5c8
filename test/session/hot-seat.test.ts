import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { Dice } from '../../src/engine/dice.ts';
import { MatchObserver } from '../../src/engine/observer.ts';
import { NONE } from '../../src/engine/state/fields.ts';
import { loadGame } from '../../src/project/rules.ts';
import { HotSeat, seatsToConnect } from '../../src/session/hot-seat.ts';
import { begin } from '../../src/testing/play.ts';
import { connectFour } from '../examples/connect-four.ts';
import { highway as plainHighway } from '../examples/highway.ts';
import { join, openRoom } from './rooms.ts';

const race = await loadGame('race');
const highway = { ...plainHighway, bots: { ...plainHighway.bots, hard: plainHighway.bots.random } };

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** One screen for all the people of a match, with every snapshot that it is sent. */
async function atOneScreen(history, players = ['human', 'human']) {
  const { room, controls } = openRoom(history, players);
  const sent = [];
  const hotSeat = new HotSeat(room, seatsToConnect(players), (snapshot) => sent.push(snapshot));
  const spectator = join(room, NONE);
  const call = async (method, ...rest) => {
    const answer = hotSeat[method](sent.at(-1).id, ...rest);
    await vi.advanceTimersByTimeAsync(50);
    return answer;
  };
  controls.runBots();
  await vi.advanceTimersByTimeAsync(50);
  return { sent, call, spectator, shown: () => sent.at(-1) };
}

test.each([
  [['human', 'easy'], [0]],
  [['easy', 'easy'], [NONE]],
  [
    ['human', 'easy', 'human'],
    [NONE, 0, 2],
  ],
])('a screen for %j connects to %j', (players, seats) => {
  expect(seatsToConnect(players)).toEqual(seats);
});

test('people with no secrets each get their own view, unasked', async () => {
  const { shown, call } = await atOneScreen(begin(connectFour));
  expect(shown()).toMatchObject({ viewer: 0, cards: undefined });
  await call('submit', [shown().legal[0]]);
  expect(shown()).toMatchObject({ viewer: 1, cards: undefined });
});

test('a lone person is never covered', async () => {
  const { shown } = await atOneScreen(begin(highway), ['human', 'random']);
  expect(shown()).toMatchObject({ viewer: 0, cards: undefined });
});

describe('a person with secrets', () => {
  test('is covered, with no legal list, hint or preview, and can still answer', async () => {
    const { shown, call } = await atOneScreen(begin(highway));
    expect(shown()).toMatchObject({ viewer: NONE, cards: 'covered', legal: [] });
    expect([await call('hint'), await call('preview', ['dawdle'])]).toEqual([undefined, undefined]);
    await call('submit', ['dawdle']);
    expect(shown()).toMatchObject({ viewer: NONE, at: 1, canUndo: true });
    await call('undo');
    expect(shown()).toMatchObject({ viewer: NONE, at: 0 });
  });

  test('stays uncovered through what can be undone, and is covered before a roll is shown', async () => {
    const { shown, call, sent } = await atOneScreen(begin(highway));
    await call('setCards', 'uncovered');
    expect(shown()).toMatchObject({ viewer: 0, cards: 'uncovered', events: [], jumped: false });
    expect(shown().legal).toContain(await call('hint'));
    await call('submit', ['dawdle']);
    await call('undo');
    expect(sent.slice(1).map(({ viewer }) => viewer)).toEqual([0, 0, 0]);
    await call('submit', ['roll']);
    expect(sent.slice(4).map(({ viewer, at }) => [viewer, at])).toEqual([
      [NONE, 0],
      [NONE, 1],
    ]);
  });

  test('can cover their cards again', async () => {
    const { shown, call } = await atOneScreen(begin(highway));
    await call('setCards', 'uncovered');
    await call('setCards', 'covered');
    expect(shown()).toMatchObject({ viewer: NONE, cards: 'covered', legal: [] });
  });
});

test("an order ends with its seat's prompt", async () => {
  const drivers = { fill: (match) => () => match.legal()[0] };
  const { shown, call } = await atOneScreen(begin({ ...connectFour, drivers }));
  expect(await call('drive', 'fill')).toBeUndefined();
  expect(await call('drive')).toBe('');
  expect(shown()).toMatchObject({ at: 1, viewer: 1 });
});

test('through a whole race, the screen has secrets only when their owner has just asked', async () => {
  const history = begin(race, { seats: 3 });
  const { shown, call, sent, spectator } = await atOneScreen(history, ['human', 'normal', 'human']);
  const [dice, observer] = [new Dice().seed('people'), new MatchObserver(history.match)];
  const seen = new Set();
  for (let asker = NONE; shown().ending === undefined; ) {
    const { viewer, currentSeat, cards } = shown();
    if (currentSeat !== asker) asker = NONE;
    if (viewer !== NONE && history.match.visibility.hasSecrets(viewer)) expect(viewer).toBe(asker);
    seen.add(cards);
    if (cards === 'covered' && dice.below(3) === 0) {
      asker = currentSeat;
      await call('setCards', 'uncovered');
    } else await call('submit', [history.match.write(observer.commandOf(race.bots.normal))]);
  }
  expect(seen).toEqual(new Set([undefined, 'covered', 'uncovered']));
  expect(sent.filter(({ viewer, currentSeat }) => ![NONE, currentSeat].includes(viewer))).toEqual(
    [],
  );
  const eventsOf = (snapshots) => snapshots.flatMap(({ events }) => events);
  expect(eventsOf(sent)).toEqual(eventsOf(spectator.sent));
});
