import { type ProxyMarked, proxy } from 'comlink';
import { checkPlay } from '../engine/checks/play.ts';
import { messageOf } from '../engine/errors.ts';
import type { Snapshot } from '../engine/snapshot.ts';
import type { Seat } from '../engine/state/fields.ts';
import { RoomControls } from '../session/controls.ts';
import { HotSeat, seatsToConnect } from '../session/hot-seat.ts';
import type { OpenBranch, OverlayService } from '../session/overlay/service.ts';
import { Room, type RoomConfig } from '../session/room.ts';
import { diffView, type ViewDiff } from '../session/view-diff.ts';

const MOVED_ON_ELSEWHERE =
  'This game has moved on in another tab, so moves made here are not being saved. Reload to catch up, or export this one.';

/** The page's end of an open match. */
export interface PageListener {
  show(snapshot: Snapshot<ViewDiff>): void;
  stopped(message: string): void;
  /** Why the match is not being saved, or undefined when it is again. */
  saveTrouble(message: string | undefined): void;
  /** Another tab got its move in first. The one made here was never shown, and the room is closed. */
  overtaken(): void;
}

interface LocalMatchConfig extends RoomConfig {
  /** Why the match has not opened whole. */
  readonly warning: string | undefined;
  readonly openBranch: OpenBranch;
}

/** A room in this worker, as the page reaches it through comlink. */
export class LocalMatch {
  readonly room: Room;
  readonly controls: RoomControls & ProxyMarked;
  /** The page's way to its connection, once it has called `connect`. */
  hotSeat!: HotSeat & ProxyMarked;

  /** `page` is undefined once the page has opened another match. */
  constructor(
    private readonly config: LocalMatchConfig,
    private readonly page: () => PageListener | undefined,
  ) {
    // While an author works on a game, each command is checked as a test's would be.
    if (import.meta.env.DEV && import.meta.env.TURNWRIGHT_PROJECT) checkPlay(config.history);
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

  warning(): string | undefined {
    return this.config.warning;
  }

  /** Connects the page for the people who play, or else for one seat, in place of what it had. */
  connect(seenAs?: Seat): void {
    this.hotSeat?.disconnect();
    const seats = seenAs === undefined ? seatsToConnect(this.room.players) : [seenAs];
    let lastView: unknown;
    const show = (snapshot: Snapshot): void => {
      const view = diffView(snapshot.view, lastView);
      lastView = snapshot.view;
      this.page()?.show({ ...snapshot, view });
    };
    this.hotSeat = proxy(new HotSeat(this.room, seats, show));
  }

  /** The designer's tools, whose code is fetched only now. */
  async overlay(): Promise<OverlayService & ProxyMarked> {
    const { OverlayService } = await import('../session/overlay/service.ts');
    return proxy(await OverlayService.open(this.room, this.config.openBranch));
  }

  close(): Promise<void> {
    return this.room.close();
  }
}
