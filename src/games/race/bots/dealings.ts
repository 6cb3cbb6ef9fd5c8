// The prompts about items: every bot but `random` answers them alike.
import { type Command, firstOf, LEGAL, verbOf } from '../../../engine/flow/verbs.ts';
import type { Match } from '../../../engine/match.ts';
import { type Entity, NOBODY, NONE } from '../../../engine/state/fields.ts';
import { hasSeen, isPublic } from '../../../systems/cards.ts';
import { nextAfter } from '../../../systems/slots.ts';
import { opponentOf } from '../rules/combat/duel.ts';
import { droppedCard } from '../rules/items/capacity.ts';
import { canStow } from '../rules/items/containers.ts';
import { belongingsOf, firstCarried, itemInSlot, slotOf } from '../rules/items/inventory.ts';
import { offeredBy } from '../rules/items/trading.ts';
import { prompted } from '../rules/players.ts';
import type { State } from '../rules/state.ts';
import { arrange, gainFrom, nextPut, rate } from './kit.ts';
import { cardWorth } from './worth.ts';

export type Answer = (match: Match<State>) => Command;

const WORTH_A_TRADE = 0.3;

/** The legal command that is worth most, of one verb or of all; the first among equals. */
export function bestOf(
  match: Match<State>,
  name: string | undefined,
  worthOf: (command: Command) => number,
): Command {
  const verb = name === undefined ? undefined : verbOf(match.commandNamed(name));
  const { commands, count } = match.candidates();
  let best = NONE;
  let most = Number.NEGATIVE_INFINITY;
  for (let index = 0; index < count; index++) {
    const command = commands[index];
    if ((verb !== undefined && verbOf(command) !== verb) || match.check(command) !== LEGAL)
      continue;
    const worth = worthOf(command);
    match.traceDecision?.('its worth in tiles', worth, command);
    if (best !== NONE && worth <= most) continue;
    best = command;
    most = worth;
  }
  return best;
}

function leastMissed(match: Match<State>, name: string): Command {
  const { state } = match;
  const { player } = state.turn;
  const kit = rate(state, player, belongingsOf(state, player));
  const worth = arrange(state, player, kit);
  return bestOf(
    match,
    name,
    (command) => arrange(state, player, kit, itemInSlot(state, player, firstOf(command))) - worth,
  );
}

function stowAny(match: Match<State>): Command | undefined {
  const { state } = match;
  const { player } = state.turn;
  let card = firstCarried(state, player, 'overflow');
  while (card !== NOBODY && !canStow(state, player, card)) card = nextAfter(state, card);
  return card === NOBODY ? undefined : match.commandNamed('stow', slotOf(state, card));
}

/** A swap of one spare for one of the other's that, by the cards on show, helps both. */
export function fairSwap(
  state: State,
  player: Entity,
  other: Entity,
): [give: Entity, want: Entity] | undefined {
  for (
    let give = firstCarried(state, player, 'backpack');
    give !== NOBODY;
    give = nextAfter(state, give)
  ) {
    if (!isPublic(state, give)) continue;
    const shown = belongingsOf(state, other).filter((card) => isPublic(state, card));
    // If the spare is no use to them even as a gift, no swap for it can be.
    if (gainFrom(state, other, shown, [], [give]) < WORTH_A_TRADE) continue;
    const owned = belongingsOf(state, player);
    for (const want of shown) {
      if (
        gainFrom(state, other, shown, [want], [give]) >= WORTH_A_TRADE &&
        gainFrom(state, player, owned, [give], [want]) >= WORTH_A_TRADE
      )
        return [give, want];
    }
  }
  return undefined;
}

export const DEALINGS: Readonly<Record<string, Answer>> = {
  'arrangement.arrange': (match) =>
    nextPut(match) ??
    match.commandNamed(match.check(match.commandNamed('confirm')) === LEGAL ? 'confirm' : 'pass'),

  'overCapacityCheck.shed': (match) => stowAny(match) ?? leastMissed(match, 'drop'),

  'overCapacityCheck.pick'(match) {
    const { state, seat } = match;
    return bestOf(match, 'pick', (command) =>
      cardWorth(state, droppedCard(state, firstOf(command)), seat),
    );
  },

  'theft.choose': (match) => leastMissed(match, 'discard'),

  /** Even what it cannot use is worth taking, since the loser then lacks it. */
  'duel.loot'(match) {
    const { state, seat } = match;
    const loser = opponentOf(state, prompted(state));
    return bestOf(match, 'take', (command) =>
      cardWorth(state, itemInSlot(state, loser, firstOf(command)), seat),
    );
  },

  'trade.draft'(match) {
    const { state } = match;
    const swap = fairSwap(state, state.turn.player, state.trade.partner);
    if (swap === undefined) return match.commandNamed('cancel');
    const next = swap.findIndex((card) => !state.treasure.isOffered[card]);
    return next < 0
      ? match.commandNamed('propose')
      : match.commandNamed(next === 0 ? 'give' : 'want', slotOf(state, swap[next]));
  },

  'trade.answer'(match) {
    const { state, seat } = match;
    const { partner } = state.trade;
    const gets = offeredBy(state, state.turn.player).filter((card) => hasSeen(state, card, seat));
    const gives = offeredBy(state, partner);
    return match.commandNamed(
      gives.length === 0 || gainFrom(state, partner, belongingsOf(state, partner), gives, gets) > 0
        ? 'accept'
        : 'decline',
    );
  },

  'trapFound.decide': (match) => match.commandNamed('lift'),
  'duel.reroll': (match) => match.commandNamed('reroll'),
};
