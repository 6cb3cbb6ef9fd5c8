// The prompts about items: every bot but `random` answers them alike.
import { type Command, firstOf, LEGAL } from '../../../engine/flow/verbs.ts';
import type { Match } from '../../../engine/match.ts';
import { type Entity, NOBODY } from '../../../engine/state/fields.ts';
import { dropped } from '../rules/capacity.ts';
import { hasSeen, isPublic } from '../rules/cards.ts';
import { opponentOf } from '../rules/duel.ts';
import { belongingsOf, carried, itemInSlot, slotOf } from '../rules/inventory.ts';
import { prompted } from '../rules/players.ts';
import type { State } from '../rules/state.ts';
import { offeredBy } from '../rules/trading.ts';
import { bestKit, gainFrom, nextPut } from './kit.ts';
import { cardWorth } from './worth.ts';

export type Answer = (match: Match<State>) => Command;

const WORTH_A_TRADE = 0.3;

export function bestOf(
  match: Match<State>,
  commands: readonly Command[],
  worthOf: (command: Command) => number,
): Command {
  const worths = commands.map(worthOf);
  if (match.weigh)
    for (const [place, command] of commands.entries())
      match.weigh('its worth in tiles', worths[place], command);
  return commands[worths.indexOf(Math.max(...worths))];
}

export function legalOf(match: Match<State>, name: string): Command[] {
  return match.legal().filter((command) => match.nameOf(command) === name);
}

function leastMissed(match: Match<State>, name: string): Command {
  const { state } = match;
  const { player } = state.turn;
  return bestOf(match, legalOf(match, name), (command) =>
    gainFrom(state, player, [itemInSlot(state, player, firstOf(command))], []),
  );
}

/** A swap of one spare for one of the other's that, by the cards on show, helps both. */
export function fairSwap(
  state: State,
  player: Entity,
  other: Entity,
): [give: Entity, want: Entity] | undefined {
  const shown = belongingsOf(state, other).filter((card) => isPublic(state, card));
  for (const give of carried(state, player, 'backpack')) {
    for (const want of shown) {
      if (gainFrom(state, player, [give], [want]) < WORTH_A_TRADE) continue;
      const before = bestKit(state, other, shown).worth;
      const after = bestKit(state, other, [...shown.filter((card) => card !== want), give]).worth;
      if (isPublic(state, give) && after - before >= WORTH_A_TRADE) return [give, want];
    }
  }
  return undefined;
}

export const DEALINGS: Readonly<Record<string, Answer>> = {
  'arrangement.arrange': (match) =>
    nextPut(match) ?? match.say(match.check(match.say('confirm')) === LEGAL ? 'confirm' : 'pass'),

  'overCapacityCheck.shed': (match) => legalOf(match, 'stow')[0] ?? leastMissed(match, 'drop'),

  'overCapacityCheck.pick'(match) {
    const { state, seat } = match;
    const cardOf = (command: Command): Entity =>
      dropped(state).find((card) => state.treasure.kind[card] === firstOf(command)) ?? NOBODY;
    return bestOf(match, legalOf(match, 'pick'), (command) =>
      cardWorth(state, cardOf(command), seat),
    );
  },

  'theft.choose': (match) => leastMissed(match, 'discard'),

  /** Even what it cannot use is worth taking, since the loser then lacks it. */
  'duel.loot'(match) {
    const { state, seat } = match;
    const loser = opponentOf(state, prompted(state));
    return bestOf(match, legalOf(match, 'take'), (command) =>
      cardWorth(state, itemInSlot(state, loser, firstOf(command)), seat),
    );
  },

  'trade.draft'(match) {
    const { state } = match;
    const swap = fairSwap(state, state.turn.player, state.trade.partner);
    if (swap === undefined) return match.say('cancel');
    const next = swap.findIndex((card) => !state.treasure.isOffered[card]);
    return next < 0
      ? match.say('propose')
      : match.say(next === 0 ? 'give' : 'want', slotOf(state, swap[next]));
  },

  'trade.answer'(match) {
    const { state, seat } = match;
    const { partner } = state.trade;
    const gets = offeredBy(state, state.turn.player).filter((card) => hasSeen(state, card, seat));
    const gives = offeredBy(state, partner);
    return match.say(
      gives.length === 0 || gainFrom(state, partner, gives, gets) > 0 ? 'accept' : 'decline',
    );
  },

  'trapFound.decide': (match) => match.say('lift'),
  'duel.reroll': (match) => match.say('reroll'),
};
