import { expect } from 'vitest';
import { RoomControls } from '../../src/session/controls.ts';
import { Room } from '../../src/session/room.ts';
import { MemoryStore } from './memory-store.ts';

/** A room on a store in memory. It fails the test at any trouble that `listener` does not take. */
export function openRoom(history, players, config = {}, listener = {}) {
  const store = config.store ?? new MemoryStore();
  const fail = (cause) => expect.fail(String(cause));
  const room = new Room(
    { id: 'match', history, players, sequence: 0, ...config, store },
    { stopped: fail, storeFailed: fail, storeRecovered: fail, collided: fail, ...listener },
  );
  return { room, store, controls: new RoomControls(room) };
}

/** A connection, with every snapshot that it has been sent, copied as a thread's boundary would. */
export function join(room, seat) {
  const sent = [];
  const connection = room.connect(seat, (snapshot) => sent.push(structuredClone(snapshot)));
  return {
    connection,
    sent,
    get last() {
      return sent.at(-1);
    },
  };
}
