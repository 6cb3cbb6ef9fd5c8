// How the truth becomes what the hero knows.

import { type Entity, NOBODY, NONE } from 'turnwright';
import { firstIn, hasStatus, nextAfter, type Tile } from 'turnwright/systems';
import { rollPercent } from '../../content/dice.ts';
import type { Deed } from '../../view.ts';
import { APPEARANCE, Ground, OPAQUE } from '../dungeon/ground.ts';
import { roomAt, setGround, tilesOfRoom, trapAt } from '../dungeon/places.ts';
import { trueKind } from '../items/identity.ts';
import { destroy, floorOf, hoardOf, markFound } from '../items/items.ts';
import { isCancelled, speciesOf } from '../monsters/species.ts';
import { HERO, Sense, type State } from '../state.ts';
import { heroTile, raiseAlarm, reportNotice } from './hero.ts';
import { hasPower, sightRadius } from './stats.ts';

export function isSeen(state: State, monster: Entity): boolean {
  return state.monster.sense[monster] === Sense.seen;
}

export function isPerceived(state: State, monster: Entity): boolean {
  return state.monster.sense[monster] !== Sense.none;
}

/** Its name as events give it: empty unless the hero can tell. */
export function foeName(state: State, monster: Entity): string {
  return isPerceived(state, monster) ? speciesOf(state, monster).name : '';
}

export function reportDeed(state: State, monster: Entity, deed: Deed): void {
  if (state.report && isSeen(state, monster))
    state.report({ type: 'witnessed', foe: foeName(state, monster), deed });
}

export function monstersInView(state: State): Entity[] {
  const { monsters } = state;
  const seen: Entity[] = [];
  for (let index = 0; index < monsters.length; index++)
    if (isSeen(state, monsters[index])) seen.push(monsters[index]);
  return seen;
}

/** The monster that the hero knows to be on a tile, or `NOBODY`. */
export function perceivedOn(state: State, tile: Tile): Entity {
  for (const monster of state.monsters) {
    if (isPerceived(state, monster) && state.position.tile[monster] === tile) return monster;
  }
  return NOBODY;
}

function isInvisible(state: State, monster: Entity): boolean {
  return (
    speciesOf(state, monster).invisible &&
    !isCancelled(state, monster) &&
    !hasStatus(state, HERO, state.content.status.seeingInvisible) &&
    !hasPower(state, 'seeInvisible')
  );
}

/** How the hero is aware of a monster that cannot be seen. */
function senseOfUnseen(state: State): number {
  return hasStatus(state, HERO, state.content.status.sensingMonsters) ? Sense.sensed : Sense.none;
}

export function senseMonster(state: State, monster: Entity, unseen = senseOfUnseen(state)): void {
  const { sense } = state.monster;
  const tile = state.position.tile[monster];
  if (tile === NONE) sense[monster] = Sense.none;
  else if (state.inView[tile] === 1 && !isInvisible(state, monster)) sense[monster] = Sense.seen;
  else sense[monster] = unseen;
}

/** The hero learns what the ground is, by sight or by touch. */
export function revealTile(state: State, tile: Tile): void {
  const ground = APPEARANCE[state.ground[tile]];
  if (ground === Ground.down && state.known[tile] !== ground) raiseAlarm(state, 'stairs');
  state.known[tile] = ground;
}

function markInView(state: State, tile: Tile): void {
  state.inView[tile] = 1;
  revealTile(state, tile);
}

function senseItems(state: State): void {
  const { inView, content } = state;
  const sensesMagic = hasStatus(state, HERO, content.status.sensingMagic);
  for (let next = firstIn(state, hoardOf(state)); next !== NOBODY; ) {
    const item = next;
    const tile = state.item.tile[item];
    next = nextAfter(state, item);
    if (tile === NONE) continue;
    if (inView[tile] === 1) {
      markFound(state, item);
      if (state.item.kind[item] !== content.gold.index) raiseAlarm(state, 'item');
    } else if (sensesMagic && trueKind(state, item).isMagic) state.item.isSensed[item] = 1;
  }
  // A pile that was pocketed out of sight stays on the map until its tile is seen again.
  for (let next = firstIn(state, floorOf(state)); next !== NOBODY; ) {
    const item = next;
    next = nextAfter(state, item);
    const isEmptied = state.item.charge[item] === 0 && state.item.kind[item] === content.gold.index;
    if (isEmptied && inView[state.item.tile[item]] === 1) destroy(state, item);
  }
}

/** The hero finds what lies underfoot, even in the dark. */
export function senseUnderfoot(state: State, tile: Tile): void {
  // A tile in view has had its items found already.
  if (state.inView[tile] === 1) return;
  markInView(state, tile);
  senseItems(state);
}

/** Brings all that the hero knows up to date with what can be seen and sensed from here. */
export function updateSight(state: State): void {
  const { monsters } = state;
  const here = heroTile(state);
  const { seen, count } = state.shadowcaster.cast(here, sightRadius(state), state.ground, OPAQUE);
  state.inView.fill(0);
  for (let index = 0; index < count; index++) markInView(state, seen[index]);
  const room = roomAt(state, here);
  if (
    room !== NOBODY &&
    state.room.isLit[room] &&
    !hasStatus(state, HERO, state.content.status.blind)
  ) {
    for (const tile of tilesOfRoom(state, room, 1)) markInView(state, tile);
  }
  const unseen = senseOfUnseen(state);
  for (let index = 0; index < monsters.length; index++)
    senseMonster(state, monsters[index], unseen);
  senseItems(state);
  state.sight.isStale = false;
}

/** Waiting and blows leave sight as it was, and monsters' steps are sensed one by one. */
export function updateSightIfStale(state: State): void {
  if (state.sight.isStale) updateSight(state);
}

/** Returns whether it has found anything. */
export function searchAround(state: State): boolean {
  const { ground, trap, content, dice } = state;
  const { percent, percentPerLevel } = content.rules.search;
  const finds = (): boolean =>
    rollPercent(dice.fortune, percent + percentPerLevel * state.hero.level, 'search');
  let hasFound = false;
  for (const step of state.board.steps) {
    const tile = heroTile(state) + step;
    const hidden = trapAt(state, tile);
    if (ground[tile] === Ground.secret && finds()) {
      setGround(state, tile, Ground.shut);
      revealTile(state, tile);
      reportNotice(state, 'foundDoor');
      raiseAlarm(state, 'door');
      hasFound = true;
    } else if (hidden !== NOBODY && !trap.isKnown[hidden] && finds()) {
      trap.isKnown[hidden] = 1;
      revealTile(state, tile);
      state.report?.({ type: 'foundTrap', trap: content.traps[trap.kind[hidden]].name, tile });
      raiseAlarm(state, 'trap');
      hasFound = true;
    }
  }
  return hasFound;
}
