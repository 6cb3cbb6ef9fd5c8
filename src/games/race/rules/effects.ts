// What Chance cards and potions do. Every effect falls on the active player unless it says otherwise.
import {
  allMinBy,
  CONTINUE,
  call,
  type EffectHandlers,
  type Entity,
  finish,
  LEGAL,
  NOBODY,
  NONE,
  type Procedure,
  runEffects,
  unwind,
} from 'turnwright';
import type { Effect } from '../content/compile.ts';
import { startBracket } from './combat/bracket.ts';
import { checkDuel, offerDuel } from './combat/challenges.ts';
import { dealDamage } from './damage.ts';
import { arrangeNewItems, discardVerb } from './items/arranging.ts';
import { ownsAnything } from './items/inventory.ts';
import { healingOf } from './items/playing.ts';
import { drawTreasure } from './items/transfers.ts';
import { springTrap } from './movement/hazards.ts';
import { contextOf } from './movement/move-context.ts';
import { moveBy, rollAndMove, teleport } from './movement/moving.ts';
import {
  activeSeat,
  changeHp,
  diceOf,
  gainStatus,
  isDown,
  isInvisible,
  reportHindrance,
  seatOf,
  tileOf,
} from './players.ts';
import { declareWinner } from './rounds.ts';
import type { State } from './state.ts';

function inTurnOrder({ players, turnOrder }: State): Entity[] {
  return players.map((_, place) => turnOrder[place]);
}

/** The nearest other player who passes the test, at random among equals; or `NOBODY`. */
function nearest(state: State, range: number, isEligible: (other: Entity) => boolean): Entity {
  const { player } = state.turn;
  const distances = state.content.board.distancesFrom(tileOf(state, player));
  const distanceTo = (other: Entity): number => distances[tileOf(state, other)];
  const inRange = inTurnOrder(state).filter(
    (other) => other !== player && distanceTo(other) <= range && isEligible(other),
  );
  const tied = allMinBy(inRange, distanceTo);
  if (tied.length < 2) return tied.length === 0 ? NOBODY : tied[0];
  return tied[diceOf(state, player).roll(tied.length, 'nearest player') - 1];
}

const handlers: EffectHandlers<State, Effect> = {
  heal(state, { amount }) {
    const { player } = state.turn;
    const item = state.content.treasures[state.play.treasure];
    changeHp(state, player, healingOf(state, player, amount, item));
  },
  status: (state, { status }) => gainStatus(state, state.turn.player, status),
  damage(state, { amount }) {
    dealDamage(state, state.turn.player, amount, 'chance');
    if (isDown(state, state.turn.player)) unwind(state.turn, 'capacity');
  },
  move: (state, { tiles }) => moveBy(state, state.turn.player, tiles, 'cardSelf'),
  dash: (state) => rollAndMove(state, 'cardSelf'),
  quake(state, { direction }) {
    state.table.groups++;
    call(state.quake, { direction });
  },
  treasure(state, { tier, count }) {
    for (let drawn = 0; drawn < count; drawn++) drawTreasure(state, state.turn.player, tier);
    arrangeNewItems(state);
  },
  'lose-item'(state) {
    if (ownsAnything(state, state.turn.player)) call(state.theft);
    else reportHindrance(state, state.turn.player, 'noItem');
  },
  /** It works even on a player on a Sanctuary (R59). */
  swap(state) {
    const { player } = state.turn;
    const other = nearest(state, state.content.tiles.length, () => true);
    const here = tileOf(state, player);
    const there = tileOf(state, other);
    if (here === there) return reportHindrance(state, player, 'sameTile');
    teleport(state, contextOf(state, player, 'cardSelf', 'none'), there);
    teleport(state, contextOf(state, other, 'cardOther', 'none'), here);
    springTrap(state, other);
  },
  pounce(state, { range }) {
    const { player } = state.turn;
    const target = nearest(
      state,
      range,
      (other) => !isDown(state, other) && !isInvisible(state, other),
    );
    if (target === NOBODY) return reportHindrance(state, player, 'nobodyInRange');
    const leap = { ...contextOf(state, player, 'cardSelf', 'none'), allowDuels: true };
    teleport(state, leap, tileOf(state, target));
    if (checkDuel(state, player, target) === LEGAL) offerDuel(state, player, target);
    else reportHindrance(state, player, 'noDuel');
  },
};

export const play: Procedure<State, 'play'> = {
  resolve: runEffects({
    cursor: (state: State) => state.play,
    effects: ({ play, content }: State) =>
      (play.chance === NONE ? content.treasures[play.treasure] : content.chances[play.chance])
        .effects,
    handlers,
    afterwards: 'done',
  }),
  done: (state) => finish(state.play),
};

export const quake: Procedure<State, 'quake'> = {
  /** From the first seat, everyone rolls a bare die, even those whom a Sanctuary protects (R58). */
  next(state) {
    const { quake } = state;
    if (quake.moved === state.players.length) return 'done';
    const player = state.turnOrder[quake.moved++];
    const playerId = seatOf(state, player);
    const roll = diceOf(state, player).roll(state.content.rules.movementDie, 'Earthquake');
    state.report?.({ type: 'MovementRolled', playerId, roll, modifiers: [], result: roll });
    moveBy(state, player, quake.direction === 'forward' ? roll : -roll, 'massEffect');
    return CONTINUE;
  },

  done(state) {
    const arrivals = inTurnOrder(state).filter(
      (player) => tileOf(state, player) === state.content.board.final,
    );
    if (arrivals.length === 0) return finish(state.quake);
    if (arrivals.length === 1) return declareWinner(state, arrivals[0]);
    startBracket(state, arrivals);
    return CONTINUE;
  },
};

export const theft: Procedure<State, 'theft'> = {
  choose: {
    seat: activeSeat,
    verbs: [
      discardVerb(
        () => LEGAL,
        (state) => finish(state.theft),
      ),
    ],
  },
};
