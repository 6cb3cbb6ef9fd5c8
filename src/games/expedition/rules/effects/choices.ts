// The questions that an effect can ask. None is asked unless it has more than one answer.
import {
  call,
  finish,
  LEGAL,
  member,
  NOBODY,
  NONE,
  type Procedure,
  type Verb,
  type Verdict,
} from 'turnwright';
import { countIn, firstIn, putLast } from 'turnwright/systems';
import { COLOURS, Readiness, Supply } from '../../content/enums.ts';
import { HEXES, type Hex } from '../../content/layout.ts';
import { gainMana } from '../cards/mana.ts';
import {
  discard,
  faceOf,
  findIn,
  findInHand,
  gainCard,
  handOf,
  nonWoundsInHand,
  offerKindsIn,
  sourcePile,
} from '../cards/piles.ts';
import { defeatRoamer } from '../combat/foes.ts';
import {
  activeSeat,
  gainCrystals,
  gainFame,
  here,
  spaceForCrystals,
  totalCrystalSpace,
} from '../heroes.ts';
import { roamerAt } from '../map/map.ts';
import { Refused } from '../refusals.ts';
import type { State } from '../state.ts';

export const chooseColour: Verb<State, 'next'> = {
  name: 'choose',
  params: [member('colours')],
  check: (state, colour) =>
    state.colourChoice.of === 'mana' || spaceForCrystals(state, colour) > 0
      ? LEGAL
      : Refused.crystalsFull,
  apply(state, colour) {
    if (state.colourChoice.of === 'mana') gainMana(state, colour, 'effect');
    else gainCrystals(state, colour, 1);
    state.colourChoice.left--;
    return 'next';
  },
};

export const colourChoice: Procedure<State, 'colourChoice'> = {
  next(state) {
    const { of, left } = state.colourChoice;
    if (left === 0) return finish(state.colourChoice);
    if (of === 'mana') return 'choose';
    const space = totalCrystalSpace(state);
    const hasChoice =
      space > left && COLOURS.every((_, colour) => spaceForCrystals(state, colour) < space);
    if (hasChoice) return 'choose';
    for (const colour of COLOURS.keys()) gainCrystals(state, colour, left);
    return finish(state.colourChoice);
  },
  choose: { seat: activeSeat, verbs: [chooseColour] },
};

export function checkNonWound(state: State, kind: number): Verdict {
  if (findInHand(state, kind) === NOBODY) return Refused.notHeld;
  return kind === state.content.wound.index ? Refused.woundStays : LEGAL;
}

export const chooseCard: Verb<State> = {
  name: 'choose',
  params: [member('cards')],
  candidates: (state, list) => offerKindsIn(state, handOf(state), list),
  check: checkNonWound,
  apply(state, kind) {
    const card = findInHand(state, kind);
    if (state.cardChoice.to === 'discard') discard(state, card);
    else {
      state.report?.({
        type: 'CardRemoved',
        seat: activeSeat(state),
        card: faceOf(state, card).id,
      });
      putLast(state, state.removed[0], card);
    }
    return finish(state.cardChoice);
  },
};

export const cardChoice: Procedure<State, 'cardChoice'> = {
  choose: { seat: activeSeat, verbs: [chooseCard] },
};

export function askForCard(state: State, to: 'discard' | 'remove'): void {
  if (nonWoundsInHand(state) > 0) call(state.cardChoice, { to });
}

const takeOffer: Verb<State> = {
  name: 'take',
  params: [member('cards')],
  candidates: (state, list) => offerKindsIn(state, state.offers[state.offerChoice.supply], list),
  check: (state, kind) =>
    findIn(state, state.offers[state.offerChoice.supply], kind) === NOBODY
      ? Refused.notOffered
      : LEGAL,
  apply(state, kind) {
    const { supply } = state.offerChoice;
    gainCard(state, supply, findIn(state, state.offers[supply], kind));
    return finish(state.offerChoice);
  },
};

export const offerChoice: Procedure<State, 'offerChoice'> = {
  choose: { seat: activeSeat, verbs: [takeOffer] },
};

function gainFameInstead(state: State): void {
  const fame = state.content.rules.emptySupplyFame;
  gainFame(state, fame);
  state.report?.({ type: 'SupplyEmpty', seat: activeSeat(state), fame });
}

export function gainFrom(state: State, supply: number): void {
  const source = sourcePile(state, supply);
  const count = countIn(state, source);
  if (count === 0) gainFameInstead(state);
  else if (count === 1 || supply === Supply.artifact)
    gainCard(state, supply, firstIn(state, source));
  else call(state.offerChoice, { supply });
}

function learn(state: State, skill: number): void {
  state.hero.skills[skill][state.turn.hero] = Readiness.ready;
  state.report?.({
    type: 'SkillLearnt',
    seat: activeSeat(state),
    skill: state.content.skills[skill].id,
  });
}

const learnSkill: Verb<State> = {
  name: 'learn',
  params: [member('skills')],
  check: ({ skillChoice }, skill) =>
    skill === skillChoice.first || skill === skillChoice.second ? LEGAL : Refused.notOffered,
  apply(state, skill) {
    learn(state, skill);
    return finish(state.skillChoice);
  },
};

export const skillChoice: Procedure<State, 'skillChoice'> = {
  choose: { seat: activeSeat, verbs: [learnSkill] },
};

export function offerSkills(state: State): void {
  const lacking = state.content.skills.filter(
    ({ index }) => state.hero.skills[index][state.turn.hero] === Readiness.lacking,
  );
  const [first, second] = state.dice.skills[activeSeat(state)].shuffle(lacking);
  for (const skill of lacking.slice(0, 2)) state.telemetry?.offer(skill, activeSeat(state));
  if (lacking.length === 0) gainFameInstead(state);
  else if (lacking.length === 1) learn(state, first.index);
  else call(state.skillChoice, { first: first.index, second: second.index });
}

function canSmite(state: State, hex: Hex, range: number, armour: number): boolean {
  return (
    state.roamer[hex] !== NONE &&
    HEXES.distance(here(state), hex) <= range &&
    roamerAt(state, hex).armour <= armour
  );
}

export function hasRoamerToSmite(state: State, range: number, armour: number): boolean {
  for (let hex = 0; hex < HEXES.size; hex++) if (canSmite(state, hex, range, armour)) return true;
  return false;
}

const smite: Verb<State> = {
  name: 'smite',
  params: [member('tiles')],
  check: (state, hex) =>
    canSmite(state, hex, state.roamerChoice.range, state.roamerChoice.armour)
      ? LEGAL
      : Refused.noTarget,
  apply(state, hex) {
    defeatRoamer(state, hex);
    return finish(state.roamerChoice);
  },
};

export const roamerChoice: Procedure<State, 'roamerChoice'> = {
  choose: { seat: activeSeat, verbs: [smite] },
};

export function askForRoamer(state: State, range: number, armour: number): void {
  const targets = [...state.roamer.keys()].filter((hex) => canSmite(state, hex, range, armour));
  if (targets.length === 1) defeatRoamer(state, targets[0]);
  else if (targets.length > 1) call(state.roamerChoice, { range, armour });
}
