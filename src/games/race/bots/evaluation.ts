// The evaluation function: a player's chance of winning, estimated at the start of a turn.

import { type Entity, type Match, memoizeByContent, type Seat, sumOf } from 'turnwright';
import { countIn, nextAfter } from 'turnwright/systems';
import type { Content } from '../content/compile.ts';
import { TIERS } from '../content/schema.ts';
import { asFighter } from '../odds/fighters.ts';
import { duelOdds, type Fighter } from '../odds/solver.ts';
import { gearMoveBonus, moveBonus } from '../rules/combat/bonuses.ts';
import { firstCarried } from '../rules/items/inventory.ts';
import { isDown, nodeUnder, seatOf, tileOf, turnsOwed } from '../rules/players.ts';
import type { State } from '../rules/state.ts';
import { cardValue, oddsOnTier, turnValue } from './values.ts';

/** In tiles unless it says otherwise, fitted to who went on to win games between `normal` bots. */
const WEIGHTS = {
  /** What a turn of waiting costs, as a multiple of the mean roll. */
  lostTurn: 1.1,
  /** A point of the next roll alone, and the share that a lasting point adds to the pace. */
  nextRoll: 0.9,
  pacePerMoveBonus: 0.18,
  /** A fight that would be lost: on the tile where the player must wake, and on a tile ahead. */
  defeatHere: 7.5,
  defeatAhead: 0.65,
  keptCard: 0.85,
  bandolierCard: 0.35,
  /** Within this many tiles of the goal, the weights below count for less and less. */
  homeStretch: 15,
  moveBonus: 2,
  wound: 0.24,
  duelBonus: 0.4,
  /** A rival on the same tile who would win a duel. It halves at `threatRange` tiles. */
  threat: 2.4,
  threatRange: 4,
  /** How far luck can move the result: a base, and more for each root of the tiles to go. */
  luck: 0.46,
  luckPerRootTile: 0.98,
};
/** An enemy tile counts for this much less with each tile of distance. */
const DISTANCE_DISCOUNT = 0.85;
const MIN_PACE = 0.2;

/** For each tier and tile, the enemy tiles still ahead, with each way from a fork as likely. */
const enemiesAhead = memoizeByContent(({ tiles, board }: Content): Float64Array[] => {
  const nearestFirst = [...tiles.keys()].sort((a, b) => board.toGoal[a] - board.toGoal[b]);
  return Array.from({ length: TIERS }, (_, tierIndex) => {
    const ahead = new Float64Array(tiles.length);
    // A long way round a fork may not be computed yet, so the sweep is made twice.
    for (const tile of [...nearestFirst, ...nearestFirst]) {
      const { neighbors } = tiles[tile];
      ahead[tile] = 0;
      for (const next of neighbors) {
        const isEnemy = tiles[next].type === 'enemy' && tiles[next].tier === tierIndex + 1;
        ahead[tile] += (Number(isEnemy) + DISTANCE_DISCOUNT * ahead[next]) / neighbors.length;
      }
    }
    return ahead;
  });
});

/** One who is down will have slept before their next combat. */
function fighterAfterSleep(state: State, player: Entity, combat: 'fight' | 'duel'): Fighter {
  const fighter = asFighter(state, player, combat, seatOf(state, player));
  if (!isDown(state, player)) return fighter;
  const { hp, attack, defense, mayReroll } = fighter;
  return { hp: hp + state.content.rules.maxHp, attack, defense, mayReroll };
}

function turnsToWait(state: State, player: Entity): number {
  const { turnOrder, turn, players } = state;
  const places = turnOrder.indexOf(player) - turnOrder.indexOf(turn.player) + players.length;
  const turns = (places % players.length) / players.length + Number(isDown(state, player));
  return turns + turnsOwed(state, player);
}

function costOfFights(state: State, player: Entity): number {
  const fighter = fighterAfterSleep(state, player, 'fight');
  const ahead = enemiesAhead(state.content);
  const node = nodeUnder(state, player);
  // A pending tile is fought on too, but is left in the same turn if the fight is won.
  const stays = Number(isDown(state, player)) + state.player.hasPendingTile[player] / 2;
  let cost = 0;
  for (let tier = 1; tier <= TIERS; tier++) {
    const here = node.type === 'enemy' && node.tier === tier ? stays * WEIGHTS.defeatHere : 0;
    const stake = here + WEIGHTS.defeatAhead * ahead[tier - 1][tileOf(state, player)];
    cost += stake * (1 - oddsOnTier(state, fighter, tier));
  }
  return cost;
}

function costOfRivals(state: State, seat: Seat, duellists: readonly Fighter[]): number {
  const { players, content } = state;
  const { toGoal } = content.board;
  const { attack, defense, mayReroll } = duellists[seat];
  let cost = -WEIGHTS.duelBonus * (attack + defense + Number(mayReroll));
  for (let other = 0; other < players.length; other++) {
    if (other === seat) continue;
    const gap = toGoal[tileOf(state, players[seat])] - toGoal[tileOf(state, players[other])];
    const odds = duelOdds(duellists[other], duellists[seat]);
    cost += (WEIGHTS.threat * odds) / (1 + Math.abs(gap) / WEIGHTS.threatRange);
  }
  return cost;
}

function valueOfCards(state: State, player: Entity): number {
  const seat = seatOf(state, player);
  let value = WEIGHTS.keptCard * countIn(state, state.kept[seat]);
  for (let card = firstCarried(state, player, 'bandolier'); card; card = nextAfter(state, card))
    value += WEIGHTS.bandolierCard * cardValue(state, card, seat);
  return value;
}

/** The way still to go, with everything that helps or hinders turned into tiles. */
function tilesToGo(state: State, player: Entity, duellists: readonly Fighter[]): number {
  const { content } = state;
  const toGoal = content.board.toGoal[tileOf(state, player)];
  const gearMove = gearMoveBonus(state, player);
  const wounds = isDown(state, player) ? 0 : content.rules.maxHp - state.player.hp[player];
  const longTermCost =
    WEIGHTS.wound * wounds -
    WEIGHTS.moveBonus * gearMove +
    costOfRivals(state, seatOf(state, player), duellists);
  return (
    toGoal / Math.max(MIN_PACE, 1 + WEIGHTS.pacePerMoveBonus * gearMove) -
    WEIGHTS.nextRoll * (moveBonus(state, player) - gearMove) +
    WEIGHTS.lostTurn * turnValue(content) * turnsToWait(state, player) +
    costOfFights(state, player) -
    valueOfCards(state, player) +
    Math.min(1, toGoal / WEIGHTS.homeStretch) * longTermCost
  );
}

/** A lead counts for less, the longer the way still to go. */
export function estimateWinChance(world: Match<State>, seat: Seat): number {
  if (world.over) return Number(world.winners.includes(seat));
  const { state } = world;
  const { players, content } = state;
  const duellists = players.map((player) => fighterAfterSleep(state, player, 'duel'));
  const tiles = players.map((player) => tilesToGo(state, player, duellists));
  const minTiles = Math.min(...tiles);
  const nearest = Math.min(...players.map((player) => content.board.toGoal[tileOf(state, player)]));
  const spread = WEIGHTS.luck + WEIGHTS.luckPerRootTile * Math.sqrt(nearest);
  // Close to exp(-behind), in arithmetic that every JavaScript engine rounds alike.
  const weights = tiles.map((each) => {
    const root = 1 / (1 + (each - minTiles) / spread / 16);
    const fourth = root * root * root * root;
    return fourth * fourth * fourth * fourth;
  });
  return weights[seat] / sumOf(weights, Number);
}
