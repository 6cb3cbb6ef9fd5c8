import { type ProxyMarked, proxy, transfer } from 'comlink';
import { messageOf } from '../engine/errors.ts';
import type { Snapshot } from '../engine/snapshot.ts';
import type { Seat } from '../engine/state/fields.ts';
import type { Connection } from '../session/connection.ts';
import { RoomControls } from '../session/controls.ts';
import type { OpenBranch, OverlayService } from '../session/overlay/service.ts';
import { Room, type RoomConfig } from '../session/room.ts';
import { diffView, type ViewDiff } from '../session/view-diff.ts';

const MOVED_ON_ELSEWHERE =
  'This game has moved on in another tab, so moves made here are not being saved. Reload to catch up, or export this one.';

/** The page's end of an open match. */
export interface PageListener {
  /** The snapshots of one change: one for each of the page's connections. */
  show(snapshots: Snapshot<ViewDiff>[]): void;
  stopped(message: string): void;
  /** Why the match is not being saved, or undefined when it is again. */
  saveTrouble(message: string | undefined): void;
  /** Another tab got its move in first. The one made here was never shown, and the room is closed. */
  overtaken(): void;
}

/** What the page must know before it connects. */
export interface Opening {
  readonly players: readonly string[];
  /** Why the match has not opened whole. */
  readonly warning: string | undefined;
}

type BySeat = Record<Seat, Connection & ProxyMarked>;

interface LocalMatchConfig extends RoomConfig, Pick<Opening, 'warning'> {
  readonly openBranch: OpenBranch;
}

/** A room in this worker, as the page reaches it through comlink. */
export class LocalMatch {
  readonly room: Room;
  readonly controls: RoomControls & ProxyMarked;
  /** By seat. One that has been disconnected stays, and drops the calls that are still on their way. */
  readonly connections: BySeat & ProxyMarked = proxy<BySeat>({});

  /** `page` is undefined once the page has opened another match. */
  constructor(
    private readonly config: LocalMatchConfig,
    private readonly page: () => PageListener | undefined,
  ) {
    this.room = new Room(config, {
      stopped: (message) => page()?.stopped(message),
      storeFailed: (cause) =>
        page()?.saveTrouble(
          `The browser would not save the game (${messageOf(cause)}). Export it to keep it.`,
        ),
      storeRecovered: () => page()?.saveTrouble(undefined),
      collided: ({ isAnyShownUnstored }) => {
        // Catching up would take moves off the screen that are kept nowhere else.
        if (isAnyShownUnstored) return page()?.saveTrouble(MOVED_ON_ELSEWHERE);
        this.close();
        page()?.overtaken();
      },
    });
    this.controls = proxy(new RoomControls(this.room));
  }

  opening(): Opening {
    return { players: this.room.players, warning: this.config.warning };
  }

  /** Gives the page a connection for each of these seats, in place of those that it had. */
  connect(seats: readonly Seat[]): void {
    for (const connection of Object.values(this.connections)) connection.disconnect();
    const lastViews = new Map<Seat, unknown>();
    const batch: Snapshot<ViewDiff>[] = [];
    const collect = (snapshot: Snapshot): void => {
      batch.push({ ...snapshot, view: diffView(snapshot.view, lastViews.get(snapshot.viewer)) });
      lastViews.set(snapshot.viewer, snapshot.view);
      if (batch.length === seats.length) this.show(batch.splice(0));
    };
    for (const seat of seats) this.connections[seat] = proxy(this.room.connect(seat, collect));
  }

  /** The designer's tools, whose code is fetched only now. */
  async overlay(): Promise<OverlayService & ProxyMarked> {
    const { OverlayService } = await import('../session/overlay/service.ts');
    return proxy(await OverlayService.open(this.room, this.config.openBranch));
  }

  close(): Promise<void> {
    return this.room.close();
  }

  private show(snapshots: Snapshot<ViewDiff>[]): void {
    const buffers = snapshots
      .flatMap(({ view }) => Object.values(view.parts))
      .filter(ArrayBuffer.isView)
      .map(({ buffer }) => buffer);
    this.page()?.show(transfer(snapshots, buffers));
  }
}
