// Charge time: each actor's meter fills at its speed, and a full one earns a turn.
import { query } from 'bitecs';
import type { Component } from '../engine/state/declaration.ts';
import { type Entity, flag, int, MAX_INT, NOBODY, NONE, seenBy } from '../engine/state/fields.ts';
import type { OverlayNames, System, SystemOverlay } from '../engine/system.ts';

/** An actor whose meter has reached this may take a turn. */
export const CT_READY = 100;
/** No meter rises above this. */
export const CT_CAP = 160;

const CT = {
  charging: flag(),
  meter: int(0, CT_CAP),
  /** For how many ticks it has been ready. */
  readyFor: int(0, MAX_INT),
  /** Nobody acts twice in a tick, however much CT others hand it. */
  hasActed: flag(),
};

interface WithCt {
  readonly ct: Component<typeof CT>;
  readonly enrolled: { readonly ct: readonly Entity[] };
}

/**
 * Turn order by charge time: each actor's meter fills at its speed, and a full one earns a turn.
 * `state.scheduler` hands out the turns where every action costs the same.
 */
export function ctSystem(viewers: string): System<WithCt & { readonly scheduler: Scheduler }> {
  return {
    name: 'ct',
    components: { ct: seenBy(viewers, CT) },
    queries: (ecs, { ct }) => ({ ct: query(ecs, [ct]) }),
    caches: ({ ct }) => ({ scheduler: new Scheduler(ct.meter.length) }),
    overlay,
  };
}

/** What an actor's meter gains in a tick. */
export type SpeedOf<State> = (state: State, actor: Entity) => number;

/** Sets an actor's meter, held between 0 and `CT_CAP`. */
export function setMeter({ ct }: WithCt, actor: Entity, value: number): void {
  ct.meter[actor] = Math.max(0, Math.min(CT_CAP, value));
  ct.readyFor[actor] = ct.meter[actor] < CT_READY ? 0 : Math.max(1, ct.readyFor[actor]);
}

/** Brings an actor into the turn order, with this much on its meter. */
export function startCharging(state: WithCt, actor: Entity, meter: number): void {
  state.ct.charging[actor] = 1;
  setMeter(state, actor, meter);
}

/** Takes an actor out of the turn order, and empties its meter. */
export function stopCharging(state: WithCt, actor: Entity): void {
  state.ct.charging[actor] = 0;
  state.ct.hasActed[actor] = 0;
  setMeter(state, actor, 0);
}

function charge(ct: WithCt['ct'], actor: Entity, gain: number): void {
  const meter = Math.min(CT_CAP, ct.meter[actor] + gain);
  ct.meter[actor] = meter;
  ct.readyFor[actor] = meter < CT_READY ? 0 : ct.readyFor[actor] + 1;
  ct.hasActed[actor] = 0;
}

/** A tick passes: every meter gains its actor's speed, up to the cap. */
export function chargeMeters<State extends WithCt>(state: State, speedOf: SpeedOf<State>): void {
  const { ct } = state;
  for (const actor of state.enrolled.ct) {
    if (ct.charging[actor]) charge(ct, actor, speedOf(state, actor));
  }
}

function isReady(ct: WithCt['ct'], actor: Entity): boolean {
  return ct.meter[actor] >= CT_READY && ct.charging[actor] === 1 && ct.hasActed[actor] === 0;
}

/** Highest CT, then ready longest, then fastest. A tie goes to the rival, who is first in the pool. */
function goesBefore<State extends WithCt>(
  state: State,
  speedOf: SpeedOf<State>,
  actor: Entity,
  rival: Entity,
): boolean {
  const { meter, readyFor } = state.ct;
  const lead =
    meter[actor] - meter[rival] ||
    readyFor[actor] - readyFor[rival] ||
    speedOf(state, actor) - speedOf(state, rival);
  return lead > 0;
}

/** Who has the next turn in this tick, or `NOBODY`. */
export function nextReady<State extends WithCt>(state: State, speedOf: SpeedOf<State>): Entity {
  let next = NOBODY;
  for (const actor of state.enrolled.ct) {
    if (!isReady(state.ct, actor)) continue;
    if (next === NOBODY || goesBefore(state, speedOf, actor, next)) next = actor;
  }
  return next;
}

/** Starts the actor's turn: its meter drops to the threshold, and the overflow is returned. */
export function startCtTurn({ ct }: WithCt, actor: Entity): number {
  const overflow = Math.max(0, ct.meter[actor] - CT_READY);
  ct.meter[actor] = CT_READY;
  ct.readyFor[actor] = 0;
  ct.hasActed[actor] = 1;
  return overflow;
}

