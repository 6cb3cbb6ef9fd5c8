import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { parseJson } from '../../src/engine/content/documents.ts';
import { readSave } from '../../src/engine/history/save.ts';
import { NONE } from '../../src/engine/state/fields.ts';
import skirmish from '../../src/games/skirmish/game.ts';
import { OverlayService } from '../../src/session/overlay/service.ts';
import { IDLE_MS_BEFORE_SAVE, MAX_COMMANDS_BETWEEN_SAVES } from '../../src/session/recorder.ts';
import { saveTextOf } from '../../src/session/store.ts';
import { TIMEOUT_MS } from '../../src/session/timeout.ts';
import { begin } from '../../src/testing/play.ts';
import { MemoryStore } from './memory-store.ts';
import { openRoom } from './rooms.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const settle = (ms = 0) => vi.advanceTimersByTimeAsync(ms);

function reopened(store) {
  const text = saveTextOf(store.matches.get('match'));
  return readSave(skirmish, parseJson({ name: 'stored', text }));
}

/** Two people at a battle that never ends, in a room on the store. */
function sit(store = new MemoryStore(), game = skirmish) {
  const stored = store.matches.get('match');
  const history = stored
    ? reopened(store).history
    : begin(game, { sets: ['rules.duskAfterTick=1000'], options: { units: '8' } });
  const [shown, told] = [[], []];
  const { room, controls } = openRoom(
    history,
    ['human', 'human'],
    { store, sequence: stored?.sequence ?? 0 },
    {
      storeFailed: ({ message }) => told.push(message),
      storeRecovered: () => told.push('recovered'),
      collided({ isAnyShownUnstored }) {
        told.push(`collided ${isAnyShownUnstored}`);
        room.close();
      },
    },
  );
  room.connect(NONE, ({ at, jumped }) => jumped || shown.push(at));
  const play = async (command = 'wait') => {
    room.submit(history.match.seat, [command]);
    await settle();
  };
  return { store, history, room, controls, shown, told, play };
}

test('a command is not shown until it is stored, and those played meanwhile share a write', async () => {
  const { store, shown, play } = sit();
  await play();
  let open = () => {};
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  store.gate = () => opened;
  for (const _ of [1, 2, 3]) await play();
  expect(shown).toEqual([1]);
  open();
  await settle();
  expect([shown, store.writes]).toEqual([
    [1, 2, 3, 4],
    ['save', 'commands', 'commands'],
  ]);
  expect(reopened(store).history.log).toHaveLength(4);
});

test('whatever is done to a match, the store holds just that', async () => {
  const steps = {
    wait: ({ play }) => play(),
    move: ({ play, history: { match } }) => play(match.write(match.legal()[0])),
    undo: ({ room, history }) => room.undo(history.lastMover),
    edit: ({ overlay }) => overlay.edit({ content: ['classes.archer.speed=9'] }),
    look: ({ overlay }) => overlay.inspectAll(),
    seat: ({ overlay, controls }) => {
      controls.pause();
      overlay.seat(['human', 'easy']);
    },
    rest: () => settle(IDLE_MS_BEFORE_SAVE),
  };
  const plans = fc.array(fc.constantFrom(...Object.keys(steps)), { size: 'medium', maxLength: 12 });
  const holds = async (plan) => {
    const opened = sit();
    const { history, room, store } = opened;
    const overlay = await OverlayService.open(room);
    for (const name of ['wait', ...plan]) {
      await steps[name]({ ...opened, overlay });
      await settle();
      const { history: loaded, players } = reopened(store);
      expect([loaded.log, loaded.match.hash(), loaded.tampering, players]).toEqual([
        history.log,
        history.match.hash(),
        history.tampering,
        room.players,
      ]);
    }
  };
  await fc.assert(fc.asyncProperty(plans, holds), { seed: 1, numRuns: 12 });
});

test('a whole save is written after a pause and after a long run, and takes no number', async () => {
  const { store, play } = sit();
  for (let played = 0; played < MAX_COMMANDS_BETWEEN_SAVES + 10; played++) await play();
  expect(store.writes.filter((kind) => kind !== 'commands')).toEqual(['save', 'compact']);
  const other = sit(store);
  await settle(IDLE_MS_BEFORE_SAVE);
  expect(store.matches.get('match').commands).toEqual([]);
  await other.play();
  expect([other.told, other.shown]).toEqual([[], [MAX_COMMANDS_BETWEEN_SAVES + 11]]);
});

test('of two writers the later is told, and its command is neither stored nor shown', async () => {
  const first = sit();
  await first.play();
  const second = sit(first.store);
  await first.play();
  await second.play('end');
  expect([second.told, second.shown]).toEqual([['collided false'], []]);
  expect(reopened(first.store).history.log).toEqual(['wait', 'wait']);
});

test('a match that is deleted while it is being played is stored again, whole', async () => {
  const { store, told, play } = sit();
  await play();
  store.matches.clear();
  await play();
  expect([told, reopened(store).history.log]).toEqual([[], ['wait', 'wait']]);
});

test('a store that refuses is reported, play goes on, and the next write makes up for it', async () => {
  const { store, shown, told, play } = sit();
  await play();
  store.gate = () => Promise.reject(new Error('full'));
  await play();
  expect([told, shown]).toEqual([['full'], [1, 2]]);
  store.gate = async () => {};
  await play();
  expect([told, reopened(store).history.log.length]).toEqual([['full', 'recovered'], 3]);
});

test('a store that never answers is reported, and waited for only once', async () => {
  const { store, shown, told, play } = sit();
  store.gate = () => new Promise(() => {});
  await play();
  await settle(TIMEOUT_MS);
  await play();
  expect([told, shown]).toEqual([['No answer in 10 seconds.'], [1, 2]]);
});

test('a view that throws does not lose the command', async () => {
  const view = (state, ...rest) => {
    if (state.match.commands > 0) throw new Error('planted');
    return skirmish.view(state, ...rest);
  };
  const { store, play } = sit(undefined, { ...skirmish, view });
  await expect(play()).rejects.toThrow('planted');
  await settle();
  expect(reopened(store).history.log).toEqual(['wait']);
});

test('nothing is played after the room is closed', async () => {
  const { store, history, room, controls, play } = sit();
  await play(history.match.write(history.match.legal()[0]));
  const overlay = await OverlayService.open(room);
  room.close();
  await play();
  room.undo(history.lastMover);
  controls.step();
  expect(() => overlay.command('wait')).toThrow('closed');
  await settle();
  expect([history.log.length, store.writes]).toEqual([1, ['save']]);
});
