import { type Entity, NOBODY, NONE } from '../../../engine/state/fields.ts';
import type { Kind, Look } from '../content/compile.ts';
import { type Category, MAGIC } from '../content/schema.ts';
import { acOfArmour, weaponDice } from '../rules/hero/stats.ts';
import { isOil } from '../rules/items/handling.ts';
import {
  categoryOf,
  equipped,
  isEquipped,
  knownKind,
  nameOf,
  weightOf,
} from '../rules/items/things.ts';
import { LETTERS, type State } from '../rules/state.ts';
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

const ONLY_WHEN_EQUIPPED = ['put-away', 'take-off', 'remove'];
const NOT_WHEN_EQUIPPED = ['wield', 'wear', 'put-on'];

function comparisonOf(state: State, thing: Entity, kind: Kind | undefined): string {
  const { item } = state;
  if (kind?.category !== 'weapon' && kind?.category !== 'armour') return '';
  const held = equipped(state, kind.category);
  if (held === thing) return '';
  const isAppraised = item.isAppraised[thing] === 1;
  const bonus = isAppraised ? item.bonus[thing] : 0;
  const isWeapon = kind.category === 'weapon';
  const gain = isWeapon
    ? kind.damage.mean + bonus - weaponDice(state).mean - (held === NOBODY ? 0 : item.bonus[held])
    : acOfArmour(state, held) - (kind.ac - bonus);
  const verdict =
    gain === 0
      ? 'As good as yours'
      : `${Math.abs(gain)} ${isWeapon ? 'damage' : 'AC'} ${gain > 0 ? 'better' : 'worse'} than yours`;
  return `${verdict}${isAppraised ? '' : ', if it is +0'}.`;
}

export function itemView(state: State, thing: Entity): ItemView {
  const kind = knownKind(state, thing);
  const look: Look | undefined = state.content.looks[state.item.look[thing]];
  const category = categoryOf(state, thing);
  const isLight = kind !== undefined && kind.radius > 0;
  const fuel = isLight && kind.fuel > 0 ? ` Fuel ${state.item.charge[thing]}.` : '';
  return {
    name: nameOf(state, thing),
    icon: kind?.icon || look?.icon || '',
    tint: look?.tint ?? STYLES[category].tint,
    glyph: isLight && (kind.holds > 0 || kind.fuel === 0) ? '(' : STYLES[category].glyph,
    category,
    text: kind === undefined ? 'Unknown. Using it will name it.' : kindText(kind) + fuel,
    comparison: comparisonOf(state, thing, kind),
    weight: weightOf(state, thing),
  };
}

export function packView(state: State): PackItemView[] {
  const longest = Math.max(...state.content.items.map(({ reach }) => reach));
  return LETTERS.flatMap((letter, place) => {
    const thing = state.lettered[place];
    if (thing === NOBODY) return [];
    const barred = isEquipped(state, thing) ? NOT_WHEN_EQUIPPED : ONLY_WHEN_EQUIPPED;
    const verbs = ITEM_VERBS.filter(
      (verb) => verb.suits(state, thing) && !barred.includes(verb.name),
    ).map(({ name }) => name);
    return {
      ...itemView(state, thing),
      letter,
      isEquipped: isEquipped(state, thing),
      verbs: isOil(state, thing) ? ['refill', ...verbs] : verbs,
      reach: knownKind(state, thing)?.reach ?? longest,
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
  const among = (list: readonly { category: string }[], category: string): number =>
    list.filter((each) => each.category === category).length;
  const undiscovered = Object.fromEntries(
    MAGIC.map((category) => [
      category,
      among(content.items, category) - among(discoveries, category),
    ]),
  );
  return { discoveries, undiscovered };
}
