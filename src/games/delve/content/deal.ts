// Which items lie on which level. Quotas are met first; the slots that are left go to the
// categories still under their weight. Nothing here knows any number but the content's.

import { Dice, memoizeByContent, sumOf } from 'turnwright';
import {
  type Content,
  integersIn,
  isWithin,
  type Kind,
  type Quota,
  type Range,
  tierAt,
} from './compile.ts';
import { pickByWeight, rollPercent } from './dice.ts';
import { DEALT, DEEPEST } from './schema.ts';

/** A deal can reach a dead end; it is then begun again, this often at most. */
const MAX_ATTEMPTS = 200;
/** After this many, quotas are tight: items are chosen to meet as many as they can at once. */
const RELAXED_ATTEMPTS = 20;

/** The kinds on each level of a range, shallowest first. */
export type Deal = Kind[][];

/** What could not be dealt: a quota, or else any item at all on a depth. */
export interface Shortfall {
  readonly quota: Quota | undefined;
  readonly depth: number;
}

/** A category's part in a range, and by how many items it is still under that. */
interface Share {
  readonly category: Kind['category'];
  readonly weight: number;
  deficit: number;
}

/** By depth and kind: how likely it is, by rarity. Gear of the newest tier is likelier. */
const oddsOf = memoizeByContent((content: Content): number[][] => {
  const { rarities, newestGearFactor } = content.deal;
  return integersIn([0, DEEPEST]).map((depth) =>
    content.items.map(({ category, tier, rarity }) => {
      const isGear = category === 'weapon' || category === 'armour';
      const isNewGear = isGear && tier === tierAt(content, depth);
      return rarities[rarity].frequency * (isNewGear ? newestGearFactor : 1);
    }),
  );
});

/** One kind out of some that the depth allows. */
export function pickKind(
  content: Content,
  dice: Dice,
  kinds: readonly Kind[],
  depth: number,
): Kind {
  if (kinds.length === 1) return kinds[0];
  const odds = oddsOf(content)[depth];
  return pickByWeight(dice, kinds, ({ index }) => odds[index]);
}

class DealAttempt {
  readonly itemsByLevel: Deal;
  private readonly shares: Share[];
  private readonly uniques: Kind[] = [];

  constructor(
    private readonly content: Content,
    private readonly range: Range,
    private readonly dice: Dice,
    private readonly quotaMode: 'relaxed' | 'tight',
  ) {
    this.itemsByLevel = integersIn(range.depths).map(() => []);
    const slots = this.itemsByLevel.length * content.deal.itemsPerLevel;
    const total = sumOf(DEALT, (category) => range.weights[category] ?? 0);
    this.shares = DEALT.map((category) => {
      const weight = range.weights[category] ?? 0;
      return { category, weight, deficit: (slots * weight) / total };
    });
  }

  run(quotas: readonly Quota[]): Shortfall | undefined {
    const { content, range } = this;
    for (const quota of quotas) {
      if (!this.meet(quota, quotas)) return { quota, depth: quota.depths[0] };
    }
    for (const depth of this.dice.shuffle(integersIn(range.depths))) {
      if (!this.hasRoom(depth)) continue;
      const kinds = content.items.filter(
        (kind) => !kind.unique && this.allows(kind, depth) && Boolean(this.shareOf(kind)?.weight),
      );
      if (kinds.length === 0) return { quota: undefined, depth };
      while (this.hasRoom(depth)) this.put(kinds, depth);
    }
    return undefined;
  }

  /** Deals what the quota still lacks. Returns whether there was room. */
  private meet(quota: Quota, quotas: readonly Quota[]): boolean {
    const levels = integersIn(quota.depths).map((depth) => ({
      depth,
      held: this.heldOn(quota, depth),
      kinds: quota.dealt.filter((kind) => this.allows(kind, depth)),
    }));
    for (let held = this.heldFor(quota); held < quota.count; held++) {
      let choices = levels.filter(({ depth, kinds }) => kinds.length > 0 && this.hasRoom(depth));
      if (choices.length === 0) return false;
      if (quota.even) {
        const fewest = choices.reduce((min, level) => Math.min(min, level.held), held);
        choices = choices.filter((level) => level.held === fewest);
      }
      const level = choices[this.dice.below(choices.length)];
      const { kinds, depth } = level;
      const kind = this.put(
        this.quotaMode === 'tight' ? this.bestForQuotas(kinds, quotas) : kinds,
        depth,
      );
      level.held++;
      if (!kind.unique) continue;
      for (const each of levels) each.kinds = each.kinds.filter((other) => other !== kind);
    }
    return true;
  }

