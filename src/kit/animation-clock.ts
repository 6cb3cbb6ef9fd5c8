import { Easing as CURVES, Group, Tween } from '@tweenjs/tween.js';
import { Stopwatch } from '../engine/util/stopwatch.ts';
import { atChosenSpeed, prefersReducedMotion, speed } from './settings.ts';

/** The curves of tween.js, such as `Easing.Quadratic.Out`, for `AnimationClock.play`. */
export const Easing: typeof CURVES = CURVES;

/** Runs every animation of a match, and asks for frames only while one is running. */
export class AnimationClock {
  /** While true, whatever starts is over at once. */
  skipping = false;
  /** Called after each frame's tweens have moved. */
  onFrame: (() => void) | undefined;
  /** @internal */
  readonly frameClock = new Stopwatch(performance);
  private readonly group = new Group();
  private readonly running = new Set<() => void>();
  private frame = 0;

  /** Nothing is to be animated: by the player's choice, or while the tab is hidden. */
  get isInstant(): boolean {
    return this.skipping || speed.peek() === 'instant' || prefersReducedMotion() || document.hidden;
  }

  /** Calls `update` with progress from 0 to 1; the last call is always with 1. */
  play(
    ms: number,
    update: (progress: number) => void,
    easing = Easing.Quadratic.InOut,
  ): Promise<void> {
    if (this.isInstant) {
      update(1);
      return Promise.resolve();
    }
    return new Promise((resolve) => {
      const tween = new Tween({ progress: 0 }).to({ progress: 1 }, atChosenSpeed(ms));
      const end = (): void => {
        this.group.remove(tween);
        this.running.delete(end);
        update(1);
        resolve();
      };
      tween
        .easing(easing)
        .onUpdate(({ progress }) => update(progress))
        .onComplete(end);
      this.group.add(tween.start());
      this.running.add(end);
      update(0);
      this.requestFrame();
    });
  }

  pause(ms: number): Promise<void> {
    return this.play(ms, () => undefined);
  }

  /** Jumps every running animation to its end. */
  finish(): void {
    for (const end of this.running) end();
    this.requestFrame();
  }

  requestFrame(): void {
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      this.frameClock.time(() => {
        this.group.update();
        this.onFrame?.();
      });
      if (this.running.size > 0) this.requestFrame();
    });
  }
}
