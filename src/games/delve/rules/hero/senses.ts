// How the truth becomes what the hero knows.
import { type Entity, NOBODY, NONE } from '../../../../engine/state/fields.ts';
import { firstIn, nextAfter } from '../../../../systems/slots.ts';
import { hasStatus } from '../../../../systems/statuses.ts';
import type { Tile } from '../../../../systems/topology/topology.ts';
import type { Species } from '../../content/compile.ts';
import { happens } from '../../content/dice.ts';
import { APPEARANCE, Ground, OPAQUE } from '../dungeon/ground.ts';
import { roomAt, tilesOfRoom, trapAt } from '../dungeon/places.ts';
import { destroy, find, floorOf, hoardOf, trueKind } from '../items/things.ts';
import { HERO, Sense, type State, stir } from '../state.ts';
import { heroTile, notice, raise } from './hero.ts';
import { hasPower, sightRadius } from './stats.ts';

export function speciesOf(state: State, monster: Entity): Species {
  return state.content.monsters[state.monster.species[monster]];
}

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

export function monstersInView(state: State): Entity[] {
  const { monsters } = state;
  const seen: Entity[] = [];
  for (let place = 0; place < monsters.length; place++)
    if (isSeen(state, monsters[place])) seen.push(monsters[place]);
  return seen;
}

/** The monster that the hero knows to be on a tile, or `NOBODY`. */
export function perceivedOn(state: State, tile: Tile): Entity {
  for (const monster of state.monsters) {
    if (isPerceived(state, monster) && state.position.tile[monster] === tile) return monster;
  }
  return NOBODY;
}

export function isCancelled(state: State, monster: Entity): boolean {
  return hasStatus(state, monster, state.content.status.cancelled);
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
export function feel(state: State, tile: Tile): void {
  const ground = APPEARANCE[state.ground[tile]];
  if (ground === Ground.down && state.known[tile] !== ground) raise(state, 'stairs');
  state.known[tile] = ground;
}

/** Changes the ground in the course of play, and so what can be seen. */
export function alter(state: State, tile: Tile, ground: number): void {
  state.ground[tile] = ground;
  stir(state);
}

function see(state: State, tile: Tile): void {
  state.inView[tile] = 1;
  feel(state, tile);
}

function senseItems(state: State): void {
  const { item, inView, content } = state;
  const sensesMagic = hasStatus(state, HERO, content.status.sensingMagic);
  for (let next = firstIn(state, hoardOf(state)); next !== NOBODY; ) {
    const thing = next;
    const tile = item.tile[thing];
    next = nextAfter(state, thing);
    if (tile === NONE) continue;
    if (inView[tile] === 1) {
      find(state, thing);
      if (item.kind[thing] !== content.gold.index) raise(state, 'item');
    } else if (sensesMagic && trueKind(state, thing).isMagic) item.isSensed[thing] = 1;
  }
  // A pile that was pocketed out of sight stays on the map until its tile is seen again.
  for (let next = firstIn(state, floorOf(state)); next !== NOBODY; ) {
    const thing = next;
    next = nextAfter(state, thing);
    const isEmptied = item.charge[thing] === 0 && item.kind[thing] === content.gold.index;
    if (isEmptied && inView[item.tile[thing]] === 1) destroy(state, thing);
  }
}

/** The hero finds what lies underfoot, even in the dark. */
export function stepOnto(state: State, tile: Tile): void {
  // A tile in view has had its items found already.
  if (state.inView[tile] === 1) return;
  see(state, tile);
  senseItems(state);
}

/** Brings all that the hero knows up to date with what can be seen and sensed from here. */
export function look(state: State): void {
  const { monsters } = state;
  const here = heroTile(state);
  const { seen, count } = state.eye.cast(here, sightRadius(state), state.ground, OPAQUE);
  state.inView.fill(0);
  for (let index = 0; index < count; index++) see(state, seen[index]);
  const room = roomAt(state, here);
  if (
    room !== NOBODY &&
    state.room.isLit[room] &&
    !hasStatus(state, HERO, state.content.status.blind)
  ) {
    for (const tile of tilesOfRoom(state, room, 1)) see(state, tile);
  }
  const unseen = senseOfUnseen(state);
  for (let place = 0; place < monsters.length; place++)
    senseMonster(state, monsters[place], unseen);
  senseItems(state);
  state.sight.isStale = false;
}

/** Looks, unless all that has happened is waiting, blows and monsters' steps, which are sensed one by one. */
export function keepWatch(state: State): void {
  if (state.sight.isStale) look(state);
}

export function search(state: State): void {
  const { ground, trap, content, dice } = state;
  const { percent, percentPerLevel } = content.rules.search;
  const finds = (): boolean =>
    happens(dice.fortune, percent + percentPerLevel * state.hero.level, 'search');
  for (const step of state.board.steps) {
    const tile = heroTile(state) + step;
    const hidden = trapAt(state, tile);
    if (ground[tile] === Ground.secret && finds()) {
      alter(state, tile, Ground.shut);
      feel(state, tile);
      notice(state, 'foundDoor');
      raise(state, 'door');
    } else if (hidden !== NOBODY && !trap.isKnown[hidden] && finds()) {
      trap.isKnown[hidden] = 1;
      feel(state, tile);
      state.report?.({ type: 'foundTrap', trap: content.traps[trap.kind[hidden]].name, tile });
      raise(state, 'trap');
    }
  }
}
