// Laid over a template. It uses each library that an author gets with the package.
import { useSignal } from '@preact/signals';
import { Point } from 'pixi.js';
import { useState } from 'preact/hooks';
import { int } from 'turnwright';
import { type GameScreen, Icon, playSound } from 'turnwright/kit';
import { z } from 'zod';
import './screen.css';

export function mistakes() {
  // @ts-expect-error The engine's types are there.
  int('one', 2);
  // @ts-expect-error So are the kit's.
  playSound('no such sound');
}

function Counter() {
  const clicks = useSignal(0);
  const [step] = useState(z.int().parse(2));
  const { x, y } = new Point(clicks.value, clicks.value * step);
  return (
    <button type="button" class="own-counter" onClick={() => clicks.value++}>
      <Icon name="abacus" />
      {x}, {y}
    </button>
  );
}

export default {
  seatNames: ['First', 'Second'],
  Screen: Counter,
  Help: () => null,
  Summary: () => null,
  prompt: () => 'Count',
  narrate: () => undefined,
  describe: (command) => command,
} satisfies GameScreen;
