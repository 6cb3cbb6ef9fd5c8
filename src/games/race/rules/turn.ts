import {
  type CONTINUE,
  call,
  finish,
  LEGAL,
  markUsed,
  type Next,
  oneOf,
  type Procedure,
  type Verb,
  type Verdict,
} from 'turnwright';
import { anyStatus, stackStatus } from 'turnwright/systems';
import { checkChallenge } from './combat/challenges.ts';
import { cancel, confirm, discard, hasDraft, put } from './items/arranging.ts';
import { countOf, itemWith } from './items/inventory.ts';
import { ANY_TIME, drink, playVerb } from './items/playing.ts';
import { challenge, challengeActive, challenger, openTrade } from './meetings.ts';
import { mightPlay, resolvesAtRest } from './movement/arrival.ts';
import { layAmbush } from './movement/hazards.ts';
import {
  checkInstinct,
  followInstinct,
  offerStepDirections,
  STEP_DIRECTIONS,
} from './movement/instinct.ts';
import { contextOf } from './movement/move-context.ts';
import { beginMovementHistory, endMovementHistoryAt } from './movement/movement-history.ts';
import { rollAndMove } from './movement/moving.ts';
import {
  activeSeat,
  classOf,
  isDown,
  removeStatuses,
  seatOf,
  tileOf,
  turnsOwed,
} from './players.ts';
import { Refused } from './refusals.ts';
import { isDeadlocked } from './rounds.ts';
import type { State } from './state.ts';

type Intent = State['turn']['intent'];

/** Nothing else is done while an arrangement is half made. */
function withoutDraft<Stage extends string>(verb: Verb<State, Stage>): Verb<State, Stage> {
  return {
    ...verb,
    check: (state, first, second) =>
      hasDraft(state) ? Refused.draftOpen : (verb.check?.(state, first, second) ?? LEGAL),
  };
}

/** Choosing what to do in Step 4 passes the player's own Steps 2 and 3; the others may still challenge. */
function intend(state: State, intent: Intent): 'challenge' {
  state.turn.intent = intent;
  return 'challenge';
}

function checkMayMove(state: State): Verdict {
  return isDown(state, state.turn.player) ? Refused.mustSleep : LEGAL;
}

const roll: Verb<State, 'challenge'> = {
  name: 'roll',
  check: checkMayMove,
  apply: (state) => intend(state, 'move'),
};
const sleep: Verb<State, 'challenge'> = { name: 'sleep', apply: (state) => intend(state, 'sleep') };

const stepBeforeRoll: Verb<State, 'challenge'> = {
  name: 'step',
  params: [oneOf(...STEP_DIRECTIONS)],
  candidates: offerStepDirections,
  check: (state, way) => checkInstinct(state, way) ?? checkMayMove(state),
  apply: (state, way) => intend(state, STEP_DIRECTIONS[way]),
};

function fallAsleep(state: State): void {
  const { player } = state.turn;
  const hp = state.content.rules.maxHp;
  state.player.hp[player] = hp;
  state.player.isDown[player] = 0;
  state.report?.({
    type: 'Slept',
    playerId: activeSeat(state),
    hp,
    ctx: contextOf(state, player, 'sleep', 'none'),
  });
}

/** Steps 2 to 4 are one prompt; `phase` says which of them are still open. */
function promptForAction(state: State): 'plan' {
  state.report?.({ type: 'AboutToChooseSleepOrMove', playerId: activeSeat(state) });
  return 'plan';
}

function begin(state: State): 'capacity' | 'plan' {
  const { turn } = state;
  const skip = turn.isSkipped && anyStatus(state, turn.player, state.content.ending['turn-missed']);
  if (skip && !isDeadlocked(state)) {
    stackStatus(state, turn.player, skip, -1);
    state.report?.({ type: 'TurnMissed', playerId: activeSeat(state) });
    return 'capacity';
  }
  turn.phase = 'manage';
  return promptForAction(state);
}

function rollDie(state: State): 'arrive' {
  rollAndMove(state, 'turnMove');
  return 'arrive';
}

