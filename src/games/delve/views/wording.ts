// The content in force, put into words.

import { memoizeByContent, sentences, signed } from 'turnwright';
import {
  type Content,
  type Effect,
  isAimed,
  type Kind,
  needsHero,
  type Span,
} from '../content/compile.ts';
import { MAX_BONUS, type Power } from '../content/schema.ts';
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
      return `Adds ${spanText(effect.amount)} to your stomach, if there is room.`;
    case 'drainXp':
      return `Drains ${spanText(effect.amount)} XP.`;
    case 'status':
      return `${effect.status.name}${effect.turns ? ` for ${spanText(effect.turns)} turns` : ''}. ${effect.status.text}`;
    case 'detect':
      return `Shows the ${effect.what} on this level.`;
    case 'enchant':
      return `Adds 1 to a ${effect.what === 'weapon' ? 'weapon' : 'suit of armor'}, up to ${signed(MAX_BONUS)}, and lifts its curse.`;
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
      if (kind.radius === 0) return `Adds ${kind.fuel} fuel to a lantern, if there is room.`;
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

function scoreText({ score }: Content['rules']): string {
  return `${score.perGold} for each gold, ${score.perLevel} for each of your levels and ${score.perXp} for each XP, less 1 every ${score.turnsPerPoint} turns.`;
}

export const rulesText = memoizeByContent(({ rules, amulet }: Content): DelveView['rules'] => {
  const { hero, hunger, combat, search } = rules;
  return Object.entries({
    'The quest': `Take the ${amulet.name} from depth ${rules.amuletDepth} and climb back out. Death is final.`,
    Fighting: `Walk into a monster. A blow lands when d20 + your To hit + the target's AC (armor class) reaches ${combat.target}, so a lower AC is better. Damage of 2d4 is two four-sided dice. No step or blow goes diagonally through a doorway.`,
    Healing: `1 HP every ${hero.mendsEvery} turns, while no monster is in view and your stomach is above ${hunger.mendsAbove}. Kills give XP (experience), and a new level heals you fully.`,
    Hunger: `Your stomach loses 1 a turn, and most rings add to that. You are hungry at ${hunger.hungryAt}, and weak under ${hunger.weakUnder}, which costs ${combat.weakPenalty} to hit and to damage. At 0 you are starving, and lose ${hunger.starvingDamage} HP a turn.`,
    Light:
      'Only the light in your hand burns, 1 fuel a turn. Without one you see nothing, and must light the next yourself.',
    Magic:
      'Potions, scrolls, rings and wands look different in every game. Using one names its whole kind. Gear shows its bonus once equipped, and if it is cursed it cannot be removed.',
    Weight: `You can carry ${hero.carriesPerStrength} times your strength. Above that you are overloaded, and a step takes two turns.`,
    Secrets: `A search finds each hidden door or trap beside you ${search.percent}% of the time, plus ${search.percentPerLevel}% a level. No secret door is the only way on.`,
    Score: scoreText(rules),
  }).map(([name, text]) => ({ name, text }));
});

export const OVERLOAD = 'You carry more than your strength allows, so each step takes two turns.';

export const termsOf = memoizeByContent(({ rules }: Content): DelveView['terms'] => {
  const { combat, hunger } = rules;
  return [
    {
      name: 'AC',
      text: "Armor class. It is added to the attacker's roll, so lower is better.",
    },
    {
      name: 'To hit',
      text: `It is added to your d20, with the monster's AC. A total of ${combat.target} lands the blow.`,
    },
    { name: 'XP', text: 'Experience, from kills. A new level adds to your HP and heals you.' },
    {
      name: 'Cursed',
      forms: ['curse'],
      text: 'Cursed gear cannot be removed until a scroll lifts the curse.',
    },
    {
      name: 'Weak',
      text: `With your stomach under ${hunger.weakUnder}, you have ${signed(-combat.weakPenalty)} to hit and to damage.`,
    },
    {
      name: 'Starving',
      text: `With an empty stomach you are weak, and lose ${hunger.starvingDamage} HP a turn.`,
    },
    { name: 'Overloaded', text: OVERLOAD },
    { name: 'Score', text: scoreText(rules) },
  ];
});
