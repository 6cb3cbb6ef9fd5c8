// The verbs that move items between the floor, the pack and the gear slots.
import { markUsed } from '../../../../engine/content/tables.ts';
import { LEGAL, type Verb, type Verdict } from '../../../../engine/flow/verbs.ts';
import { capped, type Entity, int, member, NOBODY } from '../../../../engine/state/fields.ts';
import { firstIn, fits, nextAfter } from '../../../../systems/slots.ts';
import { heroTile, notice } from '../hero/hero.ts';
import { loadOf, mostLoad } from '../hero/stats.ts';
import { Refused } from '../refusals.ts';
import { SLOTS, type Slot, type State, stir } from '../state.ts';
import { equip, hasFreeLetter, slotFor, slotRules, stackFor, stow, unequip } from './pack.ts';
import {
  carried,
  categoryOf,
  consume,
  destroy,
  equipped,
  find,
  isEquipped,
  itemsOn,
  knownKind,
  lay,
  letterOf,
  slot,
  tell,
  trueKind,
} from './things.ts';

const TALLEST_PILE = 999;

/** A verb whose parameter is the letter of an item. Whether it `suits` is asked first. */
export interface ItemVerb<Stage extends string = 'acted'> extends Verb<State, Stage> {
  suits(state: State, thing: Entity): boolean;
}

interface ItemAction {
  /** Where an item that it suits may be. */
  readonly from: readonly Slot[];
  suits(state: State, thing: Entity): boolean;
  check?(state: State, thing: Entity): Verdict;
  apply(state: State, thing: Entity): void;
}

export function checkLetter(state: State, letter: number, suits: ItemAction['suits']): Verdict {
  const thing = state.lettered[letter];
  if (thing === NOBODY) return Refused.noSuchItem;
  return suits(state, thing) ? LEGAL : Refused.wrongItem;
}

export function itemVerb(name: string, { from, suits, check, apply }: ItemAction): ItemVerb {
  const places = from.map((each) => SLOTS.indexOf(each));
  return {
    name,
    params: [member('letters')],
    suits,
    candidates(state, list) {
      for (let each = 0; each < places.length; each++) {
        let thing = firstIn(state, state.slots[places[each]]);
        for (; thing !== NOBODY; thing = nextAfter(state, thing))
          list.offer(letterOf(state, thing));
      }
    },
    check: (state, letter) =>
      checkLetter(state, letter, suits) ?? check?.(state, state.lettered[letter]) ?? LEGAL,
    apply(state, letter) {
      apply(state, state.lettered[letter]);
      stir(state);
      return 'acted';
    },
  };
}

/** Gold and the Amulet take no letter. */
export function takesLetter(state: State, thing: Entity): boolean {
  const category = categoryOf(state, thing);
  return category !== 'gold' && category !== 'amulet' && stackFor(state, thing) === NOBODY;
}

export function collect(state: State, thing: Entity): void {
  const { hero, item, content } = state;
  const kind = trueKind(state, thing);
  if (kind !== content.gold && kind !== content.amulet) {
    tell(state, 'took', stow(state, thing));
    if (loadOf(state) > mostLoad(state)) notice(state, 'overloaded');
    return;
  }
  if (kind === content.amulet) hero.hasAmulet = true;
  else hero.gold = capped(hero.gold + item.charge[thing]);
  markUsed(state, kind);
  state.report?.({
    type: 'handled',
    how: 'took',
    item: kind === content.gold ? `${item.charge[thing]} gold` : kind.name,
    category: kind.category,
    letter: '',
  });
  destroy(state, thing);
}

