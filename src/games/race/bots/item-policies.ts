// The prompts about items, and those with one sensible answer: the same for every bot but `random`.
import { type Command, type Entity, LEGAL, type Match, NOBODY } from 'turnwright';
import { hasSeen, isPublic, nextAfter } from 'turnwright/systems';
import { opponentOf } from '../rules/combat/duel.ts';
import { canStow } from '../rules/items/containers.ts';
import { belongingsOf, firstCarried, itemInSlot, slotOf } from '../rules/items/inventory.ts';
import { droppedCard } from '../rules/items/over-capacity.ts';
import { offeredBy } from '../rules/items/trading.ts';
import { promptedPlayer } from '../rules/players.ts';
import type { ByStage, State } from '../rules/state.ts';
import { assignPlaces, nextPut, rankItems, swapGain } from './loadout.ts';
import { bestCommand, legalNamed, type Policy } from './policy.ts';
import { cardValue } from './values.ts';

const MIN_TRADE_GAIN = 0.3;

function cheapestToLose(match: Match<State>, name: string): Command {
  const { state } = match;
  const { player } = state.turn;
  const items = rankItems(state, player, belongingsOf(state, player));
  const total = assignPlaces(state, player, items);
  return bestCommand(
    match,
    legalNamed(match, name),
    (command) =>
      assignPlaces(state, player, items, itemInSlot(state, player, match.paramsOf(command)[0])) -
      total,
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
export function findFairSwap(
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
    if (swapGain(state, other, shown, [], [give]) < MIN_TRADE_GAIN) continue;
    const owned = belongingsOf(state, player);
    for (const want of shown) {
      if (
        swapGain(state, other, shown, [want], [give]) >= MIN_TRADE_GAIN &&
        swapGain(state, player, owned, [give], [want]) >= MIN_TRADE_GAIN
      )
        return [give, want];
    }
  }
  return undefined;
}

/** The next command towards the best arrangement of new items. */
function arrangeItems(match: Match<State>): Command {
  const confirm = match.commandNamed('confirm');
  return nextPut(match) ?? (match.check(confirm) === LEGAL ? confirm : match.commandNamed('pass'));
}

export const ITEM_POLICIES: ByStage<Policy> = {
  'arrangement.arrange': arrangeItems,

  'overCapacityCheck.shed': (match) => stowAny(match) ?? cheapestToLose(match, 'drop'),

  'overCapacityCheck.pick'(match) {
    const { state, seat } = match;
    return bestCommand(match, legalNamed(match, 'pick'), (command) =>
      cardValue(state, droppedCard(state, match.paramsOf(command)[0]), seat),
    );
  },

  'theft.choose': (match) => cheapestToLose(match, 'discard'),

  /** Even what it cannot use is worth taking, since the loser then lacks it. */
  'duel.loot'(match) {
    const { state, seat } = match;
    const loser = opponentOf(state, promptedPlayer(state));
    return bestCommand(match, legalNamed(match, 'take'), (command) =>
      cardValue(state, itemInSlot(state, loser, match.paramsOf(command)[0]), seat),
    );
  },

  'trade.draft'(match) {
    const { state } = match;
    const swap = findFairSwap(state, state.turn.player, state.trade.partner);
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
      gives.length === 0 || swapGain(state, partner, belongingsOf(state, partner), gives, gets) > 0
        ? 'accept'
        : 'decline',
    );
  },

  'trapFound.decide': (match) => match.commandNamed('lift'),
  'duel.reroll': (match) => match.commandNamed('reroll'),
};
