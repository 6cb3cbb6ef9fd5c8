// Combat: ranged and siege, block, damage, attack.

import {
  type Candidates,
  CONTINUE,
  call,
  type Entity,
  endMatch,
  finish,
  int,
  LEGAL,
  markUsed,
  member,
  type Next,
  NONE,
  type Procedure,
  type Verb,
  type Verdict,
} from 'turnwright';
import { addTerm, itemsIn, placeOnSharedTile, type Trace } from 'turnwright/systems';
import { Phase, Point, Standing } from '../../content/enums.ts';
import { BESIDE, HEXES, type Hex } from '../../content/layout.ts';
import { discard, faceOf, handOf, takeWounds } from '../cards/piles.ts';
import { PLAYS } from '../cards/playing.ts';
import { activeSeat, changeReputation, here, levelOf } from '../heroes.ts';
import { siteHere } from '../map/map.ts';
import { drawEnemy } from '../map/tiles.ts';
import { Refused } from '../refusals.ts';
import { MAX_FOES, type State } from '../state.ts';
import { declareAction, enterPhase } from '../turn/phases.ts';
import {
  blockFoe,
  clearFoes,
  countFoes,
  defeatFoe,
  enemyOf,
  engage,
  engageRoamer,
  isStanding,
  woundsFrom,
} from './foes.ts';

/** The caller then engages the enemies. */
export function beginFight(state: State, cause: State['fight']['cause']): void {
  declareAction(state, cause);
  call(state.fight);
  state.fight.cause = cause;
  state.fight.step = 'ranged';
  state.report?.({ type: 'FightBegan', seat: activeSeat(state), cause });
}

/** Engages whoever holds the site on which the hero stands. */
export function engageDefenders(state: State): void {
  const hex = here(state);
  const site = siteHere(state);
  const { fight } = site;
  if (fight === undefined) throw new Error(`${site.id} has no defenders`);
  markUsed(state, site);
  changeReputation(state, fight.reputation, site);
  if (site.isCity) {
    for (const [post, enemy] of state.garrison.entries())
      if (enemy !== NONE) engage(state, enemy, hex, fight, post);
  } else {
    const enemy = fight.by === 'burn' ? drawEnemy(state, fight.enemies) : state.defender[hex];
    engage(state, enemy, hex, fight);
  }
}

function isSiteHeld(state: State): boolean {
  return state.foes.some((foe) => isStanding(state, foe) && state.foe.hex[foe] === here(state));
}

function takeSite(state: State): void {
  const hex = here(state);
  const site = siteHere(state);
  state.takenBy[hex] = state.turn.hero;
  state.turn.reward = site.reward.index;
  state.report?.({ type: 'SiteTaken', seat: activeSeat(state), site: site.id, hex });
}

function endFight(state: State): Next {
  const { cause, cameFrom } = state.fight;
  if (cause === 'assault' && isSiteHeld(state)) {
    placeOnSharedTile(state, state.turn.hero, cameFrom);
    state.report?.({ type: 'Withdrew', seat: activeSeat(state), to: cameFrom });
  }
  clearFoes(state);
  return finish(state.fight);
}

function win(state: State): Next {
  clearFoes(state);
  enterPhase(state, Phase.ended);
  return endMatch(state, [...state.heroes.keys()]);
}

/** Step 3 resolves itself (E25). */
function takeDamage(state: State): void {
  const seat = activeSeat(state);
  const { armour, handLimit } = levelOf(state, state.turn.hero);
  let inHand = 0;
  for (const foe of state.foes) {
    if (state.foe.standing[foe] !== Standing.fighting) continue;
    const enemy = enemyOf(state, foe);
    const wounds = takeWounds(state, handOf(state), woundsFrom(state, enemy));
    const venom = enemy.isVenomous ? takeWounds(state, state.discards[seat], wounds) : 0;
    inHand += wounds;
    state.report?.({
      type: 'Wounded',
      seat,
      enemy: enemy.id,
      wounds,
      venom,
      damage: enemy.damage,
      armour,
    });
  }
  if (inHand < handLimit) return;
  state.report?.({ type: 'KnockedOut', seat });
  for (const card of itemsIn(state, handOf(state)))
    if (!faceOf(state, card).isWound) discard(state, card);
}

function unspentPoints({ fight, points }: State): number {
  if (fight.step === 'ranged') return points[Point.ranged] + points[Point.siege];
  return points[fight.step === 'block' ? Point.block : Point.attack];
}

/** Points vanish with their step. Attack that a card promises for later waits for its own. */
function closeStep(state: State): Next {
  const { fight, points } = state;
  state.report?.({
    type: 'StepClosed',
    seat: activeSeat(state),
    step: fight.step,
    unspent: unspentPoints(state),
  });
  if (fight.step === 'attack') return endFight(state);
  points[Point.ranged] = 0;
  points[Point.siege] = 0;
  if (fight.step === 'ranged') {
    fight.step = 'block';
    return CONTINUE;
  }
  points[Point.block] = 0;
  takeDamage(state);
  fight.step = 'attack';
  return CONTINUE;
}

