import { type Entity, NOBODY, NONE, plural } from 'turnwright';
import type { Kind, Look } from '../content/compile.ts';
import { type Category, MAGIC } from '../content/schema.ts';
import { acOfArmour, weaponBonus, weaponDice } from '../rules/hero/stats.ts';
import {
  isOil,
  putAway,
  putOn,
  refill,
  remove,
  takeOff,
  wear,
  wield,
} from '../rules/items/handling.ts';
import { categoryOf, knownKind, nameOf, weightOf } from '../rules/items/identity.ts';
import { equipped, isEquipped } from '../rules/items/items.ts';
import { isNamed, LETTERS, type State } from '../rules/state.ts';
import { ITEM_VERBS } from '../rules/turn.ts';
import type { DelveView, ItemView, PackItemView } from '../view.ts';
import { kindText } from './wording.ts';

const STYLES: Readonly<Record<Category, { glyph: string; tint: string }>> = {
  potion: { glyph: '!', tint: '' },
  scroll: { glyph: '?', tint: '' },
  ring: { glyph: '=', tint: '' },
  wand: { glyph: '/', tint: '' },
  weapon: { glyph: ')', tint: '#d5dde8' },
  armour: { glyph: '[', tint: '#b9c6d8' },
  food: { glyph: '%', tint: '#f0a078' },
  light: { glyph: '~', tint: '#ffd98a' },
  gold: { glyph: '$', tint: '#ffd23f' },
  amulet: { glyph: '&', tint: '#7dffd8' },
};

const ONLY_WHEN_EQUIPPED = [putAway, takeOff, remove];
const NOT_WHEN_EQUIPPED = [wield, wear, putOn];

function comparisonOf(state: State, item: Entity, kind: Kind | undefined): string {
  if (kind?.category !== 'weapon' && kind?.category !== 'armour') return '';
  const held = equipped(state, kind.category);
  if (held === item) return '';
  const isAppraised = state.item.isAppraised[item] === 1;
  const bonus = isAppraised ? state.item.bonus[item] : 0;
  const isWeapon = kind.category === 'weapon';
  const gain = isWeapon
    ? kind.damage.mean + bonus - (weaponDice(state).mean + weaponBonus(state))
    : acOfArmour(state, held) - (kind.ac - bonus);
  const [size, isBetter] = [Math.abs(gain), gain > 0];
  const verdict = isWeapon
    ? `On average ${size} ${isBetter ? 'more' : 'less'} damage than yours`
    : `${size} AC ${isBetter ? 'better' : 'worse'} than yours`;
  return `${gain === 0 ? 'As good as yours' : verdict}${isAppraised ? '' : ', if it is +0'}.`;
}

export function itemView(state: State, item: Entity): ItemView {
  const kind = knownKind(state, item);
  const look: Look | undefined = state.content.looks[state.item.look[item]];
  const category = categoryOf(state, item);
  const isLight = kind !== undefined && kind.radius > 0;
  const charge = state.item.charge[item];
  const fuel = isLight && kind.fuel > 0 ? ` Fuel ${charge}.` : '';
  const charges = category === 'wand' ? ` ${plural(charge, 'charge')} left.` : '';
  return {
    name: nameOf(state, item),
    icon: kind?.icon || look?.icon || '',
    tint: look?.tint ?? STYLES[category].tint,
    glyph: isLight && (kind.holds > 0 || kind.fuel === 0) ? '(' : STYLES[category].glyph,
    category,
    text: kind === undefined ? 'Unknown. Using it will name it.' : kindText(kind) + fuel + charges,
    comparison: comparisonOf(state, item, kind),
    weight: weightOf(state, item),
  };
}

export function packView(state: State): PackItemView[] {
  const longest = Math.max(...state.content.items.map(({ reach }) => reach));
  return LETTERS.flatMap((letter, index) => {
    const item = state.lettered[index];
    if (item === NOBODY) return [];
    const excluded = isEquipped(state, item) ? NOT_WHEN_EQUIPPED : ONLY_WHEN_EQUIPPED;
    const verbs = ITEM_VERBS.filter(
      (verb) => verb.$suits(state, item) && !excluded.includes(verb),
    ).map(({ name }) => name);
    return {
      ...itemView(state, item),
      letter,
      count: state.item.count[item],
      nameOfOne: nameOf(state, item, 1),
      isKnown: isNamed(state, item),
      isEquipped: isEquipped(state, item),
      verbs: isOil(state, item) ? [refill.name, ...verbs] : verbs,
      reach: knownKind(state, item)?.reach ?? longest,
    };
  });
}

export function discoveriesOf({
  content,
  kindOf,
}: State): Pick<DelveView, 'discoveries' | 'undiscovered'> {
  const discoveries = content.looks
    .filter(({ index }) => kindOf[index] !== NONE)
    .map(({ index, name: look, icon, tint, category }) => {
      const kind = content.items[kindOf[index]];
      return {
        name: kind.name,
        look,
        icon,
        tint,
        category,
        glyph: STYLES[category].glyph,
        text: kindText(kind),
      };
    });
  const countIn = (list: readonly { category: string }[], category: string): number =>
    list.filter((each) => each.category === category).length;
  const undiscovered = Object.fromEntries(
    MAGIC.map((category) => [
      category,
      countIn(content.items, category) - countIn(discoveries, category),
    ]),
  );
  return { discoveries, undiscovered };
}
