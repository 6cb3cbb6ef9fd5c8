import { z } from 'zod';
import { icon, id, name, switchedOff } from '../../../engine/content/parts.ts';
import { tableOf } from '../../../engine/content/tables.ts';
import { MAX_EFFECTS } from '../../../engine/flow/effects.ts';
import { CT_CAP } from '../../../systems/ct.ts';

export const MAX_SIDE_LENGTH = 64;
export const MAX_SQUAD_SIZE = 16;
export const MAX_HP = 999;
export const BEACONS = 3;

const amount = z.int().min(0).max(MAX_HP);
const modifier = z.int().min(-MAX_HP).max(MAX_HP).default(0);
const distance = z.int().min(0).max(12);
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
  duskAfterTick: z.int().min(1).max(1000),
  duskDamage: amount.min(1),
  startingCt: z.tuple([z.int().min(0).max(CT_CAP), z.int().min(0).max(CT_CAP)]),
  bracedStatus: id,
  engagedCost: modifier,
  pincerDamage: modifier,
  collisionDamage: amount,
  highGroundDamage: modifier,
  highGroundReach: distance,
  highGroundReachFrom: distance,
});

const terrain = z.strictObject({
  name,
  glyph: z.string().regex(/^[!-~]$/, 'expected one visible ASCII character'),
  look: z.enum(['grass', 'road', 'brush', 'water', 'hill', 'wall', 'chasm']),
  stepCost: z.union([stepCost, z.literal('impassable')], {
    error: `a step must cost a whole number from 1 to ${CT_CAP}, or be "impassable"`,
  }),
  climbCost: stepCost.optional().describe('The cost of a step onto it from low ground'),
  high: switchedOff,
  cover: amount.default(0),
  blocksSight: switchedOff,
  stopsPushGently: switchedOff,
  quenches: z.array(id).default([]),
});

const status = z.strictObject({
  name,
  icon,
  lasts: z.union([z.int().min(1).max(999), z.literal('until-next-turn')], {
    error: 'expected from 1 to 999 ticks, or "until-next-turn"',
  }),
  harmful: switchedOff,
  endsOnHit: switchedOff,
  halvesDamage: switchedOff,
  immovable: switchedOff,
  strikesBack: switchedOff,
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
    z.strictObject({ kind: z.literal('status'), status: id }),
    z.strictObject({ kind: z.literal('cleanse') }),
    z.strictObject({ kind: z.literal('push') }),
    z.strictObject({ kind: z.literal('pull') }),
    z.strictObject({
      kind: z.literal('ct'),
      amount: z.int().min(-CT_CAP).max(CT_CAP),
      when: z.literal('after-turn', NO_REFUNDS).optional(),
    }),
    z.strictObject({ kind: z.literal('step') }),
    z.strictObject({ kind: z.literal('spikes'), damage: amount.min(1) }),
    z.strictObject({ kind: z.literal('smoke'), ticks: z.int().min(1).max(999) }),
  ],
  {
    error: ({ input }) =>
      /refund|budget/i.test(String((input as { kind?: unknown })?.kind)) ? NO_REFUNDS : undefined,
  },
);

const ability = z.strictObject({
  name,
  icon,
  slot: z.enum(['primary', 'cantrip']),
  cost: z.int(),
  aim: z.enum(['foe', 'ally', 'unit', 'empty', 'square', 'self']),
  range: z.tuple([distance, distance]).default([0, 0]),
  area: z.strictObject({ radius: distance, hits: z.enum(['foes', 'allies', 'all']) }).optional(),
  barredBy: z.array(id).default([]),
  effects: z.array(effect).min(1).max(MAX_EFFECTS),
});

const unitClass = z.strictObject({
  name,
  icon,
  role: z.string().max(120).default(''),
  hp: amount.min(1),
  speed: z.int().min(1).max(CT_CAP),
  armour: amount,
  primaries: z.array(id).min(1).max(5).describe('The first is the one used to strike back'),
  cantrips: z.array(id).max(3),
});

const headcount = z.int().min(1).max(MAX_SQUAD_SIZE);

const objective = z.discriminatedUnion('kind', [
  z.strictObject({ name, icon, kind: z.literal('rout') }),
  z.strictObject({ name, icon, kind: z.literal('captain') }),
  z.strictObject({ name, icon, kind: z.literal('beacons'), target: z.int().min(1).max(1000) }),
  z.strictObject({
    name,
    icon,
    kind: z.literal('hold'),
    ticks: z.int().min(1).max(1000),
    defenders: headcount.describe('In a battle of four a side'),
    attackers: headcount,
  }),
]);

const map = z.strictObject({
  name,
  rows: z.array(z.string().min(2).max(MAX_SIDE_LENGTH)).min(1).max(MAX_SIDE_LENGTH),
  beacons: z.array(square).length(BEACONS).optional(),
  flag: square.optional(),
});

const generator = z.strictObject({
  ground: id,
  road: id,
  river: id,
  filler: id.describe('Fills pockets that nobody could reach'),
  patches: z
    .array(
      z.strictObject({
        terrain: id,
        percent: z.int().min(0).max(50),
        size: z.int().min(1).max(50),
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
