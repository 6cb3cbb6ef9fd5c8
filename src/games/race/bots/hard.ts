import { bestOverDeals } from '../../../bots/sampling.ts';
import type { Command } from '../../../engine/flow/verbs.ts';
import type { Bot } from '../../../engine/game.ts';
import type { Match } from '../../../engine/match.ts';
import { type Entity, NONE, type Seat } from '../../../engine/state/fields.ts';
import { timeLeft } from '../../../systems/statuses.ts';
import { attackBonus, defenseBonus, moveBonus } from '../rules/bonuses.ts';
import { carried } from '../rules/inventory.ts';
import { isDown, seatOf, tileOf } from '../rules/players.ts';
import type { State } from '../rules/state.ts';
import { DEALINGS } from './dealings.ts';
import { isOnStart, normalAnswer } from './normal.ts';
import { cardWorth } from './worth.ts';

const DEALS = 64;
const DOUBT = 1;
const ROUNDS_AHEAD = 1;
/** What things cost in turns, fitted to who went on to win games between `normal` bots. */
const FIT = {
  pace: 2.5,
  pacePerMoveBonus: 0.77,
  fightsPerTile: 0.148,
  reliefPerCombatBonus: 0.15,
  /** The last tiles, where fights are hard enough to cost turns. */
  dangerousTiles: 32,
  wound: 0.36,
  trick: 0.076,
  /** Within this many tiles of the goal, wounds and tricks tell less and less. */
  homeStretch: 15,
  luck: 0.26,
  luckPerRootTurn: 0.46,
};
/** Arranging and trading are left to the rules of thumb. */
const UNSEARCHED = ['put', 'confirm', 'cancel', 'discard', 'trade'];

function turnsToGo(state: State, player: Entity): number {
  const { content, players } = state;
  const toGoal = content.board.toGoal[tileOf(state, player)];
  const pace = Math.max(0.5, FIT.pace + FIT.pacePerMoveBonus * moveBonus(state, player, false));
  const strength = Math.max(
    0,
    attackBonus(state, player, 'fight') + defenseBonus(state, player, 'fight'),
  );
  const wounds = isDown(state, player) ? 0 : content.rules.maxHp - state.player.hp[player];
  const tricks = carried(state, player, 'bandolier').reduce(
    (sum, card) => sum + cardWorth(state, card, seatOf(state, player)),
    0,
  );
  const skips = content.ending['turn-missed'].reduce(
    (sum, status) => sum + timeLeft(state, player, status),
    0,
  );
  const fights =
    (Math.min(toGoal, FIT.dangerousTiles) * FIT.fightsPerTile) /
    (1 + FIT.reliefPerCombatBonus * strength);
  const far = Math.min(1, toGoal / FIT.homeStretch);
  const wait = seatOf(state, player) - seatOf(state, state.turn.player) + players.length;
  return (
    toGoal / pace +
    fights +
    skips +
    Number(isDown(state, player)) +
    far * (wounds * FIT.wound - tricks * FIT.trick) +
    (wait % players.length) / players.length
  );
}

/** A rough chance of winning: a lead in turns counts for less, the longer the way still to go. */
function prospects(world: Match<State>, seat: Seat): number {
  if (world.over) return Number(world.winners.includes(seat));
  const { state } = world;
  const turns = state.players.map((player) => turnsToGo(state, player));
  const least = Math.min(...turns);
  const spread = FIT.luck + FIT.luckPerRootTurn * Math.sqrt(Math.max(0, least));
  // Close to exp(-behind), in arithmetic that every JavaScript engine rounds alike.
  const weights = turns.map((each) => {
    const root = 1 / (1 + (each - least) / spread / 8);
    const fourth = root * root * root * root;
    return fourth * fourth;
  });
  return weights[seat] / weights.reduce((sum, weight) => sum + weight, 0);
}

function worthSearching(match: Match<State>, usual: Command): Command[] {
  const { state } = match;
  if (state.flow.stage.name in DEALINGS || UNSEARCHED.includes(match.nameOf(usual))) return [];
  const isRested = state.player.hp[state.turn.player] > state.content.rules.maxHp / 2;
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

/** Tries each choice in many imagined deals, playing a few rounds on as `normal` would. */
export const hardBot: Bot<State> = {
  choose(outlook) {
    const match = outlook.glance();
    const usual = normalAnswer(match);
    const others = worthSearching(match, usual);
    if (others.length === 0) return usual;
    const horizon = match.state.table.turns + ROUNDS_AHEAD * match.state.players.length;
    return bestOverDeals(outlook, [usual, ...others], {
      deals: DEALS,
      doubt: DOUBT,
      score(world) {
        while (!world.over && world.state.table.turns <= horizon) {
          const forced = world.forced();
          world.play(forced === NONE ? normalAnswer(world) : forced);
        }
        return prospects(world, outlook.seat);
      },
    });
  },
};
