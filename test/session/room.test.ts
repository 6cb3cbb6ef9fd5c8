import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { Dice } from '../../src/engine/dice.ts';
import { eventsFor } from '../../src/engine/events.ts';
import { MatchObserver } from '../../src/engine/observer.ts';
import { NONE } from '../../src/engine/state/fields.ts';
import { LeakCheck } from '../../src/lab/checks/leaks.ts';
import { loadGame } from '../../src/project/rules.ts';
import { begin } from '../../src/testing/play.ts';
import { connectFour } from '../examples/connect-four.ts';
import { highway } from '../examples/highway.ts';
import { join, openRoom } from './rooms.ts';

const [race, delve] = await Promise.all(['race', 'delve'].map(loadGame));
const TWO_PEOPLE = ['human', 'human'];

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const settle = () => vi.advanceTimersByTimeAsync(50);

/** A room with a connection for each person, and a spectator's. */
async function seated(history, players = TWO_PEOPLE) {
  const opened = openRoom(history, players);
  const [spectator, ...people] = [NONE, ...players.keys()]
    .filter((seat) => seat === NONE || players[seat] === 'human')
    .map((seat) => join(opened.room, seat));
  opened.controls.runBots();
  await settle();
  const play = async (person, ...commands) => {
    const refusal = person.connection.submit(person.last.id, commands);
    await settle();
    return refusal;
  };
  return { ...opened, history, spectator, people, play };
}

/** Each person plays from what they were sent and nothing else: mostly the hint, and now and then anything. */
async function playToTheEnd({ people, spectator, play }) {
  const dice = new Dice().seed('people');
  while (spectator.last.ending === undefined) {
    const person = people.find(({ last }) => last.legal.length > 0);
    const { id, legal } = person.last;
    const command = dice.below(4) === 0 ? dice.pick(legal) : person.connection.hint(id);
    expect(await play(person, command)).toBeUndefined();
  }
}

/** Goes through the match again. Each snapshot must be what the leak check finds that its seat may know. */
function checkForLeaks(history, players, { connection: { seat }, sent }) {
  const match = history.match.fork();
  const [leaks, observer] = [new LeakCheck(match), new MatchObserver(match)];
  history.seekOn(match, 0);
  expect(sent).toHaveLength(history.log.length + 1);
  const { seatNames } = match.state;
  const isCooperative = history.game.measures.isCooperative === true;
  const info = { players, seatNames, isCooperative, changes: [], revision: 0, tampering: [] };
  for (const [at, { canUndo, ...snapshot }] of sent.entries()) {
    const mover = at === 0 ? NONE : match.seat;
    if (at > 0) leaks.checkEvents(match, seat, match.read(history.log[at - 1]), at);
    const recorded = at === 0 ? history.opening : history.replayEntry(match, at - 1);
    leaks.checkView(match, seat, at);
    const legal = match.seat === seat ? match.legal() : [];
    if (legal.length > 0)
      leaks.checkPrompt(
        match,
        { bot: history.game.bots.normal, command: legal[0], fuzzed: [] },
        at,
      );
    expect(!canUndo || mover === seat).toBe(true);
    // Whole, so that a field which is added to a snapshot must be accounted for here.
    expect(snapshot).toEqual({
      id: at + 1,
      at,
      length: at,
      viewer: seat,
      currentSeat: match.seat,
      mover,
      jumped: at === 0,
      hasSecrets: legal.length > 0 && match.visibility.hasSecrets(seat),
      view: observer.view(seat),
      events: eventsFor(recorded, seat),
      legal: legal.map((command) => match.write(command)),
      info: at > 0 ? undefined : info,
      ending: match.over ? { winners: match.winners, hash: match.hash() } : undefined,
    });
  }
}

const withQuickHints = (game) => ({ ...game, bots: { ...game.bots, hard: game.bots.normal } });