/** Commands count the enemies of a fight from 1. */
const FOE = int(1, MAX_FOES);

function foeAt(state: State, number: number): Entity {
  return state.foes[number - 1];
}

function offerFoes(state: State, list: Candidates): void {
  for (let number = 1; number <= state.fight.size; number++) list.offer(number);
}

/** The points in hand that count against this enemy's armour in this step. */
export function strengthAgainst(state: State, foe: Entity, trace?: Trace): number {
  const { points } = state;
  if (state.fight.step === 'attack') return addTerm(trace, 'Attack', points[Point.attack]);
  const ranged = addTerm(trace, 'Ranged', points[Point.ranged]);
  return (
    ranged +
    addTerm(trace, 'Siege', points[Point.siege]) +
    (state.foe.isWalled[foe] ? addTerm(trace, 'Walls stop Ranged', -ranged) : 0)
  );
}

/** Ranged is spent before Siege, which can do all that it can. */
function spendOn(state: State, foe: Entity): void {
  const { points } = state;
  const { armour } = enemyOf(state, foe);
  if (state.fight.step === 'attack') points[Point.attack] -= armour;
  else {
    const ranged = state.foe.isWalled[foe] ? 0 : Math.min(armour, points[Point.ranged]);
    points[Point.ranged] -= ranged;
    points[Point.siege] -= armour - ranged;
  }
}

export const strike: Verb<State> = {
  name: 'strike',
  params: [FOE],
  candidates: offerFoes,
  check(state, number) {
    const foe = foeAt(state, number);
    if (!isStanding(state, foe)) return Refused.noSuchFoe;
    if (state.fight.step === 'block') return Refused.wrongStep;
    if (strengthAgainst(state, foe) >= enemyOf(state, foe).armour) return LEGAL;
    const isWasted =
      state.fight.step === 'ranged' && state.foe.isWalled[foe] && state.points[Point.ranged] > 0;
    return isWasted ? Refused.walled : Refused.tooWeak;
  },
  apply(state, number) {
    const foe = foeAt(state, number);
    spendOn(state, foe);
    defeatFoe(state, foe);
    if (state.foe.hex[foe] === here(state) && !isSiteHeld(state)) {
      takeSite(state);
      if (here(state) === state.map.city) return win(state);
    }
    return countFoes(state, Standing.defeated) === state.fight.size ? endFight(state) : CONTINUE;
  },
};

export const block: Verb<State> = {
  name: 'block',
  params: [FOE],
  candidates: offerFoes,
  check(state, number) {
    const foe = foeAt(state, number);
    if (!isStanding(state, foe)) return Refused.noSuchFoe;
    if (state.fight.step !== 'block') return Refused.wrongStep;
    if (state.foe.standing[foe] === Standing.blocked) return Refused.alreadyBlocked;
    return state.points[Point.block] >= enemyOf(state, foe).blockNeeded ? LEGAL : Refused.noBlock;
  },
  apply(state, number) {
    const foe = foeAt(state, number);
    state.points[Point.block] -= enemyOf(state, foe).blockNeeded;
    blockFoe(state, foe);
    return countFoes(state, Standing.fighting) === 0 ? closeStep(state) : CONTINUE;
  },
};

export function offerRoamersBeside(state: State, list: Candidates): void {
  for (const hex of BESIDE[here(state)]) if (state.roamer[hex] !== NONE) list.offer(hex);
}

export function checkRoamerBeside(state: State, hex: Hex): Verdict {
  if (state.roamer[hex] === NONE) return Refused.noRoamer;
  return HEXES.distance(here(state), hex) === 1 ? LEGAL : Refused.notBeside;
}

function isEngaged(state: State, hex: Hex): boolean {
  return state.foes.some((foe) => state.foe.hex[foe] === hex);
}

/** A challenge to several roamers names them one after another. */
export const challengeAnother: Verb<State> = {
  name: 'challenge',
  params: [member('tiles')],
  candidates: offerRoamersBeside,
  check(state, hex) {
    if (state.fight.cause !== 'challenge') return Refused.oneAction;
    if (state.fight.step !== 'ranged') return Refused.notJoining;
    return (
      checkRoamerBeside(state, hex) ?? (isEngaged(state, hex) ? Refused.alreadyFighting : LEGAL)
    );
  },
  apply: engageRoamer,
};

export const nextStep: Verb<State> = { name: 'next', apply: closeStep };

export const fight: Procedure<State, 'fight'> = {
  play: { seat: activeSeat, verbs: [nextStep, strike, block, challengeAnother, ...PLAYS] },
};
