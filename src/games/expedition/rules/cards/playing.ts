// Playing a card (basic, powered or sideways) and using a skill, at any prompt of the turn.
import {
  LEGAL,
  markUsed,
  member,
  NOBODY,
  NONE,
  oneOf,
  type Reason,
  unwind,
  type Verb,
  type Verdict,
} from 'turnwright';
import { firstIn, nextAfter, putLast } from 'turnwright/systems';
import type { Card, Option } from '../../content/compile.ts';
import {
  EFFECTS,
  EffectKind,
  Face,
  MOMENTS,
  Moment,
  type MomentName,
  POINTS,
  Point,
  Readiness,
} from '../../content/enums.ts';
import { MAX_AMOUNT } from '../../content/schema.ts';
import { isNight } from '../clock.ts';
import { hasRoamerToSmite } from '../effects/choices.ts';
import { indexOfLead, resolve } from '../effects/effects.ts';
import { activeSeat, here } from '../heroes.ts';
import { isBesideRoamer } from '../map/map.ts';
import { Refused } from '../refusals.ts';
import type { State } from '../state.ts';
import { closeRest, declareAction, gainPoints, isFight, momentOf } from '../turn/phases.ts';
import { checkCanPlay, convertCrystal, takeDie, takeStar } from './mana.ts';
import { faceOf, findInHand, handOf, isFirstOfKind, nonWoundsInHand } from './piles.ts';

/** Why an option's timing does not allow it at this moment. */
function timingRefusal({ isPlayableAt }: Option, moment: number): Reason {
  if (moment === Moment.resting) return Refused.resting;
  if (moment === Moment.ended) return Refused.turnEnded;
  if (isPlayableAt[Moment.action]) {
    if (isPlayableAt[Moment.movement]) return Refused.notInFight;
    return moment === Moment.movement ? Refused.endMovementFirst : Refused.oneAction;
  }
  if (isPlayableAt[Moment.interaction]) return Refused.interactionOnly;
  if (isPlayableAt[Moment.movement]) return Refused.movementOnly;
  return isFight(moment) ? Refused.wrongStep : Refused.fightOnly;
}

function checkTiming(state: State, option: Option, moment: number): Verdict {
  return option.isPlayableAt[moment] ? checkCanPlay(state, moment) : timingRefusal(option, moment);
}

/** Everything but the mana, which a player may yet take from a die or a crystal. */
export function checkIgnoringMana(state: State, option: Option, moment = momentOf(state)): Verdict {
  const verdict = checkTiming(state, option, moment);
  if (verdict !== LEGAL) return verdict;
  if (option.needsStar && !isNight(state)) return Refused.nightOnly;
  const [first] = option.script.effects;
  if (option.script.lead === EffectKind.remove && nonWoundsInHand(state) < 2)
    return Refused.nothingToRemove;
  if (first.kind === 'smite' && !hasRoamerToSmite(state, first.range, first.armour ?? MAX_AMOUNT))
    return Refused.noTarget;
  return LEGAL;
}

function checkMana({ mana }: State, option: Option): Verdict {
  if (option.mana !== NONE && mana[option.mana] === 0) return Refused.noMana;
  return option.needsStar && mana[Face.star] === 0 ? Refused.noStar : LEGAL;
}

function checkPlayableCard(state: State, kind: number): Verdict {
  if (findInHand(state, kind) === NOBODY) return Refused.notHeld;
  return kind === state.content.wound.index ? Refused.wound : LEGAL;
}

function playOption(state: State, card: Card, option: Option): void {
  if (option.mana !== NONE) state.mana[option.mana]--;
  if (option.needsStar) state.mana[Face.star]--;
  putLast(
    state,
    option.leavesGame ? state.removed[0] : state.inPlay[0],
    findInHand(state, card.index),
  );
  closeRest(state, card.playTiming);
  markUsed(state, card);
  state.report?.({
    type: 'CardPlayed',
    seat: activeSeat(state),
    card: card.id,
    isPowered: option.isPowered,
    lead: EFFECTS[option.script.lead],
  });
  if (card.isAction) {
    declareAction(state, 'card');
    unwind(state.turn, 'end');
  }
  resolve(state, option.script);
}

