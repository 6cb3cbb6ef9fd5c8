import {
  groupReference,
  iconSchema,
  intBetween,
  nameSchema,
  offByDefault,
  reference,
  tableOf,
} from 'turnwright';
import { z } from 'zod';
import { CARD_TYPES, COLOURS, POINTS, SUPPLIES, TIMINGS } from './enums.ts';

export const MAX_HEROES = 4;
export const MAX_ROUNDS = 8;
export const MAX_TURNS = 12;
export const MAX_LEVELS = 12;
export const MAX_DICE = 8;
export const MAX_DEFENDERS = 12;
export const MAX_CRYSTALS = 9;
export const MAX_REPUTATION = 9;
export const MAX_CARDS = 600;
export const MAX_AMOUNT = 99;
export const HEXES_IN_A_TILE = 7;

const MAX_SHIFT = 2;

const cardId = reference('cards', { noun: 'card' });
const enemyId = reference('enemies', { noun: 'enemy' });
const siteId = reference('sites', { noun: 'site' });
const passableTerrainId = reference('terrain', {
  noun: 'passable terrain',
  where: ({ cost }: z.infer<typeof terrain>) => cost !== undefined,
});
const enemyGroup = groupReference('enemies', {
  noun: 'group',
  namesOf: ({ group }: z.infer<typeof enemy>) => [group],
});

const amount = intBetween(1, MAX_AMOUNT);
const amountOrZero = intBetween(0, MAX_AMOUNT);
const smallAmount = intBetween(1, 9);
const signedAmount = intBetween(-MAX_AMOUNT, MAX_AMOUNT);
const handLimit = intBetween(1, 10);

function counted<const Kind extends string>(kind: Kind, size = smallAmount) {
  return z.strictObject({ kind: z.literal(kind), amount: size });
}

function plain<const Kind extends string>(kind: Kind) {
  return z.strictObject({ kind: z.literal(kind) });
}

const effect = z.discriminatedUnion('kind', [
  counted('heal', amount),
  ...POINTS.map((kind) => counted(kind, amount)),
  ...SUPPLIES.map(plain),
  plain('cure').describe('Heals every wound in hand and discard pile'),
  counted('draw'),
  plain('discard').describe('Discards a non-wound, if there is one'),
  plain('remove').describe('Removes a non-wound in hand from the game'),
  counted('mana'),
  counted('crystal'),
  counted('hoard').describe('Crystals of each colour'),
  counted('ease').extend({ least: smallAmount }).describe('Terrain costs less this turn'),
  plain('pave').extend({ cost: smallAmount }).describe('Terrain costs at most this much this turn'),
  plain('block-all'),
  plain('smite')
    .extend({ range: smallAmount, armour: amount.optional() })
    .describe('Defeats a roamer'),
  plain('skill'),
]);

const effects = z.array(effect).max(4);
const options = z.array(effects.min(1)).max(3).describe('The player picks one list of effects');

const card = z.strictObject({
  name: nameSchema,
  icon: iconSchema,
  type: z.enum(CARD_TYPES),
  colour: z.enum(COLOURS).optional(),
  copies: intBetween(0, 20).describe("In each hero's deck if basic, or else in the supply"),
  playTiming: z.enum(TIMINGS),
  isAction: offByDefault.describe("Playing it is the turn's action"),
  sideways: intBetween(0, 9).default(1),
  basic: options,
  powered: options,
});

const enemy = z.strictObject({
  name: nameSchema,
  icon: iconSchema,
  group: z.string(),
  armour: amount,
  attack: amount,
  fame: amountOrZero,
  traits: z.array(z.enum(['quick', 'savage', 'venom'])).default([]),
});

