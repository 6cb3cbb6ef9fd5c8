// The prompt and the commands, in words.
import { capitalize } from '../../../kit/words.ts';
import type { ExpeditionView } from '../view.ts';
import { heroAt, hexNamed } from './lookup.ts';
import { optionText, placeName } from './narration.ts';

export function prompt(view: ExpeditionView, seat: number, isHuman: boolean): string {
  const { name } = heroAt(view, seat);
  return isHuman ? `${name}: ${view.prompt?.question}` : `The ${name} is playing`;
}

export function describe(command: string, view: ExpeditionView): string {
  const { cards, skills } = view.glossary;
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
    case 'block': {
      const labels = view.fight?.foes.map(({ choice }) => choice.label) ?? [];
      const own = labels[Number(first) - 1];
      return labels.indexOf(own) === labels.lastIndexOf(own) ? own : `${own}, enemy ${first}`;
    }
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
