import { markUsed } from '../../../engine/content/tables.ts';
import { CARRY_ON, call, finish, type Procedure } from '../../../engine/flow/steps.ts';
import { LEGAL, type Verb, type Verdict } from '../../../engine/flow/verbs.ts';
import { type Entity, int, oneOf } from '../../../engine/state/fields.ts';
import { anyStatus, stackStatus } from '../../../systems/statuses.ts';
import { cancel, confirm, discard, hasDraft, put } from './arranging.ts';
import { checkInstinct, followInstinct, mightPlay, WAYS } from './arrival.ts';
import { checkChallenge, offerDuel, sharesTile } from './challenges.ts';
import { layAmbush } from './hazards.ts';
import { belongingsOf, itemWith } from './inventory.ts';
import { ANY_TIME, drink, playVerb } from './items.ts';
import { rollAndMove, setHistory } from './moving.ts';
import {
  activeSeat,
  classOf,
  isDown,
  isOnSanctuary,
  playerAfter,
  seatOf,
  shed,
  tileOf,
} from './players.ts';
import { Refused } from './refusals.ts';
import { MOST_SEATS, type State } from './state.ts';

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
  params: [oneOf(...WAYS)],
  check: (state, way) => checkInstinct(state, way) ?? checkMayMove(state),
  apply: (state, way) => intend(state, WAYS[way]),
};

/** A verb of Step 3, aimed at another seat on the same tile. */
function meeting(
  name: string,
  check: (state: State, other: Entity) => Verdict,
  apply: (state: State, other: Entity) => void,
): Verb<State> {
  return {
    name,
    params: [int(0, MOST_SEATS - 1)],
    candidates(state, list) {
      for (const other of state.players)
        if (sharesTile(state, state.turn.player, other)) list.offer(seatOf(state, other));
    },
    check(state, seat) {
      if (
        seat >= state.players.length ||
        !sharesTile(state, state.turn.player, state.players[seat])
      )
        return Refused.notHere;
      return state.turn.phase === 'moveOrSleep'
        ? Refused.tooLate
        : check(state, state.players[seat]);
    },
    apply(state, seat) {
      state.turn.phase = 'preDuel';
      apply(state, state.players[seat]);
    },
  };
}

const challenge: Verb<State> = meeting(
  'duel',
  (state, other) =>
    checkChallenge(state, other) ?? (state.player.wasChallenged[other] ? Refused.noRematch : LEGAL),
  (state, other) => {
    state.player.wasChallenged[other] = 1;
    offerDuel(state, state.turn.player, other, state.content.rules.duelRefusal);
  },
);

const openTrade: Verb<State> = meeting(
  'trade',
  (state, other) => {
    const { player } = state.turn;
    if (isOnSanctuary(state, player)) return Refused.sanctuary;
    if (isDown(state, player) || isDown(state, other)) return Refused.down;
    if (state.player.hasDeclinedTrade[other]) return Refused.tradeDeclined;
    return belongingsOf(state, player).length + belongingsOf(state, other).length > 0
      ? LEGAL
      : Refused.emptySlot;
  },
  (state, partner) => call(state.trade, { partner }),
);

function challenger(state: State): Entity {
  return playerAfter(state, state.turn.player, state.turn.asked);
}

/** After a challenge the player chooses afresh, since much may have changed. */
const challengeActive: Verb<State, 'challenge'> = {
  name: 'duel',
  apply(state) {
    state.turn.intent = 'none';
    offerDuel(state, challenger(state), state.turn.player, state.content.rules.duelRefusal);
    return 'challenge';
  },
};

const endTurn: Verb<State, 'capacity'> = { name: 'pass', apply: () => 'capacity' };

function fallAsleep(state: State): void {
  const { player } = state.turn;
  const hp = state.content.rules.maxHp;
  state.player.hp[player] = hp;
  state.player.isDown[player] = 0;
  state.report?.({ type: 'Slept', playerId: activeSeat(state), hp });
}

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
    setHistory(state, [tileOf(state, player)]);
    shed(state, player, content.ending['turn-start']);
    turn.isSkipped = anyStatus(state, player, content.ending['turn-missed']) !== undefined;
    if (state.player.hasPendingTile[player])
      call(state.aboutToResolveTile, { reason: 'pendingTile' });
    state.player.hasPendingTile[player] = 0;
    return 'begin';
  },

  begin(state) {
    const { turn } = state;
    const skip =
      turn.isSkipped && anyStatus(state, turn.player, state.content.ending['turn-missed']);
    if (skip) {
      stackStatus(state, turn.player, skip, -1);
      state.report?.({ type: 'TurnMissed', playerId: activeSeat(state) });
      return 'capacity';
    }
    turn.phase = 'manage';
    return 'resume';
  },

  resume(state) {
    state.report?.({ type: 'AboutToChooseSleepOrMove', playerId: activeSeat(state) });
    return 'plan';
  },

  /** Steps 2 to 4 as one prompt; `phase` says which of them are still open. */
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
    turn.phase = 'preDuel';
    while (
      turn.asked < state.players.length - 1 &&
      state.headcount[tileOf(state, turn.player)] > 1
    ) {
      turn.asked++;
      if (checkChallenge(state, challenger(state)) === LEGAL) return 'askChallenge';
    }
    turn.phase = 'moveOrSleep';
    return 'act';
  },

  askChallenge: {
    seat: (state) => seatOf(state, challenger(state)),
    verbs: [{ name: 'pass', apply: () => 'challenge' }, challengeActive],
  },

  /** Step 4. */
  act(state) {
    const { turn } = state;
    const { intent, player } = turn;
    turn.intent = 'none';
    if (intent === 'none') return 'resume';
    if (intent === 'ahead' || intent === 'back') followInstinct(state, intent);
    if (intent !== 'sleep' && intent !== 'dust') return 'roll';
    if (intent === 'dust') drink.apply(state, itemWith(state, player, 'dust'));
    return 'sleep';
  },

  sleep(state) {
    fallAsleep(state);
    state.turn.phase = 'resolveTile';
    call(state.aboutToResolveTile, { reason: 'sleep' });
    return 'wrapUp';
  },

  roll(state) {
    rollAndMove(state, 'turnMove');
    return 'arrive';
  },

  /** Step 5. */
  arrive(state) {
    state.turn.phase = 'resolveTile';
    call(state.aboutToResolveTile);
    state.aboutToResolveTile.mayStep = true;
    return 'wrapUp';
  },

  wrapUp: (state) => (mightPlay(state) ? 'lastPlays' : 'capacity'),

  lastPlays: { seat: activeSeat, verbs: [endTurn, playVerb(ANY_TIME), layAmbush], pass: endTurn },

  /** Step 6. Every way of ending a turn early unwinds to here. */
  capacity(state) {
    state.turn.phase = 'capacity';
    state.report?.({ type: 'OverCapacityCheck', playerId: activeSeat(state) });
    call(state.overCapacityCheck);
    return 'endTurn';
  },

  /** Step 7. */
  endTurn(state) {
    const { hasDuelled, wasChallenged, hasDeclinedTrade, hasPassedPickup } = state.player;
    shed(state, state.turn.player, state.content.ending['turn-end']);
    for (const player of state.players) {
      hasDuelled[player] = 0;
      wasChallenged[player] = 0;
      hasDeclinedTrade[player] = 0;
      hasPassedPickup[player] = 0;
    }
    setHistory(state, []);
    return finish(state.turn);
  },
};

export const race: Procedure<State, 'race'> = {
  next(state) {
    call(state.turn);
    state.turn.player = state.turnOrder[state.table.turns++ % state.players.length];
    return CARRY_ON;
  },
};
