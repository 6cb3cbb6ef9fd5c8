import type { JSX } from 'preact';
import type { DelveView } from '../view.ts';
import { ITEM_KEYS } from './keys.ts';

const KEYS = {
  'Getting about': {
    'Arrows, hjklyubn, numpad': 'move or attack',
    Shift: 'with a direction: run',
    x: 'explore',
    '> <': 'take or go to the stairs',
    '.': 'wait',
    5: 'rest',
    s: 'search',
    'o c': 'open or close a door',
  },
  Items: {
    ',': 'pick up',
    i: 'inventory',
    ...Object.fromEntries(
      Object.entries(ITEM_KEYS).map(([key, verb]) => [key, verb.replace('-', ' ')]),
    ),
    F: 'refill the lantern',
  },
  Looking: {
    ';': 'next monster',
    Enter: 'fire an aimed wand',
    Esc: 'cancel',
    D: 'discoveries',
    v: 'ASCII view',
    a: 'hint',
    m: 'mute',
  },
};

export function Help({ view: { rules } }: { view: DelveView }): JSX.Element {
  const half = Math.ceil(rules.length / 2);
  return (
    <div class="columns">
      {[rules.slice(0, half), rules.slice(half)].map((column) => (
        <section key={column[0].name}>
          {column.flatMap(({ name, text }) => [
            <h3 key={name}>{name}</h3>,
            <p key={text}>{text}</p>,
          ])}
        </section>
      ))}
      <section>
        {Object.entries(KEYS).flatMap(([title, keys]) => [
          <h3 key={title}>{title}</h3>,
          <p key={`${title} keys`} class="keys">
            {Object.entries(keys).map(([key, what]) => (
              <span key={key}>
                <kbd>{key}</kbd> {what}
              </span>
            ))}
          </p>,
        ])}
        <p>
          Click a tile or the small map to travel, a monster to attack, and yourself to pick up,
          take stairs or wait. Any key stops a journey. Scroll to zoom.
        </p>
      </section>
    </div>
  );
}
