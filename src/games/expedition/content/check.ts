import { checkReference, type Problem, unless } from '../../../engine/content/tables.ts';
import type { Path } from '../../../engine/content/tree.ts';
import { checkPickable } from '../../../engine/options.ts';
import { sumOf } from '../../../engine/util/lists.ts';
import { SLOT_NAMES } from './layout.ts';
import { type Data, type Effect, HEXES_IN_A_TILE, MAX_CARDS, MAX_HEROES } from './schema.ts';
import { heals, timingOf } from './timing.ts';

function checkLeads(options: readonly Effect[][], path: Path): Problem[] {
  const leads = new Set(options.map(([{ kind }]) => kind));
  return unless(leads.size === options.length, path, 'each must begin with a different effect');
}

/** An enemy of the fight in hand must not vanish from under it, so this takes the action. */
function checkNoSmite(effects: readonly Effect[], path: Path): Problem[] {
  return unless(
    effects.every(({ kind }) => kind !== 'smite'),
    path,
    'only a card that is an action can smite',
  );
}

function checkCard({ rules }: Data, card: Data['cards'][string], path: Path): Problem[] {
  const options = [...card.basic, ...card.powered];
  const isWound = card.type === 'wound';
  const isColoured = !isWound && card.type !== 'artifact';
  const timing = [...path, 'playTiming'];
  return [
    ...unless(
      !isWound || options.length + card.sideways === 0,
      path,
      'a wound has no use: no effects, and sideways 0',
    ),
    ...unless(
      (card.colour !== undefined) === isColoured,
      [...path, 'colour'],
      'actions and spells have a colour; artifacts and wounds have none',
    ),
    ...unless(
      !options.some(heals) || card.playTiming === 'anytime',
      timing,
      'a card that heals must be anytime',
    ),
    ...unless(
      !card.isAction || card.playTiming === 'action_phase',
      timing,
      'a card that is an action must be action_phase',
    ),
    ...(card.isAction ? [] : checkNoSmite(options.flat(), path)),
    ...(['basic', 'powered'] as const).flatMap((side) => [
      ...checkLeads(card[side], [...path, side]),
      ...card[side].flatMap(([{ kind }], at) =>
        unless(
          timingOf(card, kind, rules).includes(true),
          [...path, side, at],
          `${kind} could never be played with the timing ${card.playTiming}`,
        ),
      ),
    ]),
  ];
}

function checkCards(data: Data): Problem[] {
  const cards = Object.values(data.cards);
  const copies = sumOf(cards, (card) => card.copies * (card.type === 'basic' ? MAX_HEROES : 1));
  return [
    ...Object.entries(data.cards).flatMap(([id, card]) => checkCard(data, card, ['cards', id])),
    ...unless(
      cards.filter(({ type }) => type === 'wound').length === 1,
      ['cards'],
      'exactly one card must be the wound',
    ),
    ...unless(copies <= MAX_CARDS, ['cards'], `a game has at most ${MAX_CARDS} cards`),
    ...Object.entries(data.skills).flatMap(([id, { effects }]) =>
      checkNoSmite(effects, ['skills', id]),
    ),
    ...checkPickable('heroes', data.heroes),
    ...Object.entries(data.heroes).flatMap(([id, hero]) => [
      ...hero.cards.flatMap((card, at) => [
        ...checkReference('card', data.cards, card, ['heroes', id, 'cards', at]),
        ...unless(
          data.cards[card]?.type !== 'wound',
          ['heroes', id, 'cards', at],
          'a hero sets out unwounded',
        ),
      ]),
    ]),
  ];
}

function checkMap(data: Data): Problem[] {
  const groups = Object.fromEntries(Object.values(data.enemies).map(({ group }) => [group, true]));
  const passable = Object.fromEntries(Object.entries(data.terrain).filter(([, { cost }]) => cost));
  const tiles = Object.values(data.tiles);
  const cities = tiles.flatMap(({ centre, heroes }) => (centre ? [{ ...centre, heroes }] : []));
  return [
    ...data.rules.home.flatMap((id, at) =>
      checkReference('passable terrain', passable, id, ['rules', 'home', at]),
    ),
    ...unless(
      Object.values(passable).some(({ weight }) => weight > 0),
      ['terrain'],
      'some passable terrain needs a weight',
    ),
    ...unless(
      tiles.length < SLOT_NAMES.length,
      ['tiles'],
      `the table has room for ${SLOT_NAMES.length - 1} tiles`,
    ),
    ...unless(
      cities.length === 1 &&
        cities[0].heroes === 1 &&
        data.sites[cities[0].site]?.fight?.by === 'assault',
      ['tiles'],
      'exactly one tile, used with 1 hero, must have a centre: the city, taken by assault',
    ),
    ...Object.entries(data.tiles).flatMap(([id, { centre, sites, roamers }]) => [
      ...unless(
        sites.length + roamers.length < HEXES_IN_A_TILE,
        ['tiles', id],
        `a tile has room for ${HEXES_IN_A_TILE - 1} sites and roamers`,
      ),
      ...(centre
        ? checkReference('passable terrain', passable, centre.terrain, [
            'tiles',
            id,
            'centre',
            'terrain',
          ])
        : []),
      ...sites.flatMap((site, at) => [
        ...checkReference('site', data.sites, site, ['tiles', id, 'sites', at]),
        ...unless(site !== cities[0]?.site, ['tiles', id, 'sites', at], 'there is only one city'),
      ]),
      ...roamers.flatMap((group, at) =>
        checkReference('group', groups, group, ['tiles', id, 'roamers', at]),
      ),
    ]),
    ...Object.entries(data.sites).flatMap(([id, { fight, wares }]) => [
      ...(fight
        ? checkReference('group', groups, fight.group, ['sites', id, 'fight', 'group'])
        : []),
      ...checkLeads(
        wares.map(({ effects }) => effects),
        ['sites', id, 'wares'],
      ),
      ...unless(
        wares.every(({ effects }) => effects.every(({ kind }) => kind !== 'influence')),
        ['sites', id, 'wares'],
        'Influence cannot be bought',
      ),
    ]),
  ];
}

export function check(data: Data): Problem[] {
  const { city, turnsPerRound } = data.rules;
  return [
    ...checkCards(data),
    ...checkMap(data),
    ...checkReference('enemy', data.enemies, city.leader, ['rules', 'city', 'leader']),
    ...city.guards.flatMap((id, at) =>
      checkReference('enemy', data.enemies, id, ['rules', 'city', 'guards', at]),
    ),
    ...data.levels.flatMap(({ fame }, at) =>
      unless(
        at === 0 || fame > data.levels[at - 1].fame,
        ['levels', at, 'fame'],
        'each level needs more fame than the last',
      ),
    ),
    ...Object.entries(data.difficulties).flatMap(([id, { turns }]) =>
      unless(
        turnsPerRound + turns > 0,
        ['difficulties', id, 'turns'],
        'this leaves a round no turns',
      ),
    ),
  ];
}
