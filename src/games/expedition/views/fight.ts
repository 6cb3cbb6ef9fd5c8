import { type Entity, indexInPool, type Seat } from 'turnwright';
import { Point, STANDINGS } from '../content/enums.ts';
import { block, strengthAgainst, strike } from '../rules/combat/fight.ts';
import { enemyOf, isStanding } from '../rules/combat/foes.ts';
import type { FightView, FoeView } from '../view.ts';
import { choiceOf } from './choice.ts';
import { withPayment } from './payment.ts';
import { damageOf, playToDamage } from './stakes.ts';
import type { Trials } from './trials.ts';

function foeView(trials: Trials, foe: Entity, isAsked: boolean): FoeView | undefined {
  const { match } = trials;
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
  const choice = choiceOf(
    match,
    `${isBlock ? 'Block' : 'Defeat'} ${enemy.name}`,
    match.command(isBlock ? block : strike, indexInPool(state.foes, foe) + 1),
  );
  const isWanted = isAsked && isTarget && has < needs;
  return {
    enemy: enemy.id,
    standing,
    isWalled,
    needs,
    has,
    choice: isWanted ? withPayment(trials, choice, point, needs) : choice,
  };
}

export function fightView(trials: Trials, seat: Seat): FightView | undefined {
  const { state } = trials.match;
  const { cause, size, step } = state.fight;
  if (step === 'none') return undefined;
  const isOpen = state.flow.stage.name === 'fight.play';
  const isAsked = isOpen && seat === state.match.seat;
  return {
    cause,
    step,
    foes: state.foes.slice(0, size).flatMap((foe) => foeView(trials, foe, isAsked) ?? []),
    damage: isOpen && step !== 'attack' ? damageOf(playToDamage(trials, [])) : undefined,
  };
}
