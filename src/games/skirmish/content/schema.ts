import {
  glyphSchema,
  iconSchema,
  intBetween,
  MAX_EFFECTS,
  nameSchema,
  offByDefault,
  reference,
  tableOf,
} from 'turnwright';
import { CT_CAP } from 'turnwright/systems';
import { z } from 'zod';

export const MAX_SIDE_LENGTH = 64;
export const MAX_SQUAD_SIZE = 16;
export const MAX_HP = 999;
export const BEACONS = 3;

const statusId = reference('statuses', { noun: 'status' });
const abilityId = reference('abilities', { noun: 'ability' });
const terrainId = reference('terrain', { noun: 'terrain' });

const amount = intBetween(0, MAX_HP);
const modifier = intBetween(-MAX_HP, MAX_HP).default(0);
const distance = intBetween(0, 12);
const square = z.string().regex(/^\d+, ?\d+$/, 'expected a square as "x,y"');

// The messages quote the CT rules that keep every turn finite (R7).
const stepCost = z
  .int({ error: `a step must cost a whole number from 1 to ${CT_CAP}, or be "impassable"` })
  .min(1)
  .max(CT_CAP);

const rules = z.strictObject({
  waitCt: z.enum(['fixed', 'unspent']),
  endTurnBraces: z.boolean(),
  turnsPerTick: z.literal([1, 'unlimited']),
  cantripsPerTurn: z.literal(1, 'cantrips are limited to 1 use a turn'),
  duskAfterTick: intBetween(1, 1000),
  duskDamage: amount.min(1),
  startingCt: z.tuple([intBetween(0, CT_CAP), intBetween(0, CT_CAP)]),
  bracedStatus: statusId,
  engagedCost: modifier,
  pincerDamage: modifier,
  collisionDamage: amount,
  highGroundDamage: modifier,
  highGroundReach: distance,
  highGroundReachFrom: distance,
});

const terrain = z.strictObject({
  name: nameSchema,
  glyph: glyphSchema,
  look: z.enum(['grass', 'road', 'brush', 'water', 'hill', 'wall', 'chasm']),
  stepCost: z.union([stepCost, z.literal('impassable')], {
    error: `a step must cost a whole number from 1 to ${CT_CAP}, or be "impassable"`,
  }),
  climbCost: stepCost.optional().describe('The cost of a step onto it from low ground'),
  high: offByDefault,
  cover: amount.default(0),
  blocksSight: offByDefault,
  stopsPushGently: offByDefault,
  quenches: z.array(statusId).default([]),
});

const status = z.strictObject({
  name: nameSchema,
  icon: iconSchema,
  lasts: z.union([intBetween(1, 999), z.literal('until-next-turn')], {
    error: 'expected from 1 to 999 ticks, or "until-next-turn"',
  }),
  harmful: offByDefault,
  endsOnHit: offByDefault,
  halvesDamage: offByDefault,
  immovable: offByDefault,
  strikesBack: offByDefault,
  damagePerTick: amount.default(0),
  absorbs: amount.default(0),
  stepCost: modifier,
  speed: modifier,
  damageTaken: modifier,
  damageToOthers: modifier.describe('Added to its hits on anyone but whoever gave the status'),
});

const NO_REFUNDS = 'no effect may refund CT or raise the budget during a turn';

const effect = z.discriminatedUnion(
  'kind',
  [
    z.strictObject({ kind: z.literal('damage'), power: amount }),
    z.strictObject({ kind: z.literal('heal'), amount }),
    z.strictObject({ kind: z.literal('status'), status: statusId }),
    z.strictObject({ kind: z.literal('cleanse') }),
    z.strictObject({ kind: z.literal('push') }),
    z.strictObject({ kind: z.literal('pull') }),
    z.strictObject({
      kind: z.literal('ct'),
      amount: intBetween(-CT_CAP, CT_CAP),
      when: z.literal('after-turn', NO_REFUNDS).optional(),
    }),
    z.strictObject({ kind: z.literal('step') }),
    z.strictObject({ kind: z.literal('spikes'), damage: amount.min(1) }),
    z.strictObject({ kind: z.literal('smoke'), ticks: intBetween(1, 999) }),
  ],
  {
    error: ({ input }) =>
      /refund|budget/i.test(String((input as { kind?: unknown })?.kind)) ? NO_REFUNDS : undefined,
  },
);

const ability = z.strictObject({
  name: nameSchema,
  icon: iconSchema,
  slot: z.enum(['primary', 'cantrip']),
  cost: z.int(),
  aim: z.enum(['foe', 'ally', 'unit', 'empty', 'square', 'self']),
  range: z.tuple([distance, distance]).default([0, 0]),
  area: z.strictObject({ radius: distance, hits: z.enum(['foes', 'allies', 'all']) }).optional(),
  barredBy: z.array(statusId).default([]),
  effects: z.array(effect).min(1).max(MAX_EFFECTS),
});

const unitClass = z.strictObject({
  name: nameSchema,
  icon: iconSchema,
  role: z.string().max(120).default(''),
  hp: amount.min(1),
  speed: intBetween(1, CT_CAP),
  armour: amount,
  primaries: z.array(abilityId).min(1).max(5).describe('The first is the one used to strike back'),
  cantrips: z.array(abilityId).max(3),
});

const headcount = intBetween(1, MAX_SQUAD_SIZE);

const objective = z.discriminatedUnion('kind', [
  z.strictObject({ name: nameSchema, icon: iconSchema, kind: z.literal('rout') }),
  z.strictObject({ name: nameSchema, icon: iconSchema, kind: z.literal('captain') }),
  z.strictObject({
    name: nameSchema,
    icon: iconSchema,
    kind: z.literal('beacons'),
    target: intBetween(1, 1000),
  }),
  z.strictObject({
    name: nameSchema,
    icon: iconSchema,
    kind: z.literal('hold'),
    ticks: intBetween(1, 1000),
    defenders: headcount.describe('In a battle of four a side'),
    attackers: headcount,
  }),
]);

const map = z.strictObject({
  name: nameSchema,
  rows: z.array(z.string().min(2).max(MAX_SIDE_LENGTH)).min(1).max(MAX_SIDE_LENGTH),
  beacons: z.array(square).length(BEACONS).optional(),
  flag: square.optional(),
});

const generator = z.strictObject({
  ground: terrainId,
  road: terrainId,
  river: terrainId,
  filler: terrainId.describe('Fills pockets that nobody could reach'),
  patches: z
    .array(
      z.strictObject({
        terrain: terrainId,
        percent: intBetween(0, 50),
        size: intBetween(1, 50),
      }),
    )
    .max(20),
});

export const schema = z.strictObject({
  rules,
  terrain: tableOf(terrain),
  statuses: tableOf(status),
  abilities: tableOf(ability),
  classes: tableOf(unitClass),
  objectives: tableOf(objective),
  maps: tableOf(map),
  generator,
});

export type Data = z.infer<typeof schema>;
export type AbilityData = z.infer<typeof ability>;
export type MapData = z.infer<typeof map>;
