// The easy and normal bots, which choose one command at a time and look no further.

import {
  type Bot,
  type Command,
  type Dice,
  LEGAL,
  type Match,
  maxBy,
  NOBODY,
  NONE,
} from 'turnwright';
import type { Plan } from 'turnwright/bots';
import { CT_CAP, CT_READY, type Tile } from 'turnwright/systems';
import { checkAim, possibleAims } from '../rules/aiming.ts';
import { canClaim, DEFENDERS } from '../rules/objectives.ts';
import type { State } from '../rules/state.ts';
import { eligibleCaptains, mark } from '../rules/steps/marking.ts';
import { checkUsable, endTurn, move, use, wait } from '../rules/steps/turn.ts';
import { classOf, sideOf, tileOf } from '../rules/units.ts';
import { bestUse, cantripUses, primaryUses, type ScoredUse } from './scored-uses.ts';
import { SquareScores } from './square-scores.ts';
import { useValue } from './use-value.ts';

/** Foes may move away, so a primary next turn must gain this many times what one does now. */
const MIN_GAIN_TO_BANK = 2.2;
const MIN_FOES_TO_BRACE = 2;
const HP_PER_ARMOUR = 6;

function markToughest(match: Match<State>): Command {
  const { state } = match;
  const toughest = maxBy(
    eligibleCaptains(state),
    (unit) => state.unit.hp[unit] + HP_PER_ARMOUR * classOf(state, unit).armour,
  );
  return match.command(mark, tileOf(state, toughest ?? NOBODY));
}

/** The next command on the way to a square: a free step if there is one, or the walk itself. */
function moveTowards(
  match: Match<State>,
  { unit, here, reach }: SquareScores,
  goal: Tile,
): Command {
  const { state } = match;
  for (const ability of classOf(state, unit).cantrips) {
    if (!ability.isStep || checkUsable(state, ability) !== LEGAL) continue;
    const [first] = reach.pathTo(goal);
    if (checkAim(state, unit, ability, here, first) === LEGAL)
      return match.command(use, ability.index, first);
  }
  return match.command(move, goal);
}

function useCommand(match: Match<State>, { ability, aim }: ScoredUse): Command {
  return match.command(use, ability.index, aim);
}

function walkTo(match: Match<State>, goal: Tile): Command[] {
  const { state } = match;
  return goal === tileOf(state, state.turn.unit) ? [] : [match.command(move, goal)];
}

/** The walk to the square that the ability is used from, if there is one, and then its use. */
export function planFor(match: Match<State>, scored: ScoredUse): Plan {
  return [...walkTo(match, scored.from), useCommand(match, scored)];
}

/** Whether the primary would spend the bank that a far better one needs next turn. */
function shouldBankInstead(
  { state, unit, here, reach }: SquareScores,
  primary: ScoredUse,
): boolean {
  const { remaining } = state.turn;
  const left = remaining - reach.cost[primary.from] - primary.ability.cost;
  return classOf(state, unit).primaries.some((ability) => {
    const bank = ability.cost - CT_READY;
    if (ability.cost <= remaining || remaining < bank || left >= bank) return false;
    return possibleAims(state, ability, here).some(
      (aim) =>
        checkAim(state, unit, ability, here, aim) === LEGAL &&
        useValue(state, { ability, from: here, aim }, 1) > primary.value * MIN_GAIN_TO_BANK,
    );
  });
}

/** A cantrip that should come before the primary: one that moves nobody and blocks nothing. */
function openingCantrip(squares: SquareScores, primary: ScoredUse): ScoredUse | undefined {
  const helpful = cantripUses(squares).filter(
    ({ ability, value }) => value > 0 && ability.aim !== 'empty' && !ability.needsLine,
  );
  return helpful.find(({ aim }) => aim === primary.aim) ?? bestUse(helpful);
}

function shouldEndTurn({ state, unit, here, threats }: SquareScores): boolean {
  const side = sideOf(state, unit);
  if (canClaim(state, side, here)) return true;
  if (!state.content.rules.endTurnBraces) return false;
  // A defender has only to last, so lost tempo costs it little.
  if (side === DEFENDERS && state.field.flag !== NONE && threats.damageAt(here) > 0) return true;
  return threats.countSinglingOut(here) >= MIN_FOES_TO_BRACE;
}

/** For the overlay, where a designer asks why the bot chose as it did. */
function traceScores(
  match: Match<State>,
  squares: SquareScores,
  primaries: readonly ScoredUse[],
): void {
  for (const primary of primaries)
    match.traceDecision?.(
      'a primary, with the square that it is used from',
      primary.score,
      ...planFor(match, primary),
    );
  match.traceDecision?.(
    'the best square without a primary, which one must beat',
    squares.bestWithoutPrimary(),
  );
  for (const [index, score] of squares.marchScores().entries())
    match.traceDecision?.(
      'a square to march to, failing a primary',
      score,
      ...walkTo(match, squares.reach.reached[index]),
    );
  for (const cantrip of cantripUses(squares))
    match.traceDecision?.('a cantrip', cantrip.score, useCommand(match, cantrip));
}

/** The best single action; failing that, the best square; then the cantrip, and a close. */
export function greedyCommand(match: Match<State>, dice: Dice, level: 'easy' | 'normal'): Command {
  const { state } = match;
  if (state.flow.stage.name === 'marking.choose') return markToughest(match);
  const mayWait = level === 'normal';
  const squares = new SquareScores(state);
  const { here, reach } = squares;
  const primaries = primaryUses(squares, dice);
  const primary = bestUse(primaries);
  if (match.traceDecision) traceScores(match, squares, primaries);
  const isBanking =
    mayWait &&
    primary !== undefined &&
    state.turn.remaining < CT_CAP &&
    shouldBankInstead(squares, primary);
  if (primary !== undefined && !isBanking && primary.score > squares.bestWithoutPrimary()) {
    if (primary.from !== here) return moveTowards(match, squares, primary.from);
    return useCommand(match, openingCantrip(squares, primary) ?? primary);
  }
  if (!isBanking) {
    const scores = squares.marchScores();
    const goal = maxBy(reach.reached.subarray(0, reach.count), (_, index) => scores[index]) ?? here;
    if (goal !== here) return moveTowards(match, squares, goal);
  }
  const cantrip = bestUse(cantripUses(squares));
  if (cantrip !== undefined && cantrip.value > 0) return useCommand(match, cantrip);
  return match.command(mayWait && !shouldEndTurn(squares) ? wait : endTurn);
}

/** Plays the best single action at a time, and always ends its turn. */
export const easyBot: Bot<State> = {
  choose: (context) => greedyCommand(context.liveMatch(), context.dice, 'easy'),
};

/** The same, but it Waits, banks for costly primaries, and braces only when singled out. */
export const normalBot: Bot<State> = {
  choose: (context) => greedyCommand(context.liveMatch(), context.dice, 'normal'),
};
