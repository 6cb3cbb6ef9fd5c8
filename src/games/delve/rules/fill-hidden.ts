import { type Dice, NONE } from 'turnwright';
import {
  CT_READY,
  itemsIn,
  moodOf,
  rebuildOccupancy,
  startCharging,
  startHunting,
} from 'turnwright/systems';
import { Ground } from './dungeon/ground.ts';
import { trueKind } from './items/identity.ts';
import { floorOf } from './items/items.ts';
import { rollGold } from './items/loot.ts';
import { behaviourRules } from './monsters/behaviour.ts';
import { isPresent } from './monsters/monsters.ts';
import { HERO, isNamed, type State } from './state.ts';

function fillGround({ ground, known }: State): void {
  ground.set(known);
  for (let tile = 0; tile < ground.length; tile++) {
    if (known[tile] === Ground.mappedFloor) ground[tile] = Ground.floor;
    else if (known[tile] === Ground.mappedCorridor) ground[tile] = Ground.corridor;
  }
}

/** Each unnamed look is taken for an unnamed kind of its category; one that could lie here, if any. */
function fillItems(state: State, dice: Dice): void {
  const { content, kindOf, lookOf, quest } = state;
  for (const [look, kind] of kindOf.entries()) if (kind !== NONE) lookOf[kind] = look;
  for (const item of state.items) {
    if (!state.item.isFound[item] || isNamed(state, item)) continue;
    const look = state.item.look[item];
    if (!lookOf.includes(look)) {
      const free = content.items.filter(
        ({ category, index }) =>
          category === content.looks[look].category && lookOf[index] === NONE,
      );
      const likely = free.filter(({ depths }) => depths[0] <= quest.deepest);
      lookOf[dice.pick(likely.length > 0 ? likely : free).index] = look;
    }
    state.item.kind[item] = lookOf.indexOf(look);
    const { category, scaresFor } = trueKind(state, item);
    state.item.charge[item] = category === 'wand' ? content.rules.charges[0] : scaresFor;
  }
  for (const item of itemsIn(state, floorOf(state))) {
    if (trueKind(state, item) === content.gold) state.item.charge[item] = rollGold(state, dice);
  }
}

/** A dungeon that holds what the hero knows of and nothing more: the unseen is solid rock. */
export function fillHidden(state: State, dice: Dice): void {
  fillGround(state);
  fillItems(state, dice);
  rebuildOccupancy(state);
  state.level.isMade[floorOf(state)] = 1;
  state.quest.mayHaveWards = true;
  state.quest.mayHaveTimers = true;
  startCharging(state, HERO, 0);
  for (const monster of state.monsters) {
    if (!isPresent(state, monster) || moodOf(state, monster) === 'dormant') continue;
    startCharging(state, monster, dice.below(CT_READY));
    if (moodOf(state, monster) === 'hunting') startHunting(state, behaviourRules, monster);
  }
}
