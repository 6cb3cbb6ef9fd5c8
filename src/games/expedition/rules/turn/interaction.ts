// Buying wares with Influence.

import {
  finish,
  LEGAL,
  markUsed,
  NONE,
  oneOf,
  type Procedure,
  type Verb,
  type Verdict,
} from 'turnwright';
import { countIn } from 'turnwright/systems';
import type { Ware } from '../../content/compile.ts';
import { EFFECTS, Point, Supply } from '../../content/enums.ts';
import { sourcePile, woundsInHand } from '../cards/piles.ts';
import { PLAYS } from '../cards/playing.ts';
import { indexOfLead, resolve } from '../effects/effects.ts';
import { activeSeat, totalCrystalSpace } from '../heroes.ts';
import { Refused } from '../refusals.ts';
import type { State } from '../state.ts';

function waresOnSale(state: State): readonly Ware[] {
  return state.content.sites[state.interaction.site].wares;
}

/** Nobody is sold what they could not receive. */
export function checkCanReceive(state: State, { script }: Ware): Verdict {
  const { kind } = script.effects[0];
  if (kind === 'heal') return woundsInHand(state) > 0 ? LEGAL : Refused.unhurt;
  if (kind === 'crystal') return totalCrystalSpace(state) > 0 ? LEGAL : Refused.crystalsFull;
  const isCard = kind === 'advanced' || kind === 'spell' || kind === 'artifact';
  return isCard && countIn(state, sourcePile(state, Supply[kind])) === 0 ? Refused.soldOut : LEGAL;
}

export const buy: Verb<State> = {
  name: 'buy',
  params: [oneOf(...EFFECTS)],
  candidates(state, list) {
    for (const ware of waresOnSale(state)) list.offer(ware.script.lead);
  },
  check(state, lead) {
    const wares = waresOnSale(state);
    const index = indexOfLead(wares, lead);
    if (index === NONE) return Refused.notSold;
    const ware = wares[index];
    return (
      checkCanReceive(state, ware) ??
      (ware.price <= state.points[Point.influence] ? LEGAL : Refused.noInfluence)
    );
  },
  apply(state, lead) {
    const wares = waresOnSale(state);
    const { price, script } = wares[indexOfLead(wares, lead)];
    state.points[Point.influence] -= price;
    markUsed(state, state.content.sites[state.interaction.site]);
    state.report?.({ type: 'Bought', seat: activeSeat(state), price });
    resolve(state, script);
  },
};

export const leave: Verb<State> = { name: 'leave', apply: (state) => finish(state.interaction) };

export const interaction: Procedure<State, 'interaction'> = {
  trade: { seat: activeSeat, verbs: [leave, buy, ...PLAYS] },
};
