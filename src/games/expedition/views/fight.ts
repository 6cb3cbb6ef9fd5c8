import type { Match } from '../../../engine/match.ts';
import type { Entity } from '../../../engine/state/fields.ts';
import { Point, STANDINGS, Standing } from '../content/terms.ts';
import { block, strengthAgainst, strike } from '../rules/combat/fight.ts';
import { enemyOf, isStanding, woundsFrom, woundsToCome } from '../rules/combat/foes.ts';
import { levelOf } from '../rules/heroes.ts';
import type { State } from '../rules/state.ts';
import type { FightView, FoeView } from '../view.ts';
import { choiceOf } from './hand.ts';
import { paymentFor } from './payment.ts';

function foeView(match: Match<State>, foe: Entity, number: number, isAsked: boolean): FoeView {
  const { state } = match;
  const { step } = state.fight;
  const enemy = enemyOf(state, foe);
  const isWalled = state.foe.isWalled[foe] === 1;
  const isBlock = step === 'block';
  const needs = isBlock ? enemy.blockNeeded : enemy.armour;
  const has = isBlock ? state.points[Point.block] : strengthAgainst(state, foe);
  const isOpen = isBlock ? state.foe.standing[foe] === Standing.fighting : isStanding(state, foe);
  const point =
    step === 'ranged' ? Point[isWalled ? 'siege' : 'ranged'] : Point[isBlock ? 'block' : 'attack'];
  const isWanted = isAsked && isOpen && has < needs && state.flow.stage.name === 'fight.play';
  return {
    enemy: enemy.id,
    standing: STANDINGS[state.foe.standing[foe]] as FoeView['standing'],
    isWalled,
    wounds: woundsFrom(state, enemy),
    needs,
    has,
    choice: choiceOf(
      match,
      `${isBlock ? 'Block' : 'Defeat'} ${enemy.name}`,
      match.command(isBlock ? block : strike, number),
      { payment: isWanted ? paymentFor(match, point, needs) : undefined },
    ),
  };
}

export function fightView(match: Match<State>, isAsked: boolean): FightView {
  const { state } = match;
  const { cause, size } = state.fight;
  const step = state.fight.step as FightView['step'];
  const foes = state.foes
    .slice(0, size)
    .map((foe, place) => foeView(match, foe, place + 1, isAsked));
  const wounds = woundsToCome(state);
  return {
    cause,
    step,
    foes,
    woundsToCome: wounds,
    knocksOut: wounds >= levelOf(state, state.turn.hero).handLimit,
  };
}
