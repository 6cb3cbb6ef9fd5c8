// Takes the tabletop through each event of a snapshot, at a pace that a player can follow.

import { type Signal, signal } from '@preact/signals';
import { applyEvent } from '../../../defaults/events/apply-event.ts';
import { changesBetween } from '../../../defaults/events/changes.ts';
import type { DefaultView, Tabletop, TabletopEvent } from '../../../defaults/tabletop.ts';
import { HUMAN, type MatchClient, type Snapshot } from '../../client.ts';
import { stopAll } from '../../lifecycle.ts';
import { playSound } from '../../sound.ts';
import type { EventAnimator } from '../parts.ts';
import { standings } from '../words.ts';
import { liftCards } from './flights.ts';
import { tumble } from './tumbling.ts';

const MS = { botsCommand: 550, line: 450, sweep: 900, round: 2200, ending: 1300 };
/** A command with more events than this shows each of them faster. */
const EVENTS_AT_FULL_LENGTH = 8;
const MAX_NEWS = 3;

type Rolled = Extract<TabletopEvent, { type: 'rolled' }>;

/** Several cards leave the places where they lay open, as when a trick is taken. */
function isSweep(event: TabletopEvent, { zones }: Tabletop): boolean {
  if (event.type !== 'cards') return false;
  const open = event.moves.filter(({ from }) => {
    const { isStack, seenBy } = zones[from.zone];
    return !isStack && seenBy === 'everyone';
  });
  return open.length > 1;
}

function thrownDice(before: Tabletop, after: Tabletop): string[] {
  const lying = new Set(before.pieces.filter(({ die }) => die?.isRolled).map(({ word }) => word));
  return after.pieces
    .filter(({ die, word }) => die?.isRolled && !lying.has(word))
    .map(({ word }) => `[data-piece="${CSS.escape(word)}"]`);
}

export class Playback {
  readonly tabletop: Signal<Tabletop>;
  /** The last few events that have a line, since the last command. */
  readonly news = signal<readonly TabletopEvent[]>([]);
  /** The last roll that no die on the table shows. */
  readonly roll = signal<Rolled | undefined>(undefined);
  /** By seat, the last command that had a line. */
  readonly lastPlayed = signal<ReadonlyMap<number, TabletopEvent>>(new Map());
  /** How things stand, between two rounds. */
  readonly interval = signal<{ title: string; standings: string } | undefined>(undefined);
  /** The seat whose doings are being shown. */
  readonly actor = signal(-1);
  private readonly animators = new Set<EventAnimator>();

  constructor(private readonly client: MatchClient<DefaultView, TabletopEvent>) {
    this.tabletop = signal(client.snapshot.peek().view.tabletop);
  }

  start(): () => void {
    const { client } = this;
    const stop = client.snapshot.subscribe(({ view, jumped }) => {
      this.tabletop.value = view.tabletop;
      if (jumped) this.forget();
    });
    // This sets the bots off, so it waits for any board to be drawn.
    const stopWaiting = client.stage.subscribe((stage) => {
      if (stage || document.querySelector('.screen .stage') === null)
        client.animateWith((snapshot, logFirst) => this.play(snapshot, logFirst));
    });
    return stopAll(stop, stopWaiting, () => client.animateWith(undefined));
  }

  animateWith(animator: EventAnimator): () => void {
    this.animators.add(animator);
    return () => this.animators.delete(animator);
  }

  /** In hot-seat the events are a spectator's, which would turn an uncovered hand over. */
  private eventsOf(snapshot: Snapshot<DefaultView, TabletopEvent>): readonly TabletopEvent[] {
    const { events, view, cards, mover } = snapshot;
    if (cards !== 'uncovered' || events.length === 0) return events;
    const context = {
      legend: view.legend,
      actor: mover,
      named: new Set<string>(),
      isSetUp: false,
      isNewRound: false,
    };
    const changes = changesBetween(this.tabletop.peek(), view.tabletop, context);
    return [
      ...events.filter(({ type }) => type === 'played' || type === 'said'),
      ...changes.map((change) => ({ ...change, text: undefined })),
    ];
  }

  private async play(
    snapshot: Snapshot<DefaultView, TabletopEvent>,
    logFirst: (count: number) => void,
  ): Promise<void> {
    const clock = this.client.animationClock;
    const events = this.eventsOf(snapshot);
    const pace = Math.min(1, EVENTS_AT_FULL_LENGTH / events.length);
    this.actor.value = events.length > 0 ? snapshot.mover : snapshot.currentSeat;
    let hasSwept = false;
    for (const event of events) {
      const before = this.tabletop.peek();
      if (event.type === 'round' && before.turn?.round) {
        hasSwept = true;
        if (!clock.isInstant) await this.showInterval(before, snapshot.view);
      } else if (!hasSwept && isSweep(event, before)) {
        hasSwept = true;
        if (!clock.isInstant) await clock.pause(MS.sweep);
      }
      logFirst(snapshot.events.indexOf(event) + 1);
      this.announce(event);
      // The snapshot's view follows at once.
      if (!clock.isInstant) await this.show(event, before, pace);
    }
    if (snapshot.ending && events.length > 0) await clock.pause(MS.ending);
  }

  private async showInterval(tabletop: Tabletop, { legend }: DefaultView): Promise<void> {
    const title = `Round ${tabletop.turn?.round} is over`;
    this.interval.value = { title, standings: standings(tabletop, legend) };
    await this.client.animationClock.pause(MS.round);
    this.interval.value = undefined;
    this.forget();
  }

  private forget(): void {
    this.news.value = [];
    this.lastPlayed.value = new Map();
    this.roll.value = undefined;
  }

  private announce(event: TabletopEvent): void {
    const { type, text, seat = -1 } = event;
    const isHeading = type === 'turn' || type === 'round';
    if (type === 'played' || isHeading) this.actor.value = seat;
    if (type === 'played') this.roll.value = undefined;
    if (event.type === 'rolled') this.roll.value = event;
    if (type === 'played' && this.client.players[seat] === HUMAN) this.news.value = [];
    if (!text || isHeading) return;
    if (type === 'played') this.lastPlayed.value = new Map(this.lastPlayed.peek()).set(seat, event);
    const [first, ...rest] = [...(type === 'played' ? [] : this.news.peek()), event];
    this.news.value = [first, ...rest.slice(1 - MAX_NEWS)];
  }

  private async show(event: TabletopEvent, before: Tabletop, pace: number): Promise<void> {
    const { animationClock: clock, players } = this.client;
    const after = applyEvent(before, event);
    await Promise.all([...this.animators].map((animate) => animate(event, before, after)));
    const fly = event.type === 'cards' && !clock.isInstant && liftCards(event, before, after);
    this.tabletop.value = after;

    if (clock.isInstant) return;
    const dice = event.type === 'rolled' ? ['.roll .die'] : thrownDice(before, after);
    if (fly) await fly(clock, pace);
    else if (dice.length > 0) await tumble(clock, dice.join());
    else if (event.type === 'turn' && players[event.seat ?? -1] === HUMAN) playSound('turn');
    else if (event.type === 'played' && players[event.seat ?? -1] !== HUMAN && event.text)
      await clock.pause(MS.botsCommand * pace);
    else if (event.text && (event.type === 'stats' || event.type === 'said'))
      await clock.pause(MS.line * pace);
  }
}
