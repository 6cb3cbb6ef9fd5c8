import { keyById, memoizeByContent, NONE } from 'turnwright';
import type { Card, Content, Option, Terrain } from '../content/compile.ts';
import { FACES, type FaceName } from '../content/enums.ts';
import { HEXES, HEXES_IN } from '../content/layout.ts';
import { effectsText, enemyText, siteText, skillText, timingText } from '../content/wording.ts';
import type { CardInfo, Described, Glossary, SideInfo } from '../view.ts';
import { helpOf, levelGains, termsOf } from './help.ts';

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
  levels: levelGains(content),
  help: helpOf(content),
  terms: termsOf(content),
}));
