import { byId, compileTable, type Entry, type Resolved, resolverFor } from 'turnwright';
import type { Movement } from 'turnwright/systems';
import { type DiceExpression, parseDice } from './dice.ts';
import {
  type Category,
  type Data,
  DEEPEST,
  type EffectData,
  type ItemData,
  MAGIC,
  type Power,
  type QuotaData,
  schema,
  TIERS,
} from './schema.ts';

/** The statuses that the rules themselves speak of. */
export const NAMED_STATUSES = {
  hasted: 'hasted',
  slowed: 'slowed',
  levitating: 'levitating',
  confused: 'confused',
  blind: 'blind',
  asleep: 'asleep',
  held: 'held',
  frozen: 'frozen',
  stuck: 'stuck',
  cancelled: 'cancelled',
  sensingMonsters: 'sensing-monsters',
  sensingMagic: 'sensing-magic',
  seeingInvisible: 'seeing-invisible',
} as const;

/** A monster has no stomach, strength, XP or gear, so these do nothing when aimed at one. */
export const HERO_EFFECTS = [
  'feed',
  'gainStrength',
  'restoreStrength',
  'drainStrength',
  'raiseLevel',
  'drainXp',
  'removeCurse',
  'rust',
] as const;

const POWERS_WITH_BONUS: readonly Power[] = ['armour', 'toHit', 'strength'];

const MOVEMENTS: Readonly<Record<Species['ai'], Movement>> = {
  simple: 'straight',
  greedy: 'straight',
  smart: 'pathfinding',
  thief: 'pathfinding',
  erratic: 'erratic',
  stationary: 'stationary',
};

export type Span = readonly [least: number, most: number];
export type Status = Entry & Data['statuses'][string];
export type Look = Entry & Data['looks'][string] & { readonly weight: number };

type ResolvedData<Part> = Resolved<Part, { statuses: Status }>;
type WithDice<Given> = Given extends { dice: string }
  ? Omit<Given, 'dice'> & { readonly dice: DiceExpression }
  : Given;
/** One member for each kind, where the schema lets several kinds share a shape. */
type ByKind<Given> = Given extends { kind: infer Name }
  ? Name extends string
    ? Omit<Given, 'kind'> & { readonly kind: Name }
    : never
  : never;
export type Effect = ByKind<WithDice<ResolvedData<EffectData>>>;

/** A kind of item. Every kind has every field, so that rules need not ask for its category. */
export interface Kind extends Entry {
  readonly category: Category;
  readonly name: string;
  readonly icon: string;
  readonly tier: (typeof TIERS)[number];
  readonly rarity: ItemData['rarity'];
  readonly weight: number;
  /** Where it can be dealt: its own window, within its tier's gate. */
  readonly depths: Span;
  readonly tags: readonly string[];
  readonly unique: boolean;
  readonly isMagic: boolean;
  readonly hasBonus: boolean;
  readonly effects: readonly Effect[];
  readonly aimsAtNeighbour: boolean;
  readonly scaresFor: number;
  readonly reach: number;
  readonly powers: readonly Power[];
  readonly hunger: number;
  readonly alwaysCursed: boolean;
  readonly damage: DiceExpression;
  readonly ac: number;
  readonly radius: number;
  /** 0 for a light that never runs out. */
  readonly fuel: number;
  readonly holds: number;
}

export type Species = Entry &
  Omit<ResolvedData<Data['monsters'][string]>, 'hp' | 'blows' | 'breath' | 'onHit'> & {
    readonly movement: Movement;
    readonly hp: DiceExpression;
    readonly blows: readonly DiceExpression[];
    readonly breath:
      | { readonly percent: number; readonly damage: DiceExpression; readonly reach: Span }
      | undefined;
    readonly onHit: readonly Effect[];
  };

export type Trap = Entry & {
  readonly name: string;
  readonly icon: string;
  readonly effects: readonly Effect[];
};

export interface Quota extends Omit<QuotaData, 'depths'> {
  readonly id: string;
  readonly depths: Span;
  /** For each kind, whether it counts toward it. */
  readonly counted: readonly boolean[];
  /** Those of them that may be dealt to meet it. */
  readonly dealt: readonly Kind[];
}

export type Range = Entry &
  Omit<Data['ranges'][string], 'quotas'> & { readonly quotas: readonly Quota[] };

export interface Content {
  readonly rules: Data['rules'];
  readonly deal: Data['deal'];
  readonly ranges: readonly Range[];
  readonly items: readonly Kind[];
  readonly looks: readonly Look[];
  readonly monsters: readonly Species[];
  readonly traps: readonly Trap[];
  readonly statuses: readonly Status[];
  readonly status: Readonly<Record<keyof typeof NAMED_STATUSES, Status>>;
  readonly gold: Kind;
  readonly amulet: Kind;
  readonly fists: DiceExpression;
  readonly hpPerLevel: DiceExpression;
}

