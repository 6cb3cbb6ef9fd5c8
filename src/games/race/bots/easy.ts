import type { Bot } from '../../../engine/game.ts';
import { isDown } from '../rules/players.ts';
import type { State } from '../rules/state.ts';
import { type Answer, legalOf } from './dealings.ts';
import { answer, manage, NORMAL } from './normal.ts';

const pass: Answer = (match) => match.say('pass');

const EASY: Readonly<Record<string, Answer>> = {
  ...NORMAL,
  'turn.plan'(match) {
    const { player, turn, content } = match.state;
    const isHurt =
      isDown(match.state, turn.player) || player.hp[turn.player] < content.rules.maxHp - 1;
    return manage(match) ?? match.say(isHurt ? 'sleep' : 'roll');
  },
  'move.branch': (match) => legalOf(match, 'branch')[0],
  'turn.askChallenge': pass,
  'aboutToResolveTile.window': pass,
  'ambushed.decide': pass,
};

/** A timid beginner: it keeps to the main path, sleeps off its wounds and picks no quarrels. */
export const easyBot: Bot<State> = { choose: (outlook) => answer(EASY, outlook.glance()) };