describe('a whole match through two connections', () => {
  test.each([
    ['Summit Race', race, TWO_PEOPLE],
    ['Summit Race, with a bot between them', race, ['human', 'normal', 'human']],
    ['Highway', highway, TWO_PEOPLE],
  ])('of %s sends nobody a secret, and is all in the store', async (_, game, players) => {
    const opened = await seated(begin(withQuickHints(game), { seats: players.length }), players);
    const { history, people, spectator, store } = opened;
    await playToTheEnd(opened);
    for (const each of [...people, spectator]) checkForLeaks(history, players, each);
    expect(JSON.parse(store.matches.get('match').save).log).toEqual(history.log);
    const [one, other] = people.map(({ sent }) => sent.map(({ events }) => events));
    expect(one, 'each was told something in private').not.toEqual(other);
  });

  test("fails the check if a view shows the other's card", async () => {
    const view = ({ card, cards }, seat) => ({ theirs: card.kind[cards[seat === 0 ? 1 : 0]] });
    const opened = await seated(begin(withQuickHints({ ...highway, view })));
    await playToTheEnd(opened);
    expect(() => checkForLeaks(opened.history, TWO_PEOPLE, opened.people[0])).toThrow(
      'gives away cards.card.kind',
    );
  });
});

describe('a connection', () => {
  test('cannot play, preview, ask for a hint or undo for another seat', async () => {
    const { history, people, spectator, play } = await seated(begin(connectFour));
    await play(people[0], 'drop 3');
    for (const { connection, last } of [people[0], spectator]) {
      expect(connection.submit(last.id, ['drop 0'])).toBe('It is not your turn.');
      expect([connection.preview(last.id, ['drop 0']), connection.hint(last.id)]).toEqual([
        undefined,
        undefined,
      ]);
    }
    for (const { connection, last } of [people[1], spectator]) connection.undo(last.id);
    expect(history.log).toEqual(['drop 3']);
    people[0].connection.undo(people[0].last.id);
    expect(history.log).toEqual([]);
  });

  test("has its commands stop where its seat's turn does", async () => {
    const { history, people, play } = await seated(begin(connectFour));
    await play(people[0], 'drop 3', 'drop 4');
    expect(history.log).toEqual(['drop 3']);
  });

  test('drops a call that was made for an older snapshot, or after it was disconnected', async () => {
    const { history, people, play } = await seated(begin(highway));
    const [{ connection, sent }] = people;
    await play(people[0], 'dawdle');
    connection.submit(sent[0].id, ['dawdle']);
    connection.disconnect();
    connection.submit(sent[1].id, ['dawdle']);
    expect(history.log).toEqual(['dawdle']);
  });

  test("to a bot's seat watches, and cannot play", async () => {
    const { room, history } = await seated(begin(connectFour), ['random', 'random']);
    const bot = join(room, 0);
    await settle();
    bot.connection.submit(bot.last.id, ['drop 0']);
    expect([bot.last.legal, history.log]).toEqual([[], []]);
  });

  test('that joins late is sent the match as it stands, and disturbs nobody', async () => {
    const { room, people, play } = await seated(begin(highway));
    await play(people[0], 'dawdle');
    const late = join(room, 0);
    await settle();
    expect(late.sent).toMatchObject([{ at: 1, jumped: true, view: people[0].last.view }]);
    expect([await play(people[0], 'dawdle'), late.last.at]).toEqual([undefined, 2]);
  });

  test('drives for its own seat alone', async () => {
    const { history, people, spectator } = await seated(begin(delve), ['human']);
    expect(spectator.connection.drive(spectator.last.id, 'explore')).toBe('');
    expect(people[0].connection.drive(people[0].last.id, 'explore')).toBeUndefined();
    expect(history.log).toHaveLength(1);
  });

  test('has no property that leads to the room, and needs a seat that exists', async () => {
    const { room, spectator } = await seated(begin(highway));
    expect(Reflect.ownKeys(spectator.connection)).toEqual([]);
    for (const seat of [2, -2, 0.5]) expect(() => join(room, seat)).toThrow('has no seat');
  });
});
