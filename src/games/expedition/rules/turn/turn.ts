// Rounds, and the turn from its opening to the last card drawn.
import { markUsed } from '../../../../engine/content/tables.ts';
import { CONTINUE, call, endMatch, finish, type Procedure } from '../../../../engine/flow/steps.ts';
import { LEGAL, type Verb } from '../../../../engine/flow/verbs.ts';
import { type Entity, member, NONE } from '../../../../engine/state/fields.ts';
import { shuffle } from '../../../../systems/cards.ts';
import { countIn } from '../../../../systems/slots.ts';
import { BESIDE, type Hex } from '../../content/layout.ts';
import { Phase, Readiness } from '../../content/terms.ts';
import { burn, challenge, doNothing, explore, interact } from './actions.ts';
import {
  deckOf,
  discard,
  draw,
  handOf,
  held,
  moveAll,
  nonWoundsInHand,
  offerKindsIn,
} from '../cards/piles.ts';
import { checkNonWound } from '../effects/choices.ts';
import { resolve } from '../effects/effects.ts';
import { rerollDie, rollPool } from '../cards/mana.ts';
import { PLAYS } from '../cards/playing.ts';
import { isNight, roundsAhead, turnInRound, turnsAhead, turnsPerRound } from '../clock.ts';
import { activeSeat, gainCrystals, here, levelOf, nextLevel } from '../heroes.ts';
import { siteAt } from '../map/map.ts';
import { endMovement, payToll, reveal, stepTo } from '../map/movement.ts';
import { enterPhase } from './phases.ts';
import { Refused } from '../refusals.ts';
import { beginRest, checkUntouched } from './rest.ts';
import type { State } from '../state.ts';

function readySkills(state: State, hero: Entity, oncePer: 'turn' | 'round'): void {
  for (const skill of state.content.skills) {
    const readiness = state.hero.skills[skill.index];
    if (skill.oncePer === oncePer && readiness[hero] === Readiness.spent)
      readiness[hero] = Readiness.ready;
  }
}

function retire(state: State, hero: Entity, seat: number): void {
  state.hero.hasTurnedIn[hero] = 1;
  state.report?.({ type: 'TurnedIn', seat });
}

export function openRound(state: State): void {
  const { clock, decks } = state;

  clock.round++;
  clock.turns = 0;
  state.report?.({ type: 'RoundOpened', round: clock.round, isNight: isNight(state) });
  rollPool(state);
  for (const [seat, hero] of state.heroes.entries()) {
    moveAll(state, state.hands[seat], decks[seat]);
    moveAll(state, state.discards[seat], decks[seat]);
    shuffle(state, decks[seat], state.dice.deck[seat]);
    draw(state, seat, levelOf(state, hero).handLimit);
    state.hero.hasTurnedIn[hero] = 0;
    readySkills(state, hero, 'round');
  }
}

export const expedition: Procedure<State, 'expedition'> = {
  /** The first seat rotates from round to round. */
  nextTurn(state) {
    const { clock, heroes } = state;
    if (clock.turns >= turnsPerRound(state) * heroes.length) {
      if (roundsAhead(state) === 0) return endMatch(state, []);
      openRound(state);
    }
    const seat = (clock.round - 1 + clock.turns++) % heroes.length;
    const hero = heroes[seat];
    if (state.hero.hasTurnedIn[hero]) return CONTINUE;
    if (countIn(state, state.decks[seat]) + countIn(state, state.hands[seat]) === 0) {
      retire(state, hero, seat);
      return CONTINUE;
    }
    call(state.turn);
    state.turn.hero = hero;
    state.report?.({ type: 'TurnStarted', seat, turn: turnInRound(state) });
    enterPhase(state, Phase.movement);
    return CONTINUE;
  },
};

export const turnIn: Verb<State> = {
  name: 'turn-in',
  check: (state) =>
    checkUntouched(state) ?? (countIn(state, deckOf(state)) === 0 ? LEGAL : Refused.deckLeft),
  apply(state) {
    retire(state, state.turn.hero, activeSeat(state));
    enterPhase(state, Phase.ended);
    clearTable(state);
    return finish(state.turn);
  },
};

export const tidyDiscard: Verb<State> = {
  name: 'discard',
  params: [member('cards')],
  candidates: (state, list) => offerKindsIn(state, handOf(state), list),
  check: checkNonWound,
  apply: (state, kind) => discard(state, held(state, kind)),
};

export const drawUp: Verb<State, 'drawUp'> = { name: 'draw-up', apply: () => 'drawUp' };

function workMine(state: State): void {
  const site = siteAt(state, here(state));
  if (site === undefined || state.vein[here(state)] === NONE) return;
  markUsed(state, site);
  gainCrystals(state, state.vein[here(state)], site.crystals);
}

function extraCardsFrom(state: State, hex: Hex): number {
  return state.takenBy[hex] === state.turn.hero ? (siteAt(state, hex)?.extraCards ?? 0) : 0;
}

/** The hand limit, and more on or beside a keep that the hero took. Keeps do not add up. */
function drawLimit(state: State, hex: Hex): number {
  let extra = extraCardsFrom(state, hex);
  for (const other of BESIDE[hex]) extra = Math.max(extra, extraCardsFrom(state, other));
  return levelOf(state, state.turn.hero).handLimit + extra;
}

function clearTable(state: State): void {
  const { hero, die } = state.turn;
  moveAll(state, state.inPlay[0], state.discards[activeSeat(state)]);
  state.mana.fill(0);
  state.points.fill(0);
  if (die !== NONE) rerollDie(state, die);
  readySkills(state, hero, 'turn');
}

export const turn: Procedure<State, 'turn'> = {
  /** Movement, and the action phase until an action is declared: `turnPhase` tells them apart. */
  play: {
    seat: activeSeat,
    verbs: [
      doNothing,
      endMovement,
      stepTo,
      payToll,
      reveal,
      challenge,
      interact,
      explore,
      burn,
      beginRest,
      turnIn,
      ...PLAYS,
    ],
  },

  end(state) {
    enterPhase(state, Phase.ended);
    if (state.turn.reward !== NONE) resolve(state, state.content.scripts[state.turn.reward]);
    return 'levelUp';
  },

  levelUp(state) {
    const { hero } = state.turn;
    const next = nextLevel(state, hero);
    if (next !== undefined && state.hero.fame[hero] >= next.fame) {
      state.hero.level[hero]++;
      state.report?.({
        type: 'LevelGained',
        seat: activeSeat(state),
        level: state.hero.level[hero],
      });
      resolve(state, next.gains);
      return CONTINUE;
    }
    workMine(state);
    // Discards are asked for only when they could change a later hand.
    const canCycle =
      nonWoundsInHand(state) > 0 && countIn(state, deckOf(state)) > 0 && turnsAhead(state) > 0;
    return canCycle || state.content.rules.playAfterAction ? 'tidy' : 'drawUp';
  },

  tidy: { seat: activeSeat, verbs: [drawUp, tidyDiscard, ...PLAYS], pass: drawUp },

  drawUp(state) {
    clearTable(state);
    draw(state, activeSeat(state), drawLimit(state, here(state)) - countIn(state, handOf(state)));
    return finish(state.turn);
  },
};