/** Step 4. */
function carryOutIntent(state: State): 'plan' | 'roll' | 'arrive' | 'sleep' {
  const { turn } = state;
  const { intent } = turn;
  turn.intent = 'none';
  if (intent === 'move') return rollDie(state);
  if (intent === 'none') return promptForAction(state);
  if (intent === 'ahead' || intent === 'back') {
    followInstinct(state, intent);
    return 'roll';
  }
  if (intent === 'dust') drink.apply(state, itemWith(state, turn.player, 'dust'));
  return 'sleep';
}

/** Step 7. */
function endTurn(state: State): typeof CONTINUE {
  const { players } = state;
  const { hasDuelled, wasChallenged, hasDeclinedTrade, hasPassedPickup } = state.player;
  removeStatuses(state, state.turn.player, state.content.ending['turn-end']);
  for (let seat = 0; seat < players.length; seat++) {
    const player = players[seat];
    hasDuelled[player] = 0;
    wasChallenged[player] = 0;
    hasDeclinedTrade[player] = 0;
    hasPassedPickup[player] = 0;
  }
  endMovementHistoryAt(state, 0);
  return finish(state.turn);
}

/** Step 6. Every way of ending a turn early unwinds to here. */
function capacity(state: State): Next<'endTurn'> {
  state.report?.({ type: 'OverCapacityCheck', playerId: activeSeat(state) });
  if (countOf(state, state.turn.player, 'overflow') === 0) return endTurn(state);
  state.turn.phase = 'capacity';
  call(state.overCapacityCheck);
  return 'endTurn';
}

function wrapUp(state: State): Next<'lastPlays' | 'endTurn'> {
  return mightPlay(state) ? 'lastPlays' : capacity(state);
}

const pass: Verb<State, 'endTurn'> = { name: 'pass', apply: capacity };

export const turn: Procedure<State, 'turn'> = {
  /** Step 1. A skip gained in it is for a later turn, so what is owed is noted first (R67). */
  turnStart(state) {
    const { turn, content } = state;
    const { player } = turn;
    state.tally.turns[player]++;
    markUsed(state, classOf(state, player));
    state.report?.({
      type: 'TurnStarted',
      playerId: activeSeat(state),
      round: state.tally.turns[player],
    });
    beginMovementHistory(state);
    removeStatuses(state, player, content.ending['turn-start']);
    turn.isSkipped = turnsOwed(state, player) > 0;
    if (!state.player.hasPendingTile[player]) return begin(state);
    state.player.hasPendingTile[player] = 0;
    call(state.aboutToResolveTile, { reason: 'pendingTile' });
    return 'begin';
  },

  begin,

  plan: {
    seat: activeSeat,
    verbs: [
      confirm,
      ...[roll, sleep, stepBeforeRoll, challenge, openTrade, layAmbush].map(
        withoutDraft<'challenge'>,
      ),
      withoutDraft(
        playVerb<'challenge'>({ ...ANY_TIME, dust: { apply: (state) => intend(state, 'dust') } }),
      ),
      put,
      cancel,
      discard,
    ],
  },

  /** The rest of Step 3: the others on the tile, in turn order. */
  challenge(state) {
    const { turn } = state;
    const hasCompany = state.headcount[tileOf(state, turn.player)] > 1;
    while (hasCompany && turn.asked < state.players.length - 1) {
      turn.asked++;
      if (checkChallenge(state, challenger(state)) !== LEGAL) continue;
      turn.phase = 'preDuel';
      return 'askChallenge';
    }
    turn.phase = 'moveOrSleep';
    return carryOutIntent(state);
  },

  askChallenge: {
    seat: (state) => seatOf(state, challenger(state)),
    verbs: [{ name: 'pass', apply: () => 'challenge' }, challengeActive],
  },

  sleep(state) {
    fallAsleep(state);
    state.turn.phase = 'resolveTile';
    if (!state.turn.hasLanded && !resolvesAtRest(state)) return wrapUp(state);
    call(state.aboutToResolveTile);
    state.aboutToResolveTile.reason = 'sleep';
    return 'wrapUp';
  },

  roll: rollDie,

  /** Step 5. */
  arrive(state) {
    state.turn.phase = 'resolveTile';
    call(state.aboutToResolveTile);
    state.aboutToResolveTile.mayStep = true;
    return 'wrapUp';
  },

  wrapUp,

  lastPlays: {
    seat: activeSeat,
    verbs: [pass, playVerb(ANY_TIME), layAmbush],
    pass,
  },

  capacity,
  endTurn,
};
