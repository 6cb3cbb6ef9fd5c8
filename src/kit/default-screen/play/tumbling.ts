import { type AnimationClock, Easing } from '../../animation-clock.ts';
import { playSound } from '../../sound.ts';

const MS = { tumble: 600, rest: 350 };

/** Throws the dice that have just been drawn at this selector onto the table. */
export async function tumble(clock: AnimationClock, selector: string): Promise<void> {
  // They are drawn by the next frame.
  await clock.pause(0);
  const dice = [...document.querySelectorAll<HTMLElement>(`.screen :is(${selector})`)];
  playSound('step');
  const turn = (progress: number): void => {
    const left = 1 - progress;
    for (const [place, { style }] of dice.entries()) {
      const bounce = Math.abs(Math.sin(left * Math.PI * (2 + (place % 2)))) * left;
      const spin = left * (420 + 110 * (place % 3));
      style.transform = left
        ? `translate(${-120 * left}%, ${-90 * bounce}%) rotate(${-spin}deg)`
        : '';
    }
  };
  await clock.play(MS.tumble, turn, Easing.Quadratic.Out);
  await clock.pause(MS.rest);
}
