import { checkReference, type Problem, unless } from '../../../engine/content/tables.ts';
import type { Path } from '../../../engine/content/tree.ts';
import { compile, isWithin, NAMED_STATUSES, numbersIn } from './compile.ts';
import { proofFor } from './deal.ts';
import { type Data, DEALT, DEEPEST, type EffectData, MAGIC } from './schema.ts';

type Source = 'used' | 'scroll' | 'aimed' | 'trap' | 'monster';

const DEPTHS = numbersIn([1, DEEPEST]);

/** Effects that need something which only some sources give: a choice, a victim or a thief. */
const ONLY_FROM: Partial<Record<EffectData['kind'], readonly Source[]>> = {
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
  source: Source,
  path: Path,
): Problem[] {
  return effects.flatMap((effect, place) => [
    ...('status' in effect
      ? checkReference('status', data.statuses, effect.status, [...path, place, 'status'])
      : []),
    ...unless(
      ONLY_FROM[effect.kind]?.includes(source) ?? true,
      [...path, place, 'kind'],
      `"${effect.kind}" cannot work from here`,
    ),
    ...unless(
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
    ...Object.entries(data.items).flatMap(([id, item]) => {
      const path = ['items', id];
      if (item.category === 'light') {
        return [
          ...unless(
            item.fuel !== undefined || (item.radius !== undefined && item.holds === undefined),
            path,
            'oil and lanterns need fuel',
          ),
          ...unless(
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
      unless(
        count(data.items, category) === 1,
        ['items'],
        `expected one item of the category ${category}`,
      ),
    ),
    ...MAGIC.flatMap((category) => {
      const [[, usual] = [], ...others] = Object.entries(data.items).filter(
        ([, item]) => item.category === category,
      );
      return others.flatMap(([id, { weight }]) =>
        unless(
          weight === usual?.weight,
          ['items', id, 'weight'],
          `every ${category} must weigh the same, ${usual?.weight}, or its weight would name it`,
        ),
      );
    }),
    ...MAGIC.flatMap((category) =>
      unless(
        count(data.looks, category) >= count(data.items, category),
        ['looks'],
        `${count(data.items, category)} kinds of ${category} need as many looks`,
      ),
    ),
  ];
}

function checkRanges(data: Data): Problem[] {
  const names = Object.entries(data.items)
    .filter(([, item]) => DEALT.some((category) => category === item.category))
    .flatMap(([id, item]) => [id, item.category, ...item.tags]);
  const known = Object.fromEntries(names.map((name) => [name, true]));
  const ranges = Object.entries(data.ranges);
  const stray = DEPTHS.find(
    (depth) => ranges.filter(([, range]) => isWithin(range.depths, depth)).length !== 1,
  );
  return [
    ...unless(stray === undefined, ['ranges'], `depth ${stray} must be in exactly one range`),
    ...ranges.flatMap(([id, range]) => [
      ...unless(
        Object.values(range.weights).some(Boolean),
        ['ranges', id, 'weights'],
        'expected some weight above 0',
      ),
      ...Object.entries(range.quotas).flatMap(([name, quota]) => {
        const path = ['ranges', id, 'quotas', name];
        return [
          ...quota.of.flatMap((each) =>
            checkReference('category, tag or item', known, each, [...path, 'of']),
          ),
          ...unless(
            quota.depths?.every((depth) => isWithin(range.depths, depth)) ?? true,
            [...path, 'depths'],
            `expected depths within ${range.depths.join('-')}`,
          ),
        ];
      }),
    ]),
  ];
}

function checkRules({ rules, items, deal, monsters }: Data): Problem[] {
  const checkCarried = (id: string, path: Path): Problem[] => [
    ...checkReference('item', items, id, path),
    ...unless(!['gold', 'amulet'].includes(items[id]?.category), path, 'that cannot go in a pack'),
  ];
  const empty = DEPTHS.find(
    (depth) => !Object.values(monsters).some(({ depths }) => isWithin(depths, depth)),
  );
  return [
    ...rules.hero.kit.flatMap((id) => checkCarried(id, ['rules', 'hero', 'kit'])),
    ...Object.entries(rules.lightKits).flatMap(([name, kit]) =>
      kit.flatMap((id) => checkCarried(id, ['rules', 'lightKits', name])),
    ),
    ...deal.carried.flatMap(({ item }, place) =>
      checkCarried(item, ['deal', 'carried', place, 'item']),
    ),
    ...unless(
      rules.gold.least <= rules.gold.most,
      ['rules', 'gold', 'least'],
      'that is above the most',
    ),
    ...unless(
      rules.hunger.start <= rules.hunger.most,
      ['rules', 'hunger', 'start'],
      'that is above the most',
    ),
    ...unless(empty === undefined, ['monsters'], `no monster lives on depth ${empty}`),
  ];
}

function checkDeal(data: Data): Problem[] {
  const content = compile(data);
  return content.ranges.flatMap((range) => {
    const proof = proofFor(content, range);
    if (Array.isArray(proof)) return [];
    const { quota, depth } = proof;
    if (quota === undefined) {
      return [
        {
          path: ['ranges', range.id, 'weights'],
          message: `no item with a weight is allowed on depth ${depth}`,
        },
      ];
    }
    const isAllowed = numbersIn(quota.depths).some((each) =>
      quota.dealt.some((kind) => isWithin(kind.depths, each)),
    );
    const cause = isAllowed
      ? `no deal of ${data.deal.itemsPerLevel} items a level was found that holds ${quota.count} of these as well as the other quotas`
      : 'the tiers and depths of the items allow none of these';
    const message = `the quota cannot be met on depths ${quota.depths.join('-')}: ${cause}`;
    return [{ path: ['ranges', range.id, 'quotas', quota.id], message }];
  });
}

export function check(data: Data): Problem[] {
  const problems = [
    ...Object.values(NAMED_STATUSES).flatMap((id) =>
      unless(id in data.statuses, ['statuses', id], 'the rules need this status'),
    ),
    ...Object.entries(data.statuses).flatMap(([id, { undoes }]) =>
      undoes ? checkReference('status', data.statuses, undoes, ['statuses', id, 'undoes']) : [],
    ),
    ...Object.entries(data.monsters).flatMap(([id, { onHit }]) =>
      checkEffects(data, onHit, 'monster', ['monsters', id, 'onHit']),
    ),
    ...Object.entries(data.traps).flatMap(([id, { effects }]) =>
      checkEffects(data, effects, 'trap', ['traps', id, 'effects']),
    ),
    ...checkItems(data),
    ...checkRanges(data),
    ...checkRules(data),
  ];
  return problems.length > 0 ? problems : checkDeal(data);
}
