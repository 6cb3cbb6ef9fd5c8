import type { SeatContext } from '../../engine/game.ts';
import type { Match } from '../../engine/match.ts';
import type { BaseState } from '../../engine/state/declaration.ts';
import { mix } from '../../engine/state/mix.ts';
import type { HiddenCells } from '../../engine/state/secrets.ts';

/** How many bytes of state take about as long as a step: to copy, to fingerprint, and to deal afresh. */
const COPIED_BYTES = 1024;
const FINGERPRINTED_BYTES = 128;
const DEALT_BYTES = 12;
const STEPS_PER_SCORE = 4;
const GOLDEN = 0x9e3779b9 | 0;

/** The slot that holds the present deal, before any command. */
export const DEALT = 0;

/**
 * The sampled match that a search plays on, and the work done on it. Steps stand in for a clock,
 * which would make bots differ between machines: a stage of the rules run, or a candidate listed.
 */
export class Scratch<State extends BaseState> {
  readonly world: Match<State>;
  readonly hidden: readonly HiddenCells[];
  /** With no secrets and no dice, every deal is the same. */
  readonly isCertain: boolean;
  private readonly words: Int32Array;
  private charged: number;

  constructor(private readonly context: SeatContext<State>) {
    const world = context.sampleWorld();
    const { bytes, layout } = world.arena;
    world.saveSlot(DEALT);
    this.world = world;
    this.hidden = world.visibility.hiddenFrom(context.seat);
    this.isCertain = this.hidden.length === 0;
    this.words = new Int32Array(bytes.buffer, bytes.byteOffset, Math.ceil(layout.liveBytes / 4));
    this.charged = -(world.state.epoch + world.listed);
  }

  get steps(): number {
    return this.world.state.epoch + this.world.listed + this.charged;
  }

  deal(): void {
    if (this.isCertain) return;
    this.charge(DEALT_BYTES);
    this.context.sampleWorld().saveSlot(DEALT);
  }

  restore(slot: number): void {
    this.charge(COPIED_BYTES);
    this.world.restoreSlot(slot);
  }

  chargeScore(): void {
    this.charged += STEPS_PER_SCORE;
  }

  /** The same for equal positions, however many commands led to them. It is quicker than the hash. */
  fingerprint(): number {
    const { words } = this;
    const status = this.world.state.match;
    const { commands } = status;
    this.charge(FINGERPRINTED_BYTES);
    status.commands = 0;
    let sum = 0;
    for (let at = 0; at < words.length; at++)
      if (words[at] !== 0) sum = (sum + mix(words[at] + Math.imul(at, GOLDEN))) | 0;
    status.commands = commands;
    return sum;
  }

  private charge(bytesPerStep: number): void {
    this.charged += Math.ceil(this.world.arena.layout.bytes / bytesPerStep);
  }
}
