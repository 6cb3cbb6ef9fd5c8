// The content in force, put into words.

import { memoizeByContent } from '../../../engine/content/tables.ts';
import { sentences, signed } from '../../../engine/util/words.ts';
import {
  type Content,
  type Effect,
  isAimed,
  type Kind,
  needsHero,
  type Span,
} from '../content/compile.ts';
import type { Power } from '../content/schema.ts';
import type { DelveView } from '../view.ts';

const spanText = ([min, max]: Span): string => (min === max ? `${min}` : `${min}–${max}`);

function effectText(effect: Effect): string {
  switch (effect.kind) {
    case 'chance':
      return `${effect.percent}% of the time:`;
    case 'heal':
      return `Heals ${effect.dice.text} HP; at full HP, adds 1 to the maximum.`;
    case 'damage':
      return `Deals ${effect.dice.text} damage.`;
    case 'feed':
      return `Feeds for ${spanText(effect.amount)} turns.`;
    case 'drainXp':
      return `Drains ${spanText(effect.amount)} XP.`;
    case 'status':
      return `${effect.status.name}${effect.turns ? ` for ${spanText(effect.turns)} turns` : ''}. ${effect.status.text}`;
    case 'detect':
      return `Shows the ${effect.what} on this level.`;
    case 'enchant':
      return `Adds 1 to a ${effect.what === 'weapon' ? 'weapon' : 'suit of armor'}, and lifts its curse.`;
    default:
      return PLAIN_EFFECTS[effect.kind];
  }
}

const PLAIN_EFFECTS = {
  nothing: '',
  gainStrength: 'Adds 1 strength for good.',
  restoreStrength: 'Restores drained strength.',
  raiseLevel: 'Grants a level.',
  identify: 'Names an item, with its bonus and curse.',
  map: 'Maps this level.',
  light: 'Lights this room for good.',
  teleport: 'Teleports to a random spot on this level.',
  removeCurse: 'Lifts the curses from all that is equipped.',
  summon: 'Creates a monster beside you.',
  polymorph: 'Turns a monster into another of this depth.',
  fall: 'Drops you a level.',
  alarm: 'Wakes the level.',
  rust: 'Rusts your armor.',
  drainStrength: 'Drains 1 strength.',
  drainMaxHp: 'Drains 1 max HP.',
  stealGold: 'Steals gold and vanishes.',
  stealItem: 'Steals a magic item and vanishes.',
};

const POWERS: Readonly<Record<Power, string>> = {
  armour: 'Its bonus improves AC.',
  toHit: 'Its bonus helps you hit.',
  strength: 'Its bonus adds to strength.',
  sustain: 'Strength cannot be drained.',
  search: 'Searches every turn.',
  regenerate: 'You heal faster.',
  seeInvisible: 'Shows invisible monsters.',
  teleport: 'Now and then it teleports you.',
};

export function effectsText(effects: readonly Effect[]): string {
  const last = effects.findLastIndex(({ kind }) => kind !== 'chance' && kind !== 'nothing');
  return effects
    .slice(0, last + 1)
    .map(effectText)
    .join(' ');
}

function useText(kind: Kind): string {
  if (!isAimed(kind)) return effectsText(kind.effects);
  const effects = kind.effects.filter((effect) => !needsHero(effect));
  return effectsText(effects) || 'Does nothing to a monster.';
}

export const kindText = memoizeByContent((kind: Kind): string => {
  switch (kind.category) {
    case 'weapon':
      return `${kind.damage.text} damage.`;
    case 'armour':
      return `AC ${kind.ac}; lower is better.`;
    case 'ring':
      return [...kind.powers.map((power) => POWERS[power]), `Hunger ${signed(kind.hunger)}%.`].join(
        ' ',
      );
    case 'light':
      if (kind.radius === 0) return `Adds ${kind.fuel} turns to a lantern.`;
      return `Radius ${kind.radius}.${kind.fuel === 0 ? ' Never runs out.' : ''}${kind.holds > 0 ? ` Holds ${kind.holds}.` : ''}`;
    case 'wand':
      return `${useText(kind)} Range ${kind.reach}.`;
    case 'gold':
      return 'Adds to your score.';
    case 'amulet':
      return 'Carry it up out of the dungeon to win.';
    default:
      return sentences(
        useText(kind) || false,
        kind.scaresFor > 0 &&
          `Dropped, it keeps monsters off its tile for ${kind.scaresFor} turns.`,
      );
  }
});

export const rulesText = memoizeByContent(({ rules, amulet }: Content): DelveView['rules'] => {
  const { hero, hunger, combat, search } = rules;
  return Object.entries({
    'The quest': `Take the ${amulet.name} from depth ${rules.amuletDepth} and climb back out. Death is final.`,
    Fighting: `Walk into a monster. A blow lands when d20 + level + bonuses + the target's AC reaches ${combat.target}, so a lower AC is better. No step or blow goes diagonally through a doorway.`,
    Healing: `1 HP every ${hero.mendsEvery} turns, while no monster is in view and your stomach is above ${hunger.mendsAbove}. A new level heals you fully.`,
    Hunger: `Your stomach loses 1 a turn, and most rings add to that. You are hungry at ${hunger.hungryAt}, weak under ${hunger.weakUnder} and starving at 0.`,
    Light:
      'Only the light in your hand burns, 1 fuel a turn. Without one you see nothing, and must light the next yourself.',
    Magic:
      'Potions, scrolls, rings and wands look different in every game. Using one names its whole kind. Gear shows its bonus, or its curse, once equipped.',
    Weight: `You can carry ${hero.carriesPerStrength} times your strength. Above that a step takes two turns.`,
    Secrets: `A search finds each hidden door or trap beside you ${search.percent}% of the time, plus ${search.percentPerLevel}% a level. No secret door is the only way on.`,
  }).map(([name, text]) => ({ name, text }));
});
