// What is put to a player before a click takes effect: the cards that it plays, and what it risks.
import { capitalize } from '../../../kit/words.ts';
import type { Choice, ExpeditionView, Route } from '../view.ts';
import { enemyNames, listed } from './lookup.ts';

export interface Proposal {
  readonly title: string;
  /** The plays that would pay, in words, and their places in the hand. */
  readonly plays?: string;
  readonly places?: readonly number[];
  readonly warning?: string;
  readonly route?: Route;
  /** The first is the default. */
  readonly answers: readonly Pick<Choice, 'label' | 'commands'>[];
}

export function proposeChoice({ label, commands, warning, payment }: Choice): Proposal {
  return {
    title: label,
    warning,
    plays: payment && `Play ${listed(payment.plays)}.`,
    places: payment?.places,
    answers: [
      {
        label: payment ? 'Play them' : label,
        commands: [...(payment?.commands ?? []), ...commands],
      },
    ],
  };
}

function routeWarning(view: ExpeditionView, { fight, toll }: Route): string | undefined {
  if (fight === undefined) return undefined;
  const price = toll ? ` A toll of ${toll.price} Influence buys off the ambush.` : '';
  return `The last step forces an ${fight.cause}: ${enemyNames(view, fight.enemies)}. It ends your movement and is your action.${price}`;
}

export function proposeRoute(view: ExpeditionView, route: Route): Proposal {
  const { payment, fight, toll, slot, cost, shortBy } = route;
  const paid = payment?.commands ?? [];
  const deed = fight
    ? `${fight.cause === 'assault' ? 'assault' : 'walk into the ambush'}`
    : slot === undefined
      ? 'go'
      : 'reveal';
  const lost =
    fight && shortBy === 0 && view.points.move > cost
      ? ` You will lose ${view.points.move - cost} Move.`
      : '';
  return {
    title: `${slot === undefined ? 'Move' : 'Reveal, for Move'} ${cost}${shortBy > 0 && shortBy < cost ? `: ${shortBy} more` : ''}`,
    plays: payment && `Play ${listed(payment.plays)}.`,
    places: payment?.places,
    warning: fight && `${routeWarning(view, route)}${lost}`,
    route,
    answers: [
      ...(toll?.commands
        ? [{ label: `Pay the toll of ${toll.price}`, commands: [...paid, ...toll.commands] }]
        : []),
      {
        label: payment ? `Play and ${deed}` : capitalize(deed),
        commands: [...paid, ...route.commands],
      },
    ],
  };
}
