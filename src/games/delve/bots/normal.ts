// The `easy` and `normal` bots: each takes the first of a list of priorities that applies.

import type { Bot, Command } from 'turnwright';
import { monstersInView } from '../rules/hero/senses.ts';
import type { State } from '../rules/state.ts';
import { type BotProfile, Decision } from './decision.ts';
import { fight } from './fighting.ts';
import { answerScroll, managePackIfDue, pickUp, relightOrEat } from './inventory.ts';
import { rest } from './resting.ts';
import { travel } from './travelling.ts';

const NORMAL: BotProfile = { usesMagic: true, exploresFully: true, avoidsCursedRings: false };
const EASY: BotProfile = { usesMagic: false, exploresFully: false, avoidsCursedRings: false };

function chooseByPriority(decision: Decision): Command {
  return (
    decision.trace('is it short of food or light?', relightOrEat(decision)) ??
    decision.trace('is there a foe to deal with?', fight(decision)) ??
    decision.trace('is something underfoot worth taking?', pickUp(decision)) ??
    (monstersInView(decision.state).length === 0
      ? (managePackIfDue(decision) ?? decision.trace('should it rest?', rest(decision)))
      : undefined) ??
    decision.trace('where is there to go?', travel(decision))
  );
}

function heuristicBot(profile: BotProfile): Bot<State> {
  return {
    choose(context) {
      const decision = new Decision(context.liveMatch(), profile);
      return answerScroll(decision) ?? chooseByPriority(decision);
    },
  };
}

export const easyBot = heuristicBot(EASY);
export const normalBot = heuristicBot(NORMAL);
