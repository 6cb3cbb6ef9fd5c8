// The verbs of getting about.

import {
  call,
  LEGAL,
  markUsed,
  member,
  NOBODY,
  type Reason,
  type Verb,
  type Verdict,
} from 'turnwright';
import {
  canCross,
  DIRECTIONS,
  hasStatus,
  Passability,
  placeOnTile,
  type Tile,
} from 'turnwright/systems';
import { rollPercent } from '../../content/dice.ts';
import { heroAttacks } from '../combat.ts';
import { isConfused, isStuck } from '../conditions.ts';
import { Ground, isDoorway, TRYING, WALKING } from '../dungeon/ground.ts';
import { arrive } from '../dungeon/levels.ts';
import { roomAt, setGround, trapAt } from '../dungeon/places.ts';
import { collect } from '../items/handling.ts';
import { trueKind } from '../items/identity.ts';
import { itemsOn, reportItem } from '../items/items.ts';
import { wakeMonsters } from '../monsters/monsters.ts';
import { Refused } from '../refusals.ts';
import { HERO, invalidateSight, type State } from '../state.ts';
import { heroTile, raiseAlarm, reportNotice } from './hero.ts';
import { revealTile, searchAround, senseUnderfoot } from './senses.ts';
import { isOverloaded } from './stats.ts';

type Action = Verb<State, 'acted'>;

const DIRECTION = [member('directions')];

export function neighbour(state: State, direction: number): Tile {
  return heroTile(state) + state.board.steps[direction];
}

/** Goes by what the hero knows, so an unseen tile may always be tried. */
export function checkStep(state: State, direction: number): Verdict {
  const { board, known } = state;
  const to = neighbour(state, direction);
  if (canCross(board, known, TRYING, heroTile(state), to) || isConfused(state)) return LEGAL;
  return TRYING[known[to]] === Passability.blocked ? Refused.wall : Refused.doorwayCorner;
}

function springTrap(state: State, tile: Tile): void {
  const { trap, content } = state;
  const found = trapAt(state, tile);
  if (found === NOBODY || trap.isSpent[found] || hasStatus(state, HERO, content.status.levitating))
    return;
  if (
    trap.isKnown[found] &&
    !rollPercent(state.dice.fortune, content.rules.dungeon.knownTrapPercent, 'known trap')
  )
    return;
  trap.isKnown[found] = 1;
  trap.isSpent[found] = 1;
  markUsed(state, content.traps[trap.kind[found]]);
  raiseAlarm(state, 'trap');
  state.report?.({ type: 'sprangTrap', trap: content.traps[trap.kind[found]].name });
  call(state.resolving, { trap: trap.kind[found], target: HERO });
}

/** Stepping off a doorway and straight back wakes its room. */
function slamDoor(state: State, door: Tile): void {
  const room = roomAt(state, door, 1);
  wakeMonsters(state, (_, monster) => roomAt(state, state.position.tile[monster]) === room);
}

function enter(state: State, to: Tile): void {
  const { hero } = state;
  const from = heroTile(state);
  if (to === hero.cameFrom && isDoorway(state.ground[to])) slamDoor(state, to);
  hero.cameFrom = from;
  hero.owesTurn = isOverloaded(state);
  placeOnTile(state, HERO, to);
  invalidateSight(state);
  state.report?.({ type: 'moved', from, to, isHero: true });
  senseUnderfoot(state, to);
  for (const item of itemsOn(state, to)) {
    state.item.isVisited[item] = 1;
    if (trueKind(state, item).category === 'gold') collect(state, item);
    else reportItem(state, 'underfoot', item);
  }
  springTrap(state, to);
}

function openDoor(state: State, tile: Tile): void {
  if (state.ground[tile] === Ground.shut) setGround(state, tile, Ground.open);
  revealTile(state, tile);
  reportNotice(state, 'opened');
}

/** Walking into a monster attacks it, and into a door opens it. Finding a wall takes no time. */
function step(state: State, direction: number, pace: 'walk' | 'run'): 'acted' | undefined {
  const { board, ground, hero } = state;
  const to =
    heroTile(state) +
    (isConfused(state) ? state.dice.fortune.pick(board.steps) : board.steps[direction]);
  if (!canCross(board, ground, WALKING, heroTile(state), to)) {
    revealTile(state, to);
    reportNotice(state, 'bumped');
    return isConfused(state) ? 'acted' : undefined;
  }
  hero.isRunning = pace === 'run';
  hero.stirredAt = state.quest.turns;
  if (state.occupant[to] !== NOBODY) heroAttacks(state, state.occupant[to]);
  else if (ground[to] === Ground.shut) openDoor(state, to);
  else if (isStuck(state)) reportNotice(state, 'stuck');
  else enter(state, to);
  return 'acted';
}

export const move: Action = {
  name: 'move',
  params: DIRECTION,
  check: checkStep,
  apply: (state, direction) => step(state, direction, 'walk'),
};

/** One step of a run: no faster, but heard from further off. */
export const run: Action = {
  name: 'run',
  params: DIRECTION,
  check: checkStep,
  apply: (state, direction) => step(state, direction, 'run'),
};

export const wait: Action = { name: 'wait', apply: () => 'acted' };

export const search: Action = {
  name: 'search',
  apply(state) {
    if (!searchAround(state)) reportNotice(state, 'foundNothing');
    return 'acted';
  },
};

/** The parts of a verb that works a door beside the hero, which must be as given. */
function atDoor(door: number, refusal: Reason): Omit<Action, 'name' | 'apply'> {
  return {
    params: DIRECTION,
    candidates(state, list) {
      const { known, board } = state;
      const here = heroTile(state);
      for (let direction = 0; direction < DIRECTIONS.length; direction++)
        if (known[here + board.steps[direction]] === door) list.offer(direction);
    },
    check: (state, direction) =>
      state.known[neighbour(state, direction)] === door ? LEGAL : refusal,
  };
}

export const open: Action = {
  name: 'open',
  ...atDoor(Ground.shut, Refused.noShutDoor),
  apply(state, direction) {
    openDoor(state, neighbour(state, direction));
    return 'acted';
  },
};

export const close: Action = {
  name: 'close',
  ...atDoor(Ground.open, Refused.noOpenDoor),
  apply(state, direction) {
    const tile = neighbour(state, direction);
    const isBlocked = state.occupant[tile] !== NOBODY || itemsOn(state, tile).length > 0;
    if (!isBlocked) setGround(state, tile, Ground.shut);
    revealTile(state, tile);
    reportNotice(state, isBlocked ? 'doorBlocked' : 'closed');
    return 'acted';
  },
};

export const descend: Action = {
  name: 'down',
  check(state) {
    if (state.known[heroTile(state)] !== Ground.down) return Refused.noStairsDown;
    return isStuck(state) ? Refused.stuck : LEGAL;
  },
  apply(state) {
    arrive(state, state.quest.depth + 1, 'down');
    return 'acted';
  },
};

export const climb: Action = {
  name: 'up',
  check(state) {
    if (state.known[heroTile(state)] !== Ground.up) return Refused.noStairsUp;
    if (state.quest.depth === 1 && !state.hero.hasAmulet) return Refused.needsAmulet;
    return isStuck(state) ? Refused.stuck : LEGAL;
  },
  apply(state) {
    if (state.quest.depth === 1) state.quest.fate = 'escaped';
    else arrive(state, state.quest.depth - 1, 'up');
    return 'acted';
  },
};
