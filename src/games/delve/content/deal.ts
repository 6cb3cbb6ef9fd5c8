// Which items lie on which level. Quotas are met first; the slots that are left go to the
// categories still under their weight. Nothing here knows any number but the content's.
import { Dice } from '../../../engine/dice.ts';
import {
  type Content,
  isWithin,
  type Kind,
  numbersIn,
  type Quota,
  type Range,
  tierAt,
} from './compile.ts';
import { happens, pickByWeight } from './dice.ts';
import { DEALT } from './schema.ts';

/** A deal can paint itself into a corner; it is then begun again, this often at most. */
const MOST_ATTEMPTS = 200;
/** After this many, quotas are tight: items are chosen to meet as many as they can at once. */
const RELAXED_ATTEMPTS = 20;

/** The kinds on each level of a range, shallowest first. */
export type Hand = Kind[][];

/** What could not be dealt: a quota, or else any item at all on a depth. */
export interface Shortfall {
  readonly quota: Quota | undefined;
  readonly depth: number;
}

/** One kind out of some that the depth allows, by rarity. Gear of the newest tier is likelier. */
export function pickKind(
  content: Content,
  dice: Dice,
  kinds: readonly Kind[],
  depth: number,
): Kind {
  const { rarities, newestGearFactor } = content.deal;
  const newest = tierAt(content, depth);
  return pickByWeight(dice, kinds, ({ category, tier, rarity }) => {
    const isNewGear = (category === 'weapon' || category === 'armour') && tier === newest;
    return rarities[rarity].frequency * (isNewGear ? newestGearFactor : 1);
  });
}

class Attempt {
  readonly hand: Hand;
  private readonly dealt: Record<string, number> = {};
  private readonly uniques: Kind[] = [];

  constructor(
    private readonly content: Content,
    private readonly range: Range,
    private readonly dice: Dice,
    private readonly isTight: boolean,
  ) {
    this.hand = numbersIn(range.depths).map(() => []);
  }

  run(quotas: readonly Quota[]): Shortfall | undefined {
    const { content, range } = this;
    for (const quota of quotas) {
      for (let held = this.heldFor(quota); held < quota.count; held++) {
        const depths = this.depthsFor(quota);
        if (depths.length === 0) return { quota, depth: quota.depths[0] };
        const depth = this.dice.pick(depths);
        const kinds = quota.dealt.filter((kind) => this.allows(kind, depth));
        this.put(this.isTight ? this.mostWanted(kinds, quotas) : kinds, depth);
      }
    }
    for (const depth of this.dice.shuffle(numbersIn(range.depths))) {
      if (!this.hasRoom(depth)) continue;
      const kinds = content.items.filter(
        (kind) => !kind.unique && this.weightOf(kind.category) > 0 && this.allows(kind, depth),
      );
      if (kinds.length === 0) return { quota: undefined, depth };
      while (this.hasRoom(depth)) this.put(kinds, depth);
    }
    return undefined;
  }

  private level(depth: number): Kind[] {
    return this.hand[depth - this.range.depths[0]];
  }

  private hasRoom(depth: number): boolean {
    return this.level(depth).length < this.content.deal.itemsPerLevel;
  }

  private allows(kind: Kind, depth: number): boolean {
    return isWithin(kind.depths, depth) && !(kind.unique && this.uniques.includes(kind));
  }

  private heldOn(quota: Quota, depth: number): number {
    return this.level(depth).reduce((sum, kind) => sum + Number(quota.counted.has(kind)), 0);
  }

  private heldFor(quota: Quota): number {
    return numbersIn(quota.depths).reduce((sum, depth) => sum + this.heldOn(quota, depth), 0);
  }

  private depthsFor(quota: Quota): number[] {
    const depths: number[] = [];
    let fewest = Number.POSITIVE_INFINITY;
    for (let depth = quota.depths[0]; depth <= quota.depths[1]; depth++) {
      if (!this.hasRoom(depth) || !quota.dealt.some((kind) => this.allows(kind, depth))) continue;
      const held = quota.even ? this.heldOn(quota, depth) : 0;
      if (held < fewest) depths.length = 0;
      if (held <= fewest) depths.push(depth);
      fewest = Math.min(fewest, held);
    }
    return depths;
  }

  private mostWanted(kinds: readonly Kind[], quotas: readonly Quota[]): Kind[] {
    const unmet = quotas.filter((quota) => this.heldFor(quota) < quota.count);
    const wants = kinds.map((kind) => unmet.filter(({ counted }) => counted.has(kind)).length);
    const most = Math.max(...wants);
    return kinds.filter((_, place) => wants[place] === most);
  }

  private weightOf(category: string): number {
    return (this.range.weights as Record<string, number>)[category] ?? 0;
  }

  /** The category that is furthest under its weight is the likeliest. */
  private pickCategory(kinds: readonly Kind[]): string {
    if (kinds.every(({ category }) => category === kinds[0].category)) return kinds[0].category;
    const offered = DEALT.filter((each) => kinds.some(({ category }) => category === each));
    const slots = this.hand.length * this.content.deal.itemsPerLevel;
    const total = DEALT.reduce((sum, each) => sum + this.weightOf(each), 0);
    const gap = (each: string): number =>
      Math.max(0, (slots * this.weightOf(each)) / total - (this.dealt[each] ?? 0));
    const isAnyUnder = offered.some((each) => gap(each) > 0);
    return pickByWeight(this.dice, offered, isAnyUnder ? gap : (each) => this.weightOf(each));
  }

  private put(kinds: readonly Kind[], depth: number): void {
    const category = this.pickCategory(kinds);
    const kind = pickKind(
      this.content,
      this.dice,
      kinds.filter((each) => each.category === category),
      depth,
    );
    this.level(depth).push(kind);
    this.dealt[category] = (this.dealt[category] ?? 0) + 1;
    if (kind.unique) this.uniques.push(kind);
  }
}

function tryDealing(
  content: Content,
  range: Range,
  quotas: readonly Quota[],
  dice: Dice,
): Hand | Shortfall {
  let first: Shortfall | undefined;
  for (let count = 0; count < MOST_ATTEMPTS; count++) {
    const isTight = count >= RELAXED_ATTEMPTS;
    const attempt = new Attempt(content, range, dice, isTight);
    const shortfall = attempt.run(isTight ? dice.shuffle([...quotas]) : quotas);
    if (shortfall === undefined) return attempt.hand;
    first ??= shortfall;
  }
  return first as Shortfall;
}

/** The same deal every time. Content is refused unless there is one. */
export function proofFor(content: Content, range: Range): Hand | Shortfall {
  return tryDealing(content, range, range.quotas, new Dice().seed('proof'));
}

/** A fresh deal. Should luck fail every attempt, the one that vouched for the content is used. */
export function dealRange(content: Content, range: Range, dice: Dice): Hand {
  const quotas = range.quotas.filter(({ percentOfGames }) =>
    happens(dice, percentOfGames, 'quota'),
  );
  const hand = tryDealing(content, range, quotas, dice);
  return Array.isArray(hand) ? hand : (proofFor(content, range) as Hand);
}
