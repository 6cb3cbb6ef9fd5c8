import { capitalize, listed, plural, signed } from 'turnwright';
import { type LogLine, required } from 'turnwright/kit';
import type { ExpeditionEvent, ExpeditionView, FightView } from '../view.ts';
import { FACE_ICONS, heroAt, hexAt } from './lookup.ts';

type HeroEvent = Extract<ExpeditionEvent, { seat: number }>;

const CAUSES: Partial<Record<FightView['cause'], string>> = {
  assault: 'Assaults the walls.',
  ambush: 'Is ambushed.',
  challenge: 'Issues a challenge.',
  explore: 'Ventures inside.',
  burn: 'Sets it alight.',
};

function wounds(count: number): string {
  return plural(count, 'wound');
}

export function optionText(
  { glossary }: ExpeditionView,
  card: string,
  isPowered: boolean,
  lead: string,
): string {
  const { options } = glossary.cards[card][isPowered ? 'powered' : 'basic'];
  return options.find((option) => option.lead === lead)?.text ?? '';
}

export function cardName({ glossary }: ExpeditionView, card: string): string {
  return card === glossary.wound ? 'a wound' : glossary.cards[card].name;
}

export function placeName(view: ExpeditionView, hex: number): string {
  const { sites, terrain, enemies } = view.glossary;
  const ground = hexAt(view, hex);
  if (ground?.roamer !== undefined) return enemies[ground.roamer].name;
  if (ground === undefined) return 'unknown';
  return (
    ground.site === undefined ? terrain[ground.terrain] : sites[ground.site]
  ).name.toLowerCase();
}

function cardLine(event: HeroEvent, view: ExpeditionView): LogLine | undefined {
  if (!('card' in event)) return undefined;
  const { name, icon, type, text } = view.glossary.cards[event.card];
  switch (event.type) {
    case 'CardPlayed':
      return {
        icon,
        text: `${name}${event.isPowered ? ', powered' : ''}:`,
        detail: `${optionText(view, event.card, event.isPowered, event.lead)}${event.isPowered && type === 'artifact' ? '; it leaves the game' : ''}`,
      };
    case 'CardTurned':
      return {
        icon,
        text: `${name}, sideways:`,
        detail: `${capitalize(event.point)} ${event.amount}`,
      };
    case 'CardDiscarded':
      return { icon: 'card-burn', text: `Discards ${cardName(view, event.card)}.` };
    case 'CardRemoved':
      return { icon: 'trash-can', text: `${name} leaves the game.` };
    case 'CardGained':
      return type === 'artifact'
        ? { icon, text: `Wins an artifact: ${name}.`, detail: text }
        : { icon, text: `Gains ${name}`, detail: 'on top of the deck' };
    case 'CardOffered':
      return { icon: 'card-pick', text: `${name} comes on offer.` };
  }
}

function fightLine(event: HeroEvent, view: ExpeditionView): LogLine | undefined {
  if (!('enemy' in event)) return undefined;
  const { name, icon, traits } = view.glossary.enemies[event.enemy];
  switch (event.type) {
    case 'EnemyEngaged':
      return { icon, text: `Faces ${name}.` };
    case 'EnemyBlocked':
      return { icon: 'shield', text: `Blocks ${name}.` };
    case 'EnemyDefeated':
      return { icon, text: `Defeats ${name}.`, detail: `+${event.fame} fame` };
    case 'Wounded': {
      const blow = `${event.damage} damage${traits.includes('savage') ? ', savage,' : ''} against armour ${event.armour}`;
      const venom = `${event.wounds} for ${blow}, and ${event.venom} to the discards by venom`;
      return {
        icon: 'bleeding-wound',
        text: `Takes ${wounds(event.wounds + event.venom)} from ${name}.`,
        detail:
          event.wounds === 0 && event.damage > 0
            ? 'no wound cards are left to take'
            : event.venom > 0
              ? venom
              : blow,
      };
    }
  }
}

function manaLine(event: HeroEvent, { glossary }: ExpeditionView): LogLine | undefined {
  switch (event.type) {
    case 'ManaTaken':
      return {
        icon: FACE_ICONS[event.face],
        text:
          event.from === 'effect'
            ? `Gains ${event.face} mana.`
            : `Takes ${event.face} mana from a ${event.from}.`,
      };
    case 'ManaLost':
      return { icon: 'hourglass', text: `Loses ${event.amount} unspent mana.` };
    case 'DieRolled':
      return { icon: FACE_ICONS[event.face], text: `Rolls the used die again: ${event.face}.` };
    case 'CrystalsGained':
      return {
        icon: 'crystal-growth',
        text: `Gains ${plural(event.amount, `${event.colour} crystal`)}${event.site ? '' : '.'}`,
        detail: event.site && `from the ${glossary.sites[event.site].name.toLowerCase()}`,
      };
    default:
      return undefined;
  }
}

