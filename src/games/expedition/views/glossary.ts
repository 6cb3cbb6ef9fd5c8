import { keyById, memoizeByContent } from '../../../engine/content/tables.ts';
import { NONE } from '../../../engine/state/fields.ts';
import { plural } from '../../../engine/util/words.ts';
import type { Card, Content, Option, Terrain } from '../content/compile.ts';
import { FACES, type FaceName } from '../content/enums.ts';
import { HEXES, HEXES_IN } from '../content/layout.ts';
import {
  effectsPhrase,
  effectsText,
  enemyText,
  siteText,
  skillText,
  timingText,
} from '../content/wording.ts';
import type { CardInfo, Described, Glossary, SideInfo } from '../view.ts';

export function manaFor({ mana, needsStar }: Option): FaceName[] {
  return [...(mana === NONE ? [] : [FACES[mana]]), ...(needsStar ? (['star'] as const) : [])];
}

function sideOf(options: readonly Option[]): SideInfo {
  return {
    options: options.map(({ script: { effects } }) => ({
      lead: effects[0].kind,
      text: effectsText(effects),
    })),
    mana: options.length > 0 ? manaFor(options[0]) : [],
  };
}

function cardInfo(card: Card): CardInfo {
  const { id, name, icon, type, colour, playTiming } = card;
  const [basic, powered] = [card.basic, card.powered].map(sideOf);
  const sideText = ({ options }: SideInfo): string => options.map(({ text }) => text).join(' or ');
  const text = card.isWound
    ? 'It cannot be played, and leaves your hand only by rest or healing.'
    : `${sideText(basic)}. Powered: ${sideText(powered)}${type === 'artifact' ? ', and it leaves the game' : ''}.`;
  const when = timingText(card);
  return { id, name, icon, text, type, colour, playTiming, when, basic, powered };
}

function terrainText({ cost }: Terrain): string {
  if (cost === undefined) return 'It cannot be crossed.';
  return cost.day === cost.night
    ? `Move ${cost.day}.`
    : `Move ${cost.day} by day, ${cost.night} by night.`;
}

function levelsText({ levels }: Content): string {
  return levels
    .slice(1)
    .map((level, index) => {
      const gains = [
        effectsPhrase(level.gains.effects),
        level.armour === levels[index].armour ? '' : `armour ${level.armour}`,
        level.handLimit === levels[index].handLimit ? '' : `hand limit ${level.handLimit}`,
      ];
      return `At ${level.fame} fame: ${gains.filter(Boolean).join(', ')}.`;
    })
    .join(' ');
}

function help(content: Content): Glossary['help'] {
  const { rules } = content;
  const entries = [
    [
      'medieval-gate',
      'The goal',
      `Reveal tiles until you find the city, and defeat all its defenders within ${plural(rules.rounds.length, 'round')}. A round ends when your turns or your cards run out; only then is your deck shuffled.`,
    ],
    [
      'boot-prints',
      'A turn',
      'First move, then take one action. Move and Influence are lost when movement ends. Or rest for the whole turn: discard one card and any wounds.',
    ],
    [
      'card-play',
      'Cards',
      'Play a card for its basic effect, power it with mana of its colour, or turn it sideways for 1 Move, Influence, Block or Attack. A spell takes mana even for its basic effect, and a star too when powered, at night. A powered artifact leaves the game.',
    ],
    [
      'crystal-growth',
      'Mana',
      `Take one die a turn; by day a star is any colour. Crystals keep, up to ${rules.mostCrystals} of each colour.`,
    ],
    [
      'treasure-map',
      'The map',
      `A reveal costs ${rules.revealCost} Move and gives ${rules.revealFame} fame. Stepping between two hexes that both touch a roamer sets off its ambush, unless you pay its fame in Influence.`,
    ],
    [
      'crossed-swords',
      'Fights',
      'Match an enemy’s armour with Ranged or Siege to defeat it before it strikes; only Siege passes walls. Match its attack with Block, or take that attack divided by your armour in wounds. Then match its armour with Attack. A hand limit’s worth of wounds knocks you out.',
    ],
    ['laurels', 'Levels', levelsText(content)],
  ];
  return entries.map(([icon, name, text]) => ({ icon, name, text }));
}

function describe<Each extends Omit<Described, 'text'>>(
  entries: readonly Each[],
  textOf: (entry: Each) => string,
): Record<string, Described> {
  return keyById(
    entries.map((each) => ({ id: each.id, name: each.name, icon: each.icon, text: textOf(each) })),
  );
}

export const glossaryOf: (content: Content) => Glossary = memoizeByContent((content: Content) => ({
  cards: keyById(content.cards.map(cardInfo)),
  enemies: keyById(
    content.enemies.map((enemy) => {
      const { id, name, icon, armour, attack, fame, traits } = enemy;
      return { id, name, icon, armour, attack, fame, traits, text: enemyText(enemy) };
    }),
  ),
  sites: describe(content.sites, siteText),
  terrain: describe(content.terrain, terrainText),
  skills: describe(content.skills, skillText),
  heroes: describe(content.heroes, () => ''),
  places: HEXES.names.map((_, hex) => ({ q: HEXES.q[hex], r: HEXES.r[hex] })),
  slots: HEXES_IN,
  rounds: content.rules.rounds,
  wound: content.wound.id,
  help: help(content),
}));
