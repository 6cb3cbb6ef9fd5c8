import type { Dice } from '../../../engine/dice.ts';
import { type Command, LEGAL } from '../../../engine/flow/verbs.ts';
import type { Bot } from '../../../engine/game.ts';
import type { Match } from '../../../engine/match.ts';
import { NOBODY, NONE } from '../../../engine/state/fields.ts';
import { CT_CAP, READY } from '../../../systems/ct.ts';
import type { Tile } from '../../../systems/topology/topology.ts';
import { checkAim, possibleAims } from '../rules/board/aiming.ts';
import { contenders, mark } from '../rules/board/marking.ts';
import { canClaim, DEFENDERS } from '../rules/objectives.ts';
import type { State } from '../rules/state.ts';
import { checkReady, endTurn, move, use, wait } from '../rules/turn.ts';
import { classOf, sideOf, tileOf } from '../rules/units.ts';
import { Footing } from './footing.ts';
import { best, cantripIdeas, type Idea, primaryIdeas } from './ideas.ts';
import { worthOf } from './worth.ts';

/** Foes may move away, so a blow next turn must be worth this many times one now. */
const WORTH_SAVING_FOR = 2.2;
const FOES_WORTH_BRACING_FOR = 2;
const HP_PER_ARMOUR = 6;

function markToughest(world: Match<State>): Command {
  const { state } = world;
  const rated = contenders(state).map((unit) => ({
    unit,
    score: state.unit.hp[unit] + HP_PER_ARMOUR * classOf(state, unit).armour,
  }));
  return world.command(mark, tileOf(state, best(rated)?.unit ?? NOBODY));
}

/** The next command on the way to a square: a free step if there is one, or the walk itself. */
function headFor(world: Match<State>, { unit, here, reach }: Footing, goal: Tile): Command {
  const { state } = world;
  for (const ability of classOf(state, unit).cantrips) {
    if (!ability.isStep || checkReady(state, ability) !== LEGAL) continue;
    const [first] = reach.pathTo(goal);
    if (checkAim(state, unit, ability, here, first) === LEGAL)
      return world.command(use, ability.index, first);
  }
  return world.command(move, goal);
}

export function commandFor(world: Match<State>, { ability, aim }: Idea): Command {
  return world.command(use, ability.index, aim);
}

/** Whether the idea would spend the bank that a far better primary needs next turn. */
function spoilsBigBlow({ state, unit, here, reach }: Footing, idea: Idea): boolean {
  const { remaining } = state.turn;
  const left = remaining - reach.cost[idea.from] - idea.ability.cost;
  return classOf(state, unit).primaries.some((ability) => {
    const bank = ability.cost - READY;
    if (ability.cost <= remaining || remaining < bank || left >= bank) return false;
    return possibleAims(state, ability, here).some(
      (aim) =>
        checkAim(state, unit, ability, here, aim) === LEGAL &&
        worthOf(state, { ability, from: here, aim }, 1) > idea.worth * WORTH_SAVING_FOR,
    );
  });
}

/** A cantrip that should come before the blow: one that moves nobody and blocks nothing. */
function opener(footing: Footing, blow: Idea): Idea | undefined {
  const helpful = cantripIdeas(footing).filter(
    ({ ability, worth }) => worth > 0 && ability.aim !== 'empty' && !ability.needsLine,
  );
  return helpful.find(({ aim }) => aim === blow.aim) ?? best(helpful);
}

function shouldEndTurn({ state, unit, here, danger }: Footing): boolean {
  const side = sideOf(state, unit);
  if (canClaim(state, side, here)) return true;
  if (!state.content.rules.endTurnBraces) return false;
  // A defender has only to last, so lost tempo costs it little.
  if (side === DEFENDERS && state.field.flag !== NONE && danger.at(here) > 0) return true;
  return danger.singlingOut(here) >= FOES_WORTH_BRACING_FOR;
}

/** For a designer who asks why. */
function tellIdeas(world: Match<State>, footing: Footing, ideas: readonly Idea[]): void {
  const { here, reach } = footing;
  const walk = (goal: Tile): Command[] => (goal === here ? [] : [world.command(move, goal)]);
  for (const idea of ideas)
    world.traceDecision?.(
      'a primary, with the square that it is used from',
      idea.score,
      ...walk(idea.from),
      commandFor(world, idea),
    );
  world.traceDecision?.(
    'the best square without a primary, which one must beat',
    footing.bestStay(),
  );
  for (const [index, rating] of footing.rateMarches().entries())
    world.traceDecision?.(
      'a square to march to, failing a primary',
      rating,
      ...walk(reach.reached[index]),
    );
  for (const idea of cantripIdeas(footing))
    world.traceDecision?.('a cantrip', idea.score, commandFor(world, idea));
}

/** The best single action; failing that, the best square; then the cantrip, and a close. */
export function greedyCommand(world: Match<State>, dice: Dice, mayWait: boolean): Command {
  const { state } = world;
  if (state.turn.unit === NOBODY) return markToughest(world);
  const footing = new Footing(state);
  const { here, reach } = footing;
  const ideas = primaryIdeas(footing, dice);
  const idea = best(ideas);
  if (world.traceDecision) tellIdeas(world, footing, ideas);
  const isSaving =
    mayWait && idea !== undefined && state.turn.remaining < CT_CAP && spoilsBigBlow(footing, idea);
  if (idea !== undefined && !isSaving && idea.score > footing.bestStay()) {
    if (idea.from !== here) return headFor(world, footing, idea.from);
    return commandFor(world, opener(footing, idea) ?? idea);
  }
  if (!isSaving) {
    const ratings = footing.rateMarches();
    const goal = reach.reached[ratings.indexOf(Math.max(...ratings))];
    if (goal !== here) return headFor(world, footing, goal);
  }
  const cantrip = best(cantripIdeas(footing));
  if (cantrip !== undefined && cantrip.worth > 0) return commandFor(world, cantrip);
  return world.command(mayWait && !shouldEndTurn(footing) ? wait : endTurn);
}

/** Plays the best single action at a time, and always ends its turn. */
export const easyBot: Bot<State> = {
  choose: (context) => greedyCommand(context.liveMatch(), context.dice, false),
};

/** The same, but it Waits, banks for big blows, and braces only when singled out. */
export const normalBot: Bot<State> = {
  choose: (context) => greedyCommand(context.liveMatch(), context.dice, true),
};
