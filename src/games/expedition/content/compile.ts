import {
  byId,
  compileTable,
  type Entry,
  NONE,
  type Override,
  type Resolved,
  resolverFor,
} from 'turnwright';
import { type CardType, EffectKind, Face, Moment, SUPPLIES } from './enums.ts';
import { type Data, type Effect, schema } from './schema.ts';
import { type CardTiming, SPECIAL, skillTiming, timingOf } from './timing.ts';

type CardData = Data['cards'][string];
type Side = 'basic' | 'powered';
type SiteData = Data['sites'][string];

/** A list of effects, named so that the arena can say which one is being resolved. */
export interface Script {
  readonly id: string;
  readonly index: number;
  readonly effects: readonly Effect[];
  /** The place of its first effect in `EFFECTS`. */
  readonly lead: number;
}

/** One way to play a card for its printed effect. */
export interface Option {
  readonly script: Script;
  readonly isPowered: boolean;
  /** The colour of mana that it takes, or `NONE`. */
  readonly mana: number;
  readonly needsStar: boolean;
  readonly leavesGame: boolean;
  readonly isPlayableAt: readonly boolean[];
}

export type Card = Entry &
  Override<
    CardData,
    { basic: Option[]; powered: Option[]; options: Option[]; isWound: boolean }
  > & {
    /** For each moment, the options that its timing allows. */
    readonly basicAt: Option[][];
    readonly poweredAt: Option[][];
  };
export type Skill = Entry & Override<Data['skills'][string], { option: Option }>;
export type Hero = Entry & Override<Data['heroes'][string], { deck: Card[] }>;
export type Enemy = Entry &
  Override<Data['enemies'][string], { blockNeeded: number; damage: number; isVenomous: boolean }>;
export type Terrain = Entry & Readonly<Data['terrain'][string]>;
export type Difficulty = Entry & Readonly<Data['difficulties'][string]>;
export type Ware = { readonly price: number; readonly script: Script };
export type SiteFight = Override<NonNullable<SiteData['fight']>, { enemies: Enemy[] }>;
export type Site = Entry &
  Override<
    SiteData,
    { fight: SiteFight | undefined; reward: Script; wares: Ware[]; isCity: boolean }
  >;
export type MapTile = Entry &
  Override<
    Resolved<Data['tiles'][string], { sites: Site; terrain: Terrain }>,
    { roamers: Enemy[][] }
  >;

export interface Level {
  readonly fame: number;
  readonly armour: number;
  readonly handLimit: number;
  readonly gains: Script;
}

export interface Content {
  readonly rules: Data['rules'];
  readonly difficulties: readonly Difficulty[];
  readonly cards: readonly Card[];
  readonly wound: Card;
  /** Every copy in each supply. */
  readonly supplies: readonly (readonly Card[])[];
  readonly heroes: readonly Hero[];
  readonly skills: readonly Skill[];
  /** Level 1 comes first. */
  readonly levels: readonly Level[];
  readonly enemies: readonly Enemy[];
  readonly sites: readonly Site[];
  readonly terrain: readonly Terrain[];
  readonly mapTiles: readonly MapTile[];
  readonly scripts: readonly Script[];
  /** Terrain to draw from, each as often as its weight. */
  readonly bags: { readonly passable: Terrain[]; readonly barriers: Terrain[] };
  readonly mana: { readonly isTakenAt: readonly boolean[] };
}

/** Numbers the lists of effects as the tables are compiled. */
class Scripts {
  readonly all: Script[] = [];

  constructor(private readonly rules: Data['rules']) {}

  add(id: string, effects: readonly Effect[]): Script {
    const lead = effects.length > 0 ? EffectKind[effects[0].kind] : NONE;
    this.all.push({ id, index: this.all.length, effects, lead });
    return this.all[this.all.length - 1];
  }

  option(id: string, effects: Effect[], timing: CardTiming, card?: CardData, side?: Side): Option {
    const isPowered = side === 'powered';
    const isSpell = card?.type === 'spell';
    return {
      script: this.add(`${id}.${effects[0].kind}`, effects),
      isPowered,
      mana: card?.colour !== undefined && (isPowered || isSpell) ? Face[card.colour] : NONE,
      needsStar: isSpell && isPowered,
      leavesGame: card?.type === 'artifact' && isPowered,
      isPlayableAt: timingOf(timing, effects[0].kind, this.rules),
    };
  }
}

