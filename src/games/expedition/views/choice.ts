import type { Command, Match } from 'turnwright';
import { FACES, Face } from '../content/enums.ts';
import { HEXES, type Hex } from '../content/layout.ts';
import { dieVerbFor, takeStar } from '../rules/cards/mana.ts';
import { here } from '../rules/heroes.ts';
import { roamerAt } from '../rules/map/map.ts';
import type { State } from '../rules/state.ts';
import { bearing, type Choice } from '../view.ts';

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

/** The die that would be taken for this mana. By day it may be a star. */
export function dieName(state: State, face: number): string {
  return `${FACES[dieVerbFor(state, face) === takeStar ? Face.star : face]} die`;
}

/** A roamer's name, with where it stands if another of those on offer is like it. */
export function roamerName(state: State, hex: Hex, among: readonly Hex[]): string {
  const { name } = roamerAt(state, hex);
  if (among.every((other) => other === hex || roamerAt(state, other).name !== name)) return name;
  const distance = HEXES.distance(here(state), hex);
  const [from, to] = [here(state), hex].map((each) => ({ q: HEXES.q[each], r: HEXES.r[each] }));
  return `${name} (${distance > 1 ? `${distance} ` : ''}${bearing(from, to)})`;
}
