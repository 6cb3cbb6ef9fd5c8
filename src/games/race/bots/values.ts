// The value of things to a player, in tiles. It is read from the effects, never from names.

import { type Entity, maxBy, memoizeByContent, NOBODY, type Seat, sumOf } from 'turnwright';
import { hasSeen, type Tile } from 'turnwright/systems';
import type { Chance, Content, Effect, Treasure } from '../content/compile.ts';
import { asFighter } from '../odds/fighters.ts';
import { type Fighter, fightOdds } from '../odds/solver.ts';
import { treasureOf } from '../rules/cards.ts';
import { classOf, isDown, seatOf } from '../rules/players.ts';
import type { State } from '../rules/state.ts';

const COMBAT_BONUS_VALUE = 1.2;
const MOVE_BONUS_VALUE = 4;
const HP_VALUE = 0.3;
const TREASURE_VALUE_PER_TIER = 0.7;
const UNSEEN_VALUE_PER_TIER = 1;
const POWER_VALUES = {
  lamp: 1.6,
  trap: 1.2,
  charm: 1.8,
  dust: 0.3,
  bomb: 0.8,
  blink: 1.4,
  ward: 0.5,
};
const KEPT_CARD_VALUES = { ambush: 0.5, instinct: 1.5 };

/** The tiles that a lost turn would have covered. */
export function turnValue({ rules }: Content): number {
  return (rules.movementDie + 1) / 2;
}

function effectValue(effect: Effect, content: Content): number {
  switch (effect.kind) {
    case 'heal':
      return HP_VALUE * Math.min(effect.amount, content.rules.maxHp - 1);
    case 'damage':
      return -HP_VALUE * effect.amount;
    case 'move':
      return effect.tiles;
    case 'dash':
      return turnValue(content);
    case 'treasure':
      return TREASURE_VALUE_PER_TIER * effect.tier * effect.count;
    case 'lose-item':
      return -COMBAT_BONUS_VALUE;
    case 'status': {
      const { endsAt, attack, defense, move } = effect.status;
      return endsAt === 'turn-missed'
        ? -turnValue(content)
        : move + (attack + defense) * HP_VALUE * 2;
    }
    default:
      return 0;
  }
}

function effectsValue(effects: readonly Effect[], content: Content): number {
  return sumOf(effects, (effect) => effectValue(effect, content));
}

export function chanceValue({ effects, keptAs }: Chance, content: Content): number {
  return effectsValue(effects, content) + (keptAs ? KEPT_CARD_VALUES[keptAs] : 0);
}

const valuesOf = memoizeByContent((content: Content) => {
  const draws = sumOf(content.chances, ({ copies }) => copies);
  const treasureValue = ({
    attack,
    defense,
    fightAttack,
    move,
    power,
    strength,
    effects,
  }: Treasure): number =>
    COMBAT_BONUS_VALUE * (attack + defense + 0.8 * fightAttack) +
    MOVE_BONUS_VALUE * move +
    (power ? POWER_VALUES[power] * strength : 0) +
    Math.max(0.1, effectsValue(effects, content));
  /** The commonest enemy of a tier, if it has any. */
  const commonestEnemy = (tier: number): Fighter[] => {
    const enemies = content.enemies.filter((enemy) => enemy.tier === tier);
    const commonest = maxBy(enemies, ({ copies }) => copies);
    if (commonest === undefined) return [];
    const { hp, attack, defense } = commonest;
    return [{ hp, attack, defense, mayReroll: false }];
  };
  return {
    treasures: Float64Array.from(content.treasures, treasureValue),
    whileDown: Float64Array.from(
      content.treasures,
      (each) => treasureValue(each) - MOVE_BONUS_VALUE * each.move,
    ),
    chanceTile:
      sumOf(content.chances, (each) => each.copies * chanceValue(each, content)) /
      Math.max(1, draws),
    encounters: content.rules.encounters.map((odds) =>
      odds.map(({ percent, tiers }) => ({
        chance: percent / 100,
        foes: tiers.flatMap(commonestEnemy),
      })),
    ),
  };
});

/** A card that the viewer has not seen counts as an average one of its tier. */
export function cardValue(state: State, card: Entity, viewer: Seat): number {
  if (!hasSeen(state, card, viewer)) return state.card.tier[card] * UNSEEN_VALUE_PER_TIER;
  return valuesOf(state.content).treasures[treasureOf(state, card).index];
}

/** By kind. To a player who is down and so will not roll this turn, only the combat bonuses count. */
export function treasureValuesNow(state: State, player: Entity): Float64Array {
  const { treasures, whileDown } = valuesOf(state.content);
  return isDown(state, player) && state.turn.phase === 'manage' ? whileDown : treasures;
}

export function oddsOnTier({ content }: State, fighter: Fighter, tier: number): number {
  let odds = 0;
  for (const { chance, foes } of valuesOf(content).encounters[tier - 1])
    odds += chance * fightOdds(fighter, foes);
  return odds;
}

/** The value to the player of stopping on a tile, with the way still to go counted against it. */
export function landingValue(state: State, player: Entity, tile: Tile): number {
  const { content } = state;
  const { type, tier } = content.tiles[tile];
  const toGoal = content.board.toGoal[tile];
  if (toGoal === 0) return Number.MAX_SAFE_INTEGER;
  // Gear matters less as the goal nears.
  const reward = TREASURE_VALUE_PER_TIER * tier * Math.min(1, toGoal / 20);
  const isTrapped = state.trapAt[tile] !== NOBODY && !classOf(state, player).liftsTraps;
  let value = -toGoal - (isTrapped ? turnValue(content) : 0);
  if (type === 'treasure') value += reward;
  if (type === 'chance') value += valuesOf(content).chanceTile;
  if (type !== 'enemy') return value;
  const odds = oddsOnTier(state, asFighter(state, player, 'fight', seatOf(state, player)), tier);
  return (
    value +
    odds * (reward - HP_VALUE * tier) -
    (1 - odds) * (turnValue(content) + content.rules.defeatTiles)
  );
}