function printedVerb(name: string, side: 'basic' | 'powered'): Verb<State> {
  const isPowered = side === 'powered';
  const optionsOf = (card: Card): readonly Option[] => (isPowered ? card.powered : card.basic);
  return {
    name,
    params: [member('cards'), oneOf(...EFFECTS)],
    candidates(state, list) {
      const moment = momentOf(state);
      for (
        let card = firstIn(state, handOf(state));
        card !== NOBODY;
        card = nextAfter(state, card)
      ) {
        const face = faceOf(state, card);
        for (const option of (isPowered ? face.poweredAt : face.basicAt)[moment]) {
          if (checkMana(state, option) === LEGAL && isFirstOfKind(state, card))
            list.offer(face.index, option.script.lead);
        }
      }
    },
    check(state, kind, lead) {
      const options = optionsOf(state.content.cards[kind]);
      const index = indexOfLead(options, lead);
      return (
        checkPlayableCard(state, kind) ??
        (index === NONE
          ? Refused.noSuchOption
          : (checkIgnoringMana(state, options[index]) ?? checkMana(state, options[index])))
      );
    },
    apply(state, kind, lead) {
      const card = state.content.cards[kind];
      const options = optionsOf(card);
      playOption(state, card, options[indexOfLead(options, lead)]);
    },
  };
}

export const playBasic = printedVerb('play', 'basic');
export const playPowered = printedVerb('power', 'powered');

const SIDEWAYS: Partial<Record<MomentName, readonly number[]>> = {
  movement: [Point.move, Point.influence],
  interaction: [Point.influence],
  block: [Point.block],
  attack: [Point.attack],
};

/** For each moment, the points that a card can give sideways. */
export const SIDEWAYS_AT: readonly (readonly number[])[] = MOMENTS.map(
  (moment) => SIDEWAYS[moment] ?? [],
);

/** In movement, Influence can only go on a toll. */
function checkInfluence(state: State): Verdict {
  const isWasted = momentOf(state) === Moment.movement && !isBesideRoamer(state, here(state));
  return isWasted ? Refused.noRoamerBeside : LEGAL;
}

export const playSideways: Verb<State> = {
  name: 'sideways',
  params: [member('cards'), member('points')],
  candidates(state, list) {
    const points = SIDEWAYS_AT[momentOf(state)];
    if (points.length === 0) return;
    for (let card = firstIn(state, handOf(state)); card !== NOBODY; card = nextAfter(state, card))
      if (faceOf(state, card).sideways > 0 && isFirstOfKind(state, card))
        for (let index = 0; index < points.length; index++)
          list.offer(state.card.kind[card], points[index]);
  },
  check(state, kind, point) {
    const moment = momentOf(state);
    const isAllowed = SIDEWAYS_AT[moment].includes(point) && state.content.cards[kind].sideways > 0;
    return (
      checkPlayableCard(state, kind) ??
      checkCanPlay(state, moment) ??
      (isAllowed ? LEGAL : Refused.noSideways) ??
      (point === Point.influence ? checkInfluence(state) : LEGAL)
    );
  },
  apply(state, kind, point) {
    const { id, sideways } = state.content.cards[kind];
    putLast(state, state.inPlay[0], findInHand(state, kind));
    closeRest(state);
    state.report?.({
      type: 'CardTurned',
      seat: activeSeat(state),
      card: id,
      point: POINTS[point],
      amount: sideways,
    });
    gainPoints(state, point, sideways);
  },
};

export const useSkill: Verb<State> = {
  name: 'skill',
  params: [member('skills')],
  candidates(state, list) {
    const { skills } = state.hero;
    const { hero } = state.turn;
    for (let skill = 0; skill < skills.length; skill++)
      if (skills[skill][hero] === Readiness.ready) list.offer(skill);
  },
  check(state, skill) {
    const readiness = state.hero.skills[skill][state.turn.hero];
    if (readiness !== Readiness.ready)
      return readiness === Readiness.spent ? Refused.skillSpent : Refused.skillLacking;
    const { option } = state.content.skills[skill];
    return (
      checkTiming(state, option, momentOf(state)) ??
      (option.script.lead === EffectKind.influence ? checkInfluence(state) : LEGAL)
    );
  },
  apply(state, index) {
    const skill = state.content.skills[index];
    state.hero.skills[index][state.turn.hero] = Readiness.spent;
    const { isPlayableAt } = skill.option;
    const isSpecial = isPlayableAt[Moment.action] && isPlayableAt[Moment.block];
    closeRest(state, isSpecial ? 'special' : 'normal');
    markUsed(state, skill);
    state.report?.({ type: 'SkillUsed', seat: activeSeat(state), skill: skill.id });
    resolve(state, skill.option.script);
  },
};

/** Every prompt of a turn offers these; their timing decides which are legal. */
export const PLAYS: readonly Verb<State>[] = [
  playBasic,
  playPowered,
  playSideways,
  useSkill,
  takeDie,
  takeStar,
  convertCrystal,
];
