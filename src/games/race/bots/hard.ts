import { type Bot, type Command, type Match, NONE } from 'turnwright';
import { bestOverSamples } from 'turnwright/bots';
import type { State } from '../rules/state.ts';
import { estimateWinChance } from './evaluation.ts';
import { ITEM_POLICIES } from './item-policies.ts';
import { isOnStart, normalPolicy } from './normal.ts';

const DEALS = 256;
const DOUBT = 0.5;
const PATIENCE = 1;
const ROUNDS_AHEAD = 1;
/** Arranging and trading are left to `normal`'s heuristics. */
const UNSEARCHED_VERBS = ['put', 'confirm', 'cancel', 'discard', 'trade'];

function alternativesTo(match: Match<State>, defaultCommand: Command): Command[] {
  const { state } = match;
  if (
    state.flow.stage.name in ITEM_POLICIES ||
    UNSEARCHED_VERBS.includes(match.nameOf(defaultCommand))
  )
    return [];
  const isRested = state.player.hp[state.turn.player] >= state.content.rules.maxHp - 1;
  const isSafe = state.player.hp[state.players[match.seat]] > 1;
  return match.legal().filter((command) => {
    const name = match.nameOf(command);
    const isPointless =
      (name === 'sleep' && isRested) ||
      (name === 'attack' && match.nameOf(defaultCommand) === name) ||
      (name === 'retreat' && isSafe);
    const opensDuelOnStart = (name === 'duel' || name === 'spring') && isOnStart(state);
    return (
      command !== defaultCommand &&
      !UNSEARCHED_VERBS.includes(name) &&
      !isPointless &&
      !opensDuelOnStart
    );
  });
}

/** Tries each choice in many sampled deals, playing a round on as `normal` would. */
export const hardBot: Bot<State> = {
  choose(context) {
    const match = context.liveMatch();
    const defaultCommand = normalPolicy(match);
    const alternatives = alternativesTo(match, defaultCommand);
    if (alternatives.length === 0) return defaultCommand;
    const horizon = match.state.table.turns + ROUNDS_AHEAD * match.state.players.length;
    return bestOverSamples(context, [defaultCommand, ...alternatives], {
      samples: DEALS,
      playMargin: DOUBT,
      dropMargin: PATIENCE,
      score(world) {
        while (!world.over && world.state.table.turns <= horizon) {
          const forced = world.forced();
          world.play(forced === NONE ? normalPolicy(world) : forced);
        }
        return estimateWinChance(world, context.seat);
      },
    });
  },
};