/**
 * Hands out the turns that `chargeMeters` and `nextReady` would, where every action costs `CT_READY`. It
 * jumps over the ticks in which nobody acts, and visits only those who are charging. It must be
 * reset whenever anything else may have changed a meter or a speed.
 */
export class Scheduler {
  private readonly actors: Int32Array;
  private count = 0;
  /** By entity: its speed, and the tick of its next turn, counted from the reset. */
  private readonly speed: Int32Array;
  private readonly due: Int32Array;
  /** Those whose turn is in this tick, in order, from `head` up to `tail`. */
  private readonly queue: Int32Array;
  private head = 0;
  private tail = 0;
  private now = 0;
  /** The next tick in which somebody has a turn. */
  private soonest = 0;

  /** `length` is that of the component's arrays. */
  constructor(length: number) {
    this.actors = new Int32Array(length);
    this.queue = new Int32Array(length);
    this.speed = new Int32Array(length);
    this.due = new Int32Array(length);
  }

  /** Somebody must be charging, and every speed must be above 0. */
  reset<State extends WithCt>(state: State, speedOf: SpeedOf<State>): void {
    const { ct } = state;
    const enrolled = state.enrolled.ct;
    this.count = this.head = this.tail = this.now = 0;
    this.soonest = CT_READY;
    for (let place = 0; place < enrolled.length; place++) {
      const actor = enrolled[place];
      if (ct.charging[actor] === 0) continue;
      this.actors[this.count++] = actor;
      this.speed[actor] = speedOf(state, actor);
      if (isReady(ct, actor)) this.enqueue(state, speedOf, actor);
      else this.schedule(ct, actor);
    }
  }

  /** Whose turn it is. The action is paid for, and the overflow stays on the meter. */
  next<State extends WithCt>(state: State, speedOf: SpeedOf<State>): Entity {
    if (this.head === this.tail) this.jump(state, speedOf);
    const actor = this.queue[this.head++];
    setMeter(state, actor, startCtTurn(state, actor));
    this.schedule(state.ct, actor);
    return actor;
  }

  private schedule(ct: WithCt['ct'], actor: Entity): void {
    const speed = this.speed[actor];
    const ticks = ((CT_READY - ct.meter[actor] + speed - 1) / speed) | 0;
    this.due[actor] = this.now + Math.max(1, ticks);
    this.soonest = Math.min(this.soonest, this.due[actor]);
  }

  private enqueue<State extends WithCt>(
    state: State,
    speedOf: SpeedOf<State>,
    actor: Entity,
  ): void {
    const { queue } = this;
    let place = this.tail++;
    for (; place > 0 && goesBefore(state, speedOf, actor, queue[place - 1]); place--)
      queue[place] = queue[place - 1];
    queue[place] = actor;
  }

  private jump<State extends WithCt>(state: State, speedOf: SpeedOf<State>): void {
    const { actors, count, speed, due, soonest: now } = this;
    const { ct } = state;
    const ticks = now - this.now;
    let soonest = now + CT_READY;
    this.head = this.tail = 0;
    for (let place = 0; place < count; place++) {
      const actor = actors[place];
      charge(ct, actor, ticks * speed[actor]);
      if (due[actor] > now) soonest = Math.min(soonest, due[actor]);
      else this.enqueue(state, speedOf, actor);
    }
    this.now = now;
    this.soonest = soonest;
  }
}

function overlay(names: OverlayNames): SystemOverlay<WithCt> {
  const charging = ({ ct, enrolled }: WithCt): Entity[] =>
    enrolled.ct.filter((actor) => ct.charging[actor]).sort((a, b) => ct.meter[b] - ct.meter[a]);
  return {
    layers: [
      {
        label: 'CT meters',
        note: `Each actor's meter. It is ready at ${CT_READY}.`,
        draw: (state) =>
          charging(state).map((actor) => ({
            tile: names.tileOf(actor) ?? NONE,
            tone: state.ct.meter[actor] < CT_READY ? 'note' : 'good',
            text: state.ct.meter[actor],
          })),
      },
    ],
    sections: [
      {
        title: 'CT meters',
        style: { kind: 'meters', threshold: CT_READY, max: CT_CAP },
        rows: (state) => charging(state).map((entity) => ({ entity, field: 'ct.meter' })),
      },
    ],
  };
}
