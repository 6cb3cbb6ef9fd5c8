import type { Match } from '../../../engine/match.ts';
import type { Entity, Seat } from '../../../engine/state/fields.ts';
import { indexInPool } from '../../../engine/state/pools.ts';
import { Point, STANDINGS } from '../content/enums.ts';
import { block, strengthAgainst, strike } from '../rules/combat/fight.ts';
import { enemyOf, isStanding, woundsFrom, woundsToCome } from '../rules/combat/foes.ts';
import { levelOf } from '../rules/heroes.ts';
import type { State } from '../rules/state.ts';
import type { FightView, FoeView } from '../view.ts';
import { choiceOf } from './choice.ts';
import { paymentFor } from './payment.ts';

function foeView(match: Match<State>, foe: Entity, seat: Seat): FoeView | undefined {
  const { state } = match;
  const standing = STANDINGS[state.foe.standing[foe]];
  if (standing === 'absent') return undefined;
  const { step } = state.fight;
  const enemy = enemyOf(state, foe);
  const isWalled = state.foe.isWalled[foe] === 1;
  const isBlock = step === 'block';
  const needs = isBlock ? enemy.blockNeeded : enemy.armour;
  const has = isBlock ? state.points[Point.block] : strengthAgainst(state, foe);
  const isTarget = isBlock ? standing === 'fighting' : isStanding(state, foe);
  const point =
    step === 'ranged' ? Point[isWalled ? 'siege' : 'ranged'] : Point[isBlock ? 'block' : 'attack'];
  const isAsked = seat === state.match.seat && state.flow.stage.name === 'fight.play';
  const isWanted = isAsked && isTarget && has < needs;
  return {
    enemy: enemy.id,
    standing,
    isWalled,
    wounds: woundsFrom(state, enemy),
    needs,
    has,
    choice: choiceOf(
      match,
      `${isBlock ? 'Block' : 'Defeat'} ${enemy.name}`,
      match.command(isBlock ? block : strike, indexInPool(state.foes, foe) + 1),
      { payment: isWanted ? paymentFor(match, point, needs) : undefined },
    ),
  };
}

export function fightView(match: Match<State>, seat: Seat): FightView | undefined {
  const { state } = match;
  const { cause, size, step } = state.fight;
  if (step === 'none') return undefined;
  const foes = state.foes.slice(0, size).flatMap((foe) => foeView(match, foe, seat) ?? []);
  const wounds = woundsToCome(state);
  return {
    cause,
    step,
    foes,
    woundsToCome: wounds,
    knocksOut: wounds >= levelOf(state, state.turn.hero).handLimit,
  };
}
