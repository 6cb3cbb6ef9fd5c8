import { expect } from '@playwright/test';

const KEYS = [
  ...'abcdefghijklmnopqrstuvwxyz123456789.,;<>?WTPRFD',
  ...['Left', 'Right', 'Up', 'Down'].flatMap((way) => [`Arrow${way}`, `Arrow${way}`]),
  ...['Enter', 'Escape', 'Tab', 'Space'].flatMap((key) => Array(5).fill(key)),
];
/** None of these is meant to act again while it is held. */
const HELD_KEYS = ['Enter', 'Space', 'Escape', 'e', 'w', 'a', 'r'];

/** Runs in the page: the middle of each control that is in sight, less those that lead away. */
function controlsInSight() {
  const controls = document.querySelectorAll(
    'button, summary, input:not([type=file], [type=range])',
  );
  return [...controls].flatMap((control) => {
    const { x, y, width, height } = control.getBoundingClientRect();
    const point = { x: x + width / 2, y: y + height / 2 };
    const leadsAway = /\bLab\b|Export|Download|Restart/i.test(
      control.textContent + control.ariaLabel,
    );
    return !leadsAway && control.contains(document.elementFromPoint(point.x, point.y))
      ? [point]
      : [];
  });
}

/** Presses at random, with real input. It needs `tapRoom` in the page. */
export class Monkey {
  constructor(app, dice) {
    Object.assign(this, { app, dice, page: app.page });
  }

  async settle() {
    const isSettled = () =>
      !/^#\/(play|replay)/.test(location.hash) ||
      (document.querySelector('.stage[aria-busy=false]') !== null &&
        // A room that has closed never answers.
        Promise.race([tap.isSettled(), new Promise((resolve) => setTimeout(resolve, 2000))]));
    await expect
      .poll(() => this.page.evaluate(isSettled), { intervals: [0], timeout: 60_000 })
      .toBe(true);
  }

  async point() {
    const { dice, page } = this;
    if (dice.below(3) > 0) return dice.pick(await page.evaluate(controlsInSight));
    const { x, y, width, height } = await page.locator('.stage').boundingBox();
    const near = (middle, span) =>
      middle + ((dice.below(101) + dice.below(101) - 100) * span) / 220;
    return { x: near(x + width / 2, width), y: near(y + height / 2, height) };
  }

  /** The second half comes only when the first has been played and shown, which is the worst case. */
  async click(count, button = 'left') {
    const { mouse } = this.page;
    const { x, y } = await this.point();
    await mouse.move(x, y);
    for (let clickCount = 1; clickCount <= count; clickCount++) {
      if (clickCount > 1) await this.settle();
      await mouse.down({ clickCount, button });
      await mouse.up({ clickCount, button });
    }
    return `${count} ${button} clicks at ${x},${y}`;
  }

  async key(key, repeats) {
    for (let count = 0; count <= repeats; count++) {
      if (count > 0) await this.settle();
      await this.page.keyboard.down(key);
    }
    await this.page.keyboard.up(key);
    return `${key} with ${repeats} repeats`;
  }

  async reload() {
    await this.page.reload();
    return 'a reload';
  }

  /** Does one thing, and says what. */
  press() {
    const { dice } = this;
    const roll = dice.below(100);
    if (roll < 30) return this.click(1);
    if (roll < 50) return this.click(2);
    if (roll < 53) return this.click(1, 'right');
    if (roll < 88) return this.key(dice.pick(KEYS), 0);
    return roll < 98 ? this.key(dice.pick(HELD_KEYS), 2) : this.reload();
  }
}
