import type { JSX } from 'preact';
import { Entries, Keys } from '../../../kit/widgets/Help.tsx';
import { Scrolls } from '../../../kit/widgets/Scrolls.tsx';
import type { DelveView } from '../view.ts';
import { ITEM_KEYS } from './keys.ts';

const KEYS = {
  'Arrows, hjklyubn, numpad': 'move or attack',
  Shift: 'with a direction: run',
  x: 'explore',
  '> <': 'take or go to the stairs',
  '.': 'wait',
  'Digit 5': 'rest',
  s: 'search',
  'o c': 'open or close a door',
  ',': 'pick up',
  i: 'inventory',
  ...Object.fromEntries(
    Object.entries(ITEM_KEYS).map(([key, verb]) => [key, verb.replace('-', ' ')]),
  ),
  F: 'refill the lantern',
  ';': 'look at the next monster or item',
  Enter: 'go there, or fire an aimed wand',
  Esc: 'cancel',
  D: 'discoveries',
  v: 'ASCII view',
  a: 'hint',
  m: 'mute',
};

export function Help({ view: { rules } }: { view: DelveView }): JSX.Element {
  const half = Math.ceil(rules.length / 2);
  return (
    <Scrolls class="columns">
      <section>
        <h3>Staying alive</h3>
        <Entries entries={rules.slice(0, half)} />
      </section>
      <section>
        <h3>The dungeon</h3>
        <Entries entries={rules.slice(half)} />
      </section>
      <section>
        <Keys keys={KEYS} />
        <p>
          Click a tile or the small map to travel, a monster to attack, and yourself to pick up,
          take stairs or wait. Any key stops a journey. Scroll to zoom.
        </p>
      </section>
    </Scrolls>
  );
}
