import { checkEntries, checkPickable, type Path, type Problem, problemUnless } from 'turnwright';
import { CT_CAP } from 'turnwright/systems';
import { checkMap } from './maps.ts';
import type { AbilityData, Data } from './schema.ts';

/** The value of the option `map` that asks for a new map from the seed. */
export const GENERATED = 'generated';

function canHitUser({ aim, range, area }: AbilityData): boolean {
  if (area) return area.hits !== 'foes' && range[0] <= area.radius;
  return aim !== 'foe' && aim !== 'empty' && range[0] === 0;
}

function checkEffect(ability: AbilityData, index: number, path: Path): Problem[] {
  const effect = ability.effects[index];
  const { aim, area, range, slot, effects } = ability;
  switch (effect.kind) {
    case 'step':
      return [
        ...problemUnless(
          aim === 'empty' && range[1] === 1,
          path,
          'a step aims at an empty square at range 1',
        ),
        ...problemUnless(
          slot === 'primary' || effects.length === 1,
          path,
          "a free step must be the cantrip's whole effect",
        ),
      ];
    case 'spikes':
    case 'smoke':
      return problemUnless(aim === 'empty', path, `${effect.kind} must aim at an empty square`);
    case 'push':
    case 'pull':
      return problemUnless(
        !area && aim !== 'empty' && !canHitUser(ability),
        path,
        `a ${effect.kind} aims at one other unit`,
      );
    default:
      return [
        ...problemUnless(
          aim !== 'empty' || area !== undefined,
          path,
          'there is nobody on an empty square',
        ),
        ...problemUnless(
          effect.kind !== 'ct' || !canHitUser(ability),
          path,
          'a CT change may never fall on the acting unit',
        ),
      ];
  }
}

function checkAbility(ability: AbilityData, path: Path): Problem[] {
  const { slot, cost, aim, range, area } = ability;
  return [
    ...(slot === 'primary'
      ? problemUnless(
          cost >= 1 && cost <= CT_CAP,
          [...path, 'cost'],
          `a primary must cost from 1 to ${CT_CAP}, not ${cost}`,
        )
      : problemUnless(cost === 0, [...path, 'cost'], `a cantrip must cost 0, not ${cost}`)),
    ...problemUnless(
      range[0] <= range[1],
      [...path, 'range'],
      'expected the nearest distance first',
    ),
    ...problemUnless(
      (aim === 'self') === (range[1] === 0),
      [...path, 'range'],
      aim === 'self'
        ? 'an ability aimed at its user has no range'
        : 'expected a range such as [1, 3]',
    ),
    ...problemUnless(
      aim !== 'square' || area !== undefined,
      [...path, 'aim'],
      'aiming at a square needs an area',
    ),
    ...ability.effects.flatMap((_, at) => checkEffect(ability, at, [...path, 'effects', at])),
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
          ...problemUnless(
            data.abilities[id].slot === slot,
            [...path, at],
            `"${id}" is not a ${slot}`,
          ),
          ...problemUnless(ids.indexOf(id) === at, [...path, at], `"${id}" is listed twice`),
        ]
      : [],
  );
}

function checkGlyphs({ terrain }: Data): Problem[] {
  const glyphs = Object.values(terrain).map(({ glyph }) => glyph);
  return Object.entries(terrain).flatMap(([id, { glyph }], index) =>
    problemUnless(glyphs.indexOf(glyph) === index, ['terrain', id, 'glyph'], `"${glyph}" is taken`),
  );
}

function checkGenerator({ generator, terrain }: Data): Problem[] {
  return (['ground', 'road', 'river', 'filler'] as const).flatMap((role) => {
    const id = generator[role];
    if (!Object.hasOwn(terrain, id)) return [];
    const mustBlock = role === 'filler';
    const blocks = terrain[id].stepCost === 'impassable';
    return problemUnless(
      blocks === mustBlock,
      ['generator', role],
      `"${id}" must be ${mustBlock ? 'impassable' : 'passable'}`,
    );
  });
}

/** What the schema cannot say, such as the rules that keep every turn finite. */
export function check(data: Data): Problem[] {
  const { startingCt } = data.rules;
  return [
    ...problemUnless(
      startingCt[0] <= startingCt[1],
      ['rules', 'startingCt'],
      'expected the lowest first',
    ),
    ...checkGlyphs(data),
    ...checkGenerator(data),
    ...checkEntries(data.abilities, ['abilities'], checkAbility),
    ...checkEntries(data.classes, ['classes'], ({ primaries, cantrips }, path) => [
      ...checkSlot(data, primaries, 'primary', [...path, 'primaries']),
      ...checkSlot(data, cantrips, 'cantrip', [...path, 'cantrips']),
    ]),
    ...checkEntries(data.maps, ['maps'], (map, path) => checkMap(data, map, path)),
    ...(['maps', 'classes', 'objectives'] as const).flatMap((table) =>
      checkPickable(table, data[table], GENERATED),
    ),
  ];
}
