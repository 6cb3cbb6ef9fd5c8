// The movement phase: steps, tolls and reveals, and the fights that a step can force.
import {
  type Candidates,
  LEGAL,
  markUsed,
  member,
  NONE,
  type Verb,
  type Verdict,
} from 'turnwright';
import { placeOnSharedTile, UNREACHABLE } from 'turnwright/systems';
import { Phase, Point } from '../../content/enums.ts';
import { BESIDE, HEXES, type Hex, SLOTS_BESIDE } from '../../content/layout.ts';
import { beginFight, engageDefenders } from '../combat/fight.ts';
import { engageRoamer } from '../combat/foes.ts';
import { activeSeat, gainFame, here } from '../heroes.ts';
import { Refused } from '../refusals.ts';
import type { State } from '../state.ts';
import { closeRest, enterPhase, phaseOf } from '../turn/phases.ts';
import { canBeTakenBy, flanks, isAmbushed, isEmptySlot, moveCost, tollFor } from './map.ts';
import { layTile } from './tiles.ts';

function checkMoving(state: State): Verdict {
  return phaseOf(state) === Phase.movement ? LEGAL : Refused.movementOver;
}

function spendMove(state: State, cost: number): void {
  state.points[Point.move] -= cost;
  state.turn.movePointsSpentThisPhase += cost;
  closeRest(state);
}

function offerSteps(state: State, list: Candidates): void {
  if (state.points[Point.move] > 0) for (const hex of BESIDE[here(state)]) list.offer(hex);
}

/** Why nobody can stand on this hex, if that is so. */
export function checkCanStand(state: State, hex: Hex): Verdict {
  if (state.terrain[hex] === NONE) return Refused.unrevealed;
  if (state.roamer[hex] !== NONE) return Refused.roamerThere;
  return moveCost(state, hex) === UNREACHABLE ? Refused.impassable : LEGAL;
}

function checkStep(state: State, hex: Hex): Verdict {
  return (
    checkMoving(state) ??
    (HEXES.distance(here(state), hex) === 1 ? checkCanStand(state, hex) : Refused.notBeside) ??
    (moveCost(state, hex) <= state.points[Point.move] ? LEGAL : Refused.noMove)
  );
}

/** An assault and an ambush on one step make one fight (E17). */
function walk(state: State, to: Hex, by: 'step' | 'toll'): 'end' | undefined {
  const from = here(state);
  const cost = moveCost(state, to);
  spendMove(state, cost);
  placeOnSharedTile(state, state.turn.hero, to);
  state.tally.steps[state.turn.hero]++;
  markUsed(state, state.content.terrain[state.terrain[to]]);
  state.report?.({ type: 'Stepped', seat: activeSeat(state), to, cost });
  const isAssault = canBeTakenBy(state, to, 'assault');
  const isAmbush = by === 'step' && isAmbushed(state, from, to);
  if (!isAssault && !isAmbush) return undefined;
  beginFight(state, isAssault ? 'assault' : 'ambush');
  state.fight.cameFrom = from;
  if (isAssault) engageDefenders(state);
  if (isAmbush)
    for (const roamerHex of BESIDE[from])
      if (flanks(state, roamerHex, to)) engageRoamer(state, roamerHex);
  return 'end';
}

export const stepTo: Verb<State, 'end'> = {
  name: 'step',
  params: [member('tiles')],
  candidates: offerSteps,
  check: checkStep,
  apply: (state, hex) => walk(state, hex, 'step'),
};

/** A step that pays off every roamer which would ambush it. */
export const payToll: Verb<State, 'end'> = {
  name: 'toll',
  params: [member('tiles')],
  candidates: offerSteps,
  check(state, hex) {
    const verdict = checkStep(state, hex);
    if (verdict !== LEGAL) return verdict;
    if (!isAmbushed(state, here(state), hex)) return Refused.noToll;
    return tollFor(state, here(state), hex) <= state.points[Point.influence]
      ? LEGAL
      : Refused.noInfluence;
  },
  apply(state, hex) {
    const toll = tollFor(state, here(state), hex);
    state.points[Point.influence] -= toll;
    state.report?.({ type: 'TollPaid', seat: activeSeat(state), toll });
    return walk(state, hex, 'toll');
  },
};

export const reveal: Verb<State> = {
  name: 'reveal',
  params: [member('slots')],
  candidates(state, list) {
    if (state.points[Point.move] > 0)
      for (const slot of SLOTS_BESIDE[here(state)]) list.offer(slot);
  },
  check(state, slot) {
    const verdict = checkMoving(state);
    if (verdict !== LEGAL) return verdict;
    if (!isEmptySlot(state, slot)) return Refused.alreadyLaid;
    if (state.map.tilesLeft === 0) return Refused.noTiles;
    if (!SLOTS_BESIDE[here(state)].includes(slot)) return Refused.notBeside;
    return state.content.rules.revealCost <= state.points[Point.move] ? LEGAL : Refused.noMove;
  },
  apply(state, slot) {
    const { revealCost, revealFame } = state.content.rules;
    spendMove(state, revealCost);
    layTile(state, slot);
    gainFame(state, revealFame);
    const hasCity = state.content.mapTiles[state.laid[slot]].centre !== undefined;
    state.report?.({ type: 'TileLaid', seat: activeSeat(state), slot, fame: revealFame, hasCity });
  },
};

export const endMovement: Verb<State> = {
  name: 'end-movement',
  check: checkMoving,
  apply: (state) => enterPhase(state, Phase.action),
};
