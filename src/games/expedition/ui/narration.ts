import type { LogLine } from '../../../kit/client.ts';
import { required } from '../../../kit/required.ts';
import { capitalize, plural, signed } from '../../../kit/words.ts';
import type { ExpeditionEvent, ExpeditionView, FightView } from '../view.ts';
import { FACE_ICONS, heroAt, hexAt, hexNamed, listed } from './lookup.ts';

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

function optionText(
  { glossary }: ExpeditionView,
  card: string,
  isPowered: boolean,
  lead: string,
): string {
  const { options } = glossary.cards[card][isPowered ? 'powered' : 'basic'];
  return options.find((option) => option.lead === lead)?.text ?? '';
}

function placeName(view: ExpeditionView, hex: number): string {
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
  const { name, icon } = view.glossary.cards[event.card];
  switch (event.type) {
    case 'CardPlayed':
      return {
        icon,
        text: `${name}${event.isPowered ? ', powered' : ''}:`,
        detail: optionText(view, event.card, event.isPowered, event.lead),
      };
    case 'CardTurned':
      return {
        icon,
        text: `${name}, sideways:`,
        detail: `${capitalize(event.point)} ${event.amount}`,
      };
    case 'CardDiscarded':
      return { icon: 'card-burn', text: `Discards ${name}.` };
    case 'CardRemoved':
      return { icon: 'trash-can', text: `${name} leaves the game.` };
    case 'CardGained':
      return { icon, text: `Gains ${name}.` };
  }
}

function fightLine(event: HeroEvent, view: ExpeditionView): LogLine | undefined {
  if (!('enemy' in event)) return undefined;
  const { name, icon } = view.glossary.enemies[event.enemy];
  switch (event.type) {
    case 'EnemyEngaged':
      return { icon, text: `Faces ${name}.` };
    case 'EnemyBlocked':
      return { icon: 'shield', text: `Blocks ${name}.` };
    case 'EnemyDefeated':
      return { icon, text: `Defeats ${name}.`, detail: `+${event.fame} fame` };
    case 'Wounded':
      return {
        icon: 'bleeding-wound',
        text: `Takes ${wounds(event.wounds)} from ${name}.`,
        detail: event.venom > 0 ? `and ${event.venom} of venom` : undefined,
      };
  }
}

function heroLine(event: HeroEvent, view: ExpeditionView): LogLine | undefined {
  const { skills, sites } = view.glossary;
  const { name, icon } = heroAt(view, event.seat);
  switch (event.type) {
    case 'TurnStarted':
      return { isHeading: true, icon, text: name, detail: `turn ${event.turn}` };
    case 'TurnedIn':
      return { icon: 'night-sleep', text: `The ${name} turns in for the round.` };
    case 'PhaseEntered': {
      const lost = Object.entries({ Move: event.lostMove, Influence: event.lostInfluence }).flatMap(
        ([point, amount]) => (amount > 0 ? `${amount} ${point}` : []),
      );
      return lost.length > 0 ? { icon: 'hourglass', text: `Loses ${listed(lost)}.` } : undefined;
    }
    case 'SupplyEmpty':
      return { icon: 'laurels', text: 'Nothing is left to gain.', detail: `+${event.fame} fame` };
    case 'SkillUsed':
      return { icon: skills[event.skill].icon, text: `Uses ${skills[event.skill].name}.` };
    case 'SkillLearnt':
      return { icon: skills[event.skill].icon, text: `Learns ${skills[event.skill].name}.` };
    case 'ManaTaken':
      return {
        icon: FACE_ICONS[event.face],
        text: `Takes ${event.face} mana from a ${event.from}.`,
      };
    case 'CrystalsGained':
      return {
        icon: 'crystal-growth',
        text: `Gains ${plural(event.amount, `${event.colour} crystal`)}.`,
      };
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
      };
    case 'Bought':
      return { icon: 'shiny-purse', text: `Spends ${event.price} Influence.` };
    case 'FightBegan':
      return {
        icon: 'crossed-swords',
        text: required(CAUSES[event.cause], `a line for the cause ${event.cause}`),
      };
    case 'KnockedOut':
      return { icon: 'broken-shield', text: 'Is knocked out.' };
    case 'Withdrew':
      return { icon: 'boot-prints', text: 'Falls back.' };
    case 'SiteTaken':
      return { icon: 'flying-flag', text: `Takes the ${sites[event.site].name.toLowerCase()}.` };
    case 'ReputationChanged':
      return { icon: 'thumb-up', text: `Reputation ${signed(event.amount)}.` };
    case 'LevelGained':
      return { icon: 'laurels', text: `Reaches level ${event.level}.` };
    case 'Rested':
      return { icon: 'camping-tent', text: event.isSlow ? 'Recovers slowly.' : 'Rests.' };
    default:
      return cardLine(event, view) ?? fightLine(event, view);
  }
}

export function narrate(event: ExpeditionEvent, view: ExpeditionView): LogLine | undefined {
  if (event.type === 'RoundOpened')
    return {
      isHeading: true,
      icon: event.isNight ? 'moon' : 'sun',
      text: `Round ${event.round}: ${event.isNight ? 'night' : 'day'}`,
    };
  const line = heroLine(event, view);
  return line && { ...line, seat: event.seat };
}

export function prompt(view: ExpeditionView, seat: number, isHuman: boolean): string {
  const { name } = heroAt(view, seat);
  return isHuman ? `${name}: ${view.prompt?.question}` : `The ${name} is playing`;
}

export function describe(command: string, view: ExpeditionView): string {
  const { cards, skills, enemies } = view.glossary;
  const [verb, first, second] = command.split(' ');
  const { buttons = [], picks = [] } = view.prompt ?? {};
  const place = (): string => `${placeName(view, hexNamed(view, first))} at ${first}`;
  const label = [...buttons, ...picks].find(({ commands }) => commands[0] === command)?.label;
  switch (verb) {
    case 'play':
    case 'power':
      return `${capitalize(verb)} ${cards[first].name}: ${optionText(view, first, verb === 'power', second)}`;
    case 'sideways':
      return `Play ${cards[first].name} sideways for ${capitalize(second)}`;
    case 'skill':
      return `Use ${skills[first].name}`;
    case 'die':
      return `Take the ${first} die`;
    case 'star':
      return `Take the star as ${first}`;
    case 'crystal':
      return `Spend a crystal of ${first}`;
    case 'step':
      return `Step to the ${place()}`;
    case 'toll':
      return `Pay the toll and step to the ${place()}`;
    case 'reveal':
      return `Reveal the tile at ${first}`;
    case 'strike':
    case 'block':
      return `${verb === 'block' ? 'Block' : 'Defeat'} ${enemies[view.fight?.foes[Number(first) - 1]?.enemy ?? '']?.name}`;
    case 'discard':
    case 'choose':
      return `${capitalize(verb)} ${label ?? cards[first]?.name}`;
    case 'take':
    case 'learn':
    case 'buy':
    case 'smite':
      return `${capitalize(verb)} ${label}`;
    default:
      return label ?? command;
  }
}
