import { bestOverDeals } from '../../../bots/sampling.ts';
import type { Command } from '../../../engine/flow/verbs.ts';
import type { Bot } from '../../../engine/game.ts';
import type { Match } from '../../../engine/match.ts';
import { NONE } from '../../../engine/state/fields.ts';
import type { State } from '../rules/state.ts';
import { DEALINGS } from './dealings.ts';
import { isOnStart, normalAnswer } from './normal.ts';
import { prospects } from './prospects.ts';

const DEALS = 256;
const DOUBT = 0.5;
const PATIENCE = 1;
const ROUNDS_AHEAD = 1;
/** Arranging and trading are left to the rules of thumb. */
const UNSEARCHED = ['put', 'confirm', 'cancel', 'discard', 'trade'];

function worthSearching(match: Match<State>, usual: Command): Command[] {
  const { state } = match;
  if (state.flow.stage.name in DEALINGS || UNSEARCHED.includes(match.nameOf(usual))) return [];
  const isRested = state.player.hp[state.turn.player] >= state.content.rules.maxHp - 1;
  const isSafe = state.player.hp[state.players[match.seat]] > 1;
  return match.legal().filter((command) => {
    const name = match.nameOf(command);
    const isPointless =
      (name === 'sleep' && isRested) ||
      (name === 'attack' && match.nameOf(usual) === name) ||
      (name === 'retreat' && isSafe);
    const opensDuelOnStart = (name === 'duel' || name === 'spring') && isOnStart(state);
    return command !== usual && !UNSEARCHED.includes(name) && !isPointless && !opensDuelOnStart;
  });
}

/** Tries each choice in many sampled deals, playing a few rounds on as `normal` would. */
export const hardBot: Bot<State> = {
  choose(context) {
    const match = context.liveMatch();
    const usual = normalAnswer(match);
    const others = worthSearching(match, usual);
    if (others.length === 0) return usual;
    const horizon = match.state.table.turns + ROUNDS_AHEAD * match.state.players.length;
    return bestOverDeals(context, [usual, ...others], {
      deals: DEALS,
      doubt: DOUBT,
      patience: PATIENCE,
      score(world) {
        while (!world.over && world.state.table.turns <= horizon) {
          const forced = world.forced();
          world.play(forced === NONE ? normalAnswer(world) : forced);
        }
        return prospects(world, context.seat);
      },
    });
  },
};
