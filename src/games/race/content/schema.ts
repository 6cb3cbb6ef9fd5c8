import {
  iconSchema,
  intBetween,
  MAX_EFFECTS,
  nameSchema,
  offByDefault,
  reference,
  tableOf,
} from 'turnwright';
import { z } from 'zod';

export const TIERS = 3;
export const MAX_HP = 99;
export const MAX_TILES = 4000;
export const MAX_CONTAINER_SIZE = 8;
export const MAX_TREASURES = 500;
export const MAX_FOES = 3;
const MAX_ROUNDS_PER_TILE = 2000;

const statusId = reference('statuses', { noun: 'status' });
const treasureId = reference('treasures', { noun: 'treasure' });

const tier = intBetween(1, TIERS);
const copies = intBetween(0, 50);
const bonus = intBetween(-20, 20).default(0);
const tiles = intBetween(0, 99);
const face = intBetween(1, 6);
const tileId = z.int().min(0);

const coordinate = z.number().min(-1e15).max(1e15);
const caption = z.string().max(1000);

/** The board format forbids fields of a designer's own only at its top. */
const node = z.looseObject({
  id: tileId,
  type: z.enum(['start', 'final', 'empty', 'chance', 'treasure', 'enemy', 'sanctuary']),
  tier: tier.optional(),
  neighbors: z.array(tileId).max(MAX_TILES),
  x: coordinate.optional(),
  y: coordinate.optional(),
  label: caption.optional(),
});

export const NODE_FIELDS: readonly string[] = Object.keys(node.shape);

const board = z.strictObject({
  id: z.string().regex(/^board\.v\d+$/, 'expected an id such as board.v2'),
  title: caption.optional(),
  boardSchemaVersion: z.literal(1, 'this version of the game reads board schema 1 only'),
  nodes: z.array(node).min(2).max(MAX_TILES),
});

/** For each tier: the tiers of the cards drawn, by whole percentages that add up to 100. */
const odds = z
  .array(
    z
      .array(z.strictObject({ percent: intBetween(0, 100), tiers: z.array(tier).max(MAX_FOES) }))
      .max(10),
  )
  .length(TIERS);

const rules = z.strictObject({
  movementFloor: z.literal([0, 1]),
  sleepResolves: z.enum(['enemyOnly', 'all']),
  retreatAfterDice: z.boolean(),
  lampKind: z.enum(['small', 'holdable']),
  blinkOverSanctuary: z.boolean(),
  cardMoveResolves: z.boolean(),
  duelRefusal: z.boolean(),
  maxHp: intBetween(1, 20),
  movementDie: intBetween(2, 20),
  retreatTiles: tiles,
  defeatTiles: tiles,
  // The default is for saves whose content has no limit, so that none of their logs is cut short.
  roundsPerTile: intBetween(1, MAX_ROUNDS_PER_TILE)
    .default(MAX_ROUNDS_PER_TILE)
    .describe('After this many rounds for each tile of the board, the race is a draw'),
  trapStatus: statusId,
  encounters: odds,
  loot: odds,
});

const status = z.strictObject({
  name: nameSchema,
  icon: iconSchema,
  endsAt: z.enum(['turn-start', 'turn-end', 'movement-roll', 'turn-missed']),
  attack: bonus,
  defense: bonus,
  move: bonus,
  hides: offByDefault.describe('Its bearer cannot be duelled, until it ends or they are moved'),
});

const heal = z.strictObject({ kind: z.literal('heal'), amount: intBetween(1, MAX_HP) });
const giveStatus = z.strictObject({ kind: z.literal('status'), status: statusId });

const effect = z.discriminatedUnion('kind', [
  heal,
  giveStatus,
  z.strictObject({ kind: z.literal('damage'), amount: intBetween(1, MAX_HP) }),
  z.strictObject({ kind: z.literal('move'), tiles: intBetween(-99, 99) }),
  z.strictObject({ kind: z.literal('dash') }),
  z.strictObject({ kind: z.literal('quake'), direction: z.enum(['backward', 'forward']) }),
  z.strictObject({ kind: z.literal('treasure'), tier, count: intBetween(1, 9) }),
  z.strictObject({ kind: z.literal('lose-item') }),
  z.strictObject({ kind: z.literal('swap') }),
  z.strictObject({ kind: z.literal('pounce'), range: tiles }),
]);

const treasure = z.strictObject({
  name: nameSchema,
  icon: iconSchema,
  tier,
  copies,
  category: z.enum(['wearable', 'holdable', 'small', 'drinkable']),
  attack: bonus,
  defense: bonus,
  move: bonus,
  fightAttack: bonus,
  power: z.enum(['lamp', 'trap', 'charm', 'dust', 'bomb', 'blink', 'ward']).optional(),
  strength: intBetween(1, 6).default(1).describe('The tiles of a blink, or the HP of a ward'),
  effects: z
    .array(z.discriminatedUnion('kind', [heal, giveStatus]))
    .max(MAX_EFFECTS)
    .default([]),
});

const chance = z.strictObject({
  name: nameSchema,
  icon: iconSchema,
  copies,
  effects: z.array(effect).max(MAX_EFFECTS),
  keptAs: z.enum(['ambush', 'instinct']).optional(),
});

const enemy = z.strictObject({
  name: nameSchema,
  icon: iconSchema,
  tier,
  copies,
  hp: intBetween(1, 12),
  attack: bonus,
  defense: bonus,
});

const capacity = intBetween(0, MAX_CONTAINER_SIZE).default(1);

const playerClass = z.strictObject({
  name: nameSchema,
  icon: iconSchema,
  fightAttack: bonus,
  fightDefense: bonus,
  duelAttack: bonus,
  bandolier: capacity,
  backpack: capacity,
  extraHealing: intBetween(0, MAX_HP).default(0),
  ignoresAmbush: offByDefault,
  liftsTraps: offByDefault,
  rerollsDefense: offByDefault,
  raidsOn: face.optional().describe('After a win, a d6 of this or more earns a Treasure'),
  callsOffOn: face.optional().describe('Once a game, a d6 of this or more calls off a duel'),
  startsWith: z.array(treasureId).max(4).default([]),
});

export const schema = z.strictObject({
  rules,
  board,
  statuses: tableOf(status),
  treasures: tableOf(treasure),
  chances: tableOf(chance),
  enemies: tableOf(enemy),
  classes: tableOf(playerClass),
});

export type Data = z.infer<typeof schema>;
export type BoardData = z.infer<typeof board>;
export type EffectData = z.infer<typeof effect>;
