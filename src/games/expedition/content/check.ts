import {
  checkEntries,
  checkPickable,
  type Path,
  type Problem,
  problemUnless,
  sumOf,
} from 'turnwright';
import { SLOT_NAMES } from './layout.ts';
import { type Data, type Effect, HEXES_IN_A_TILE, MAX_CARDS, MAX_HEROES } from './schema.ts';
import { heals, timingOf } from './timing.ts';

function checkLeads(options: readonly Effect[][], path: Path): Problem[] {
  const leads = new Set(options.map(([{ kind }]) => kind));
  return problemUnless(
    leads.size === options.length,
    path,
    'each must begin with a different effect',
  );
}

/** An enemy of the fight in hand must not vanish from under it, so this takes the action. */
function checkNoSmite(effects: readonly Effect[], path: Path): Problem[] {
  return problemUnless(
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
    ...problemUnless(
      !isWound || options.length + card.sideways === 0,
      path,
      'a wound has no use: no effects, and sideways 0',
    ),
    ...problemUnless(
      (card.colour !== undefined) === isColoured,
      [...path, 'colour'],
      'actions and spells have a colour; artifacts and wounds have none',
    ),
    ...problemUnless(
      !options.some(heals) || card.playTiming === 'anytime',
      timing,
      'a card that heals must be anytime',
    ),
    ...problemUnless(
      !card.isAction || card.playTiming === 'action_phase',
      timing,
      'a card that is an action must be action_phase',
    ),
    ...(card.isAction ? [] : checkNoSmite(options.flat(), path)),
    ...(['basic', 'powered'] as const).flatMap((side) => [
      ...checkLeads(card[side], [...path, side]),
      ...card[side].flatMap(([{ kind }], at) =>
        problemUnless(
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
    ...checkEntries(data.cards, ['cards'], (card, path) => checkCard(data, card, path)),
    ...problemUnless(
      cards.filter(({ type }) => type === 'wound').length === 1,
      ['cards'],
      'exactly one card must be the wound',
    ),
    ...problemUnless(copies <= MAX_CARDS, ['cards'], `a game has at most ${MAX_CARDS} cards`),
    ...checkEntries(data.skills, ['skills'], ({ effects }, path) => checkNoSmite(effects, path)),
    ...checkPickable('heroes', data.heroes),
    ...checkEntries(data.heroes, ['heroes'], (hero, path) =>
      hero.cards.flatMap((card, at) =>
        problemUnless(
          data.cards[card]?.type !== 'wound',
          [...path, 'cards', at],
          'a hero sets out unwounded',
        ),
      ),
    ),
  ];
}

function checkMap(data: Data): Problem[] {
  const tiles = Object.values(data.tiles);
  const cities = tiles.flatMap(({ centre, heroes }) => (centre ? [{ ...centre, heroes }] : []));
  return [
    ...problemUnless(
      Object.values(data.terrain).some(({ cost, weight }) => cost && weight > 0),
      ['terrain'],
      'some passable terrain needs a weight',
    ),
    ...problemUnless(
      tiles.length < SLOT_NAMES.length,
      ['tiles'],
      `the table has room for ${SLOT_NAMES.length - 1} tiles`,
    ),
    ...problemUnless(
      cities.length === 1 &&
        cities[0].heroes === 1 &&
        data.sites[cities[0].site]?.fight?.by === 'assault',
      ['tiles'],
      'exactly one tile, used with 1 hero, must have a centre: the city, taken by assault',
    ),
    ...checkEntries(data.tiles, ['tiles'], ({ sites, roamers }, path) => [
      ...problemUnless(
        sites.length + roamers.length < HEXES_IN_A_TILE,
        path,
        `a tile has room for ${HEXES_IN_A_TILE - 1} sites and roamers`,
      ),
      ...sites.flatMap((site, at) =>
        problemUnless(site !== cities[0]?.site, [...path, 'sites', at], 'there is only one city'),
      ),
    ]),
    ...checkEntries(data.sites, ['sites'], ({ wares }, path) => [
      ...checkLeads(
        wares.map(({ effects }) => effects),
        [...path, 'wares'],
      ),
      ...problemUnless(
        wares.every(({ effects }) => effects.every(({ kind }) => kind !== 'influence')),
        [...path, 'wares'],
        'Influence cannot be bought',
      ),
    ]),
  ];
}

export function check(data: Data): Problem[] {
  const { turnsPerRound } = data.rules;
  return [
    ...checkCards(data),
    ...checkMap(data),
    ...data.levels.flatMap(({ fame }, at) =>
      problemUnless(
        at === 0 || fame > data.levels[at - 1].fame,
        ['levels', at, 'fame'],
        'each level needs more fame than the last',
      ),
    ),
    ...checkEntries(data.difficulties, ['difficulties'], ({ turns }, path) =>
      problemUnless(turnsPerRound + turns > 0, [...path, 'turns'], 'this leaves a round no turns'),
    ),
  ];
}
