import { CONTINUE, endMatch, NOBODY, type Procedure } from 'turnwright';
import { hasStatus } from 'turnwright/systems';
import { breakFree, cannotAct } from './conditions.ts';
import { fateOf, isAlive } from './hero/hero.ts';
import { updateSightIfStale } from './hero/senses.ts';
import { climb, close, descend, move, open, run, search, wait } from './hero/walking.ts';
import {
  drop,
  dropOne,
  putAway,
  putOn,
  refill,
  remove,
  take,
  takeOff,
  wear,
  wield,
} from './items/handling.ts';
import { eat, quaff, read, zap } from './items/using.ts';
import { monsterActs } from './monsters/monster-turn.ts';
import { wakeMonsters } from './monsters/monsters.ts';
import { speedOf } from './monsters/species.ts';
import { HERO, MAX_LOST_TURNS, type State } from './state.ts';
import { passTurn } from './upkeep.ts';

/** The verbs that take an item's letter. Of those that suit an item, the first is its default. */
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
  dropOne,
  drop,
];

function endGame(state: State): typeof CONTINUE {
  const isWin = state.quest.fate === 'escaped';
  updateSightIfStale(state);
  state.report?.({ type: 'ended', isWin, fate: fateOf(state) });
  return endMatch(state, isWin ? [0] : []);
}

/** The hero acts; monsters act as their meters fill; and when the hero's is full, a turn has passed. */
export const turn: Procedure<State, 'turn'> = {
  act: {
    seat: () => 0,
    verbs: [move, run, wait, search, open, close, descend, climb, take, refill, ...ITEM_VERBS],
  },

  acted(state) {
    const { hero } = state;
    if (state.quest.fate !== 'alive') return endGame(state);
    updateSightIfStale(state);
    wakeMonsters(state);
    hero.isRunning = false;
    hero.isReeling = false;
    hero.owesTurn ||= hasStatus(state, HERO, state.content.status.slowed);
    const actsAgain = hero.hasSpareAction && !hero.owesTurn && !cannotAct(state, HERO);
    hero.hasSpareAction = false;
    return actsAgain ? 'act' : 'world';
  },

  world(state) {
    const { scheduler, resolving } = state;
    scheduler.reset(state, speedOf);
    while (isAlive(state)) {
      const actor = scheduler.next(state, speedOf);
      if (actor === HERO) return 'upkeep';
      monsterActs(state, actor);
      // A blow's effects are resolved before anybody else acts.
      if (resolving.target !== NOBODY) return CONTINUE;
    }
    return endGame(state);
  },

  upkeep(state) {
    const { hero, turn } = state;
    passTurn(state);
    if (!isAlive(state)) return endGame(state);
    updateSightIfStale(state);
    if (turn.lostTurns === MAX_LOST_TURNS) breakFree(state);
    if (cannotAct(state, HERO)) hero.isReeling = true;
    const losesTurn = hero.owesTurn || cannotAct(state, HERO);
    hero.owesTurn = false;
    turn.lostTurns = losesTurn ? turn.lostTurns + 1 : 0;
    hero.hasSpareAction = hasStatus(state, HERO, state.content.status.hasted);
    return losesTurn ? 'world' : 'act';
  },
};
