// What things are worth to a player, in tiles. It is read from the effects, never from names.

import { perContent } from '../../../engine/content/tables.ts';
import type { Entity, Seat } from '../../../engine/state/fields.ts';
import { NOBODY } from '../../../engine/state/fields.ts';
import { sumOf } from '../../../engine/util/lists.ts';
import { hasSeen } from '../../../systems/cards.ts';
import type { Tile } from '../../../systems/topology/topology.ts';
import type { Chance, Content, Effect, Treasure } from '../content/compile.ts';
import { treasureOf } from '../rules/cards.ts';
import { asFighter } from '../rules/combat/fighters.ts';
import { type Fighter, fightOdds } from '../rules/combat/odds.ts';
import { classOf, isDown, seatOf } from '../rules/players.ts';
import type { State } from '../rules/state.ts';

const BONUS = 1.2;
const MOVE_BONUS = 4;
const HP = 0.3;
const TREASURE_TIER = 0.7;
const UNKNOWN_CARD_TIER = 1;
const POWERS = { lamp: 1.6, trap: 1.2, charm: 1.8, dust: 0.3, bomb: 0.8, blink: 1.4, ward: 0.5 };
const KEPT = { ambush: 0.5, instinct: 1.5 };

/** The tiles that a lost turn would have covered. */
export function turnWorth({ rules }: Content): number {
  return (rules.movementDie + 1) / 2;
}

function effectWorth(effect: Effect, content: Content): number {
  switch (effect.kind) {
    case 'heal':
      return HP * Math.min(effect.amount, content.rules.maxHp - 1);
    case 'damage':
      return -HP * effect.amount;
    case 'move':
      return effect.tiles;
    case 'dash':
      return turnWorth(content);
    case 'treasure':
      return TREASURE_TIER * effect.tier * effect.count;
    case 'lose-item':
      return -BONUS;
    case 'status': {
      const { endsAt, attack, defense, move } = effect.status;
      return endsAt === 'turn-missed' ? -turnWorth(content) : move + (attack + defense) * HP * 2;
    }
    default:
      return 0;
  }
}

function effectsWorth(effects: readonly Effect[], content: Content): number {
  return sumOf(effects, (effect) => effectWorth(effect, content));
}

export function chanceWorth({ effects, keptAs }: Chance, content: Content): number {
  return effectsWorth(effects, content) + (keptAs ? KEPT[keptAs] : 0);
}

const tableOf = perContent((content: Content) => {
  const draws = sumOf(content.chances, ({ copies }) => copies);
  const treasureWorth = ({
    attack,
    defense,
    fightAttack,
    move,
    power,
    strength,
    effects,
  }: Treasure): number =>
    BONUS * (attack + defense + 0.8 * fightAttack) +
    MOVE_BONUS * move +
    (power ? POWERS[power] * strength : 0) +
    Math.max(0.1, effectsWorth(effects, content));
  /** The commonest enemy of a tier, if it has any. */
  const typical = (tier: number): Fighter[] =>
    content.enemies
      .filter((enemy) => enemy.tier === tier)
      .sort((a, b) => b.copies - a.copies)
      .slice(0, 1)
      .map(({ hp, attack, defense }) => ({ hp, attack, defense, mayReroll: false }));
  return {
    treasures: Float64Array.from(content.treasures, treasureWorth),
    resting: Float64Array.from(
      content.treasures,
      (each) => treasureWorth(each) - MOVE_BONUS * each.move,
    ),
    chanceTile:
      sumOf(content.chances, (each) => each.copies * chanceWorth(each, content)) /
      Math.max(1, draws),
    encounters: content.rules.encounters.map((odds) =>
      odds.map(({ percent, tiers }) => ({ chance: percent / 100, foes: tiers.flatMap(typical) })),
    ),
  };
});

/** A card that the viewer has not seen counts as an average one of its tier. */
export function cardWorth(state: State, card: Entity, viewer: Seat): number {
  if (!hasSeen(state, card, viewer)) return state.card.tier[card] * UNKNOWN_CARD_TIER;
  return tableOf(state.content).treasures[treasureOf(state, card).index];
}

/** By kind. To a player who is down and so will not roll this turn, only the combat bonuses count. */
export function worthsNow(state: State, player: Entity): Float64Array {
  const { treasures, resting } = tableOf(state.content);
  return isDown(state, player) && state.turn.phase === 'manage' ? resting : treasures;
}

export function oddsOnTier({ content }: State, fighter: Fighter, tier: number): number {
  let odds = 0;
  for (const { chance, foes } of tableOf(content).encounters[tier - 1])
    odds += chance * fightOdds(fighter, foes);
  return odds;
}

/** What it is worth to the player to stop on a tile, with the way still to go counted against it. */
export function stopWorth(state: State, player: Entity, tile: Tile): number {
  const { content } = state;
  const { type, tier } = content.tiles[tile];
  const toGoal = content.board.toGoal[tile];
  if (toGoal === 0) return Number.MAX_SAFE_INTEGER;
  // Gear matters less as the goal nears.
  const prize = TREASURE_TIER * tier * Math.min(1, toGoal / 20);
  const isTrapped = state.trapAt[tile] !== NOBODY && !classOf(state, player).liftsTraps;
  let worth = -toGoal - (isTrapped ? turnWorth(content) : 0);
  if (type === 'treasure') worth += prize;
  if (type === 'chance') worth += tableOf(content).chanceTile;
  if (type !== 'enemy') return worth;
  const odds = oddsOnTier(state, asFighter(state, player, 'fight', seatOf(state, player)), tier);
  return (
    worth +
    odds * (prize - HP * tier) -
    (1 - odds) * (turnWorth(content) + content.rules.defeatTiles)
  );
}