  private level(depth: number): Kind[] {
    return this.itemsByLevel[depth - this.range.depths[0]];
  }

  private hasRoom(depth: number): boolean {
    return this.level(depth).length < this.content.deal.itemsPerLevel;
  }

  private allows(kind: Kind, depth: number): boolean {
    return isWithin(kind.depths, depth) && !(kind.unique && this.uniques.includes(kind));
  }

  private heldOn(quota: Quota, depth: number): number {
    let held = 0;
    for (const kind of this.level(depth)) if (quota.counted[kind.index]) held++;
    return held;
  }

  private heldFor(quota: Quota): number {
    let held = 0;
    for (let depth = quota.depths[0]; depth <= quota.depths[1]; depth++)
      held += this.heldOn(quota, depth);
    return held;
  }

  private bestForQuotas(kinds: readonly Kind[], quotas: readonly Quota[]): Kind[] {
    const unmet = quotas.filter((quota) => this.heldFor(quota) < quota.count);
    const quotasMet = kinds.map(
      (kind) => unmet.filter(({ counted }) => counted[kind.index]).length,
    );
    const max = Math.max(...quotasMet);
    return kinds.filter((_, place) => quotasMet[place] === max);
  }

  /** The kinds of one category. That which is furthest under its weight is the likeliest. */
  private pickCategory(kinds: readonly Kind[]): readonly Kind[] {
    if (kinds.every(({ category }) => category === kinds[0].category)) return kinds;
    const offered = this.shares.filter((share) =>
      kinds.some(({ category }) => category === share.category),
    );
    const isAnyUnder = offered.some(({ deficit }) => deficit > 0);
    const { category } = pickByWeight(this.dice, offered, ({ weight, deficit }) =>
      isAnyUnder ? Math.max(0, deficit) : weight,
    );
    return kinds.filter((kind) => kind.category === category);
  }

  private shareOf(kind: Kind): Share | undefined {
    return this.shares.find(({ category }) => category === kind.category);
  }

  private put(kinds: readonly Kind[], depth: number): Kind {
    const kind = pickKind(this.content, this.dice, this.pickCategory(kinds), depth);
    const share = this.shareOf(kind);
    this.level(depth).push(kind);
    if (share !== undefined) share.deficit--;
    if (kind.unique) this.uniques.push(kind);
    return kind;
  }
}

function tryDealing(
  content: Content,
  range: Range,
  quotas: readonly Quota[],
  dice: Dice,
): Deal | Shortfall {
  let first: Shortfall | undefined;
  for (let count = 0; count < MAX_ATTEMPTS; count++) {
    const isTight = count >= RELAXED_ATTEMPTS;
    const attempt = new DealAttempt(content, range, dice, isTight ? 'tight' : 'relaxed');
    const shortfall = attempt.run(isTight ? dice.shuffle([...quotas]) : quotas);
    if (shortfall === undefined) return attempt.itemsByLevel;
    first ??= shortfall;
  }
  return first as Shortfall;
}

/** The same deal every time. Content is refused unless there is one. */
export function fallbackDeal(content: Content, range: Range): Deal | Shortfall {
  return tryDealing(content, range, range.quotas, new Dice().seed('proof'));
}

/** A fresh deal. If every attempt fails, the fallback is used. */
export function dealRange(content: Content, range: Range, dice: Dice): Deal {
  const quotas = range.quotas.filter(({ percentOfGames }) =>
    rollPercent(dice, percentOfGames, 'quota'),
  );
  const deal = tryDealing(content, range, quotas, dice);
  return Array.isArray(deal) ? deal : (fallbackDeal(content, range) as Deal);
}
