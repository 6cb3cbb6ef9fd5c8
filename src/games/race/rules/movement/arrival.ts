import {
  CONTINUE,
  call,
  finish,
  interrupt,
  LEGAL,
  member,
  type Next,
  NOBODY,
  oneOf,
  type Procedure,
  type Verb,
  type Verdict,
} from 'turnwright';
import { countIn, type Tile } from 'turnwright/systems';
import { discardTreasure, treasureOf } from '../cards.ts';
import { hasDrawnWholeDeck } from '../chance.ts';
import { arrangeNewItems } from '../items/arranging.ts';
import { couldHold, countOf, itemWith } from '../items/inventory.ts';
import { ANY_TIME, logUse, type Play, playVerb } from '../items/playing.ts';
import { drawTreasure } from '../items/transfers.ts';
import { activeSeat, nodeUnder, tileOf } from '../players.ts';
import { Refused } from '../refusals.ts';
import { declareWinner } from '../rounds.ts';
import { MAX_REDRAWS, type State } from '../state.ts';
import { type Route, routesOf } from './blinking.ts';
import { layAmbush, springTrap, wouldBeAmbushed } from './hazards.ts';
import { checkInstinct, followInstinct, offerStepDirections, STEP_DIRECTIONS } from './instinct.ts';
import { contextOf } from './move-context.ts';
import { stepBehind } from './movement-history.ts';
import { applyMovement } from './moving.ts';
import { walkTo } from './paths.ts';

/** After Sleep or a move of 0, only an Enemy tile resolves, unless the switch says all (R14, R15). */
export function resolvesAtRest(state: State): boolean {
  const { type } = nodeUnder(state, state.turn.player);
  return type === 'enemy' || state.content.rules.sleepResolves === 'all';
}

export function willResolve(state: State): boolean {
  const { turn, aboutToResolveTile: arrival } = state;
  return turn.hasLanded || arrival.reason === 'pendingTile' || resolvesAtRest(state);
}

/** Instinct's moment has passed. */
function arriveAgain(
  { aboutToResolveTile: arrival }: State,
  reason: 'lamp' | 'blink' | 'card',
): void {
  arrival.reason = reason;
  arrival.mayStep = false;
}

const stepAfterRoll: Verb<State, 'announce'> = {
  name: 'step',
  params: [oneOf(...STEP_DIRECTIONS)],
  candidates: offerStepDirections,
  check: (state, way) =>
    checkInstinct(state, way) ?? (state.aboutToResolveTile.mayStep ? LEGAL : Refused.wrongTime),
  apply(state, way) {
    followInstinct(state, STEP_DIRECTIONS[way]);
    return 'announce';
  },
};

/** Only after Step 4's move, and never after a Blink (R27–R30). */
export function checkLamp(state: State): Verdict {
  const { turn } = state;
  const { reason } = state.aboutToResolveTile;
  if (reason !== 'movement' && reason !== 'lamp') return Refused.wrongTime;
  if (!turn.hasLanded || turn.historyLength < 2) return Refused.noWayBack;
  const hasCompany = state.headcount[tileOf(state, turn.player)] > 1;
  return hasCompany || nodeUnder(state, turn.player).type === 'enemy'
    ? LEGAL
    : Refused.nothingToAvoid;
}

const lamp: Play<'announce'> = {
  check: checkLamp,
  apply(state, card) {
    const { player } = state.turn;
    const tile = stepBehind(state);
    logUse(state, player, card, { tile, movement: -1 });
    applyMovement(state, contextOf(state, player, 'lamp', 'backward'), walkTo(tile));
    arriveAgain(state, 'lamp');
    return 'announce';
  },
};

/** A Blink is offered before any tile that is about to resolve (R39). */
function blinkRoutes(state: State): Map<Tile, Route> {
  const scroll = itemWith(state, state.turn.player, 'blink');
  return willResolve(state) ? routesOf(state, treasureOf(state, scroll).strength) : new Map();
}