function byMoment(options: readonly Option[]): Option[][] {
  return Object.values(Moment).map((moment) => options.filter((each) => each.isPlayableAt[moment]));
}

function compileCards(data: Data, scripts: Scripts): Card[] {
  return compileTable('cards', data.cards, (card, _, path) => {
    const optionsOn = (side: Side): Option[] =>
      card[side].map((each) => scripts.option(`${path}.${side}`, each, card, card, side));
    const [basic, powered] = [optionsOn('basic'), optionsOn('powered')];
    const { name, icon, type, colour, copies, playTiming, isAction, sideways } = card;
    const options = [...basic, ...powered];
    const isWound = type === 'wound';
    return {
      name,
      icon,
      type,
      colour,
      copies,
      playTiming,
      isAction,
      sideways,
      basic,
      powered,
      basicAt: byMoment(basic),
      poweredAt: byMoment(powered),
      options,
      isWound,
    };
  });
}

function compileLevels({ rules, levels }: Data, scripts: Scripts): Level[] {
  let { armour, handLimit } = rules;
  return [{ fame: 0, gains: [] }, ...levels].map((level: Data['levels'][number], place) => {
    armour = level.armour ?? armour;
    handLimit = level.handLimit ?? handLimit;
    return {
      fame: level.fame,
      armour,
      handLimit,
      gains: scripts.add(`level.${place + 1}`, level.gains),
    };
  });
}

function compileSites(data: Data, scripts: Scripts, groupOf: (group: string) => Enemy[]): Site[] {
  return compileTable('sites', data.sites, (site, id, path) => {
    const { name, icon, fight, extraCards, crystals, score } = site;
    return {
      name,
      icon,
      extraCards,
      crystals,
      score,
      fight: fight && { ...fight, enemies: groupOf(fight.group) },
      reward: scripts.add(`${path}.reward`, site.reward),
      wares: site.wares.map(({ price, effects }) => ({
        price,
        script: scripts.add(`${path}.wares.${effects[0].kind}`, effects),
      })),
      isCity: Object.values(data.tiles).some(({ centre }) => centre?.site === id),
    };
  });
}

export function compile(data: Data): Content {
  const { rules } = data;
  const resolve = resolverFor(schema, data);
  const scripts = new Scripts(rules);
  const cards = compileCards(data, scripts);
  const enemies = compileTable('enemies', data.enemies, (enemy) => ({
    ...enemy,
    blockNeeded: enemy.attack * (enemy.traits.includes('quick') ? 2 : 1),
    damage: enemy.attack * (enemy.traits.includes('savage') ? 2 : 1),
    isVenomous: enemy.traits.includes('venom'),
  }));
  const groupOf = (group: string): Enemy[] => enemies.filter((enemy) => enemy.group === group);
  const sites = compileSites(data, scripts, groupOf);
  const terrain = compileTable('terrain', data.terrain, ({ name, icon, cost, weight }) => ({
    name,
    icon,
    cost,
    weight,
  }));
  const bag = terrain.flatMap((each) => Array<Terrain>(each.weight).fill(each));
  const copiesOf = (type: CardType): Card[] =>
    cards.flatMap((card) => (card.type === type ? Array<Card>(card.copies).fill(card) : []));
  return {
    rules,
    difficulties: compileTable('difficulties', data.difficulties),
    cards,
    wound: cards.find(({ isWound }) => isWound) as Card,
    supplies: SUPPLIES.map(copiesOf),
    heroes: compileTable('heroes', data.heroes, (hero) => ({
      ...hero,
      deck: [...copiesOf('basic'), ...hero.cards.map((id) => byId(cards, id))],
    })),
    skills: compileTable('skills', data.skills).map((skill) => ({
      ...skill,
      option: scripts.option(skill.path, skill.effects, skillTiming(skill.effects)),
    })),
    levels: compileLevels(data, scripts),
    enemies,
    sites,
    terrain,
    mapTiles: compileTable(
      'tiles',
      resolve('tiles', { sites, terrain }),
      ({ centre, ...tile }) => ({
        ...tile,
        centre,
        roamers: tile.roamers.map(groupOf),
      }),
    ),
    scripts: scripts.all,
    bags: { passable: bag.filter(({ cost }) => cost), barriers: bag.filter(({ cost }) => !cost) },
    mana: { isTakenAt: timingOf(SPECIAL, 'mana', rules) },
  };
}
