import type { Command } from '../../../engine/flow/verbs.ts';
import type { Match } from '../../../engine/match.ts';
import { HEXES, type Hex } from '../content/layout.ts';
import { here } from '../rules/heroes.ts';
import { roamerAt } from '../rules/map/map.ts';
import type { State } from '../rules/state.ts';
import type { Choice } from '../view.ts';

/** For whatever belongs to the turn, while an effect is asking something. */
export const CHOOSE_FIRST = 'Make your choice first.';

export function choiceOf(
  match: Match<State>,
  label: string,
  command: Command,
  more?: Partial<Choice>,
): Choice {
  const verdict = match.check(command);
  return {
    label,
    commands: [match.write(command)],
    refusal: verdict?.name === 'notNow' ? CHOOSE_FIRST : verdict?.message,
    ...more,
  };
}

export function isLegal({ refusal }: Choice): boolean {
  return refusal === undefined;
}

/** Such as NE, or ENE for a hex that lies between two of those ways. */
function bearing(from: Hex, to: Hex): string {
  const down = HEXES.r[to] - HEXES.r[from];
  const across = 2 * (HEXES.q[to] - HEXES.q[from]) + down;
  const side = ['W', '', 'E'][Math.sign(across) + 1];
  const isShallow = down !== 0 && Math.abs(across) >= 3 * Math.abs(down);
  return `${isShallow ? side : ''}${['N', '', 'S'][Math.sign(down) + 1]}${side}`;
}

/** A roamer's name, with where it stands if another of those on offer is like it. */
export function roamerName(state: State, hex: Hex, among: readonly Hex[]): string {
  const { name } = roamerAt(state, hex);
  if (among.every((other) => other === hex || roamerAt(state, other).name !== name)) return name;
  const distance = HEXES.distance(here(state), hex);
  return `${name} (${distance > 1 ? `${distance} ` : ''}${bearing(here(state), hex)})`;
}
