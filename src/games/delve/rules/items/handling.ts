// The verbs that move items between the floor, the pack and the gear slots.

import {
  capped,
  type Entity,
  int,
  LEGAL,
  markUsed,
  member,
  NOBODY,
  type Verb,
  type Verdict,
} from 'turnwright';
import { canHold, firstIn, nextAfter } from 'turnwright/systems';
import { heroTile, reportNotice } from '../hero/hero.ts';
import { isOverloaded } from '../hero/stats.ts';
import { Refused } from '../refusals.ts';
import { invalidateSight, SLOTS, type Slot, type State } from '../state.ts';
import { categoryOf, knownKind, trueKind } from './identity.ts';
import {
  carried,
  consume,
  destroy,
  equipped,
  isCursedGear,
  isEquipped,
  itemsOn,
  lay,
  letterOf,
  markFound,
  reportItem,
  slot,
} from './items.ts';
import {
  equip,
  hasFreeLetter,
  slotFor,
  slotRules,
  splitOff,
  stackFor,
  stow,
  unequip,
} from './pack.ts';

const MAX_PILE_SIZE = 999;

/** A verb whose parameter is the letter of an item. Whether it `suits` is asked first. */
export interface ItemVerb<Stage extends string = 'acted'> extends Verb<State, Stage> {
  $suits(state: State, item: Entity): boolean;
}

interface ItemAction {
  /** Where an item that it suits may be. */
  readonly from: readonly Slot[];
  suits(state: State, item: Entity): boolean;
  check?(state: State, item: Entity): Verdict;
  apply(state: State, item: Entity): void;
}

export function checkLetter(state: State, letter: number, suits: ItemAction['suits']): Verdict {
  const item = state.lettered[letter];
  if (item === NOBODY) return Refused.noSuchItem;
  return suits(state, item) ? LEGAL : Refused.wrongItem;
}

export function itemVerb(name: string, { from, suits, check, apply }: ItemAction): ItemVerb {
  const slotIndices = from.map((each) => SLOTS.indexOf(each));
  return {
    name,
    params: [member('letters')],
    $suits: suits,
    candidates(state, list) {
      for (let each = 0; each < slotIndices.length; each++) {
        let item = firstIn(state, state.slots[slotIndices[each]]);
        for (; item !== NOBODY; item = nextAfter(state, item)) list.offer(letterOf(state, item));
      }
    },
    check: (state, letter) =>
      checkLetter(state, letter, suits) ?? check?.(state, state.lettered[letter]) ?? LEGAL,
    apply(state, letter) {
      apply(state, state.lettered[letter]);
      invalidateSight(state);
      return 'acted';
    },
  };
}

/** Gold and the Amulet take no letter. */
export function takesLetter(state: State, item: Entity): boolean {
  const category = categoryOf(state, item);
  return category !== 'gold' && category !== 'amulet' && stackFor(state, item) === NOBODY;
}

export function collect(state: State, item: Entity): void {
  const { hero, content } = state;
  const kind = trueKind(state, item);
  if (kind !== content.gold && kind !== content.amulet) {
    const count = state.item.count[item];
    reportItem(state, 'took', stow(state, item), count);
    if (isOverloaded(state)) reportNotice(state, 'overloaded');
    return;
  }
  if (kind === content.amulet) hero.hasAmulet = true;
  else hero.gold = capped(hero.gold + state.item.charge[item]);
  markUsed(state, kind);
  state.report?.({
    type: 'handled',
    how: 'took',
    item: kind === content.gold ? `${state.item.charge[item]} gold` : kind.name,
    category: kind.category,
    letter: '',
  });
  destroy(state, item);
}

/** The parameter counts the items underfoot from 1. */
export const take: Verb<State, 'acted'> = {
  name: 'take',
  params: [int(1, MAX_PILE_SIZE)],
  candidates(state, list) {
    const height = Math.min(MAX_PILE_SIZE, itemsOn(state, heroTile(state)).length);
    for (let number = height; number > 0; number--) list.offer(number);
  },
  check(state, number) {
    const item = itemsOn(state, heroTile(state))[number - 1];
    if (item === undefined) return Refused.nothingHere;
    return takesLetter(state, item) && !hasFreeLetter(state) ? Refused.packFull : LEGAL;
  },
  apply(state, number) {
    collect(state, itemsOn(state, heroTile(state))[number - 1]);
    return 'acted';
  },
};

