import { valueAt } from '../../../src/engine/state/named.ts';
import skirmish from '../../../src/games/skirmish/game.ts';
import { UNTIMED } from '../../../src/systems/statuses.ts';
import { begin, play, verdict } from '../../../src/testing/play.ts';

/** The time left on Braced, which no tick wears down. */
export const BRACED = UNTIMED;

const CLASSES = {
  s: 'sentinel',
  d: 'duelist',
  p: 'pikeman',
  b: 'breaker',
  a: 'archer',
  f: 'firecaller',
  m: 'mender',
  c: 'clockwright',
};

/**
 * A battle drawn as a picture. Capitals are Blue and small letters Red, by the class's initial;
 * `under` gives the ground beneath a letter. The first Blue unit is about to act with 160.
 */
export function battle(
  rows,
  { under = {}, fields = {}, sets = [], options = {}, map = {}, first = undefined } = {},
) {
  const found = rows.flatMap((row, y) =>
    [...row].flatMap((letter, x) =>
      /[a-z]/i.test(letter) ? [{ letter, square: `${x},${y}` }] : [],
    ),
  );
  const sides = [/[A-Z]/, /[a-z]/].map((side) => found.filter(({ letter }) => side.test(letter)));
  const units = found.flatMap((_, rank) => sides.flatMap((side) => side[rank] ?? []));
  const keyOf = (key) =>
    key.replace(
      /^([A-Za-z])\./,
      (_, letter) => `units[${units.findIndex((unit) => unit.letter === letter)}].`,
    );
  const named = (values) =>
    Object.fromEntries(Object.entries(values).map(([key, value]) => [keyOf(key), value]));
  const actor = first ?? units[0].letter;
  const [blue, red] = sides.map((side) =>
    side.map(({ letter }) => CLASSES[letter.toLowerCase()]).join(),
  );
  const history = begin(skirmish, {
    content: {
      maps: {
        test: {
          name: 'Test',
          rows: rows.map((row) => row.replace(/[a-z]/gi, (letter) => under[letter] ?? '.')),
          ...map,
        },
      },
    },
    sets,
    options: { map: 'test', blue, red, ...options },
    position: {
      'units.position.tile': units.map(({ square }) => square),
      'units.ct.meter': units.map(({ letter }) => (letter === actor ? 160 : 0)),
      ...named(fields),
    },
  });
  const field = (key) => valueAt(history.match.arena, keyOf(key));
  return {
    history,
    match: history.match,
    field,
    play: (...commands) => play(history, ...commands),
    verdict: (text) => verdict(history, text),
    edit: (values) => history.edit({ fields: named(values) }),
    hp: (letter) => field(`${letter}.unit.hp`),
    at: (letter) => field(`${letter}.position.tile`),
    left: (letter, status) => field(`${letter}.statuses.left.${status}`),
    get remaining() {
      return field('turn.remaining');
    },
    /** Everybody Waits until it is this unit's turn. */
    waitFor(letter) {
      const events = [];
      do events.push(...play(history, 'wait'));
      while (`${field('turn.unit')}.` !== keyOf(`${letter}.`));
      return events;
    },
    /** The HP that the commands take from a unit. */
    damage(letter, ...commands) {
      const before = this.hp(letter);
      this.play(...commands);
      return before - this.hp(letter);
    },
  };
}
