// The turn, from its opening to the last card drawn.
import {
  CONTINUE,
  finish,
  LEGAL,
  markUsed,
  member,
  NONE,
  type Procedure,
  sumOf,
  type Verb,
} from 'turnwright';
import { countIn } from 'turnwright/systems';
import { Phase } from '../../content/enums.ts';
import { BESIDE, type Hex } from '../../content/layout.ts';
import { rerollDie } from '../cards/mana.ts';
import {
  deckOf,
  discard,
  drawInTurn,
  findInHand,
  handOf,
  moveAll,
  nonWoundsInHand,
  offerKindsIn,
} from '../cards/piles.ts';
import { PLAYS } from '../cards/playing.ts';
import { turnsAhead } from '../clock.ts';
import { checkNonWound } from '../effects/choices.ts';
import { resolve } from '../effects/effects.ts';
import { activeSeat, gainCrystals, here, levelOf, nextLevel, readySkills } from '../heroes.ts';
import { siteAt } from '../map/map.ts';
import { endMovement, payToll, reveal, stepTo } from '../map/movement.ts';
import { Refused } from '../refusals.ts';
import { markTurnedIn } from '../rounds.ts';
import type { State } from '../state.ts';
import { burn, challenge, doNothing, explore, interact } from './actions.ts';
import { enterPhase } from './phases.ts';
import { beginRest, checkFirstCommand } from './rest.ts';

export const turnIn: Verb<State> = {
  name: 'turn-in',
  check: (state) =>
    checkFirstCommand(state) ?? (countIn(state, deckOf(state)) === 0 ? LEGAL : Refused.deckLeft),
  apply(state) {
    markTurnedIn(state, state.turn.hero);
    enterPhase(state, Phase.ended);
    cleanUp(state);
    return finish(state.turn);
  },
};

export const tidyDiscard: Verb<State> = {
  name: 'discard',
  params: [member('cards')],
  candidates: (state, list) => offerKindsIn(state, handOf(state), list),
  check: checkNonWound,
  apply: (state, kind) => discard(state, findInHand(state, kind)),
};

export const drawUp: Verb<State, 'drawUp'> = { name: 'draw-up', apply: () => 'drawUp' };

function gainMineCrystals(state: State): void {
  const site = siteAt(state, here(state));
  if (site === undefined || state.vein[here(state)] === NONE) return;
  markUsed(state, site);
  gainCrystals(state, state.vein[here(state)], site.crystals, site);
}

function extraCardsFrom(state: State, hex: Hex): number {
  return state.takenBy[hex] === state.turn.hero ? (siteAt(state, hex)?.extraCards ?? 0) : 0;
}

/** On or beside a keep that the hero took. Keeps do not add up. */
function extraCardsAt(state: State, hex: Hex): number {
  let extra = extraCardsFrom(state, hex);
  for (const other of BESIDE[hex]) extra = Math.max(extra, extraCardsFrom(state, other));
  return extra;
}

function cleanUp(state: State): void {
  const { hero, die } = state.turn;
  moveAll(state, state.inPlay[0], state.discards[activeSeat(state)]);
  if (state.report && state.mana.some((amount) => amount > 0))
    state.report({ type: 'ManaLost', seat: activeSeat(state), amount: sumOf(state.mana, Number) });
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
    gainMineCrystals(state);
    // Discards are asked for only when they could change a later hand.
    const canCycle =
      nonWoundsInHand(state) > 0 && countIn(state, deckOf(state)) > 0 && turnsAhead(state) > 0;
    return canCycle || state.content.rules.playAfterAction ? 'tidy' : 'drawUp';
  },

  tidy: { seat: activeSeat, verbs: [drawUp, tidyDiscard, ...PLAYS], pass: drawUp },

  drawUp(state) {
    cleanUp(state);
    const extra = extraCardsAt(state, here(state));
    const limit = levelOf(state, state.turn.hero).handLimit + extra;
    drawInTurn(state, limit - countIn(state, handOf(state)), extra);
    return finish(state.turn);
  },
};
