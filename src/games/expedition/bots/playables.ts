// Cards and skills as a bot sees them: what each can give, read from its effects.

import { memoizeByContent, NONE } from 'turnwright';
import type { Card, Content, Option, Skill } from '../content/compile.ts';
import { EffectKind, Moment, POINTS, Point } from '../content/enums.ts';
import { MAX_AMOUNT } from '../content/schema.ts';
import { SIDEWAYS_AT } from '../rules/cards/playing.ts';
import { amountOf } from '../rules/effects/effects.ts';
import { cardValue, skillValue } from './card-values.ts';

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
export interface Playable {
  readonly card: Card | undefined;
  readonly skill: Skill | undefined;
  readonly options: readonly Option[];
  /** For each kind of points, the uses that serve it, the cheapest first. */
  readonly uses: readonly (readonly Use[])[];
  /** Its free option that gives mana, if it has one. */
  readonly manaUse: Use | undefined;
  /** How good it is to own, in hundredths of a Move point so that sums are exact in any order. */
  readonly value: number;
  /** The most that it adds to a fight without mana. */
  readonly combatPoints: number;
}

/** Where each kind of points is spent, and the effects that count there. */
const SERVED_BY: readonly (readonly [moment: number, ...leads: number[]])[] = [
  [Moment.movement, EffectKind.move],
  [Moment.interaction, EffectKind.influence],
  [Moment.ranged, EffectKind.ranged, EffectKind.siege],
  [Moment.ranged, EffectKind.siege],
  [Moment.block, EffectKind.block, EffectKind['block-all']],
  [Moment.attack, EffectKind.attack, EffectKind.ranged, EffectKind.siege],
];

export const HUNDREDTHS = 100;

function useOf(option: Option, need: number): Use {
  const { script, mana, needsStar, leavesGame } = option;
  const amount = script.lead === EffectKind['block-all'] ? MAX_AMOUNT : amountOf(script.effects[0]);
  return { option, need, amount, mana, needsStar, leavesGame };
}

function usesFor(options: readonly Option[], sideways: number, need: number): Use[] {
  const [moment, ...leads] = SERVED_BY[need];
  const printed = options
    .filter(({ script, isPlayableAt }) => isPlayableAt[moment] && leads.includes(script.lead))
    .map((option) => useOf(option, need));
  const isDominated = printed.some((use) => isFree(use) && use.amount >= sideways);
  if (sideways === 0 || isDominated || !SIDEWAYS_AT[moment].includes(need)) return printed;
  return [
    { option: undefined, need, amount: sideways, mana: NONE, needsStar: false, leavesGame: false },
    ...printed,
  ];
}

export function isFree(use: Use): boolean {
  return use.mana === NONE && !use.leavesGame;
}

function toPlayable(
  card: Card | undefined,
  skill: Skill | undefined,
  options: readonly Option[],
  value: number,
): Playable {
  const uses = POINTS.map((_, need) => usesFor(options, card?.sideways ?? 0, need));
  const manaUse = options.find(
    ({ script, isPowered, mana, isPlayableAt }) =>
      script.lead === EffectKind.mana &&
      !isPowered &&
      mana === NONE &&
      isPlayableAt[Moment.movement] &&
      isPlayableAt[Moment.attack],
  );
  const combatUses = [...uses[Point.block], ...uses[Point.attack]].filter(
    (use) => !use.option?.isPowered,
  );
  return {
    card,
    skill,
    options,
    uses,
    manaUse: manaUse && useOf(manaUse, NONE),
    value: Math.round(value * HUNDREDTHS),
    combatPoints: Math.max(0, ...combatUses.map(({ amount }) => amount)),
  };
}

export interface Playables {
  readonly cards: readonly Playable[];
  readonly skills: readonly Playable[];
}

export const playablesOf: (content: Content) => Playables = memoizeByContent(
  (content: Content) => ({
    cards: content.cards.map((card) => toPlayable(card, undefined, card.options, cardValue(card))),
    skills: content.skills.map((skill) =>
      toPlayable(undefined, skill, [skill.option], skillValue(skill)),
    ),
  }),
);

export function inMovePoints(value: number): number {
  return value / HUNDREDTHS;
}