const site = z.strictObject({
  name: nameSchema,
  icon: iconSchema,
  fight: z
    .strictObject({
      by: z.enum(['assault', 'explore', 'burn']),
      group: enemyGroup,
      isWalled: offByDefault,
      reputation: signedAmount.default(0),
    })
    .optional(),
  reward: effects.default([]),
  wares: z
    .array(z.strictObject({ price: amount, effects: effects.min(1) }))
    .max(4)
    .default([]),
  extraCards: intBetween(0, 3).default(0).describe('For its taker, on or beside it'),
  crystals: intBetween(0, 3).default(0).describe('For ending a turn on it'),
  score: amountOrZero.default(0),
});

const terrain = z.strictObject({
  name: nameSchema,
  icon: iconSchema,
  cost: z
    .strictObject({ day: smallAmount, night: smallAmount })
    .optional()
    .describe('Impassable without it'),
  weight: amountOrZero,
});

const tile = z.strictObject({
  layer: z.enum(['outer', 'inner']),
  heroes: intBetween(1, MAX_HEROES).describe('It is used with at least this many'),
  centre: z
    .strictObject({ site: siteId, terrain: passableTerrainId })
    .optional()
    .describe('Only the city has one'),
  sites: z.array(siteId),
  roamers: z.array(enemyGroup).describe('The group from which each is drawn'),
});

const level = z.strictObject({
  fame: intBetween(1, 999),
  armour: amount.optional(),
  handLimit: handLimit.optional(),
  gains: effects.default([]),
});

const rules = z.strictObject({
  playWhileResting: z.boolean(),
  restAfterSpecials: z.boolean(),
  playAfterAction: z.boolean(),
  turnsPerRound: intBetween(1, MAX_TURNS),
  rounds: z
    .array(z.enum(['day', 'night']))
    .min(1)
    .max(MAX_ROUNDS),
  handLimit,
  armour: amount,
  mostReputation: intBetween(0, MAX_REPUTATION),
  mostCrystals: intBetween(1, MAX_CRYSTALS),
  mostWounds: amount.describe('A hero who owns this many takes no more'),
  extraDice: intBetween(0, MAX_DICE - MAX_HEROES),
  offerSize: intBetween(1, 5),
  emptySupplyFame: amountOrZero,
  revealCost: smallAmount,
  revealFame: amountOrZero,
  roamerReputation: signedAmount,
  barrierOneIn: amount.describe('One tile in this many has an impassable centre'),
  home: z.array(passableTerrainId).length(HEXES_IN_A_TILE).describe('Terrain, the centre first'),
  city: z.strictObject({
    leader: enemyId,
    guards: z.array(enemyId).min(1).max(MAX_DEFENDERS).describe('They are posted in turn'),
    guardsByHeroes: z.array(intBetween(0, MAX_DEFENDERS - MAX_SHIFT - 1)).length(MAX_HEROES),
  }),
  score: z.strictObject({
    basic: signedAmount,
    advanced: signedAmount,
    spell: signedAmount,
    artifact: signedAmount,
    wound: signedAmount,
    crystalsPerPoint: smallAmount,
    win: amountOrZero,
    turnAhead: amountOrZero,
  }),
});

const shift = intBetween(-MAX_SHIFT, MAX_SHIFT);

export const schema = z.strictObject({
  rules,
  difficulties: tableOf(z.strictObject({ name: nameSchema, guards: shift, turns: shift })),
  cards: tableOf(card),
  heroes: tableOf(
    z.strictObject({ name: nameSchema, icon: iconSchema, cards: z.array(cardId).max(8) }),
  ),
  skills: tableOf(
    z.strictObject({
      name: nameSchema,
      icon: iconSchema,
      oncePer: z.enum(['turn', 'round']),
      effects: effects.min(1),
    }),
  ),
  levels: z.array(level).max(MAX_LEVELS),
  enemies: tableOf(enemy),
  sites: tableOf(site),
  terrain: tableOf(terrain),
  tiles: tableOf(tile),
});

export type Data = z.infer<typeof schema>;
export type Effect = z.infer<typeof effect>;
