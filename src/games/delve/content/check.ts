import { checkEntries, type Path, type Problem, problemUnless } from 'turnwright';
import { type Content, integersIn, isWithin, NAMED_STATUSES } from './compile.ts';
import { fallbackDeal } from './deal.ts';
import { type Data, DEEPEST, type EffectData, MAGIC } from './schema.ts';

type EffectSource = 'used' | 'scroll' | 'aimed' | 'trap' | 'monster';

const DEPTHS = integersIn([1, DEEPEST]);

/** Effects that need something which only some sources give: a choice, a victim or a thief. */
const ONLY_FROM: Partial<Record<EffectData['kind'], readonly EffectSource[]>> = {
  identify: ['scroll'],
  enchant: ['scroll'],
  polymorph: ['aimed'],
  stealGold: ['monster'],
  stealItem: ['monster'],
  fall: ['trap'],
};

function checkEffects(
  data: Data,
  effects: readonly EffectData[],
  source: EffectSource,
  path: Path,
): Problem[] {
  return effects.flatMap((effect, place) => [
    ...problemUnless(
      ONLY_FROM[effect.kind]?.includes(source) ?? true,
      [...path, place, 'kind'],
      `"${effect.kind}" cannot work from here`,
    ),
    ...problemUnless(
      effect.kind !== 'status' ||
        source === 'aimed' ||
        effect.turns !== undefined ||
        !data.statuses[effect.status]?.harmful,
      [...path, place],
      'a harmful status on the hero needs a number of turns',
    ),
  ]);
}

function checkItems(data: Data): Problem[] {
  const count = (table: Record<string, { category: string }>, category: string): number =>
    Object.values(table).filter((entry) => entry.category === category).length;
  return [
    ...checkEntries(data.items, ['items'], (item, path) => {
      if (item.category === 'light') {
        return [
          ...problemUnless(
            item.fuel !== undefined || (item.radius !== undefined && item.holds === undefined),
            path,
            'oil and lanterns need fuel',
          ),
          ...problemUnless(
            (item.fuel ?? 0) <= (item.holds ?? Number.POSITIVE_INFINITY),
            [...path, 'fuel'],
            'that is more than it holds',
          ),
        ];
      }
      if (!('effects' in item)) return [];
      const isAimed =
        item.category === 'wand' || (item.category === 'scroll' && item.aimsAtNeighbour);
      const unaimed = item.category === 'scroll' ? 'scroll' : 'used';
      return checkEffects(data, item.effects, isAimed ? 'aimed' : unaimed, [...path, 'effects']);
    }),
    ...['gold', 'amulet'].flatMap((category) =>
      problemUnless(
        count(data.items, category) === 1,
        ['items'],
        `expected one item of the category ${category}`,
      ),
    ),
    ...MAGIC.flatMap((category) => {
      const [[, first] = [], ...others] = Object.entries(data.items).filter(
        ([, item]) => item.category === category,
      );
      return others.flatMap(([id, { weight }]) =>
        problemUnless(
          weight === first?.weight,
          ['items', id, 'weight'],
          `every ${category} must weigh the same, ${first?.weight}, or its weight would name it`,
        ),
      );
    }),
    ...MAGIC.flatMap((category) =>
      problemUnless(
        count(data.looks, category) >= count(data.items, category),
        ['looks'],
        `${count(data.items, category)} kinds of ${category} need as many looks`,
      ),
    ),
  ];
}

function checkRanges(data: Data): Problem[] {
  const ranges = Object.values(data.ranges);
  const misplaced = DEPTHS.find(
    (depth) => ranges.filter((range) => isWithin(range.depths, depth)).length !== 1,
  );
  return [
    ...problemUnless(
      misplaced === undefined,
      ['ranges'],
      `depth ${misplaced} must be in exactly one range`,
    ),
    ...checkEntries(data.ranges, ['ranges'], (range, path) => [
      ...problemUnless(
        Object.values(range.weights).some(Boolean),
        [...path, 'weights'],
        'expected some weight above 0',
      ),
      ...checkEntries(range.quotas, [...path, 'quotas'], (quota, quotaPath) =>
        problemUnless(
          quota.depths?.every((depth) => isWithin(range.depths, depth)) ?? true,
          [...quotaPath, 'depths'],
          `expected depths within ${range.depths.join('-')}`,
        ),
      ),
    ]),
  ];
}

function checkRules({ rules, items, deal, monsters }: Data): Problem[] {
  const checkCarried = (id: string, path: Path): Problem[] =>
    problemUnless(
      !['gold', 'amulet'].includes(items[id]?.category),
      path,
      'that cannot go in a pack',
    );
  const empty = DEPTHS.find(
    (depth) => !Object.values(monsters).some(({ depths }) => isWithin(depths, depth)),
  );
  return [
    ...rules.hero.kit.flatMap((id) => checkCarried(id, ['rules', 'hero', 'kit'])),
    ...checkEntries(rules.lightKits, ['rules', 'lightKits'], (kit, path) =>
      kit.flatMap((id) => checkCarried(id, path)),
    ),
    ...deal.carried.flatMap(({ item }, place) =>
      checkCarried(item, ['deal', 'carried', place, 'item']),
    ),
    ...problemUnless(
      rules.gold.least <= rules.gold.most,
      ['rules', 'gold', 'least'],
      'that is above the most',
    ),
    ...problemUnless(
      rules.hunger.start <= rules.hunger.most,
      ['rules', 'hunger', 'start'],
      'that is above the most',
    ),
    ...problemUnless(empty === undefined, ['monsters'], `no monster lives on depth ${empty}`),
  ];
}

/** Each range needs a deal to fall back on. */
export function checkDeals(content: Content): Problem[] {
  return content.ranges.flatMap((range) => {
    const deal = fallbackDeal(content, range);
    if (Array.isArray(deal)) return [];
    const { quota, depth } = deal;
    if (quota === undefined) {
      return [
        {
          path: ['ranges', range.id, 'weights'],
          message: `no item with a weight is allowed on depth ${depth}`,
        },
      ];
    }
    const isAllowed = integersIn(quota.depths).some((each) =>
      quota.dealt.some((kind) => isWithin(kind.depths, each)),
    );
    const cause = isAllowed
      ? `no deal of ${content.deal.itemsPerLevel} items a level was found that holds ${quota.count} of these as well as the other quotas`
      : 'the tiers and depths of the items allow none of these';
    const message = `the quota cannot be met on depths ${quota.depths.join('-')}: ${cause}`;
    return [{ path: ['ranges', range.id, 'quotas', quota.id], message }];
  });
}

export function check(data: Data): Problem[] {
  return [
    ...Object.values(NAMED_STATUSES).flatMap((id) =>
      problemUnless(id in data.statuses, ['statuses', id], 'the rules need this status'),
    ),
    ...checkEntries(data.monsters, ['monsters'], ({ onHit }, path) =>
      checkEffects(data, onHit, 'monster', [...path, 'onHit']),
    ),
    ...checkEntries(data.traps, ['traps'], ({ effects }, path) =>
      checkEffects(data, effects, 'trap', [...path, 'effects']),
    ),
    ...checkItems(data),
    ...checkRanges(data),
    ...checkRules(data),
  ];
}
