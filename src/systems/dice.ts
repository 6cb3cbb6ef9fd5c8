// Dice that lie on the table, where they can be seen, kept and thrown again.
import { whole } from '../engine/checks/values.ts';
import { type Dice, MAX_SCRIPTED_VALUE } from '../engine/dice.ts';
import type { BaseState, Component } from '../engine/state/declaration.ts';
import { type Entity, type Field, flag, int, open, seenBy } from '../engine/state/fields.ts';
import type { System } from '../engine/system.ts';

const LIES = open({ isRolled: flag(), isKept: flag() });

/** What `dieSystem` adds to the state. */
export interface WithDice {
  /** By entity: the `face` that it shows, from 1, once it `isRolled`; and whether it `isKept`. */
  readonly die: Component<typeof LIES & { face: Field<number> }>;
  readonly dieSides: number;
  readonly dice: { readonly throws: Dice };
}

/** Makes each entity of a pool a die. For dice under a cup, `viewers` names one of the game's secrets. */
export function dieSystem(sides = 6, viewers = 'everyone'): System<WithDice> {
  whole(1, MAX_SCRIPTED_VALUE)(sides, "The number of a die's sides");
  return {
    name: 'dice',
    components: { die: { ...seenBy(viewers, { face: int(1, sides) }), ...LIES } },
    dice: ['throws'],
    caches: () => ({ dieSides: sides }),
  };
}

/** Takes the dice back into the hand: none is kept, and none shows a face. */
export function pickUpDice(state: WithDice & BaseState, dice: readonly Entity[]): void {
  const { face, isRolled, isKept } = state.die;
  for (const each of dice) {
    face[each] = 1;
    isRolled[each] = isKept[each] = 0;
  }
  state.onChange?.();
}

/** Throws those of the dice that are not kept, and returns the faces that came up. */
export function rollDice(state: WithDice & BaseState, dice: readonly Entity[]): number[] {
  const { face, isRolled, isKept } = state.die;
  const thrown = dice.filter((each) => isKept[each] === 0);
  // So that a die which shows the same face again is still seen to be thrown.
  pickUpDice(state, thrown);
  for (const each of thrown) {
    face[each] = state.dice.throws.roll(state.dieSides, 'a die');
    isRolled[each] = 1;
  }
  state.onChange?.();
  return thrown.map((each) => face[each]);
}
