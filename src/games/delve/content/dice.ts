import type { Dice } from 'turnwright';

const RESOLUTION = 0x1000000;

/** Dice as the data writes them, such as `2d8+2`, ready to roll. */
export interface DiceExpression {
  readonly text: string;
  readonly count: number;
  readonly sides: number;
  readonly plus: number;
  readonly mean: number;
  readonly most: number;
}

export const DICE_NOTATION = /^([1-9]\d?)d([1-9]\d?)(?:\+(\d{1,3}))?$/;

export function parseDice(text: string): DiceExpression {
  const [count, sides, plus] = (DICE_NOTATION.exec(text) as string[])
    .slice(1)
    .map((part) => Number(part ?? 0));
  return {
    text,
    count,
    sides,
    plus,
    mean: (count * (sides + 1)) / 2 + plus,
    most: count * sides + plus,
  };
}

/** Picks without logging a roll, each choice in proportion to its weight. Some weight must be above 0. */
export function pickByWeight<Choice>(
  dice: Dice,
  choices: readonly Choice[],
  weightOf: (choice: Choice) => number,
): Choice {
  let total = 0;
  for (const choice of choices) total += weightOf(choice);
  let left = (dice.below(RESOLUTION) / RESOLUTION) * total;
  for (const choice of choices) {
    left -= weightOf(choice);
    if (left < 0) return choice;
  }
  return choices[choices.length - 1];
}

export function rollExpression(
  dice: Dice,
  { count, sides, plus }: DiceExpression,
  purpose: string,
): number {
  let total = plus;
  for (let die = 0; die < count; die++) total += dice.roll(sides, purpose);
  return total;
}

export function rollBetween(
  dice: Dice,
  [min, max]: readonly [number, number],
  purpose: string,
): number {
  return min === max ? min : min - 1 + dice.roll(max - min + 1, purpose);
}

export function rollPercent(dice: Dice, percent: number, purpose: string): boolean {
  return dice.roll(100, purpose) <= percent;
}
