// The pool of mana dice, and the ways of getting mana.
import { LEGAL, member, NONE, type Verb, type Verdict } from 'turnwright';
import { COLOURS, FACES, Face, Moment } from '../../content/enums.ts';
import type { ManaOrigin } from '../../events.ts';
import { isNight } from '../clock.ts';
import { activeSeat, crystalsOf } from '../heroes.ts';
import { Refused } from '../refusals.ts';
import { MAX_POINTS, type State } from '../state.ts';
import { closeRest, momentOf } from '../turn/phases.ts';

export function manaPoolSize(state: State): number {
  return state.heroes.length + state.content.rules.extraDice;
}

/** The index of a die that shows this face, or `NONE`. */
function dieShowing(state: State, face: number): number {
  for (let die = manaPoolSize(state) - 1; die >= 0; die--) if (state.pool[die] === face) return die;
  return NONE;
}

function rollDie(state: State, die: number): void {
  state.pool[die] = state.dice.mana.roll(FACES.length, 'mana die') - 1;
}

function isAllStars(state: State): boolean {
  for (let die = 0; die < manaPoolSize(state); die++)
    if (state.pool[die] !== Face.star) return false;
  return true;
}

export function rollManaPool(state: State): void {
  do for (let die = 0; die < manaPoolSize(state); die++) rollDie(state, die);
  while (isNight(state) && isAllStars(state));
  state.report?.({
    type: 'PoolRolled',
    faces: Array.from({ length: manaPoolSize(state) }, (_, die) => FACES[state.pool[die]]),
  });
}

export function rerollDie(state: State, die: number): void {
  rollDie(state, die);
  state.report?.({ type: 'DieRolled', seat: activeSeat(state), face: FACES[state.pool[die]] });
  if (isNight(state) && isAllStars(state)) rollManaPool(state);
}

export function gainMana(state: State, face: number, from: ManaOrigin): void {
  state.mana[face] = Math.min(MAX_POINTS, state.mana[face] + 1);
  state.report?.({ type: 'ManaTaken', seat: activeSeat(state), face: FACES[face], from });
}

/** Why nothing at all can be played at this moment, if that is so. */
export function checkCanPlay(state: State, moment: number): Verdict {
  if (!state.content.mana.isTakenAt[moment])
    return moment === Moment.resting ? Refused.resting : Refused.turnEnded;
  // Once discards have begun, the hand must stay as it was when it decided the kind of rest.
  const isDiscarding = moment === Moment.resting && state.rest.wounds + state.rest.others > 0;
  return isDiscarding ? Refused.resting : LEGAL;
}

function checkDie(state: State, face: number): Verdict {
  if (state.turn.die !== NONE) return Refused.oneDie;
  return dieShowing(state, face) === NONE ? Refused.noSuchDie : LEGAL;
}

/** Whether a die can be taken for mana of this face, by either verb. */
export function canTakeDieFor(state: State, face: number): boolean {
  if (isNight(state)) return checkDie(state, face) === LEGAL;
  return (
    face !== Face.star && (checkDie(state, face) === LEGAL || checkDie(state, Face.star) === LEGAL)
  );
}

function takeMana(state: State, face: number, from: ManaOrigin): void {
  gainMana(state, face, from);
  closeRest(state, 'special');
}

export const takeDie: Verb<State> = {
  name: 'die',
  params: [member('faces')],
  candidates(state, list) {
    if (state.turn.die === NONE) for (let face = 0; face < FACES.length; face++) list.offer(face);
  },
  check: (state, face) =>
    checkCanPlay(state, momentOf(state)) ??
    (face === Face.star && !isNight(state) ? Refused.starByDay : checkDie(state, face)),
  apply(state, face) {
    state.turn.die = dieShowing(state, face);
    takeMana(state, face, 'die');
  },
};

/** By day a star is any colour. */
export const takeStar: Verb<State> = {
  name: 'star',
  params: [member('colours')],
  candidates(state, list) {
    if (checkDie(state, Face.star) !== LEGAL) return;
    for (let colour = 0; colour < COLOURS.length; colour++) list.offer(colour);
  },
  check: (state) =>
    checkCanPlay(state, momentOf(state)) ??
    (isNight(state) ? Refused.starByNight : checkDie(state, Face.star)),
  apply(state, colour) {
    state.turn.die = dieShowing(state, Face.star);
    takeMana(state, colour, 'die');
  },
};

/** The verb that takes a die for this face. A plain die is preferred, which leaves the star. */
export function dieVerbFor(state: State, face: number): Verb<State> {
  return dieShowing(state, face) === NONE ? takeStar : takeDie;
}

export const convertCrystal: Verb<State> = {
  name: 'crystal',
  params: [member('colours')],
  candidates(state, list) {
    for (let colour = 0; colour < COLOURS.length; colour++)
      if (crystalsOf(state, colour) > 0) list.offer(colour);
  },
  check: (state, colour) =>
    checkCanPlay(state, momentOf(state)) ??
    (crystalsOf(state, colour) > 0 ? LEGAL : Refused.noCrystal),
  apply(state, colour) {
    state.hero.crystals[colour][state.turn.hero]--;
    takeMana(state, colour, 'crystal');
  },
};
