import type { Bot } from 'turnwright';
import { isDown } from '../rules/players.ts';
import type { ByStage, State } from '../rules/state.ts';
import { manageItems, NORMAL_POLICIES } from './normal.ts';
import { type Policy, policyByStage } from './policy.ts';

const pass: Policy = (match) => match.commandNamed('pass');

const EASY_POLICIES: ByStage<Policy> = {
  ...NORMAL_POLICIES,
  'turn.plan'(match) {
    const { player, turn, content } = match.state;
    const isHurt =
      isDown(match.state, turn.player) || player.hp[turn.player] < content.rules.maxHp - 1;
    return manageItems(match) ?? match.commandNamed(isHurt ? 'sleep' : 'roll');
  },
  'move.branch': (match) => match.legal()[0],
  'turn.askChallenge': pass,
  'aboutToResolveTile.window': pass,
  'ambushed.decide': pass,
};

const easyPolicy = policyByStage(EASY_POLICIES);

/** A timid beginner: it keeps to the main path, sleeps off its wounds and picks no quarrels. */
export const easyBot: Bot<State> = { choose: (context) => easyPolicy(context.liveMatch()) };