export function isWithin([min, max]: Span, value: number): boolean {
  return value >= min && value <= max;
}

export function integersIn([min, max]: Span): number[] {
  const numbers: number[] = [];
  for (let number = min; number <= max; number++) numbers.push(number);
  return numbers;
}

/** The newest tier that is open at a depth. */
export function tierAt({ deal }: Content, depth: number): Kind['tier'] {
  return TIERS.findLast((tier) => deal.tiers[tier].opensAt <= depth) ?? TIERS[0];
}

export function isAimed({ category, aimsAtNeighbour }: Kind): boolean {
  return category === 'wand' || aimsAtNeighbour;
}

export function needsHero({ kind }: Effect): boolean {
  return HERO_EFFECTS.some((each) => each === kind);
}

export function effectOf<Name extends Effect['kind']>(
  effects: readonly Effect[],
  name: Name,
): Extract<Effect, { kind: Name }> | undefined {
  return effects.find((effect): effect is Extract<Effect, { kind: Name }> => effect.kind === name);
}

function compileEffects(effects: readonly ResolvedData<EffectData>[]): Effect[] {
  return effects.map((effect) =>
    'dice' in effect ? { ...effect, dice: parseDice(effect.dice) } : effect,
  ) as Effect[];
}

function compileKind(item: ResolvedData<ItemData>, data: Data): Omit<Kind, keyof Entry> {
  const [shallowest, deepest] = item.depths ?? [1, DEEPEST];
  const all = {
    icon: '',
    effects: [],
    aimsAtNeighbour: false,
    scaresFor: 0,
    reach: 0,
    powers: [] as Power[],
    hunger: 0,
    alwaysCursed: false,
    damage: data.rules.hero.fists,
    ac: 0,
    radius: 0,
    fuel: 0,
    holds: 0,
    depths: undefined,
    ...item,
  };
  return {
    ...all,
    depths: [Math.max(shallowest, data.deal.tiers[item.tier].opensAt), deepest],
    isMagic: MAGIC.some((category) => category === item.category),
    hasBonus:
      'damage' in item ||
      'ac' in item ||
      all.powers.some((power) => POWERS_WITH_BONUS.includes(power)),
    effects: compileEffects(all.effects),
    damage: parseDice(all.damage),
  };
}

function compileQuota(id: string, quota: QuotaData, depths: Span, items: readonly Kind[]): Quota {
  const isNamed = (kind: Kind): boolean =>
    [kind.id, ...kind.tags].some((name) => quota.of.includes(name));
  const counted = items.map(
    (kind) =>
      (isNamed(kind) || quota.of.includes(kind.category)) &&
      (quota.tier ?? kind.tier) === kind.tier,
  );
  const dealt = items.filter((kind) => counted[kind.index] && (!kind.unique || isNamed(kind)));
  return { ...quota, id, depths: quota.depths ?? depths, counted, dealt };
}

export function compile(data: Data): Content {
  const { rules, deal } = data;
  const resolve = resolverFor(schema, data);
  const statuses = compileTable('statuses', data.statuses, (status) => ({
    ends: undefined,
    undoes: undefined,
    ...status,
  }));
  const items = compileTable('items', resolve('items', { statuses }), (item) =>
    compileKind(item, data),
  );
  const named = Object.entries(NAMED_STATUSES).map(([name, id]) => [name, byId(statuses, id)]);
  return {
    rules,
    deal,
    items,
    statuses,
    ranges: compileTable('ranges', data.ranges, (range) => ({
      ...range,
      quotas: Object.entries(range.quotas).map(([id, quota]) =>
        compileQuota(id, quota, range.depths, items),
      ),
    })),
    looks: compileTable('looks', data.looks, (look) => ({
      ...look,
      weight: items.find(({ category }) => category === look.category)?.weight ?? 0,
    })),
    monsters: compileTable(
      'monsters',
      resolve('monsters', { statuses }),
      ({ breath, ...monster }) => ({
        ...monster,
        movement: MOVEMENTS[monster.ai],
        hp: parseDice(monster.hp),
        blows: monster.blows.map(parseDice),
        breath: breath && { ...breath, damage: parseDice(breath.damage) },
        onHit: compileEffects(monster.onHit),
      }),
    ),
    traps: compileTable('traps', resolve('traps', { statuses }), (trap) => ({
      ...trap,
      effects: compileEffects(trap.effects),
    })),
    status: Object.fromEntries(named),
    gold: items.find(({ category }) => category === 'gold') as Kind,
    amulet: items.find(({ category }) => category === 'amulet') as Kind,
    fists: parseDice(rules.hero.fists),
    hpPerLevel: parseDice(rules.hero.hpPerLevel),
  };
}
