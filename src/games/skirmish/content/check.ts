import { checkReference, type Problem, unless } from '../../../engine/content/tables.ts';
import type { Path } from '../../../engine/content/tree.ts';
import { checkPickable } from '../../../engine/options.ts';
import { CT_CAP } from '../../../systems/ct.ts';
import { checkMap } from './maps.ts';
import type { AbilityData, Data } from './schema.ts';

/** The value of the option `map` that asks for a new map from the seed. */
export const GENERATED = 'generated';

function canHitUser({ aim, range, area }: AbilityData): boolean {
  if (area) return area.hits !== 'foes' && range[0] <= area.radius;
  return aim !== 'foe' && aim !== 'empty' && range[0] === 0;
}

function checkEffect(data: Data, ability: AbilityData, index: number, path: Path): Problem[] {
  const effect = ability.effects[index];
  const { aim, area, range, slot, effects } = ability;
  switch (effect.kind) {
    case 'step':
      return [
        ...unless(
          aim === 'empty' && range[1] === 1,
          path,
          'a step aims at an empty square at range 1',
        ),
        ...unless(
          slot === 'primary' || effects.length === 1,
          path,
          "a free step must be the cantrip's whole effect",
        ),
      ];
    case 'spikes':
    case 'smoke':
      return unless(aim === 'empty', path, `${effect.kind} must aim at an empty square`);
    case 'push':
    case 'pull':
      return unless(
        !area && aim !== 'empty' && !canHitUser(ability),
        path,
        `a ${effect.kind} aims at one other unit`,
      );
    default:
      return [
        ...unless(
          aim !== 'empty' || area !== undefined,
          path,
          'there is nobody on an empty square',
        ),
        ...(effect.kind === 'status'
          ? checkReference('status', data.statuses, effect.status, [...path, 'status'])
          : []),
        ...unless(
          effect.kind !== 'ct' || !canHitUser(ability),
          path,
          'a CT change may never fall on the acting unit',
        ),
      ];
  }
}

function checkAbility(data: Data, ability: AbilityData, path: Path): Problem[] {
  const { slot, cost, aim, range, area } = ability;
  return [
    ...(slot === 'primary'
      ? unless(
          cost >= 1 && cost <= CT_CAP,
          [...path, 'cost'],
          `a primary must cost from 1 to ${CT_CAP}, not ${cost}`,
        )
      : unless(cost === 0, [...path, 'cost'], `a cantrip must cost 0, not ${cost}`)),
    ...unless(range[0] <= range[1], [...path, 'range'], 'expected the nearest distance first'),
    ...unless(
      (aim === 'self') === (range[1] === 0),
      [...path, 'range'],
      aim === 'self'
        ? 'an ability aimed at its user has no range'
        : 'expected a range such as [1, 3]',
    ),
    ...unless(
      aim !== 'square' || area !== undefined,
      [...path, 'aim'],
      'aiming at a square needs an area',
    ),
    ...ability.barredBy.flatMap((id, at) =>
      checkReference('status', data.statuses, id, [...path, 'barredBy', at]),
    ),
    ...ability.effects.flatMap((_, at) => checkEffect(data, ability, at, [...path, 'effects', at])),
  ];
}

function checkSlot(
  data: Data,
  ids: readonly string[],
  slot: AbilityData['slot'],
  path: Path,
): Problem[] {
  return ids.flatMap((id, at) =>
    Object.hasOwn(data.abilities, id)
      ? [
          ...unless(data.abilities[id].slot === slot, [...path, at], `"${id}" is not a ${slot}`),
          ...unless(ids.indexOf(id) === at, [...path, at], `"${id}" is listed twice`),
        ]
      : checkReference('ability', data.abilities, id, [...path, at]),
  );
}

function checkTerrain({ terrain, statuses }: Data): Problem[] {
  const glyphs = Object.values(terrain).map(({ glyph }) => glyph);
  return Object.entries(terrain).flatMap(([id, { glyph, quenches }], index) => [
    ...unless(glyphs.indexOf(glyph) === index, ['terrain', id, 'glyph'], `"${glyph}" is taken`),
    ...quenches.flatMap((each, at) =>
      checkReference('status', statuses, each, ['terrain', id, 'quenches', at]),
    ),
  ]);
}

function checkGenerator({ generator, terrain }: Data): Problem[] {
  const roles = (['ground', 'road', 'river', 'filler'] as const).flatMap((role) => {
    const id = generator[role];
    const path = ['generator', role];
    if (!Object.hasOwn(terrain, id)) return checkReference('terrain', terrain, id, path);
    const mustBlock = role === 'filler';
    const blocks = terrain[id].stepCost === 'impassable';
    return unless(
      blocks === mustBlock,
      path,
      `"${id}" must be ${mustBlock ? 'impassable' : 'passable'}`,
    );
  });
  const patches = generator.patches.flatMap((patch, at) =>
    checkReference('terrain', terrain, patch.terrain, ['generator', 'patches', at, 'terrain']),
  );
  return [...roles, ...patches];
}

/** What the schema cannot say: references, and the rules that keep every turn finite. */
export function check(data: Data): Problem[] {
  const { startingCt, bracedStatus } = data.rules;
  return [
    ...unless(startingCt[0] <= startingCt[1], ['rules', 'startingCt'], 'expected the lowest first'),
    ...checkReference('status', data.statuses, bracedStatus, ['rules', 'bracedStatus']),
    ...checkTerrain(data),
    ...checkGenerator(data),
    ...Object.entries(data.abilities).flatMap(([id, each]) =>
      checkAbility(data, each, ['abilities', id]),
    ),
    ...Object.entries(data.classes).flatMap(([id, { primaries, cantrips }]) => [
      ...checkSlot(data, primaries, 'primary', ['classes', id, 'primaries']),
      ...checkSlot(data, cantrips, 'cantrip', ['classes', id, 'cantrips']),
    ]),
    ...Object.entries(data.maps).flatMap(([id, map]) => checkMap(data, map, ['maps', id])),
    ...(['maps', 'classes', 'objectives'] as const).flatMap((table) =>
      checkPickable(table, data[table], GENERATED),
    ),
  ];
}
