// Goes by a list of priorities, and in a dangerous fight plays each option out in sampled dungeons.

import type { Bot, Command, Match, SeatContext } from 'turnwright';
import { bestOverSamples } from 'turnwright/bots';
import { monstersInView } from '../rules/hero/senses.ts';
import { climb, descend } from '../rules/hero/walking.ts';
import { knownKind } from '../rules/items/identity.ts';
import { carried } from '../rules/items/items.ts';
import { HERO, type State } from '../rules/state.ts';
import { type BotProfile, Decision } from './decision.ts';
import { aimAt, fightCost, flee, foesOf, hasten, heal, strike } from './fighting.ts';
import { answerScroll, managePackIfDue, pickUp, relightOrEat } from './inventory.ts';
import { healingOf } from './item-values.ts';
import { quaffWeakPotion, restFully, restInTheDark } from './resting.ts';
import { fightOrRetreat, retreat } from './retreating.ts';
import { travel } from './travelling.ts';

const HARD: BotProfile = { usesMagic: true, exploresFully: true, avoidsCursedRings: true };
const DEALS = 16;
const DOUBT = 1;
const MAX_ROLLOUT_LENGTH = 16;
/** A fight is searched when it is expected to cost this share of the hero's HP. */
const DANGEROUS_FIGHT = 0.45;
/** In HP: what death costs, and what a charge or a scroll is worth. */
const DEATH_COST = 300;
const SUPPLY_VALUE = 6;

function chooseByPriority(decision: Decision): Command {
  return (
    decision.trace('is it resting in the dark?', restInTheDark(decision)) ??
    decision.trace('is it short of food or light?', relightOrEat(decision)) ??
    decision.trace('is there a foe to fight or leave?', fightOrRetreat(decision)) ??
    decision.trace('is something underfoot worth taking?', pickUp(decision)) ??
    (monstersInView(decision.state).length === 0
      ? (managePackIfDue(decision) ??
        decision.trace('should it heal or rest?', quaffWeakPotion(decision) ?? restFully(decision)))
      : undefined) ??
    decision.trace('where is there to go?', travel(decision))
  );
}

function hpAndSupplies(state: State): number {
  let value = state.body.hp[HERO];
  for (const item of carried(state)) {
    const kind = knownKind(state, item);
    if (kind?.isMagic)
      value +=
        healingOf(kind) + SUPPLY_VALUE * (kind.category === 'wand' ? state.item.charge[item] : 1);
  }
  return value;
}

function rollout(world: Match<State>): number {
  const { state } = world;
  // What lies beyond the stairs is not sampled.
  const stairs = [climb, descend].map((verb) => world.command(verb));
  for (let count = 0; count < MAX_ROLLOUT_LENGTH && !world.over; count++) {
    const decision = new Decision(world, HARD);
    const command = answerScroll(decision) ?? fightOrRetreat(decision);
    if (command === undefined || stairs.includes(command)) break;
    world.play(command);
  }
  if (world.over) return world.winners.length > 0 ? DEATH_COST : -DEATH_COST;
  return hpAndSupplies(state) - fightCost(state, foesOf(state));
}

function choose(context: SeatContext<State>): Command {
  const decision = new Decision(context.liveMatch(), HARD);
  const { state } = decision;
  const answered = answerScroll(decision);
  if (answered !== undefined) return answered;
  const defaultCommand = chooseByPriority(decision);
  const foes = foesOf(state);
  if (fightCost(state, foes) <= state.body.hp[HERO] * DANGEROUS_FIGHT) return defaultCommand;
  const alternatives = [
    heal(decision),
    hasten(decision),
    flee(decision),
    retreat(decision, foes),
    ...foes.flatMap((foe) => [strike(decision, [foe]), aimAt(decision, foe)]),
  ];
  const options = [...new Set([defaultCommand, ...alternatives])].filter(
    (each) => each !== undefined,
  );
  return bestOverSamples(context, options, { samples: DEALS, playMargin: DOUBT, score: rollout });
}

export const hardBot: Bot<State> = { choose };
