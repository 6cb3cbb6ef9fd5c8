// Traps and Ambushes.
import {
  type Entity,
  finish,
  interrupt,
  LEGAL,
  markUsed,
  NOBODY,
  NONE,
  type Procedure,
  type Verb,
  type Verdict,
} from 'turnwright';
import { putLast, type Tile } from 'turnwright/systems';
import {
  chanceOf,
  discardTreasure,
  isDrawnThisTurn,
  keptCard,
  setSpot,
  treasureOf,
} from '../cards.ts';
import { checkDuel, offerDuel } from '../combat/challenges.ts';
import { stowingPlace } from '../items/containers.ts';
import { gainItem, logItem } from '../items/transfers.ts';
import {
  activeSeat,
  classOf,
  gainStatus,
  isDown,
  isInvisible,
  isOnSanctuary,
  seatOf,
  seatOrNone,
  tileOf,
} from '../players.ts';
import { Refused } from '../refusals.ts';
import type { State } from '../state.ts';

/** Whether the active player may put something on their tile; `laid` is its kind's grid. */
export function checkMayLay(state: State, laid: Int16Array): Verdict {
  const { player } = state.turn;
  if (isOnSanctuary(state, player)) return Refused.sanctuary;
  return laid[tileOf(state, player)] === NOBODY ? LEGAL : Refused.tileTaken;
}

export function lay(state: State, laid: Int16Array, card: Entity): Tile {
  const tile = tileOf(state, state.turn.player);
  laid[tile] = card;
  setSpot(state, card, tile);
  return tile;
}

function removeFromTile(state: State, laid: Int16Array, tile: Tile): Entity {
  const card = laid[tile];
  laid[tile] = NOBODY;
  setSpot(state, card, NONE);
  return card;
}

function liftTrapAt(state: State, tile: Tile): Entity {
  state.treasure.layer[state.trapAt[tile]] = NOBODY;
  return removeFromTile(state, state.trapAt, tile);
}

function trigger(state: State, victim: Entity): void {
  const tile = tileOf(state, victim);
  const laid = state.trapAt[tile];
  markUsed(state, treasureOf(state, laid), seatOrNone(state, state.treasure.layer[laid]));
  const card = liftTrapAt(state, tile);
  logItem(state, victim, card, 'Triggered', { tile });
  discardTreasure(state, card);
  gainStatus(state, victim, state.content.rules.trapStatus);
}

/** The player has landed. A Scout who is standing gets the choice (R42, R102). */
export function springTrap(state: State, player: Entity): void {
  if (state.trapAt[tileOf(state, player)] === NOBODY) return;
  if (classOf(state, player).liftsTraps && !isDown(state, player))
    interrupt(state.trapFound, { finder: player });
  else trigger(state, player);
}

const liftTrap: Verb<State> = {
  name: 'lift',
  apply(state) {
    const { finder } = state.trapFound;
    const card = liftTrapAt(state, tileOf(state, finder));
    logItem(state, finder, card, 'PickedUp');
    gainItem(state, finder, card, stowingPlace(state, finder, card));
    return finish(state.trapFound);
  },
};

const stepInTrap: Verb<State> = {
  name: 'spring',
  apply(state) {
    trigger(state, state.trapFound.finder);
    return finish(state.trapFound);
  },
};

export const trapFound: Procedure<State, 'trapFound'> = {
  decide: { seat: (state) => seatOf(state, state.trapFound.finder), verbs: [liftTrap, stepInTrap] },
};

export function checkAmbush(state: State): Verdict {
  const card = keptCard(state, state.turn.player, 'ambush');
  if (card === NOBODY) return Refused.notHeld;
  return isDrawnThisTurn(state, card) ? Refused.tooSoon : checkMayLay(state, state.ambushAt);
}

export const layAmbush: Verb<State> = {
  name: 'ambush',
  check: checkAmbush,
  apply(state) {
    const tileId = lay(state, state.ambushAt, keptCard(state, state.turn.player, 'ambush'));
    state.report?.({ type: 'AmbushLaid', playerId: activeSeat(state), tileId });
  },
};

export function ambusherAt(state: State, tile: Tile): Entity {
  return state.chance.owner[state.ambushAt[tile]];
}

/** An Ambush stays where it is unless a duel could be offered to the active player (R46, R47). */
export function wouldBeAmbushed(state: State, tile: Tile): boolean {
  if (state.ambushAt[tile] === NOBODY) return false;
  const { player } = state.turn;
  const owner = ambusherAt(state, tile);
  const isSafe =
    owner === player || classOf(state, player).ignoresAmbush || isInvisible(state, player);
  return !isSafe && checkDuel(state, owner, owner) === LEGAL;
}

/** The card is discarded whatever its owner decides. Returns the owner. */
function spendAmbush(state: State): Entity {
  const card = removeFromTile(state, state.ambushAt, tileOf(state, state.turn.player));
  putLast(state, state.chanceDiscards[0], card);
  markUsed(state, chanceOf(state, card), seatOf(state, state.chance.owner[card]));
  return state.chance.owner[card];
}

const springAmbush: Verb<State, 'done'> = {
  name: 'spring',
  apply(state) {
    const { player } = state.turn;
    const owner = spendAmbush(state);
    state.report?.({
      type: 'AmbushSprung',
      playerId: seatOf(state, owner),
      tileId: tileOf(state, player),
    });
    offerDuel(state, owner, player);
    return 'done';
  },
};

const pass: Verb<State, 'done'> = {
  name: 'pass',
  apply(state) {
    const owner = spendAmbush(state);
    state.report?.({ type: 'Declined', playerId: seatOf(state, owner), what: 'ambush' });
    return 'done';
  },
};

export const ambushed: Procedure<State, 'ambushed'> = {
  decide: {
    seat: (state) => seatOf(state, ambusherAt(state, tileOf(state, state.turn.player))),
    verbs: [pass, springAmbush],
  },
  done: (state) => finish(state.ambushed),
};
