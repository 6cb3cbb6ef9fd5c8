import { refuse } from '../engine/checks/values.ts';
import { unknownName } from '../engine/errors.ts';
import { labelOf } from '../engine/util/words.ts';
import type { Look } from './tabletop.ts';

/** What a game may say about how one declared name is shown. */
export interface GivenLook extends Partial<Look> {
  /** Leaves a field, a grid, a pool or a zone off the screen and out of the log. It is no secret by that. */
  readonly isHidden?: boolean;
  /** Keeps the changes of a field or a grid, the moves of a pool, what comes into a zone, or a verb without a `log` out of the log. */
  readonly isQuiet?: boolean;
  /** For a seat's hand or row: its cards stay one by one, in the order in which they came. */
  readonly keepsOrder?: boolean;
  /** For a number of each seat's, in a game of rounds and points: it too is shown on the end screen. */
  readonly isTotal?: boolean;
  /** For a number: its goal or limit. That is a number, another field of the same thing, or a path in the content. */
  readonly outOf?: number | string;
  /** For a value of a grid over the tiles, or a grid of flags: it is drawn as a wall. */
  readonly isSolid?: boolean;
  /** For a grid of flags over the tiles: they mark what is in sight, and the rest is dimmed. */
  readonly isLight?: boolean;
  /** For a verb: its line in the log, in which `{seat}` and `{1}` to `{4}` are filled in. Every seat reads it. */
  readonly log?: string;
}

/**
 * By name: a verb (`play`, or `verbs.play` if a field has its name), a stage (`turn.act`, whose `text` is its question), a pool or a zone
 * (`hands`), a field (`hp` or `unit.hp`), a grid (`terrain`), one of its values (`wall`,
 * `terrain.wall` or `face.1`), or a seat (`blue`).
 */
export type Looks = Readonly<Record<string, GivenLook>>;

/** The parts of a look that go to the screen. */
export function plainLook({ label, icon, colour, text }: Look): Look {
  return { label, icon, colour, text };
}

/** Looks things up in a game's looks, and remembers which names it was asked for. */
export class LookResolver {
  private readonly asked = new Set<string>();

  constructor(private readonly looks: Looks) {}

  /** What is given under this very name. */
  exactly(name: string): GivenLook {
    this.asked.add(name);
    return Object.hasOwn(this.looks, name) ? this.looks[name] : {};
  }

  /** What is given for a path, or for any end of it, over the defaults. A longer name has the last word. */
  find(path: string, defaults: GivenLook = {}): GivenLook & Look {
    const parts = path.split('.');
    const names = parts.map((_, start) => parts.slice(start).join('.')).reverse();
    const given = names.map((name) => this.exactly(name));
    return Object.assign(
      { label: labelOf(names[0].replace(/^(is|has)(?=[A-Z])/, '')) },
      defaults,
      ...given,
    );
  }

  /** The numbers that have a look as values of this field. */
  numbersOf(path: string): number[] {
    return Object.keys(this.looks).flatMap((name) => {
      const [, field, value] = /^(.+)\.(-?\d+)$/.exec(name) ?? [];
      return field && `.${path}`.endsWith(`.${field}`) ? [Number(value)] : [];
    });
  }

  /** Call once everything has been looked up. */
  refuseUnknownNames(): void {
    const unknown = Object.keys(this.looks).find((name) => !this.asked.has(name));
    if (unknown !== undefined)
      refuse(`looks has an ${unknownName('name', unknown, [...this.asked])}`);
  }
}
