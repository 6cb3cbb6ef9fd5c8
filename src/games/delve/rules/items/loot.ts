import type { Dice, Entity } from 'turnwright';
import { integersIn, isWithin, type Kind, tierAt } from '../../content/compile.ts';
import { pickKind } from '../../content/deal.ts';
import { pickByWeight, rollBetween, rollPercent } from '../../content/dice.ts';
import { MAX_BONUS } from '../../content/schema.ts';
import type { State } from '../state.ts';
import { makeItem } from './items.ts';

const BONUSES = integersIn([0, MAX_BONUS]);

/** An item as it is found on this depth: with its charges, or its bonus and perhaps a curse. */
export function rollItem(state: State, kind: Kind, dice: Dice): Entity {
  const { content } = state;
  const item = makeItem(state, kind);
  const isRing = kind.category === 'ring';
  if (kind.category === 'wand')
    state.item.charge[item] = rollBetween(dice, content.rules.charges, 'charges');
  if (!isRing && !kind.hasBonus) return item;
  const { bonusOdds, mostRingBonus } = content.deal.tiers[tierAt(content, state.quest.depth)];
  const isCursed =
    kind.alwaysCursed ||
    rollPercent(dice, content.deal.rarities[kind.rarity].cursePercent, 'curse');
  state.item.isCursed[item] = Number(isCursed);
  if (!kind.hasBonus) return item;
  const size =
    isRing || isCursed
      ? dice.roll(isRing ? mostRingBonus : MAX_BONUS, 'bonus')
      : pickByWeight(dice, BONUSES, (bonus) => bonusOdds[bonus]);
  state.item.bonus[item] = isCursed ? -size : size;
  return item;
}

/** A kind of weapon or armour of this depth's tiers, if there is any. */
export function pickGear({ content, quest }: State, dice: Dice): Kind | undefined {
  const kinds = content.items.filter(
    ({ category, depths, unique }) =>
      (category === 'weapon' || category === 'armour') && !unique && isWithin(depths, quest.depth),
  );
  return kinds.length === 0 ? undefined : pickKind(content, dice, kinds, quest.depth);
}

export function rollGold({ content, quest }: State, dice: Dice): number {
  const { least, most, mostPerDepth } = content.rules.gold;
  return rollBetween(dice, [least, most + mostPerDepth * quest.depth], 'gold');
}
