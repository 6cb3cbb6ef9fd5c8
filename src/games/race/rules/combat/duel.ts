import {
  type Entity,
  finish,
  LEGAL,
  member,
  NOBODY,
  type Procedure,
  unwind,
  type Verb,
} from 'turnwright';
import { showTo } from 'turnwright/systems';
import type { Combatant } from '../../view.ts';
import { dealDamage } from '../damage.ts';
import { arrangeNewItems } from '../items/arranging.ts';
import { belongingsOf, itemInSlot, offerSlots, ownsAnything } from '../items/inventory.ts';
import { drink, playVerb } from '../items/playing.ts';
import { handOver } from '../items/transfers.ts';
import { classOf, diceOf, isDown, promptedPlayer, seatOf } from '../players.ts';
import { Refused } from '../refusals.ts';
import { D6, type State } from '../state.ts';
import { attackBonus, defenseBonus } from './bonuses.ts';
import {
  attackHits,
  attackTotal,
  combatantOf,
  defenseTotal,
  raid,
  retreat,
  rollCombatDice,
  strikeOf,
} from './combat.ts';

const DUEL_RAID_TIER = 1;

export function opponentOf({ duel }: State, player: Entity): Entity {
  return player === duel.first ? duel.second : duel.first;
}

export function duelSides(state: State): Combatant[] {
  return [state.duel.first, state.duel.second].map((player) => combatantOf(state, player, 'duel'));
}

function isHitInDuel(state: State, player: Entity): boolean {
  return attackHits(
    attackTotal(state, opponentOf(state, player), 'duel'),
    defenseTotal(state, player, 'duel'),
  );
}

function canBeHit(state: State, player: Entity): boolean {
  return attackHits(
    D6 + attackBonus(state, opponentOf(state, player), 'duel'),
    1 + defenseBonus(state, player, 'duel'),
  );
}

function canBeMissed(state: State, player: Entity): boolean {
  return !attackHits(
    1 + attackBonus(state, opponentOf(state, player), 'duel'),
    D6 + defenseBonus(state, player, 'duel'),
  );
}

export function mayReroll(state: State, player: Entity): boolean {
  return classOf(state, player).rerollsDefense && !state.player.hasRerolled[player];
}

function reportDice(state: State, player: Entity, kind: 'roll' | 'reroll'): void {
  const { first, second } = state.duel;
  state.report?.({
    type: 'DiceRolled',
    playerId: seatOf(state, player),
    isReroll: kind === 'reroll',
    sides: [first, second].map((each) =>
      strikeOf(state, each, 'duel', Number(isHitInDuel(state, each))),
    ),
  });
}

const askedSeat = (state: State): number => seatOf(state, state.duel.asked);

/** Moves on to the second duellist, and returns false once both have had their say. */
function askNext({ duel }: State): boolean {
  const { asked, first } = duel;
  const next = asked === NOBODY ? first : asked === first ? duel.second : NOBODY;
  duel.asked = next;
  return next !== NOBODY;
}

/** Each duellist in turn chooses to go on, and then the dice are thrown. */
function askOrRoll(state: State): 'decide' | 'roll' {
  return askNext(state) ? 'decide' : 'roll';
}

/** In the bracket a retreat forfeits. Otherwise it ends only the retreater's own turn (R20). */
const retreatFromDuel: Verb<State, 'end'> = {
  name: 'retreat',
  apply(state) {
    const { duel } = state;
    if (duel.isBracket) {
      state.report?.({ type: 'Retreated', playerId: askedSeat(state) });
      duel.winner = opponentOf(state, duel.asked);
    } else {
      duel.endsTurn = duel.asked === state.turn.player;
      retreat(state, duel.asked);
    }
    return 'end';
  },
};

const drinkBetweenRounds: Verb<State> = playVerb({
  effects: {
    check: (state) =>
      state.duel.isBracket || promptedPlayer(state) !== state.turn.player
        ? Refused.wrongTime
        : LEGAL,
    apply: drink.apply,
  },
});

const reroll: Verb<State, 'offerReroll'> = {
  name: 'reroll',
  apply(state) {
    const { asked } = state.duel;
    state.player.hasRerolled[asked] = 1;
    state.player.defenseDie[asked] = diceOf(state, asked).roll(D6, 'Defense re-roll');
    reportDice(state, asked, 'reroll');
    return 'offerReroll';
  },
};

const take: Verb<State, 'spoils' | 'loot'> = {
  name: 'take',
  params: [member('slots')],
  candidates: (state, list) => offerSlots(state, opponentOf(state, state.duel.winner), list),
  check: (state, slot) =>
    itemInSlot(state, opponentOf(state, state.duel.winner), slot) === NOBODY
      ? Refused.emptySlot
      : LEGAL,
  apply(state, slot) {
    const { winner } = state.duel;
    const loser = opponentOf(state, winner);
    const isOwnTurn = winner === state.turn.player;
    // On their own turn a winner arranges the spoils afterwards; otherwise they are stowed (R94).
    handOver(
      state,
      loser,
      winner,
      itemInSlot(state, loser, slot),
      isOwnTurn ? 'overflow' : undefined,
    );
    state.turn.hasNewItems ||= isOwnTurn;
    return ownsAnything(state, loser) ? 'loot' : 'spoils';
  },
};