function checkUncursed(state: State, item: Entity): Verdict {
  return isCursedGear(state, item) ? Refused.cursed : LEGAL;
}

function putDown(state: State, item: Entity): void {
  reportItem(state, 'dropped', item);
  lay(state, item, heroTile(state));
  markFound(state, item);
  state.item.isVisited[item] = 1;
  if (trueKind(state, item).scaresFor === 0) return;
  state.item.isWarding[item] = 1;
  state.quest.mayHaveWards = true;
}

export const drop = itemVerb('drop', {
  from: SLOTS,
  suits: () => true,
  check: checkUncursed,
  apply: putDown,
});

export const dropOne = itemVerb('drop-one', {
  from: ['pack'],
  suits: (state, item) => state.item.count[item] > 1,
  apply: (state, stack) => putDown(state, splitOff(state, stack)),
});

function goesIn(...slots: Slot[]): ItemAction['suits'] {
  return (state, item) => slots.includes(slotFor(state, item));
}

function equipping(name: string, ...slots: Slot[]): ItemVerb {
  return itemVerb(name, {
    from: ['pack'],
    suits: goesIn(...slots),
    check(state, item) {
      const where = slotFor(state, item);
      if (isEquipped(state, item)) return Refused.alreadyEquipped;
      if (where === 'ring')
        return canHold(state, slotRules, slot(state, where), item) ? LEGAL : Refused.handsFull;
      if (state.item.count[item] > 1 && !hasFreeLetter(state)) return Refused.packFull;
      return checkUncursed(state, equipped(state, where));
    },
    apply(state, chosen) {
      const item = equip(state, chosen);
      reportItem(state, 'equipped', item);
      if (!state.item.isCursed[item]) return;
      const { name, category } = trueKind(state, item);
      state.report?.({ type: 'handled', how: 'cursed', item: name, category, letter: '' });
    },
  });
}

function unequipping(name: string, ...slots: Slot[]): ItemVerb {
  return itemVerb(name, {
    from: slots,
    suits: goesIn(...slots),
    check: (state, item) =>
      isEquipped(state, item) ? checkUncursed(state, item) : Refused.notEquipped,
    apply(state, item) {
      reportItem(state, 'removed', item);
      unequip(state, item);
    },
  });
}

export const wield = equipping('wield', 'weapon', 'light');
export const wear = equipping('wear', 'armour');
export const putOn = equipping('put-on', 'ring');
export const putAway = unequipping('put-away', 'weapon', 'light');
export const takeOff = unequipping('take-off', 'armour');
export const remove = unequipping('remove', 'ring');

export function isOil(state: State, item: Entity): boolean {
  const kind = knownKind(state, item);
  return kind?.category === 'light' && kind.radius === 0;
}

function firstFlask(state: State): Entity {
  return carried(state).find((item) => isOil(state, item)) ?? NOBODY;
}

/** How much of the next flask the lantern has room for, and how much would spill. */
export function pouring(state: State): { amount: number; wasted: number } {
  const { charge } = state.item;
  const lantern = equipped(state, 'light');
  const oil = charge[firstFlask(state)];
  const amount = Math.min(oil, trueKind(state, lantern).holds - charge[lantern]);
  return { amount, wasted: oil - amount };
}

export const refill: Verb<State, 'acted'> = {
  name: 'refill',
  check(state) {
    const lantern = equipped(state, 'light');
    if (lantern === NOBODY || trueKind(state, lantern).holds === 0) return Refused.noLantern;
    return firstFlask(state) === NOBODY ? Refused.noOil : LEGAL;
  },
  apply(state) {
    const lantern = equipped(state, 'light');
    const flask = firstFlask(state);
    const poured = pouring(state);
    state.item.charge[lantern] += poured.amount;
    markUsed(state, trueKind(state, flask));
    consume(state, flask);
    invalidateSight(state);
    reportItem(state, 'refilled', lantern);
    state.report?.({ type: 'filled', what: 'lantern', ...poured });
    return 'acted';
  },
};
