import { type Signal, signal } from '@preact/signals';
import { proxy, type Remote } from 'comlink';
import { HUMAN, type Snapshot } from '../../engine/snapshot.ts';
import type { Seat } from '../../engine/state/fields.ts';
import type { Animator } from '../../kit/client.ts';
import type { GameScreen } from '../../kit/table.ts';
import { type Address, keyOf } from '../../session/address.ts';
import type { RoomControls } from '../../session/controls.ts';
import { type HotSeat, seatsToConnect } from '../../session/hot-seat.ts';
import type { OverlayService } from '../../session/overlay/service.ts';
import { whyUnfair, whyUnranked } from '../../session/scoring.ts';
import { patchView, type ViewDiff } from '../../session/view-diff.ts';
import type { LocalMatch, OpenMode, PageListener } from '../../worker/service.ts';
import { warn } from '../notices.tsx';
import { simulation } from '../simulation.ts';
import { ConnectedClient } from './connected-client.ts';
import { isOverlayOpen } from './overlay-switch.ts';

/** Why the open match is not being saved. */
export const saveTrouble = signal<string | undefined>(undefined);
/** The id of the match in which another tab has got ahead, until a move is made here again. */
export const overtaken = signal<string | undefined>(undefined);
/** Rises when the open match must be read from the store again. */
export const reopenings = signal(0);

/** A match whose room is in this page's worker, so that the page also has its controls and overlay. */
export class LocalClient extends ConnectedClient {
  readonly isReplay: boolean;
  readonly isPaused: Signal<boolean>;
  /** The place in the log that the worker is seeking to. */
  readonly seekTarget = signal<number | undefined>(undefined);
  /** The seat whose view a designer has chosen. */
  readonly seenAs = signal<Seat | undefined>(undefined);
  /** The latest snapshot as it came from the worker. */
  lastMessage: Snapshot<ViewDiff>;
  private lastView: unknown;
  private connectedSeats: readonly Seat[];
  private overlayService: Promise<Remote<OverlayService>> | undefined;

  private constructor(
    readonly address: Address,
    mode: OpenMode,
    private readonly match: Remote<LocalMatch>,
    screen: GameScreen,
    first: Snapshot<ViewDiff>,
  ) {
    super(screen, { ...first, view: patchView(first.view, undefined) });
    this.lastMessage = first;
    this.lastView = this.snapshot.peek().view;
    this.isReplay = mode === 'replay';
    this.connectedSeats = seatsToConnect(this.players);
    // Bots must not run away from a designer who has just made a branch, nor race another tab.
    const waits = isOverlayOpen.peek() || overtaken.peek() === keyOf(address);
    this.isPaused = signal(waits && !this.hasHuman);
  }

  static async open(
    address: Address,
    mode: OpenMode,
    screen: Promise<GameScreen>,
  ): Promise<LocalClient> {
    let client: LocalClient | undefined;
    // The worker says nothing after the first snapshot until the client has made a call.
    let opening: { resolve(first: Snapshot<ViewDiff>): void; reject(cause: unknown): void };
    const listener: PageListener = {
      show(message) {
        if (client === undefined) return opening.resolve(message);
        client.lastMessage = message;
        client.lastView = patchView(message.view, client.lastView);
        client.receive({ ...message, view: client.lastView });
      },
      stopped: (message) => (client ? client.fail(message) : opening.reject(message)),
      saveTrouble(message) {
        saveTrouble.value = message;
      },
      overtaken() {
        overtaken.value = keyOf(address);
        reopenings.value++;
      },
    };
    saveTrouble.value = undefined;
    const [loadedScreen, match] = await Promise.all([
      screen,
      simulation().openMatch(address, mode, proxy(listener)),
    ]);
    const warning = await match.warning();
    if (warning !== undefined) warn(warning);
    const first = await new Promise<Snapshot<ViewDiff>>((resolve, reject) => {
      opening = { resolve, reject };
      match.connect().catch(reject);
    });
    client = new LocalClient(address, mode, match, loadedScreen, first);
    return client;
  }

  get controls(): Remote<RoomControls> {
    return this.match.controls;
  }

  /** Why the match stays out of the scores, if it does. */
  get whyUnscored(): string | undefined {
    const unsaved = saveTrouble.value && 'it is not being saved';
    return whyUnranked(this.address) ?? whyUnfair(this.info.value) ?? unsaved;
  }

  /** The id under which its result is listed, while it is being played and counts. */
  get scoredAs(): string | undefined {
    return this.isReplay || this.whyUnscored ? undefined : keyOf(this.address);
  }

  /** The worker's end of the timeline and the overlay. */
  overlay(): Promise<Remote<OverlayService>> {
    if (this.overlayService === undefined) {
      this.overlayService = this.match.overlay();
      this.overlayService.catch(warn);
    }
    return this.overlayService;
  }

  /** Shows the match through one seat's connection; or with none, as its players see it. */
  seeAs(seat: Seat | undefined): void {
    this.seenAs.value = seat;
    this.reconnect(this.players);
  }

  step(): void {
    this.controls.step().catch((error) => this.fail(error));
  }

  /** If it was a view that threw, the match is ahead of the screen, so that catches up first. */
  tryAgain(): void {
    this.fault.value = undefined;
    this.controls.resend().then(
      () => (this.hasHuman ? this.controls.runBots() : this.step()),
      (error) => this.fail(error),
    );
  }

  pause(): void {
    this.isPaused.value = true;
    this.controls.pause().catch(warn);
  }

  resume(): void {
    this.isPaused.value = false;
    this.controls.resume().catch(warn);
  }

  /** While the worker is at it, only the last of many targets is kept. */
  async seek(target: number): Promise<void> {
    const isSeeking = this.seekTarget.peek() !== undefined;
    this.seekTarget.value = target;
    // Back in the present, a person plays on.
    if (target < this.snapshot.peek().length || !this.hasHuman) this.pause();
    else this.resume();
    if (isSeeking) return;
    for (let reached = -1; reached !== this.seekTarget.peek(); ) {
      reached = this.seekTarget.peek() ?? target;
      await this.controls.seek(reached).catch(warn);
    }
    this.seekTarget.value = undefined;
  }

  close(): void {
    this.match.close().catch(warn);
  }

  override animateWith(animator: Animator<unknown, unknown> | undefined): void {
    super.animateWith(animator);
    // Bots that move first wait for the board, or their moves would never be seen.
    if (animator !== undefined) this.controls.runBots();
  }

  protected get connection(): Remote<HotSeat> {
    return this.match.hotSeat;
  }

  protected override receive(snapshot: Snapshot): void {
    const { jumped, mover, info } = snapshot;
    if (!jumped && (!this.hasHuman || this.players[mover] === HUMAN)) overtaken.value = undefined;
    super.receive(snapshot);
    if (info) this.reconnect(info.players);
  }

  /** A designer can hand a seat to a bot or take it back, and can look through any. */
  private reconnect(players: readonly string[]): void {
    const seenAs = this.seenAs.peek();
    const seats = seenAs === undefined ? seatsToConnect(players) : [seenAs];
    if (seats.join() === this.connectedSeats.join()) return;
    this.connectedSeats = seats;
    this.match.connect(seenAs).catch((error) => this.fail(error));
  }
}