/** The parameter counts the items underfoot from 1. */
export const take: Verb<State, 'acted'> = {
  name: 'take',
  params: [int(1, TALLEST_PILE)],
  candidates(state, list) {
    const height = Math.min(TALLEST_PILE, itemsOn(state, heroTile(state)).length);
    for (let place = height; place > 0; place--) list.offer(place);
  },
  check(state, place) {
    const thing = itemsOn(state, heroTile(state))[place - 1];
    if (thing === undefined) return Refused.nothingHere;
    return takesLetter(state, thing) && !hasFreeLetter(state) ? Refused.packFull : LEGAL;
  },
  apply(state, place) {
    collect(state, itemsOn(state, heroTile(state))[place - 1]);
    return 'acted';
  },
};

function checkUncursed(state: State, thing: Entity): Verdict {
  return thing !== NOBODY && isEquipped(state, thing) && state.item.isCursed[thing]
    ? Refused.cursed
    : LEGAL;
}

export const drop = itemVerb('drop', {
  from: SLOTS,
  suits: () => true,
  check: checkUncursed,
  apply(state, thing) {
    tell(state, 'dropped', thing);
    lay(state, thing, heroTile(state));
    find(state, thing);
    state.item.isVisited[thing] = 1;
    if (trueKind(state, thing).scaresFor === 0) return;
    state.item.isWarding[thing] = 1;
    state.quest.mayHaveWards = true;
  },
});

function goesIn(...slots: (Slot | undefined)[]): ItemAction['suits'] {
  return (state, thing) => slots.includes(slotFor(state, thing));
}

function equipping(name: string, ...slots: Slot[]): ItemVerb {
  return itemVerb(name, {
    from: ['pack'],
    suits: goesIn(...slots),
    check(state, thing) {
      const where = slotFor(state, thing) as Slot;
      if (isEquipped(state, thing)) return Refused.alreadyEquipped;
      if (where === 'ring')
        return fits(state, slotRules, slot(state, where), thing) ? LEGAL : Refused.handsFull;
      if (state.item.count[thing] > 1 && !hasFreeLetter(state)) return Refused.packFull;
      return checkUncursed(state, equipped(state, where));
    },
    apply(state, chosen) {
      const thing = equip(state, chosen);
      tell(state, 'equipped', thing);
      if (!state.item.isCursed[thing]) return;
      const { name: item, category } = trueKind(state, thing);
      state.report?.({ type: 'handled', how: 'cursed', item, category, letter: '' });
    },
  });
}

function unequipping(name: string, ...slots: Slot[]): ItemVerb {
  return itemVerb(name, {
    from: slots,
    suits: goesIn(...slots),
    check: (state, thing) =>
      isEquipped(state, thing) ? checkUncursed(state, thing) : Refused.notEquipped,
    apply(state, thing) {
      tell(state, 'removed', thing);
      unequip(state, thing);
    },
  });
}

export const wield = equipping('wield', 'weapon', 'light');
export const wear = equipping('wear', 'armour');
export const putOn = equipping('put-on', 'ring');
export const putAway = unequipping('put-away', 'weapon', 'light');
export const takeOff = unequipping('take-off', 'armour');
export const remove = unequipping('remove', 'ring');

export function isOil(state: State, thing: Entity): boolean {
  const kind = knownKind(state, thing);
  return kind?.category === 'light' && kind.radius === 0;
}

export const refill: Verb<State, 'acted'> = {
  name: 'refill',
  check(state) {
    const lantern = equipped(state, 'light');
    if (lantern === NOBODY || trueKind(state, lantern).holds === 0) return Refused.noLantern;
    return carried(state).some((thing) => isOil(state, thing)) ? LEGAL : Refused.noOil;
  },
  apply(state) {
    const { charge } = state.item;
    const lantern = equipped(state, 'light');
    const flask = carried(state).find((thing) => isOil(state, thing)) as Entity;
    charge[lantern] = Math.min(trueKind(state, lantern).holds, charge[lantern] + charge[flask]);
    markUsed(state, trueKind(state, flask));
    consume(state, flask);
    stir(state);
    tell(state, 'refilled', lantern);
    return 'acted';
  },
};
