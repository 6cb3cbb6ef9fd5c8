// What the set-up screen and `--option` offer.

import {
  byId,
  type OptionRules,
  type Options,
  pickForSeats,
  picksIn,
  plural,
  RANDOM,
  ruleSwitch,
  sumOf,
} from 'turnwright';
import type { Content, Hero } from '../content/compile.ts';
import { MAX_HEROES, MAX_TURNS } from '../content/schema.ts';
import { effectsText } from '../content/wording.ts';
import { difficultyOf, turnsPerRound } from './clock.ts';
import { cityGuards } from './map/tiles.ts';
import type { State } from './state.ts';

export function partyOf(options: Options, content: Content): Hero[] {
  return picksIn(options.heroes).map((id) => byId(content.heroes, id));
}

function heroText({ cards }: Content, hero: Hero): string {
  const own = hero.cards.map((id) => byId(cards, id));
  return own
    .map(
      ({ name, basic }) =>
        `${name}: ${basic.map(({ script }) => effectsText(script.effects)).join(' or ')}.`,
    )
    .join(' ');
}

export const options: OptionRules<Content, State> = {
  list(content) {
    const { rules, heroes, difficulties } = content;
    const toggle = (
      label: string,
      name: 'playWhileResting' | 'restAfterSpecials' | 'playAfterAction',
    ) => ruleSwitch(label, `rules.${name}`, rules[name]);
    return {
      heroes: {
        kind: 'picks',
        label: 'Heroes, in seat order',
        isAboutSides: true,
        isDistinct: true,
        default: RANDOM,
        max: MAX_HEROES,
        choices: heroes.map((hero) => ({
          id: hero.id,
          label: hero.name,
          icon: hero.icon,
          notes: [heroText(content, hero)],
        })),
      },
      difficulty: {
        kind: 'choice',
        label: 'Difficulty',
        default: (difficulties.find(({ id }) => id === 'normal') ?? difficulties[0]).id,
        choices: difficulties.map(({ id, name }) => ({ id, label: name })),
      },
      playWhileResting: toggle('Heal and play specials while resting', 'playWhileResting'),
      restAfterSpecials: toggle('Rest after special effects', 'restAfterSpecials'),
      playAfterAction: toggle('Heal and play specials after the action', 'playAfterAction'),
      turnsPerRound: {
        kind: 'number',
        label: 'Turns a round, before difficulty',
        sets: 'rules.turnsPerRound',
        default: String(rules.turnsPerRound),
        min: 2,
        max: MAX_TURNS,
      },
    };
  },

  /** Seats without a picked hero draw one of the rest. */
  resolve: (given, content, dice, seats) => ({
    ...given,
    heroes: pickForSeats(given.heroes, content.heroes, 'heroes', seats, dice),
  }),

  inForce(state) {
    const turns = plural(turnsPerRound(state), 'turn');
    return {
      difficulty: `Each hero has ${turns} a round, and the city has ${plural(cityGuards(state), 'guard')} besides its leader.`,
      turnsPerRound: `On ${difficultyOf(state).name}, a round has ${turns}.`,
    };
  },

  shape: (given, content) => ({
    cards:
      sumOf(partyOf(given, content), ({ deck }) => deck.length + content.rules.mostWounds) +
      sumOf(content.supplies, (cards) => cards.length),
  }),
};
