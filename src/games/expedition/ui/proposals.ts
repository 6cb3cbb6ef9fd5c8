// What is put to a player before a click takes effect: the cards that it plays, and what it risks.
import { listed } from 'turnwright';
import type { Choice, ExpeditionView, Route } from '../view.ts';
import { enemyNames, isInReach } from './lookup.ts';

/** Enter never agrees to what has a warning. */
export const AGREE_KEY = 'Y';

export interface Answer {
  readonly key: string;
  readonly choice: Choice;
}

export interface Proposal {
  readonly title: string;
  /** The plays that would pay, in words, and their places in the hand. */
  readonly plays?: string;
  readonly places?: readonly number[];
  readonly warning?: string;
  readonly route?: Route;
  /** If none has Enter for its key, Enter goes back. */
  readonly answers: readonly Answer[];
}

/** The choice, once its plays and its warning have been shown. */
function agreed({ commands, warning, payment }: Choice, label: string): Answer {
  return {
    key: warning ? AGREE_KEY : 'Enter',
    choice: { label, commands: payment?.commands ?? commands },
  };
}

export function proposeChoice(choice: Choice): Proposal {
  const { label, warning, payment } = choice;
  return {
    title: label,
    warning,
    plays: payment && `Play ${listed(payment.plays)}.`,
    places: payment?.places,
    answers: [agreed(choice, payment ? 'Play them' : label)],
  };
}

export function proposeColours(choices: readonly Choice[]): Proposal {
  return {
    title: 'By day a star is any colour',
    answers: choices.map((choice, place) => ({ key: String(place + 1), choice })),
  };
}

export function proposeRoute(view: ExpeditionView, route: Route): Proposal {
  const { fight, toll, slot, cost, warning } = route;
  const isSafe = toll !== undefined && isInReach(toll) && toll.warning === undefined;
  return {
    ...proposeChoice(route),
    title: slot === undefined ? `Move ${cost}` : `Reveal a tile, for ${cost} Move in all`,
    warning: fight
      ? `The last step forces an ${fight.cause}: ${enemyNames(view, fight.enemies)}. ${warning}`
      : warning,
    route,
    answers: [
      ...(toll ? [isSafe ? agreed(toll, toll.label) : { key: '1', choice: toll }] : []),
      agreed(route, route.label),
    ],
  };
}