/** Fighting cannot settle it: a draw, or in the bracket the higher d6 (R97, R120). */
function breakStalemate(state: State): void {
  const { duel } = state;
  while (duel.isBracket && duel.winner === NOBODY) {
    const [one, other] = [duel.first, duel.second].map((player) => {
      const roll = diceOf(state, player).roll(D6, 'tie-break');
      state.report?.({
        type: 'ClassRolled',
        playerId: seatOf(state, player),
        what: 'tieBreak',
        roll,
        succeeded: false,
      });
      return roll;
    });
    if (one !== other) duel.winner = one > other ? duel.first : duel.second;
  }
  if (!duel.isBracket)
    state.report?.({
      type: 'CombatEnded',
      playerId: seatOf(state, duel.first),
      combat: 'duel',
      outcome: 'drawn',
    });
}

function winDuel(state: State, winner: Entity): 'loot' | 'spoils' | 'end' {
  const loser = opponentOf(state, winner);
  state.duel.winner = winner;
  state.tally.duelsWon[winner]++;
  state.tally.duelsLost[loser]++;
  state.report?.({
    type: 'CombatEnded',
    playerId: seatOf(state, winner),
    combat: 'duel',
    outcome: 'won',
  });
  if (state.duel.isBracket) return 'end';
  const spoils = belongingsOf(state, loser);
  for (const card of spoils) showTo(state, card, seatOf(state, winner));
  return spoils.length > 0 ? 'loot' : 'spoils';
}

export const duel: Procedure<State, 'duel'> = {
  begin(state) {
    const { first, second } = state.duel;
    state.player.hasRerolled[first] = 0;
    state.player.hasRerolled[second] = 0;
    state.report?.({
      type: 'CombatBegan',
      playerId: seatOf(state, first),
      sides: duelSides(state),
    });
    return 'round';
  },

  round(state) {
    const { first, second } = state.duel;
    if (canBeHit(state, first) || canBeHit(state, second)) return askOrRoll(state);
    breakStalemate(state);
    return 'end';
  },

  decide: {
    seat: askedSeat,
    verbs: [{ name: 'fight', apply: () => 'round' }, retreatFromDuel, drinkBetweenRounds],
  },

  roll(state) {
    const { first, second } = state.duel;
    rollCombatDice(state, first, 'duel');
    rollCombatDice(state, second, 'duel');
    reportDice(state, first, 'roll');
    return 'offerReroll';
  },

  /** A Duelist who has not been hit has nothing to gain, and is not asked. */
  offerReroll(state) {
    while (askNext(state)) {
      if (mayReroll(state, state.duel.asked) && isHitInDuel(state, state.duel.asked))
        return 'reroll';
    }
    return state.content.rules.retreatAfterDice ? 'lastChance' : 'damage';
  },

  reroll: { seat: askedSeat, verbs: [reroll, { name: 'pass', apply: () => 'offerReroll' }] },

  lastChance: (state) => (askNext(state) ? 'afterDice' : 'damage'),

  afterDice: {
    seat: askedSeat,
    verbs: [{ name: 'stand', apply: () => 'lastChance' }, retreatFromDuel],
  },

  damage(state) {
    const { first, second } = state.duel;
    const isFirstHit = isHitInDuel(state, first);
    const isSecondHit = isHitInDuel(state, second);
    if (isFirstHit) dealDamage(state, first, 1, 'duel');
    if (isSecondHit) dealDamage(state, second, 1, 'duel');
    if (isDown(state, first) !== isDown(state, second))
      return winDuel(state, isDown(state, first) ? second : first);
    if (!isDown(state, first)) return 'round';
    // The bracket plays a double knockout again, and if neither can miss it would end the same way.
    if (state.duel.isBracket && !canBeMissed(state, first) && !canBeMissed(state, second))
      breakStalemate(state);
    return 'end';
  },

  loot: {
    seat: (state) => seatOf(state, state.duel.winner),
    verbs: [take, { name: 'pass', apply: () => 'spoils' }],
  },

  spoils(state) {
    raid(state, state.duel.winner, DUEL_RAID_TIER);
    arrangeNewItems(state);
    return 'end';
  },

  end(state) {
    const { duel, turn } = state;
    if (!duel.isBracket && (duel.endsTurn || isDown(state, turn.player)))
      return unwind(turn, 'capacity');
    return finish(
      duel,
      duel.winner === NOBODY ? 'neither' : duel.winner === duel.first ? 'first' : 'second',
    );
  },
};
