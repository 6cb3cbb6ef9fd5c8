import { CARRY_ON, endMatch, type Procedure } from '../../../engine/flow/steps.ts';
import { type Entity, NOBODY } from '../../../engine/state/fields.ts';
import { nextReady, skipToReady, spendTurn } from '../../../systems/ct.ts';
import { hasStatus } from '../../../systems/statuses.ts';
import { cannotAct } from './combat.ts';
import { drop, putAway, putOn, refill, remove, take, takeOff, wear, wield } from './handling.ts';
import { fateOf } from './hero.ts';
import { monsterActs, speedOf } from './monster-turn.ts';
import { wakeMonsters } from './monsters.ts';
import { look } from './senses.ts';
import { HERO, type State } from './state.ts';
import { passTurn } from './upkeep.ts';
import { eat, quaff, read, zap } from './using.ts';
import { climb, close, descend, move, open, run, search, wait } from './walking.ts';

/** The verbs that take an item's letter. Of those that suit an item, the first is its usual one. */
export const ITEM_VERBS = [
  quaff,
  read,
  eat,
  zap,
  wield,
  wear,
  putOn,
  putAway,
  takeOff,
  remove,
  drop,
];

function conclude(state: State): typeof CARRY_ON {
  const isWin = state.quest.fate === 'escaped';
  look(state);
  state.report?.({ type: 'ended', isWin, fate: fateOf(state) });
  return endMatch(state, isWin ? [0] : []);
}

/** Lets the clock run until somebody is ready. */
export function nextActor(state: State): Entity {
  const ready = nextReady(state, speedOf);
  if (ready !== NOBODY) return ready;
  skipToReady(state, speedOf);
  return nextReady(state, speedOf);
}

/** The hero acts; monsters act as their meters fill; and when the hero's is full, a turn has passed. */
export const turn: Procedure<State, 'turn'> = {
  act: {
    seat: () => 0,
    verbs: [move, run, wait, search, open, close, descend, climb, take, refill, ...ITEM_VERBS],
  },

  acted(state) {
    const { hero } = state;
    if (state.quest.fate !== 'alive') return conclude(state);
    look(state);
    wakeMonsters(state);
    hero.isRunning = false;
    hero.isReeling = false;
    const actsAgain = hero.hasSpareAction && !hero.owesTurn && !cannotAct(state, HERO);
    hero.hasSpareAction = false;
    return actsAgain ? 'act' : 'world';
  },

  world(state) {
    if (state.quest.fate !== 'alive') return conclude(state);
    const actor = nextActor(state);
    spendTurn(state, actor);
    if (actor === HERO) return 'upkeep';
    monsterActs(state, actor);
    return CARRY_ON;
  },

  upkeep(state) {
    const { hero } = state;
    passTurn(state);
    if (state.quest.fate !== 'alive') return conclude(state);
    look(state);
    if (cannotAct(state, HERO)) hero.isReeling = true;
    const losesTurn = hero.owesTurn || cannotAct(state, HERO);
    hero.owesTurn = false;
    hero.hasSpareAction = hasStatus(state, HERO, state.content.status.hasted);
    return losesTurn ? 'world' : 'act';
  },
};
