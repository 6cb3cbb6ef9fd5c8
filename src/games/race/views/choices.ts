// The choices at a prompt: which of them a viewer is shown, and in what order.

import {
  type Command,
  groupBy,
  LEGAL,
  type Match,
  NOBODY,
  NONE,
  type Reason,
  type Seat,
  type SeatContext,
} from 'turnwright';
import { cardValue } from '../bots/values.ts';
import { asFighter, foesAsFighters } from '../odds/fighters.ts';
import { solveFight } from '../odds/solver.ts';
import { placeOf } from '../rules/items/containers.ts';
import { classOf, promptedPlayer } from '../rules/players.ts';
import { Refused } from '../rules/refusals.ts';
import type { State } from '../rules/state.ts';
import type { Choice } from '../view.ts';
import { cardOf, labelOf } from './labels.ts';
import { Outcomes } from './outcomes.ts';

/** Whether these are open, or even listed, depends on the faces of the player's cards. */
const PRIVATE_VERBS = ['play', 'blink', 'put', 'stow', 'drop'];

/** These say that there is no such choice at all, rather than why it is closed just now. */
const NO_SUCH_CHOICE: readonly Reason[] = [
  Refused.notHeld,
  Refused.noSuchEnemy,
  Refused.nothingDrafted,
  Refused.cannotRefuse,
];

function isShown(match: Match<State>, command: Command, viewer: Seat): boolean {
  const { state } = match;
  const verb = match.nameOf(command);
  if (viewer === NONE && PRIVATE_VERBS.includes(verb)) return false;
  if (verb === 'call-off') return classOf(state, promptedPlayer(state)).callsOffOn !== undefined;
  const verdict = match.check(command);
  return verdict === LEGAL || !NO_SUCH_CHOICE.includes(verdict);
}

/** Among the commands of one verb, the highest comes first, so that the default does least harm. */
function meritOf(match: Match<State>, command: Command, viewer: Seat): number {
  const { state } = match;
  const verb = match.nameOf(command);
  if (verb === 'attack') {
    const fighter = asFighter(state, state.turn.player, 'fight', viewer);
    return Number(
      solveFight(fighter, foesAsFighters(state)).target === match.paramsOf(command)[0] - 1,
    );
  }
  const card = cardOf(match, command);
  if (card === NOBODY) return 0;
  if (verb === 'take') return cardValue(state, card, viewer);
  if (verb === 'drop') return Number(placeOf(state, card) === 'overflow');
  return verb === 'discard' ? -cardValue(state, card, viewer) : 0;
}

/** For the prompted seat; or for a spectator, those that are the same whatever the hidden cards are. */
export function choicesOf(context: SeatContext<State>, viewer: Seat): Choice[] {
  const match = context.liveMatch();
  if (viewer !== match.seat && viewer !== NONE) return [];
  const { commands, count } = match.candidates();
  const shown = commands.slice(0, count).filter((command) => isShown(match, command, viewer));
  const outcomes = new Outcomes(context);
  return [...groupBy(shown, (command) => match.nameOf(command))].flatMap(([verb, group]) =>
    group
      .sort((a, b) => meritOf(match, b, viewer) - meritOf(match, a, viewer))
      .map((command) => ({
        command: match.write(command),
        verb,
        whyNot: match.check(command)?.message,
        ...labelOf({ match, viewer, outcomes }, command),
      })),
  );
}
