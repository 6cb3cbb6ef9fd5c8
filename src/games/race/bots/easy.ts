import type { Bot } from '../../../engine/game.ts';
import { isDown } from '../rules/players.ts';
import type { State } from '../rules/state.ts';
import type { Answer } from './dealings.ts';
import { answering, manage, NORMAL } from './normal.ts';

const pass: Answer = (match) => match.commandNamed('pass');

const EASY: Readonly<Record<string, Answer>> = {
  ...NORMAL,
  'turn.plan'(match) {
    const { player, turn, content } = match.state;
    const isHurt =
      isDown(match.state, turn.player) || player.hp[turn.player] < content.rules.maxHp - 1;
    return manage(match) ?? match.commandNamed(isHurt ? 'sleep' : 'roll');
  },
  'move.branch': (match) => match.legal()[0],
  'turn.askChallenge': pass,
  'aboutToResolveTile.window': pass,
  'ambushed.decide': pass,
};

const easyAnswer = answering(EASY);

/** A timid beginner: it keeps to the main path, sleeps off its wounds and picks no quarrels. */
export const easyBot: Bot<State> = { choose: (context) => easyAnswer(context.liveMatch()) };
