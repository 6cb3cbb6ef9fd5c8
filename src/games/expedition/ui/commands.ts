// The prompt and the commands, in words.
import { capitalize } from 'turnwright';
import { isAsking, type Snapshot } from 'turnwright/kit';
import { bearing, type ExpeditionView } from '../view.ts';
import { heroAt, hexNamed } from './lookup.ts';
import { cardName, optionText, placeName } from './narration.ts';

export function prompt(snapshot: Snapshot<ExpeditionView>): string {
  const { view, currentSeat: seat } = snapshot;
  const { name } = heroAt(view, seat);
  return isAsking(snapshot) ? `${name}: ${view.prompt?.question}` : `The ${name} is playing`;
}

export function describe(command: string, view: ExpeditionView): string {
  const { cards, skills, places } = view.glossary;
  const [verb, first, second] = command.split(' ');
  const { buttons = [], picks = [] } = view.prompt ?? {};
  const hex = hexNamed(view, first);
  const way = (): string => bearing(places[view.heroes[view.active].hex], places[hex]);
  const place = (): string => `${placeName(view, hex)} (${way()})`;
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
      return `Spend 1 ${first} crystal`;
    case 'step':
      return `Step to the ${place()}`;
    case 'toll':
      return `Pay the toll and step to the ${place()}`;
    case 'reveal':
      return `Reveal the tile (${way()})`;
    case 'strike':
    case 'block': {
      const labels = view.fight?.foes.map(({ choice }) => choice.label) ?? [];
      const own = labels[Number(first) - 1];
      return labels.indexOf(own) === labels.lastIndexOf(own) ? own : `${own}, enemy ${first}`;
    }
    case 'discard':
    case 'choose':
      if (label !== undefined) return `Choose ${label}`;
      return `${view.prompt?.kind === 'remove' ? 'Remove' : 'Discard'} ${cardName(view, first)}`;
    case 'buy':
      return `Buy: ${label}`;
    case 'take':
    case 'learn':
    case 'smite':
      return `${capitalize(verb)} ${label}`;
    default:
      return label ?? command;
  }
}
