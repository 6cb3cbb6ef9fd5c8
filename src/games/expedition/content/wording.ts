// Content in words, so that cards and help always show the numbers in force.
import { capitalize, plural, sentences, signed } from 'turnwright';
import type { Card, Enemy, Site, Skill } from './compile.ts';
import { Moment, type PlayTiming } from './enums.ts';
import type { Effect } from './schema.ts';

function effectText(effect: Effect, lead: Effect): string {
  switch (effect.kind) {
    case 'attack':
      return `${lead.kind === 'block' ? 'later ' : ''}Attack ${effect.amount}`;
    case 'cure':
      return 'heal your hand and discard pile';
    case 'discard':
      return 'discard 1';
    case 'remove':
      return 'remove a card for good';
    case 'mana':
      return `${effect.amount} mana`;
    case 'crystal':
      return plural(effect.amount, 'crystal');
    case 'hoard':
      return `${plural(effect.amount, 'crystal')} of each colour`;
    case 'ease':
      return `terrain ${signed(-effect.amount)} (least ${effect.least})`;
    case 'pave':
      return `terrain costs ≤ ${effect.cost}`;
    case 'block-all':
      return 'block every enemy';
    case 'smite':
      return `defeat a roamer within ${effect.range}${effect.armour ? `, armour ≤ ${effect.armour}` : ''}`;
    case 'advanced':
      return `${lead.kind === 'remove' ? 'take ' : ''}an advanced action`;
    case 'artifact':
      return 'an artifact';
    case 'spell':
    case 'skill':
      return `a ${effect.kind}`;
    default:
      return `${capitalize(effect.kind)} ${effect.amount}`;
  }
}

export function effectsPhrase(effects: readonly Effect[]): string {
  return effects.map((effect) => effectText(effect, effects[0])).join(', ');
}

export function effectsText(effects: readonly Effect[]): string {
  return capitalize(effectsPhrase(effects));
}

const TIMING_TEXT: Readonly<Record<Exclude<PlayTiming, 'normal'>, string>> = {
  movement_phase: 'Move',
  action_phase: 'Talk',
  combat_only: 'Fight',
  anytime: 'Not in fights',
  special: 'Any time',
};

/** A `normal` card is played wherever the points of its options are spent. */
export function timingText({ playTiming, isAction, options }: Card): string {
  if (playTiming !== 'normal') return isAction ? 'Your action' : TIMING_TEXT[playTiming];
  const places = {
    move: [Moment.movement],
    talk: [Moment.interaction],
    fight: [Moment.block, Moment.attack],
  };
  const open = Object.entries(places).flatMap(([place, moments]) =>
    options.some(({ isPlayableAt }) => moments.some((moment) => isPlayableAt[moment])) ? place : [],
  );
  return open.length > 0 ? capitalize(open.join(' or ')) : '';
}

export function skillText({ effects, oncePer }: Skill): string {
  return `${effectsText(effects)}, once a ${oncePer}.`;
}

export function enemyText({ traits, blockNeeded, damage, isVenomous }: Enemy): string {
  return sentences(
    traits.includes('quick') && `Quick: it takes Block ${blockNeeded}.`,
    traits.includes('savage') && `Savage: unblocked, it deals ${damage}.`,
    isVenomous && 'Venom: as many wounds again go to your discard pile.',
  );
}

const FIGHTS = {
  assault: 'Stepping in is an assault',
  explore: 'Explore it to fight what lives there',
  burn: 'Burn it to fight its keeper',
};

export function siteText({ fight, reward, wares, extraCards, crystals, isCity }: Site): string {
  const price = wares.map((ware) => `${effectsPhrase(ware.script.effects)} (${ware.price})`);
  return sentences(
    fight !== undefined &&
      `${FIGHTS[fight.by]}${fight.reputation === 0 ? '' : ` (${signed(fight.reputation)} reputation)`}.`,
    fight !== undefined &&
      !isCity &&
      reward.effects.length > 0 &&
      `Reward: ${effectsPhrase(reward.effects)}.`,
    fight !== undefined &&
      extraCards > 0 &&
      `Its taker draws ${plural(extraCards, 'extra card')} on or beside it.`,
    wares.length > 0 &&
      `${fight && fight.by !== 'burn' ? 'Once taken, for' : 'For'} Influence: ${price.join(', ')}.`,
    crystals > 0 && `End a turn here for ${plural(crystals, 'crystal')}.`,
    isCity && 'Defeat every defender to win.',
  );
}