function stepLine({ step, unspent }: { step: string; unspent: number }): LogLine | undefined {
  const lost = `${plural(unspent, 'unspent point')} of the ${step} step`;
  if (step === 'attack')
    return {
      icon: 'hourglass',
      text: 'Breaks off the fight.',
      detail: unspent > 0 ? `and loses ${lost}` : undefined,
    };
  return unspent > 0 ? { icon: 'hourglass', text: `Loses ${lost}.` } : undefined;
}

function heroLine(event: HeroEvent, view: ExpeditionView): LogLine | undefined {
  const { skills, sites } = view.glossary;
  const { name, icon } = heroAt(view, event.seat);
  switch (event.type) {
    case 'TurnStarted':
      return { isHeading: true, icon, text: name, detail: `turn ${event.turn}` };
    case 'TurnedIn':
      return {
        icon: 'night-sleep',
        text: `The ${name} turns in for the round.`,
        detail: event.hasCards ? undefined : 'no cards are left',
      };
    case 'DidNothing':
      return { icon: 'hourglass', text: 'Takes no action.' };
    case 'PhaseEntered': {
      const lost = Object.entries({ Move: event.lostMove, Influence: event.lostInfluence }).flatMap(
        ([point, amount]) => (amount > 0 ? `${amount} ${point}` : []),
      );
      return lost.length > 0 ? { icon: 'hourglass', text: `Loses ${listed(lost)}.` } : undefined;
    }
    case 'SupplyEmpty':
      return { icon: 'laurels', text: 'Nothing is left to gain.', detail: `+${event.fame} fame` };
    case 'SkillUsed':
      return {
        icon: skills[event.skill].icon,
        text: `Uses ${skills[event.skill].name}:`,
        detail: skills[event.skill].text,
      };
    case 'SkillLearnt':
      return { icon: skills[event.skill].icon, text: `Learns ${skills[event.skill].name}.` };
    case 'CardsDrawn':
      return {
        icon: 'card-draw',
        text: `Draws ${plural(event.count, 'card')}.`,
        detail: event.isExtra ? 'A site that they hold raises the hand limit.' : undefined,
      };
    case 'StepClosed':
      return stepLine(event);
    case 'Healed':
      return { icon: 'health-potion', text: `Heals ${wounds(event.amount)}.` };
    case 'Stepped':
      return {
        icon: 'boot-prints',
        text: `Enters the ${placeName(view, event.to)}.`,
        detail: `${event.cost} Move`,
      };
    case 'TollPaid':
      return { icon: 'shiny-purse', text: `Pays a toll of ${event.toll}.` };
    case 'TileLaid':
      return {
        icon: event.hasCity ? 'medieval-gate' : 'treasure-map',
        text: event.hasCity ? 'Finds the city!' : 'Reveals a tile.',
        detail: `+${event.fame} fame`,
      };
    case 'InteractionBegan':
      return {
        icon: sites[event.site].icon,
        text: `Calls at the ${sites[event.site].name.toLowerCase()}.`,
        detail:
          event.reputation === 0
            ? undefined
            : `${signed(event.reputation)} Influence for reputation`,
      };
    case 'Bought':
      return { icon: 'shiny-purse', text: `Spends ${event.price} Influence.` };
    case 'FightBegan':
      return {
        icon: 'crossed-swords',
        text: required(CAUSES[event.cause], `a line for the cause ${event.cause}`),
      };
    case 'KnockedOut':
      return {
        icon: 'broken-shield',
        text: 'Is knocked out.',
        detail: 'a hand limit of wounds in one fight',
      };
    case 'Withdrew':
      return { icon: 'boot-prints', text: 'Falls back from the failed assault.' };
    case 'SiteTaken':
      return { icon: 'flying-flag', text: `Takes the ${sites[event.site].name.toLowerCase()}.` };
    case 'ReputationChanged':
      return {
        icon: 'thumb-up',
        text: `Reputation ${signed(event.amount)}`,
        detail: event.site
          ? `for attacking the ${sites[event.site].name.toLowerCase()}`
          : 'for defeating a roamer',
      };
    case 'LevelGained':
      return {
        icon: 'laurels',
        text: `Reaches level ${event.level}:`,
        detail: view.glossary.levels[event.level - 2],
      };
    case 'Rested':
      return { icon: 'camping-tent', text: event.isSlow ? 'Recovers slowly.' : 'Rests.' };
    default:
      return cardLine(event, view) ?? fightLine(event, view) ?? manaLine(event, view);
  }
}

export function narrate(event: ExpeditionEvent, view: ExpeditionView): LogLine | undefined {
  if (event.type === 'RoundOpened')
    return {
      isHeading: true,
      icon: event.isNight ? 'moon' : 'sun',
      text: `Round ${event.round}: ${event.isNight ? 'night' : 'day'}`,
      detail: event.round > 1 ? 'fresh hands, from shuffled decks' : undefined,
    };
  if (event.type === 'PoolRolled')
    return { icon: 'crystal-growth', text: `The dice show ${listed(event.faces)}.` };
  const line = heroLine(event, view);
  return line && { ...line, seat: event.seat };
}
