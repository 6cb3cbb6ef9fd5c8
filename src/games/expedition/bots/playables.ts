// Cards and skills as a planner sees them: what each can give, read from its effects.

import { perContent } from '../../../engine/content/tables.ts';
import { NONE } from '../../../engine/state/fields.ts';
import { sumOf } from '../../../engine/util/lists.ts';
import type { Card, Content, Option, Skill } from '../content/compile.ts';
import { type Effect, MAX_AMOUNT } from '../content/schema.ts';
import { Lead, Moment, POINTS, Point } from '../content/terms.ts';
import { SIDEWAYS_AT } from '../rules/cards/playing.ts';

/** One way to put a card or skill towards a need. */
export interface Use {
  /** Undefined for a card played sideways. */
  readonly option: Option | undefined;
  /** The kind of points that it serves, or `NONE` if it gives mana. */
  readonly need: number;
  readonly amount: number;
  readonly mana: number;
  readonly needsStar: boolean;
  readonly leavesGame: boolean;
}

/** A card or a skill. */
export interface Asset {
  readonly card: Card | undefined;
  readonly skill: Skill | undefined;
  readonly options: readonly Option[];
  /** For each kind of points, the uses that serve it, the cheapest first. */
  readonly uses: readonly (readonly Use[])[];
  readonly kindling: Use | undefined;
  /** How good it is to own, in hundredths of a Move point so that sums are exact in any order. */
  readonly worth: number;
  /** The most that it adds to a fight without mana. */
  readonly might: number;
}

/** Where each kind of points is spent, and the effects that count there. */
const SERVED_BY: readonly (readonly [moment: number, ...leads: number[]])[] = [
  [Moment.movement, Lead.move],
  [Moment.interaction, Lead.influence],
  [Moment.ranged, Lead.ranged, Lead.siege],
  [Moment.ranged, Lead.siege],
  [Moment.block, Lead.block, Lead['block-all']],
  [Moment.attack, Lead.attack, Lead.ranged, Lead.siege],
];

/** Against a point of Move. */
const WORTH: Readonly<Record<Effect['kind'], number>> = {
  move: 1,
  influence: 0.5,
  ranged: 1.5,
  siege: 2,
  block: 1,
  attack: 1.3,
  heal: 2,
  cure: 8,
  draw: 1.3,
  discard: -1,
  remove: 1,
  mana: 1.6,
  crystal: 2,
  hoard: 5,
  ease: 1.5,
  pave: 1.5,
  'block-all': 10,
  smite: 7,
  advanced: 4,
  spell: 4,
  artifact: 5,
  skill: 4,
};
const POWERED_SHARE = 0.35;
const SPELL_SHARE = 0.8;
const ACTION_SHARE = 0.7;
const WORTH_OF_A_CHOICE = 0.8;
const HUNDREDTHS = 100;

function amountOf(effect: Effect): number {
  return 'amount' in effect ? effect.amount : 1;
}

function optionWorth({ script }: Option): number {
  return sumOf(script.effects, (effect) => WORTH[effect.kind] * amountOf(effect));
}

function cardWorth({ basic, powered, type, isAction }: Card): number {
  const best = (options: readonly Option[]): number => Math.max(0, ...options.map(optionWorth));
  // An artifact's and a spell's stronger half is seldom to be had.
  const share = type === 'spell' || type === 'artifact' ? POWERED_SHARE / 2 : POWERED_SHARE;
  const mixed = best(basic) * (1 - share) + Math.max(best(basic), best(powered)) * share;
  const choice = basic.length > 1 ? WORTH_OF_A_CHOICE : 0;
  return (mixed + choice) * (type === 'spell' ? SPELL_SHARE : 1) * (isAction ? ACTION_SHARE : 1);
}

function useOf(option: Option, need: number): Use {
  const { script, mana, needsStar, leavesGame } = option;
  const amount = script.lead === Lead['block-all'] ? MAX_AMOUNT : amountOf(script.effects[0]);
  return { option, need, amount, mana, needsStar, leavesGame };
}

function usesFor(options: readonly Option[], sideways: number, need: number): Use[] {
  const [moment, ...leads] = SERVED_BY[need];
  const printed = options
    .filter(({ script, isPlayableAt }) => isPlayableAt[moment] && leads.includes(script.lead))
    .map((option) => useOf(option, need));
  const isOutdone = printed.some((use) => isFree(use) && use.amount >= sideways);
  if (sideways === 0 || isOutdone || !SIDEWAYS_AT[moment].includes(need)) return printed;
  return [
    { option: undefined, need, amount: sideways, mana: NONE, needsStar: false, leavesGame: false },
    ...printed,
  ];
}

export function isFree(use: Use): boolean {
  return use.mana === NONE && !use.leavesGame;
}

function assetOf(
  card: Card | undefined,
  skill: Skill | undefined,
  options: readonly Option[],
  worth: number,
): Asset {
  const uses = POINTS.map((_, need) => usesFor(options, card?.sideways ?? 0, need));
  const kindling = options.find(
    ({ script, isPowered, mana, isPlayableAt }) =>
      script.lead === Lead.mana &&
      !isPowered &&
      mana === NONE &&
      isPlayableAt[Moment.movement] &&
      isPlayableAt[Moment.attack],
  );
  const blows = [...uses[Point.block], ...uses[Point.attack]].filter(
    (use) => !use.option?.isPowered,
  );
  return {
    card,
    skill,
    options,
    uses,
    kindling: kindling && useOf(kindling, NONE),
    worth: Math.round(worth * HUNDREDTHS),
    might: Math.max(0, ...blows.map(({ amount }) => amount)),
  };
}

export interface Assets {
  readonly cards: readonly Asset[];
  readonly skills: readonly Asset[];
}

/** A skill that returns every turn is used about this many times as often as one that waits a round. */
const TURNS_OF_USE = 2.5;

export const assetsOf: (content: Content) => Assets = perContent((content: Content) => ({
  cards: content.cards.map((card) => assetOf(card, undefined, card.options, cardWorth(card))),
  skills: content.skills.map((skill) =>
    assetOf(
      undefined,
      skill,
      [skill.option],
      optionWorth(skill.option) * (skill.oncePer === 'turn' ? TURNS_OF_USE : 1),
    ),
  ),
}));

export function inMovePoints(worth: number): number {
  return worth / HUNDREDTHS;
}