const blink: Verb<State, 'announce'> = {
  name: 'blink',
  params: [member('tiles')],
  candidates(state, list) {
    if (itemWith(state, state.turn.player, 'blink') === NOBODY) return;
    for (const tile of blinkRoutes(state).keys()) list.offer(tile);
  },
  check(state, tile) {
    if (itemWith(state, state.turn.player, 'blink') === NOBODY) return Refused.notHeld;
    return blinkRoutes(state).has(tile) ? LEGAL : Refused.noBlinkThere;
  },
  apply(state, tile) {
    const { player } = state.turn;
    const scroll = itemWith(state, player, 'blink');
    const route = blinkRoutes(state).get(tile) as Route;
    logUse(state, player, scroll, {
      tile,
      movement: route.entered.length * (route.direction === 'forward' ? 1 : -1),
    });
    discardTreasure(state, scroll);
    applyMovement(state, contextOf(state, player, 'blink', route.direction), route);
    if (route.reason === 'final') return declareWinner(state, player);
    arriveAgain(state, 'blink');
    if (wouldBeAmbushed(state, tile)) interrupt(state.ambushed);
    return 'announce';
  },
};

/** Whether, as far as everybody knows, the active player has anything to play. */
export function mightPlay(state: State): boolean {
  const { player } = state.turn;
  return (
    countOf(state, player, 'bandolier') + countIn(state, state.kept[activeSeat(state)]) > 0 ||
    couldHold(state, player, 'lamp')
  );
}

/** A card that has moved its drawer makes the new tile resolve at once, but not for ever (R54, R117). */
function review(state: State): Next<'announce'> {
  const { turn, aboutToResolveTile: arrival } = state;
  if (!turn.hasLanded) return finish(arrival);
  arriveAgain(state, 'card');
  if (arrival.redraws === MAX_REDRAWS)
    state.report?.({ type: 'ChainEnded', playerId: activeSeat(state) });
  else if (state.content.rules.cardMoveResolves) return 'announce';
  turn.hasLanded = false;
  finish(arrival);
  springTrap(state, turn.player);
  return CONTINUE;
}

function resolve(state: State): Next<'review'> {
  const { player } = state.turn;
  const { type, tier } = nodeUnder(state, player);
  state.telemetry?.add('landings', tileOf(state, player));
  if (type === 'enemy') call(state.fight);
  else if (type === 'chance') {
    if (hasDrawnWholeDeck(state)) state.aboutToResolveTile.redraws++;
    call(state.chanceDraw);
  } else if (type === 'treasure') {
    drawTreasure(state, player, tier);
    arrangeNewItems(state);
  } else return finish(state.aboutToResolveTile);
  return 'review';
}

function land(state: State): Next<'resolve' | 'review'> {
  const { turn } = state;
  if (!willResolve(state)) return finish(state.aboutToResolveTile);
  const isTrapped =
    turn.hasLanded && !turn.hasLaidTrap && state.trapAt[tileOf(state, turn.player)] !== NOBODY;
  turn.hasLanded = false;
  turn.hasLaidTrap = false;
  if (!isTrapped) return resolve(state);
  springTrap(state, turn.player);
  return 'resolve';
}

const pass: Verb<State, 'resolve' | 'review'> = { name: 'pass', apply: land };

export const aboutToResolveTile: Procedure<State, 'aboutToResolveTile'> = {
  announce(state) {
    const { reason, mayStep } = state.aboutToResolveTile;
    const resolves = willResolve(state);
    if (resolves) {
      state.report?.({
        type: 'AboutToResolveTile',
        playerId: activeSeat(state),
        tileId: tileOf(state, state.turn.player),
        reason,
      });
    }
    return (resolves || mayStep) && mightPlay(state) ? 'window' : land(state);
  },

  window: {
    seat: activeSeat,
    verbs: [pass, stepAfterRoll, playVerb<'announce'>({ ...ANY_TIME, lamp }), blink, layAmbush],
    pass,
  },

  resolve,
  review,
};
